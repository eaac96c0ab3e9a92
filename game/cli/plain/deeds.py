"""What a player can do: answer, trade, lay in stores, steer and give orders."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from game.cli.plain.menus import Menu
from game.cli.plain.session import Session, SlipError
from game.engine import events as ev
from game.engine.forecasts import Course
from game.engine.prompts import COURSES, STANDING, AtZee, InPort, Option
from game.narration import words
from game.narration.fight_options import STANDING_ORDER_TEXTS
from game.narration.foes import who_has
from game.narration.options import full_label, label
from game.narration.spoken.speech import guess, meant
from game.narration.spoken.surroundings import port_alongside
from game.table.stores import short_of, stores_to_buy

T = TypeVar("T")

_ALL = ("all", "max")
_MOST = 999
_WORTH_STOPPING_FOR = (ev.Found, ev.Sighted, ev.Halted)


def the_one(typed: str, named: Iterable[tuple[str, T]], lacking: str) -> T:
    """`lacking` is what to say if nothing has that name."""
    things = list(named)
    found = meant(typed, ((name, (name, thing)) for name, thing in things))
    if not found:
        raise SlipError(lacking + guess(typed, (name for name, _ in things)))
    if len(found) > 1:
        raise SlipError(f"Which one: {'; '.join(name for name, _ in found)}?")
    return found[0][1]


def take(session: Session, option: Option) -> None:
    if option.locked:
        raise SlipError(option.locked)
    if session.warned != option.id and (warning := _warning(session, option)):
        session.warned = option.id
        session.say([warning])
        return
    question = session.prompt.question
    told = [entry.text for _, entry in session.table.answer(option.id).lines]
    told += [full_label(option)] * (option.verb == "next")
    is_slight = option.verb in ("douse", "light") and session.prompt.question == question
    session.report(told, in_full=not is_slight)


def answer(session: Session, option_id: str | None) -> None:
    """With text that was written, or with None for the orders on the sheet."""
    session.report([entry.text for _, entry in session.table.answer(option_id).lines])


def yes(session: Session, _: str) -> None:
    if not (option := session.prompt.option(session.warned or "")):
        raise SlipError("There is nothing to agree to.")
    take(session, option)


def no(session: Session, _: str) -> None:
    if option := session.prompt.option("nay"):
        take(session, option)
    else:
        session.warned = None
        session.say(["Nothing is done."])


def _warning(session: Session, option: Option) -> str:
    if not isinstance(session.prompt.question, InPort):
        return ""
    if option.verb == "retire":
        return "Retiring ends this captain's story, and cannot be undone. Type yes to retire."
    view = session.table.view
    if option.verb in COURSES and (lacking := short_of(view, option, _course(session, option))):
        short = words.goods(view.content, lacking)
        to = "get there and back" if option.verb == "explore" else "arrive"
        return f"You are short by {short} to {to}. Type stores to buy them, or yes to zail anyway."
    return ""


def count_of(typed: str) -> int:
    if typed in _ALL:
        return _MOST
    if not re.fullmatch("[1-9][0-9]{0,2}", typed):
        raise SlipError(f"A count is a number from 1 to {_MOST}, or all.")
    return int(typed)


def trade(verb: str, session: Session, typed: str) -> None:
    deals, parts = _deals(session, verb), typed.split()
    counts = [part for part in parts if part in _ALL or part.lstrip("-").isdigit()]
    name = " ".join(part for part in parts if part not in counts)
    if (verb, typed) == ("sell", "all"):
        view = session.table.view
        stores = view.rules.voyage.food, view.rules.voyage.fuel
        cargo = (each for each in deals if each.target not in stores and each.enabled)
        ids = [each.id for each in cargo for _ in range(view.state.held(each.target))]
        _strike(session, ids, "Apart from your stores, you have nothing that is wanted here.")
    elif not name or len(counts) > 1:
        raise SlipError(f"Say what, and how many, like: {verb} 3 {deals[0].subject.lower()}.")
    else:
        named = ((each.subject, each) for each in deals)
        good = the_one(name, named, f'There is no market here for "{name}".')
        deal(session, good, count_of(counts[0]) if counts else 1)


def deal(session: Session, option: Option, count: int) -> None:
    if option.locked:
        raise SlipError(option.locked)
    _strike(session, [option.id] * count, "", explain=count < _MOST)


def stores(session: Session, typed: str) -> None:
    deals = {each.id for each in _deals(session, "buy")}
    bound = session.prompt.option(session.warned or "")
    option = bound if bound and bound.verb in COURSES and not typed else _way(session, typed)
    ids = stores_to_buy(session.table.view, _course(session, option))
    goods = session.table.view.content.good
    absent = {goods[each.partition(":")[2]].name.lower() for each in ids if each not in deals}
    session.say([f"Not sold here: {words.listed(sorted(absent))}."] * bool(absent))
    if wanted := [each for each in ids if each in deals]:
        _strike(session, wanted, "")
    session.say(["You have stores enough already."] * (not ids))
    menu = session.menu
    session.say(
        menu.in_full(number) for number, each in menu.numbered.items() if each.id == option.id
    )


def go(session: Session, typed: str) -> None:
    if heading := direction_of(typed.partition(" ")[0]):
        steer(session, heading, typed.partition(" ")[2])
    else:
        take(session, _way(session, typed))


def direction_of(word: str) -> str | None:
    names = {name.replace("-", ""): short for short, name in words.COMPASS.items()}
    return word if word in words.COMPASS else names.get(word.replace("-", ""))


def steer(session: Session, direction: str, count: str) -> None:
    """Stops early for anything that a helmsman would."""
    told: list[str] = []
    tiles, question = 0, session.prompt.question
    if session.prompt.option(step := f"steer:{direction}") is None:
        raise SlipError("You cannot steer just now.")
    for _ in range(count_of(count or "1")):
        option = session.prompt.option(step)
        if option and option.locked:
            told.append(option.locked)
            break
        turn = session.table.answer(step)
        told += [entry.text for _, entry in turn.lines]
        tiles += sum(len(each.path) for each in turn.events if isinstance(each, ev.Zailed))
        if (
            not isinstance(session.prompt.question, AtZee)
            or any(isinstance(each, _WORTH_STOPPING_FOR) for each in turn.events)
            or (tiles > 1 and port_alongside(session.table.view, direction))
        ):
            break
    made = [f"You zail {words.counted(tiles, 'tile')} {words.COMPASS[direction]}."] * bool(tiles)
    session.report([*made, *told], in_full=session.prompt.question != question)


def order(session: Session, typed: str) -> None:
    table, (who, _, what) = session.table, typed.partition(" ")
    if not table.order_sheet:
        raise SlipError("There are no orders to give just now.")
    if not who:
        session.say([*session.order_sheet(), "To hear another's options, type order and the name."])
        return
    named = [(who_has(table.view, slot.situation), slot) for slot in table.order_sheet]
    slot = the_one(who, named, f'Nobody called "{who}" has an order to give.')
    menu = Menu(slot.situation)
    if not what:
        session.say(menu.short())
        session.say([f"To change it, type: order {who}, and the number."])
        return
    labelled = ((full_label(each), each) for each in slot.situation.prompt.options)
    option = menu.numbered.get(what) or the_one(what, labelled, f'"{what}" is not an order.')
    if option.locked or option.verb in STANDING:
        raise SlipError(option.locked or "That is for the whole ship, and is not an order.")
    table.change_order(slot, option.id)
    session.report([], in_full=False)


def standing(session: Session, _: str) -> None:
    session.table.next_standing_order()
    session.say([STANDING_ORDER_TEXTS[session.table.label.standing_order]])


def _deals(session: Session, verb: str) -> list[Option]:
    if deals := session.prompt.with_verb(verb):
        return deals
    raise SlipError("There is no market to hand.")


def _strike(session: Session, ids: list[str], none: str, explain: bool = True) -> None:
    """`none` is what to say if there is nothing to trade."""
    if not ids:
        raise SlipError(none)
    question, goods = session.prompt.question, session.table.view.content.good
    turn = session.table.trade(ids)
    done = Counter((e.good, e.units > 0, e.price) for e in turn.events if isinstance(e, ev.Traded))
    told = [
        f"{'Bought' if bought else 'Sold'} {units} {goods[good].name.lower()} "
        f"for {words.echoes(units * price)}."
        for (good, bought, price), units in done.items()
    ]
    told += [entry.text for event, entry in turn.lines if not isinstance(event, ev.Traded)]
    if explain and done.total() < len(ids):
        options = filter(None, map(session.prompt.option, dict.fromkeys(ids)))
        told += dict.fromkeys(each.locked for each in options if each.locked)
    session.report(told, in_full=session.prompt.question != question)


def _way(session: Session, typed: str) -> Option:
    """The charted course where there is one, and otherwise the one across unknown water."""
    ways = session.prompt.with_verb(*COURSES)
    if not ways:
        raise SlipError("You cannot set a course just now.")
    if not typed:
        raise SlipError("Name a port, or say explore. Type courses to hear them.")
    best: dict[str, Option] = {}
    for option in sorted(ways, key=lambda option: (not option.enabled, option.verb != "course")):
        best.setdefault(option.subject or label(option), option)
    found = the_one(typed.removeprefix("to "), best.items(), f'You know no way to "{typed}".')
    if found.locked:
        raise SlipError(found.locked)
    return found


def _course(session: Session, option: Option) -> Course:
    course = session.table.situation.forecast(option.id)
    assert isinstance(course, Course)
    return course
