"""The journal, and the sheets of the ship, her officers and the foes that she has met."""

from dataclasses import replace
from functools import partial

from game.fate.harm import SEVERITIES
from game.narration import sheets, words
from game.narration.foes import bestiary_sheet, foes_met
from game.narration.journal import journal_lines
from game.narration.lines import passing
from game.narration.questions import aim_line
from game.ui.books.book import Book, text_leaf
from game.ui.desk import Desk
from game.ui.panels.portraits import bestiary_rows
from game.ui.panels.vitals import gauge_rows
from game.ui.rows import MEASURE, Row, beside, blank, heading, narration, paragraph, wrap_row

_GAUGES = 36


def journal_book(desk: Desk) -> Book:
    return Book([("Journal", text_leaf(partial(_journal_rows, desk)))])


def _journal_rows(desk: Desk, width: int) -> list[Row]:
    looks, rows, width = desk.looks, blank(0), min(width, MEASURE)
    for line in journal_lines(desk.view):
        if line.kind == "title":
            rows += [*blank(bool(rows)), heading(looks, line.text, width)]
        else:
            text = paragraph(looks, line.kind, line.text, width - 2)
            rows += beside(looks, [[looks.mark("choice")]], 2, text)
    return rows


def ship_book(desk: Desk) -> Book:
    pages = {"Ship": _ship_rows, "Officers": _officer_rows, "Bestiary": _bestiary}
    leaves = [(title, text_leaf(partial(rows, desk))) for title, rows in pages.items()]
    return Book(leaves, spreads=True)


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
    first, *rest = narration(desk.looks, lines, width, airy=True)
    return [first, *gauge_rows(desk, min(width, _GAUGES)), [], *rest]


def _officer_rows(desk: Desk, width: int) -> list[Row]:
    view, looks, rows = desk.view, desk.looks, []
    for officer in view.state.officers:
        title = looks.say("title", f"{officer.name}, {officer.post}  ")
        rows += wrap_row([title, looks.say("faint", sheets.condition(view, officer))], width)
        rows += paragraph(looks, "note", sheets.skills(officer.skills), width, 2)
        names = (each.name for each in (officer.concept, officer.aspect, *officer.earned))
        aspects = f"{'. '.join(names)}. Trouble: {officer.trouble.name}."
        rows += paragraph(looks, "aside", aspects, width, 2)
        for stunt in officer.stunts:
            rows += paragraph(looks, "roll", sheets.stunt(view, stunt), width, 2)
        rows += blank()
    return rows
