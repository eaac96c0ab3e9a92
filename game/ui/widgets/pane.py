"""A widget drawn row by row, which sends the terminal only what has changed."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.asciify import asciify
from game.ui.looks import Looks
from game.ui.rows import Button, Row
from game.ui.widgets.changes import Changes


class Placed(NamedTuple):
    """Rows in a part of the window. They are cut or padded to fill it, over any earlier part."""

    region: Region
    rows: list[Row]
    fill: str = "screen"


class _Piece(NamedTuple):
    x: int
    width: int
    row: Row
    fill: Style


Line = list[_Piece]


def lay_out(looks: Looks, parts: Iterable[Placed], height: int) -> list[Line]:
    lines: list[Line] = [[] for _ in range(height)]
    for (x, top, width, tall), rows, fill in parts:
        style = looks.style(fill)
        for y in range(max(top, 0), min(top + tall, height) if width > 0 else 0):
            lines[y].append(_Piece(x, width, rows[y - top] if y - top < len(rows) else [], style))
    return lines


def flatten(looks: Looks, line: Line, width: int) -> Row:
    """Exactly `width` columns."""
    row: Row = []
    paper, end = looks.style("screen"), 0
    for x, room, segments, fill in line:
        segments = Segment.adjust_line_length(segments, room, fill)
        if x < end:
            left = Segment.adjust_line_length(row, x, paper)
            row = [*left, *segments, *_from_column(row, x + room)]
        else:
            row += [Segment(" " * (x - end), paper)] * (x > end) + segments
        end = max(end, x + room)
    return row if end == width else Segment.adjust_line_length(row, width, paper)


def _from_column(row: Row, column: int) -> Row:
    """Half of a wide character becomes a space."""
    rest: Row = []
    for text, style, _ in row:
        while column > 0 and text:
            column, text = column - cell_len(text[0]), text[1:]
        rest.append(Segment(" " * -column + text, style))
        column = max(column, 0)
    return rest


class Pane(Widget):
    fill = "screen"
    # Blank columns on each side.
    inset = 1

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self.looks = looks
        self._lines: list[Line] = []
        self._strips: list[Strip] = []
        self._drawn_at = (0, 0)

    @property
    def is_drawn(self) -> bool:
        return bool(self._lines) and self._drawn_at == self.size

    def draw(self, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def parts(self, width: int, height: int) -> list[Placed]:
        edge = self.edge()
        room = width - Segment.get_line_length(edge) - self.inset
        rows = self.draw(room, height)[:height] if room > 8 else []
        rows = [edge + row for row in rows] + [edge] * (height - len(rows))
        return [Placed(Region(0, 0, width, height), rows, self.fill)]

    def edge(self) -> Row:
        return [self.looks.say(self.fill, " " * self.inset)]

    def redraw(self) -> None:
        if not (self.is_drawn and self.screen.is_current) or self.app._batch_count:
            self.forget()
            self.refresh()
            return
        looks, old, self._lines = self.looks, self._lines, self._laid_out()
        changes, width = Changes(*self.region.offset), self._drawn_at[0]
        for y, line in enumerate(self._lines):
            if line != old[y] or looks is not self.looks:
                was, self._strips[y] = self._strips[y], self._strip(line, width)
                changes.compare(y, was, self._strips[y])
        if changes:
            self.app._display(self.screen, changes)  # type: ignore[arg-type]

    def forget(self) -> None:
        """What is on the terminal is no longer what it drew."""
        self._lines = []

    def render_lines(self, crop: Region) -> list[Strip]:
        """Past Textual's styles, which would paint a background even under NO_COLOR."""
        if not self.is_drawn:
            self._drawn_at, self._lines = self.size, self._laid_out()
            self._strips = [self._strip(line, self._drawn_at[0]) for line in self._lines]
        strips, whole = self._strips[crop.y : crop.bottom], crop.width == self.size.width
        return strips if whole else [strip.crop(crop.x, crop.right) for strip in strips]

    def button_at(self, x: int, y: int) -> Button | None:
        for piece in reversed(self._lines[y]) if 0 <= y < len(self._lines) else ():
            if piece.x <= x < piece.x + piece.width:
                end = piece.x
                for segment in piece.row:
                    if (end := end + segment.cell_length) > x:
                        return segment if isinstance(segment, Button) else None
                break
        return None

    def _laid_out(self) -> list[Line]:
        width, height = self.size
        return lay_out(self.looks, self.parts(width, height) if width and height else [], height)

    def _strip(self, line: Line, width: int) -> Strip:
        row = flatten(self.looks, line, width)
        if self.looks.is_ascii:
            row = [Segment(asciify(text), style) for text, style, _ in row]
        return Strip(row, width)


class Canvas(Pane):
    """A whole screen, whose parts are worked out afresh for each key."""

    DEFAULT_CSS = "Canvas { height: 1fr; }"

    def __init__(self, looks: Looks, parts: Callable[[int, int], list[Placed]]) -> None:
        super().__init__(looks)
        self._parts = parts

    def parts(self, width: int, height: int) -> list[Placed]:
        return self._parts(width, height)
