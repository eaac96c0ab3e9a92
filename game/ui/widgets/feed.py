"""The latest lines of narration."""

from rich.segment import Segment

from game.ui.beats import Passage
from game.ui.rows import Row, narration, window_on
from game.ui.widgets.pane import DeskPane


class FeedPane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        desk, journal = self.desk, self.desk.table.journal
        told = len(journal.recent) - (desk.beat.untold if isinstance(desk.beat, Passage) else 0)
        first_fresh, rows = len(journal.recent) - journal.fresh, list[Row]()
        for index in reversed(range(told)):
            entry = journal.recent[index]
            if entry.kind != "port" and entry.audience is None:
                new = narration(self.looks, [entry], width)
                rows[:0] = new if index >= first_fresh else map(self._faded, new)
            # Older lines matter only if they have been scrolled back to.
            if index <= first_fresh and len(rows) >= height + desk.scrolled:
                break
        if desk.mode not in ("story", "page"):
            desk.scrolled = min(desk.scrolled, max(len(rows) - height, 0))
        top = max(len(rows) - height - desk.scrolled, 0)
        unread = journal.fresh and top > 0 and index == first_fresh and desk.mode == "fight"
        return (
            window_on(self.looks, rows, top, height, "PgUp") if unread else rows[top : top + height]
        )

    def _faded(self, row: Row) -> Row:
        return [Segment(segment.text, self.looks.style("faint")) for segment in row]
