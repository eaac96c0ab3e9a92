"""A widget drawn row by row, through Textual's Line API."""

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.desk import Desk
from game.ui.looks import Looks
from game.ui.rows import Row


class Pane(Widget):
    """Repaints only the rows that have changed, which is most of what makes a key quick."""

    fill = "screen"
    # Blank columns on each side.
    inset = 1

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self.looks = looks
        self._rows: list[Row] | None = None
        self._drawn_at = (0, 0)

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def redraw(self) -> None:
        old, self._rows = self._rows, None
        if not self.display:
            return
        if old is None:
            self.refresh()
            return
        new, width = self._current_rows(), self.size.width
        changed = [y for y in range(self.size.height) if old[y : y + 1] != new[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        rows, fill, width = self._current_rows(), self.looks.style(self.fill), self.size.width
        row = [*self.edge(), *rows[y]] if y < len(rows) else self.edge()
        return Strip(Segment.adjust_line_length(row, width, fill), width)

    def edge(self) -> Row:
        return [self.looks.say(self.fill, " " * self.inset)]

    def _current_rows(self) -> list[Row]:
        size = self.size
        if self._rows is None or self._drawn_at != size:
            self._drawn_at = size
            room = size.width - len("".join(each.text for each in self.edge())) - self.inset
            self._rows = self.draw(room, size.height) if room > 8 and size.height else []
        return self._rows


class DeskPane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.looks)
        self.desk = desk
        self.view = desk.view
