"""What the reader can show: the ship's sheet, the ledger, the log and the help."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.content.catalogue import Content
from game.engine.prompts import AtTable, HandingOver, InYard, ReadingAim, TakingPrize, Voting
from game.fate.harm import SEVERITIES
from game.narration import sheets, words
from game.narration.exports import dated
from game.narration.foes import bestiary_sheet, foes_met
from game.narration.journal import journal_lines
from game.narration.lines import passing
from game.narration.questions import aim_line
from game.storage.documents import SaveError
from game.storage.records import Entry
from game.ui.desk import FIGHT_MODES, Desk
from game.ui.looks import Looks
from game.ui.portraits import bestiary_rows
from game.ui.rows import Row, blank, fit, narration, paragraph


@dataclass
class Book:
    """Pages by title, each a function from a width to rows."""

    pages: dict[str, Callable[[int], list[Row]]]
    opens_at: int = 0
    from_the_end: bool = False


def help_book(content: Content, looks: Looks, topic: str = "") -> Book:
    pages: dict[str, Callable[[int], list[Row]]] = {
        page.title: partial(_help_rows, looks, page.text) for page in content.help.values()
    }
    return Book(pages, list(content.help).index(topic) if topic in content.help else 0)


def help_for(desk: Desk) -> Book:
    fight = desk.view.state.fight
    topics = {"port": "ports", "chart": "zailing", "plot": "zailing", "office": "shipyard"}
    topics |= dict.fromkeys(FIGHT_MODES, "boarding" if fight and fight.melee else "fights")
    question = desk.situation.prompt.question
    if desk.mode in ("office", "write") and not isinstance(question, InYard):
        topics[desk.mode] = "boarding" if isinstance(question, TakingPrize) else "officers"
    if isinstance(question, AtTable | HandingOver | ReadingAim | Voting):
        topics[desk.mode] = "players"
    return help_book(desk.view.content, desk.looks, topics.get(desk.mode, "fate"))


def _help_rows(looks: Looks, text: str, width: int) -> list[Row]:
    """A paragraph that opens "Term: " has its term picked out."""
    rows: list[Row] = []
    for block in text.split("\n\n"):
        first, *rest = paragraph(looks, "prose", block, width)
        term, colon, tail = first[0].text.partition(": ")
        if colon and len(term) <= 24:
            rows += [[looks.say("key", term + colon), looks.say("prose", tail)], *rest]
        else:
            rows += [*blank(bool(rows and rows[-1])), first, *rest, *blank()]
    return rows


def log_book(desk: Desk) -> Book:
    try:
        lines = [Entry(entry.day, entry.kind, dated(entry)) for entry in desk.table.log()]
    except SaveError as error:
        lines = [Entry(0, "bad", str(error))]
    title = f"The Log of the {desk.view.state.ship.name}"
    return Book({title: partial(narration, desk.looks, lines, airy=True)}, from_the_end=True)


def journal_book(desk: Desk) -> Book:
    return Book({"Journal": partial(narration, desk.looks, journal_lines(desk.view), airy=True)})


def ship_book(desk: Desk) -> Book:
    pages = {"Ship": _ship_rows, "Officers": _officer_rows, "Bestiary": _bestiary}
    return Book({title: partial(rows, desk) for title, rows in pages.items()})


def bestiary_book(desk: Desk) -> Book:
    return replace(book := ship_book(desk), opens_at=len(book.pages) - 1)


def _bestiary(desk: Desk, width: int) -> list[Row]:
    """Those in sight come first, and then the latest met."""
    view, fight = desk.view, desk.view.state.fight
    in_sight = [str(each.foe) for each in (fight.foe, *fight.foes)] if fight else []
    rows = paragraph(desk.looks, "faint", next(bestiary_sheet(view)), width)
    for name in dict.fromkeys([*in_sight, *reversed(foes_met(view))]):
        rows += [*blank(), *bestiary_rows(view, desk.looks, name, width)]
    return rows


def _ship_rows(desk: Desk, width: int) -> list[Row]:
    view, state, ship = desk.view, desk.view.state, desk.view.state.ship
    hull = view.content.hull[ship.design]
    slots = words.listed(f"{SEVERITIES[slot]} ({slot})" for slot in ship.free_slots)
    reports = sum(state.reports.values())
    lines = [
        passing("chapter", f"The {ship.name}"),
        passing("note", f"{hull.name}, scale {ship.scale:+}. {sheets.ratings(ship)}."),
        passing(
            "note",
            f"Hull: {ship.free_boxes} of {ship.boxes} boxes. Damage she can still take: {slots}.",
        ),
        *([passing("bad", f"Damaged: {sheets.damage(view)}.")] if ship.damage else []),
        passing("note", f"Crew: {state.crew} of {hull.full_crew}; she needs {hull.least_crew}."),
        *(passing("roll", f"{name}: {text}") for name, text in sheets.equipment(view)),
        passing("title", "Aspects"),
        *(passing("aside", name) for name in sheets.ship_aspects(view)),
        *(
            [passing("good", f"In hand: {sheets.invokes_in_hand(view)}")]
            if state.advantages
            else []
        ),
        passing("title", f"Hold: {ship.hold - state.room} of {ship.hold}"),
        passing("note", f"{words.sentence(words.goods(view.content, state.cargo))}."),
        passing(
            "note", f"Port reports worth {words.echoes(reports)}. Debt: {state.debt or 'none'}."
        ),
        passing(
            "title",
            f"{view.ambition.name}: step {state.steps_done + 1} of {len(view.ambition.step)}",
        ),
        passing(
            "note", f"{aim_line(view)} {words.counted(max(view.aim.days_left, 0), 'day')} left."
        ),
        passing("prose", view.named(view.ambition.text)),
    ]
    return narration(desk.looks, lines, width, airy=True)


def _officer_rows(desk: Desk, width: int) -> list[Row]:
    view, looks, rows = desk.view, desk.looks, []
    for officer in view.state.officers:
        title = looks.say("title", f"{officer.name}, {officer.post}  ")
        rows.append([title, looks.say("faint", sheets.condition(view, officer))])
        rows += paragraph(looks, "note", sheets.skills(officer.skills), width, 2)
        names = (each.name for each in (officer.concept, officer.aspect, *officer.earned))
        aspects = f"{'. '.join(names)}. Trouble: {officer.trouble.name}."
        rows += paragraph(looks, "aside", aspects, width, 2)
        for stunt in officer.stunts:
            rows += paragraph(looks, "roll", sheets.stunt(view, stunt), width, 2)
    return rows


def ledger_book(desk: Desk) -> Book:
    """As many ports to a page as a small window holds."""
    ports = list(desk.view.state.ledger)
    groups = [ports[start : start + 5] for start in range(0, len(ports), 5)]
    titles = ["Prices", *(f"Prices {n}" for n in range(2, len(groups) + 1))]
    return Book({t: partial(_ledger_rows, desk, g) for t, g in zip(titles, groups, strict=True)})


def _ledger_rows(desk: Desk, ports: list[str], width: int) -> list[Row]:
    view, ledger, say = desk.view, desk.view.state.ledger, desk.looks.say
    column = min((width - 19) // len(ports), 18)

    def row(name: str, cells: list[tuple[str, str]]) -> Row:
        figures = (say(look, " " + fit(text.rjust(column - 1), column - 1)) for look, text in cells)
        return [say("screen", fit(name, 19)), *figures]

    names = [view.port_name(port).removeprefix("The ") for port in ports]
    days = [max((seen.day for seen in ledger[port].values()), default=0) for port in ports]
    rows = [
        row("", [("title", n) for n in names]),
        row("", [("faint", f"day {d}") for d in days]),
        *blank(),
    ]
    for good, spec in view.content.good.items():
        prices = [seen[good].price for seen in ledger.values() if good in seen]
        notes = (
            {min(prices): ("good", "low "), max(prices): ("key", "high ")}
            if len(set(prices)) > 1
            else {}
        )
        cells = []
        for seen in (ledger[port].get(good) for port in ports):
            look, note = notes.get(seen.price, ("note", "")) if seen else ("faint", "")
            cells.append((look, f"{note}{seen.price}" if seen else "-"))
        rows += [row(spec.name, cells)] if any(good in ledger[port] for port in ports) else []
    return rows
