"""The latest lines of narration."""

from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from rich.segment import Segment

from game.ui.beats import NoRoomError, Passage
from game.ui.desk import Desk
from game.ui.rows import Row, blank, heading, narration

_TEXT = attrgetter("text")


def feed_rows(desk: Desk, width: int, height: int) -> list[Row]:
    recent, beat = desk.table.journal.recent, desk.beat
    told = len(recent) - (beat.untold if isinstance(beat, Passage) else 0)
    desk.scrolled = max(desk.scrolled, 0)
    rows = _latest(desk, range(_first_told(desk), told), width, height + desk.scrolled)
    desk.scrolled = min(desk.scrolled, max(len(rows) - height, 0))
    top = max(len(rows) - height - desk.scrolled, 0)
    return rows[top : top + height]


def earlier_rows(desk: Desk, width: int, height: int) -> list[Row]:
    """What came before the page or the question that is on the screen."""
    recent, shown = desk.table.journal.recent, getattr(desk.beat, "lines", desk.lead_in)[:1]
    end = next((n for n, entry in enumerate(recent) if shown and entry is shown[0]), len(recent))
    rows = _latest(desk, range(end), width, height - 1, all_faded=True)[1 - height :]
    return [heading(desk.looks, "Earlier", width, look="faint"), *rows] if rows else []


def rows_of_news(desk: Desk, width: int, most: int) -> int:
    """What the last key caused needs so many. If that is over `most`, it asks for a page."""
    lines = (entry for entry in desk.lead_in if entry.kind != "setting" and entry.audience is None)
    count = len(narration(desk.looks, (next(run) for _, run in groupby(lines, _TEXT)), width))
    if count > most and desk.has_news and not desk.beat:
        raise NoRoomError(len(desk.lead_in))
    return min(count, most)


def _first_told(desk: Desk) -> int:
    """A fight's account begins where its foe came in sight, unless it is scrolled back."""
    fight, recent = desk.view.state.fight, desk.table.journal.recent
    if desk.beat or desk.scrolled or not fight:
        return 0
    name = desk.view.worded(desk.view.fight.spec(fight.combatants[1]).name)
    began = (n for n, entry in enumerate(recent) if (entry.kind, entry.text) == ("title", name))
    return min(max(began, default=0), max(len(recent) - len(desk.lead_in), 0))


def _latest(desk: Desk, told: range, width: int, enough: int, all_faded: bool = False) -> list[Row]:
    journal, faint, rows = desk.table.journal, desk.looks.style("faint"), blank(0)
    # What has been read on a page of its own is no longer news.
    fresh = 0 if all_faded else journal.fresh if desk.beat else len(desk.lead_in)
    first_fresh = len(journal.recent) - fresh
    # A run of the same line, as from buying a unit at a time, is shown once and counted.
    for text, run in groupby(reversed(told), lambda index: journal.recent[index].text):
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
