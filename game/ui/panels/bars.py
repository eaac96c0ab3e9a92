"""The bands across the play screen: the status, whose turn it is, and the lesson."""

from rich.cells import cell_len

from game.engine.prompts import AtTable
from game.narration.seats import owner_line
from game.ui import keys
from game.ui.desk import Desk
from game.ui.hints import hint
from game.ui.pictures import gauge
from game.ui.rows import Row, boxes, fit, width_of, with_keys, wrap_row
from game.ui.widgets.bars import hint_row, spread

_ROOM_FOR_GAUGES = 116
_MOST_BOXES = 6
_PRESSING_TERROR = 3
_GAUGE = 10


def status_row(desk: Desk, width: int) -> Row:
    view, status, looks = desk.view, desk.status, desk.looks
    rules, is_wide = view.rules, width >= _ROOM_FOR_GAUGES

    def figure(name: str, value: object, is_low: bool = False) -> Row:
        name, look = looks.worded(name), "warning" if is_low else "title"
        return [looks.say("note", f"{name} ", "bar"), looks.say(look, f"{value}", "bar")]

    def store(good: str) -> Row:
        units = status.cargo.get(good, 0)
        return figure(view.content.good[good].name, units, is_low=not units)

    hull = figure("Hull", f"{status.hull}/{status.hull_boxes}", not status.hull)
    if is_wide or status.hull_boxes <= _MOST_BOXES:
        hull[1:] = boxes(looks, status.hull, status.hull_boxes, "bar")
    most, least_crew = rules.terror.most, view.content.hull[view.state.ship.design].least_crew
    terror = figure("Terror", f"{status.terror}/{most}", status.terror >= most - _PRESSING_TERROR)
    dread = [looks.say("bar", " "), *gauge(looks, "terror", status.terror, most, _GAUGE, "bar")]
    # In the order that they are kept when there is not room for all.
    figures = [
        store(rules.voyage.fuel),
        store(rules.voyage.food),
        figure("Echoes", status.echoes),
        *([figure("Debt", status.debt)] if status.debt else []),
        hull + [looks.mark("wrecked", status.damaged, "bar")],
        figure("Crew", status.crew, status.crew <= least_crew),
        terror + dread * is_wide,
        figure("Fate", status.fate_points),
        figure("Day", status.day),
        figure("Hold", f"{sum(status.cargo.values())}/{status.hold}"),
        [looks.say("faint", view.state.ship.name, "bar")],
    ]
    return spread(looks, figures, width, keep=8 + bool(status.debt))


def seat_row(desk: Desk, width: int) -> Row:
    """Whose decision it is, in that seat's colour and under its sign."""
    looks, prompt = desk.looks, desk.table.situation.prompt
    if desk.beat or not prompt.options:
        return []
    if isinstance(prompt.question, AtTable):
        return [looks.say("note", " The table: anyone may answer.")]
    names = {
        command: "speak" if command == "speak" else "who next" if aside.verb == "next" else "pass"
        for command, aside in sorted(keys.asides(desk).items(), reverse=True)
    }
    gap = looks.say("screen", " ")
    row = [part for each in names.items() for part in (gap, *hint_row(looks, hint(desk, *each)))]
    look = f"seat-{prompt.seat}"
    full, brief = (
        f" {looks.glyph(look)} {owner_line(desk.view, prompt, named)}" for named in (True, False)
    )
    room = width - width_of(row)
    if cell_len(brief) > room:
        room, row = width, []
    return [looks.say(look, fit(full if cell_len(full) <= room else brief, room)), *row]


def lesson_rows(desk: Desk, width: int) -> list[Row]:
    """It is about the prompt, so it waits until that is on the screen."""
    lesson, looks = desk.table.lesson, desk.looks
    if lesson is None or desk.beat:
        return []
    title = looks.say(
        "lesson-title", f"{lesson.title} ({lesson.number}/{lesson.count}): ", "lesson"
    )
    text = with_keys(looks, desk.kit.keymap, "lesson", lesson.text, "lesson")
    return wrap_row([title, *text], width)
