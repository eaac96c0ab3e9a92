"""What a player can ask. None of it changes anything."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from game.cli.plain.deeds import count_of, the_one
from game.cli.plain.session import Session, SlipError
from game.engine.prompts import InPort
from game.narration import words
from game.narration.foes import bestiary_entry, bestiary_sheet, fight_sheet, foes_met
from game.narration.journal import dated, journal_lines
from game.narration.lookup import search, terms_in
from game.narration.options import full_label
from game.narration.questions import question_lines
from game.narration.spoken import sheets
from game.narration.spoken.speech import guess, meant
from game.narration.spoken.surroundings import look_around, port_line, ports_by_distance

_A_BREATH = 8
_FINDINGS = 3


def look(session: Session, _: str) -> Iterable[str]:
    view = session.table.view
    if view.state.fight:
        return [*fight_sheet(view, introduce=True), *sheets.calamities(view)]
    return look_around(view)


def foe(session: Session, typed: str) -> Iterable[str]:
    if not session.table.view.state.fight:
        raise SlipError("You are not in a fight. Type bestiary for the foes that you have met.")
    return look(session, typed)


def options(session: Session, typed: str) -> list[str]:
    menu = session.menu
    if typed:
        named = ((f"{full_label(each)} {each.verb}", n) for n, each in menu.numbered.items())
        found = [menu.in_brief(number) for number in meant(typed, named)]
        return found or [f'No option has "{typed}" in it.']
    listed = ("buy", "sell", "steer", "course", "seek")
    left_out = "Trade and steering are left out: type market, courses or look."
    return [
        *(menu.in_brief(n) for n, each in menu.numbered.items() if each.verb not in listed),
        *[left_out] * bool(session.prompt.with_verb("steer")),
    ]


def more(session: Session, typed: str) -> list[str]:
    menu = session.menu
    if not typed:
        raise SlipError("Say which, like: more 2.")
    named = ((full_label(each), number) for number, each in menu.numbered.items())
    number = typed if typed in menu.numbered else None
    return [menu.in_full(number or the_one(typed, named, f'"{typed}" is not one of the options.'))]


def courses(session: Session, typed: str) -> Iterable[str]:
    if not (numbers := session.menu.courses()):
        raise SlipError("You cannot set a course just now. Type chart to hear where ports lie.")
    return _first_few(map(session.menu.in_brief, numbers), len(numbers), "courses", typed)


def chart(session: Session, typed: str) -> Iterable[str]:
    view = session.table.view
    ports = ports_by_distance(view)
    if typed not in ("", "all"):
        named = ((view.port_name(port), port) for port in ports)
        return [port_line(view, the_one(typed, named, f'No other port is called "{typed}".'))]
    lines = [port_line(view, port) for port in ports] or ["You know of no other port."]
    scale = f"A league is {view.charted.league} tiles."
    return [*_first_few(iter(lines), len(lines), "chart", typed), scale]


def market(session: Session, _: str) -> list[str]:
    view, question = session.table.view, session.prompt.question
    if not (isinstance(question, InPort) and view.state.ledger[question.port]):
        raise SlipError("There is no market to hand. Type ledger for the prices that you know.")
    stalls = [sheets.stall_line(view, question.port, g) for g in view.state.ledger[question.port]]
    return ["Each good has its price here, and then the best that you know elsewhere.", *stalls]


def ledger(session: Session, typed: str) -> Iterable[str]:
    view = session.table.view
    seen = view.state.ledger
    if not typed:
        return [*sheets.where_to_sell(view), "For more, type ledger and a good, a port, or all."]
    if typed == "all":
        return [sheets.prices_at(view, port) for port in seen]
    goods = {good for prices in seen.values() for good in prices}
    named = [(view.content.good[good].name, (good, False)) for good in sorted(goods)]
    named += [(view.port_name(port), (port, True)) for port in seen]
    name, is_port = the_one(typed, named, f'The ledger has nothing on "{typed}".')
    if is_port:
        return [sheets.prices_at(view, name)]
    history = {
        port: [call.prices[name] for call in calls if name in call.prices]
        for port, calls in session.table.history.prices().items()
    }
    return sheets.prices_of(view, name, history)


def status(session: Session, _: str) -> list[str]:
    return [" ".join(sheets.status(session.table.view))]


def ship(session: Session, _: str) -> Iterable[str]:
    return sheets.ship_sheet(session.table.view)


def crew(session: Session, typed: str) -> list[str]:
    view = session.table.view
    if not typed:
        lines = [sheets.officer_line(view, each) for each in view.state.officers]
        return [*lines, "For skills and aspects, type crew and a name or a post."]
    named = ((f"{each.name}, {each.post}", each) for each in view.state.officers)
    return sheets.officer_sheet(view, the_one(typed, named, f'No officer is called "{typed}".'))


def journal(session: Session, _: str) -> Iterable[str]:
    return (line.text for line in journal_lines(session.table.view))


def bestiary(session: Session, typed: str) -> Iterable[str]:
    view = session.table.view
    if not typed:
        return bestiary_sheet(view)
    named = ((view.content.foe[name].name, name) for name in foes_met(view))
    met = the_one(typed, named, f'You have met nothing called "{typed}".')
    return (line.text for line in bestiary_entry(view, met))


def log(session: Session, typed: str) -> list[str]:
    if typed == "all":
        return [*map(dated, session.table.log())]
    lines = count_of(typed) if typed else _A_BREATH
    latest = [*islice(session.table.log_backwards(), lines + 1)]
    earlier = ["For earlier lines, type log and a number, or all."] * (len(latest) > lines)
    return [*map(dated, reversed(latest[:lines])), *earlier]


def what(session: Session, typed: str) -> list[str]:
    content = session.table.view.content
    if word := re.sub(r"^(is|are|does) (an? |the )?|( mean)?\??$", "", typed):
        terms = terms_in(content, word.title())
        return [f"{term.name}: {term.text}" for term in terms] or rules(session, word)
    asked = (line.text for line in question_lines(session.table.situation))
    heard = " ".join([*session.told, *asked, *session.menu.short()])
    names = words.listed((term.name for term in terms_in(content, heard)), none="none")
    return [f"Words of the game that you have just heard: {names}. Type what, and one of them."]


def rules(session: Session, typed: str) -> list[str]:
    content = session.table.view.content
    if not typed:
        raise SlipError("Say what to look for, like: search fuel.")
    query = typed.removesuffix(" all")
    found = [f"{each.title}: {each.text}" for each in search(content, query, plain=True)]
    if not found:
        names = (term.name for term in content.term.values())
        return [f'The rules say nothing of "{query}".{guess(query, names)}']
    wanted = "all" * (query != typed)
    return [*_first_few(iter(found), len(found), f"search {query}", wanted, _FINDINGS)]


def _first_few(
    lines: Iterator[str], count: int, command: str, typed: str, few: int = _A_BREATH
) -> Iterator[str]:
    if typed == "all" or count <= few + 1:
        yield from lines
    else:
        yield from islice(lines, few)
        yield f"For the other {count - few}, type: {command} all."
