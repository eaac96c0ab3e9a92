"""The latest lines of narration."""

from dataclasses import replace
from itertools import groupby

from rich.segment import Segment

from game.ui.beats import Passage
from game.ui.desk import FIGHT_MODES
from game.ui.rows import Row, blank, narration, run_on
from game.ui.widgets.choices import detail_rows
from game.ui.widgets.pane import DeskPane

# The kinds of line that are left out, in this order, when a round will not fit.
_LEAST_NEEDED = ("aside", "order", "roll")
# From this height there is room for an option's detail under the menu.
_ROOMY = 17


class FeedPane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        desk, ruled = self.desk, self.desk.mode not in FIGHT_MODES
        if not ruled and not desk.scrolled and (rows := self._in_a_fight(width, height)):
            return rows
        rows, room = self._rows_to_show(width, height + desk.scrolled), height - ruled
        desk.scrolled = min(desk.scrolled, max(len(rows) - room, 0))
        top = max(len(rows) - room - desk.scrolled, 0)
        rule = [[self.looks.mark("line", width)]] if ruled else []
        return rule + rows[top : top + room]

    def _in_a_fight(self, width: int, height: int) -> list[Row]:
        """Nothing, if all that the last key caused fits as it is."""
        desk, looks, lines = self.desk, self.looks, list(self.desk.lead_in)
        if desk.cursor.moved and desk.pointed_at and height < _ROOMY:
            return detail_rows(desk, width)
        if len(narration(looks, lines, width)) <= height:
            return []
        more = [[looks.say("more", f"{looks.glyph('more')} PgUp for all of it")]]
        for line in [line for kind in _LEAST_NEEDED for line in lines if line.kind == kind]:
            lines.remove(line)
            if len(rows := narration(looks, lines, width)) < height:
                return more + rows
        return more + run_on(looks, lines, width)[1 - height :]

    def _rows_to_show(self, width: int, enough: int) -> list[Row]:
        journal, beat = self.desk.table.journal, self.desk.beat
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
                new = narration(self.looks, [line], width)
                rows[:0] = new if latest >= first_fresh else map(self._faded, new)
        return rows

    def _faded(self, row: Row) -> Row:
        return [Segment(segment.text, self.looks.style("faint")) for segment in row]
