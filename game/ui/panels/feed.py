"""The latest lines of narration."""

from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from rich.segment import Segment

from game.ui.beats import NoRoomError, Passage
from game.ui.desk import Desk
from game.ui.rows import Row, blank, narration

_TEXT = attrgetter("text")


def feed_rows(desk: Desk, width: int, height: int) -> list[Row]:
    desk.scrolled = max(desk.scrolled, 0)
    rows = _latest(desk, width, height + desk.scrolled)
    desk.scrolled = min(desk.scrolled, max(len(rows) - height, 0))
    top = max(len(rows) - height - desk.scrolled, 0)
    return rows[top : top + height]


def rows_of_news(desk: Desk, width: int, most: int) -> int:
    """What the last key caused needs so many. If that is over `most`, it asks for a page."""
    lines = (entry for entry in desk.lead_in if entry.kind != "setting" and entry.audience is None)
    count = len(narration(desk.looks, (next(run) for _, run in groupby(lines, _TEXT)), width))
    if count > most and desk.has_news and not desk.beat:
        raise NoRoomError(len(desk.lead_in))
    return min(count, most)


def _latest(desk: Desk, width: int, enough: int) -> list[Row]:
    journal, beat, faint = desk.table.journal, desk.beat, desk.looks.style("faint")
    told = len(journal.recent) - (beat.untold if isinstance(beat, Passage) else 0)
    first_fresh, rows = len(journal.recent) - journal.fresh, blank(0)
    # A run of the same line, as from buying a unit at a time, is shown once and counted.
    for text, run in groupby(reversed(range(told)), lambda index: journal.recent[index].text):
        if len(rows) >= enough:
            break
        latest, *others = run
        entry = journal.recent[latest]
        if entry.kind != "setting" and entry.audience is None:
            line = replace(entry, text=f"{text} (x{len(others) + 1})") if others else entry
            new = narration(desk.looks, [line], width)
            faded = ([Segment("".join(part.text for part in row), faint)] for row in new)
            rows[:0] = new if latest >= first_fresh else faded
    return rows
