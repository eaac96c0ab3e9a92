"""Laying out text as rows of styled segments. No string here is ever parsed as markup."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.segment import Segment
from rich.text import Text

from game.ui.looks import Looks

Row = list[Segment]

# Prose is hard to read in longer lines than this.
MEASURE = 96
_CONSOLE = Console(width=MEASURE)


class Said(Protocol):
    @property
    def kind(self) -> str:
        ...

    @property
    def text(self) -> str:
        ...


@lru_cache(maxsize=4096)
def wrap(text: str, width: int) -> tuple[str, ...]:
    if "\n" not in text and cell_len(text) <= width:
        return (text,)
    return tuple(line.plain.rstrip() for line in Text(text).wrap(_CONSOLE, max(width, 2)))


def fit(text: str, width: int) -> str:
    """Exactly `width` columns."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def paragraph(looks: Looks, look: str, text: str, width: int, indent: int = 0) -> list[Row]:
    lines = wrap(text, min(width, MEASURE) - indent)
    return [[looks.say(look, " " * indent + line)] for line in lines]


def narration(looks: Looks, lines: Iterable[Said], width: int, airy: bool = False) -> list[Row]:
    """`airy` sets the content's own prose apart with blank rows."""
    rows: list[Row] = []
    last = "title"
    for line in lines:
        apart = "prose" in (line.kind, last) or line.kind in ("title", "chapter")
        if airy and rows and apart and last not in ("title", "chapter"):
            rows.append([])
        text = f"{looks.glyph('choice')} {line.text}" if line.kind == "choice" else line.text
        rows += paragraph(looks, line.kind, text if airy else text.replace("\n\n", " "), width)
        last = line.kind
    return rows


def flow(looks: Looks, lines: Iterable[Said], width: int, indent: int) -> list[Row]:
    """Short lines share a row where they fit."""
    rows: list[Row] = []
    for line in lines:
        if rows and width_of(rows[-1]) + 2 + cell_len(line.text) <= width:
            rows[-1].append(looks.say(line.kind, f"  {line.text}"))
        else:
            rows += paragraph(looks, line.kind, line.text, width, indent)
    return rows


def run_on(looks: Looks, lines: Iterable[Said], width: int) -> list[Row]:
    """As one paragraph, each line in its own look."""
    rows: list[Row] = [[]]
    for line in lines:
        stop = ":" if line.kind == "choice" else "." * line.text[-1:].isalnum()
        for word in (line.text + stop).split():
            if rows[-1] and width_of(rows[-1]) + cell_len(word) > width:
                rows.append([])
            rows[-1].append(looks.say(line.kind, f"{word} "))
    return rows


def blank(count: int = 1) -> list[Row]:
    return [[] for _ in range(count)]


def width_of(row: Row) -> int:
    return sum(cell_len(segment.text) for segment in row)


def beside(looks: Looks, left: list[Row], left_width: int, right: list[Row]) -> list[Row]:
    height, fill = max(len(left), len(right)), looks.style("screen")
    left, right = (side + blank(height - len(side)) for side in (left, right))
    return [
        Segment.adjust_line_length(first, left_width, fill) + second
        for first, second in zip(left, right, strict=True)
    ]


def window_on(looks: Looks, rows: list[Row], top: int, height: int, keys: str = "") -> list[Row]:
    """`height` rows from `top`, with a mark in place of the edge row wherever more is hidden."""
    shown = rows[top : top + height]
    more = [looks.say("more", f"{looks.glyph('more')} {keys}")]
    if top > 0 and shown:
        shown[0] = more
    if top + height < len(rows) and shown:
        shown[-1] = more
    return shown


def boxes(looks: Looks, free: int, total: int, on: str = "screen") -> Row:
    return [looks.mark("box", free, on), looks.mark("lost-box", total - free, on)]
