"""Laying out text as rows of styled segments. No string here is ever parsed as markup."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Protocol

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment

from game.ui.keymap import IN_BACKTICKS, Keymap
from game.ui.looks import Looks

Row = list[Segment]

# Prose is hard to read in longer lines than this.
MEASURE = 96
DIE_LOOKS = {"-": "bad", "0": "roll", "+": "good"}
_DICE = re.compile(r"(?<=\[)([-0+]{4})(?=\])")


class Button(Segment):
    """A segment that can be clicked."""

    command: str


def clickable(row: Row, command: str) -> Row:
    buttons = [Button(*segment) for segment in row]
    for button in buttons:
        button.command = command
    return [*buttons]


class Said(Protocol):
    @property
    def kind(self) -> str:
        ...

    @property
    def text(self) -> str:
        ...


@lru_cache(maxsize=4096)
def wrap(text: str, width: int) -> tuple[str, ...]:
    """Rich's takes ten times as long, and drops wide characters from a word that it must break."""
    if "\n" in text:
        return tuple(line for part in text.split("\n") for line in wrap(part, width))
    if cell_len(text) <= width:
        return (text,)
    lines, used = [""], 0
    for word in text.split(" "):
        length = cell_len(word)
        for piece in [word] if length <= width else word:
            size = length if piece is word else cell_len(piece)
            if used and used + size > width:
                lines, used = [*lines, ""], 0
            lines[-1] += piece
            used += size
        lines[-1] += " "
        used += 1
    return tuple(line.rstrip() for line in lines)


def fit(text: str, width: int) -> str:
    """Exactly `width` columns."""
    if cell_len(text) > width > 0:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, max(width, 0))


def paragraph(looks: Looks, look: str, text: str, width: int, indent: int = 0) -> list[Row]:
    lines = wrap(looks.worded(text), min(width, MEASURE) - indent)
    return [_with_dice(looks, look, " " * indent + line) for line in lines]


def _with_dice(looks: Looks, look: str, text: str) -> Row:
    row = []
    for number, part in enumerate(_DICE.split(text)):
        is_dice = number % 2
        row += [looks.say(DIE_LOOKS[f], f) for f in part] if is_dice else [looks.say(look, part)]
    return row


def with_keys(looks: Looks, keymap: Keymap, look: str, text: str, on: str = "screen") -> Row:
    """A key in backticks is picked out, as it is bound."""
    return [
        looks.say("key", keymap.as_bound(part), on) if number % 2 else looks.say(look, part, on)
        for number, part in enumerate(IN_BACKTICKS.split(looks.worded(text)))
    ]


def wrap_row(row: Row, width: int) -> list[Row]:
    """As `wrap`, for text in several looks."""
    text, rows, end = "".join(segment.text for segment in row), [], 0
    starts = [0, *accumulate(len(segment.text) for segment in row)]
    for line in wrap(text, min(width, MEASURE)):
        start = text.index(line, end)
        end = start + len(line)
        pieces = (
            Segment(segment.text[max(start - at, 0) : max(end - at, 0)], segment.style)
            for segment, at in zip(row, starts, strict=False)
        )
        rows.append([piece for piece in pieces if piece.text])
    return rows


def packed(looks: Looks, parts: Iterable[Row], width: int, gap: int = 2) -> list[Row]:
    """As many to a row as fit."""
    rows: list[Row] = []
    for part in parts:
        if rows and width_of(rows[-1]) + gap + width_of(part) <= width:
            rows[-1] += [looks.say("screen", " " * gap), *part]
        else:
            rows.append([*part])
    return rows


def indented(looks: Looks, rows: list[Row], by: int) -> list[Row]:
    margin = looks.say("screen", " " * by)
    return [[margin, *row] for row in rows]


def centred(looks: Looks, rows: list[Row], width: int) -> list[Row]:
    """As one block."""
    return indented(looks, rows, (width - max(map(width_of, rows), default=0)) // 2)


def heading(looks: Looks, title: str, width: int, margin: str = "", look: str = "title") -> Row:
    """A title with a rule after it, which may end in a note."""
    margin = f" {margin}" if margin else ""
    title = fit(looks.worded(title), width - cell_len(margin)).rstrip()
    rule = width - cell_len(title + margin) - 1
    line = [looks.say("screen", " " * (rule >= 0)), looks.mark("line", rule)]
    return [looks.say(look, title), *line, looks.say("faint", margin)]


def headed(looks: Looks, title: str, width: int) -> list[Row]:
    """A heading that takes as many rows as it needs."""
    *lines, last = wrap(looks.worded(title), width)
    return [*([looks.say("title", line)] for line in lines), heading(looks, last, width)]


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
        text = looks.worded(line.text)
        if rows and width_of(rows[-1]) + 2 + cell_len(text) <= width:
            rows[-1].append(looks.say(line.kind, f"  {text}"))
        else:
            rows += paragraph(looks, line.kind, text, width, indent)
    return rows


def run_on(looks: Looks, lines: Iterable[Said], width: int) -> list[Row]:
    """As one paragraph, each line in its own look."""
    row: Row = []
    for line in lines:
        stop = ":" if line.kind == "choice" else "." * (line.text[-1:] not in '.!?:"')
        text = " ".join(looks.worded(line.text).split())
        row += _with_dice(looks, line.kind, f"{text}{stop} ")
    return wrap_row(row, width)


def by_deed(looks: Looks, lines: Iterable[Said], width: int) -> list[Row]:
    """A paragraph for each order or action, with all that came of it."""
    deeds: list[list[Said]] = []
    for line in lines:
        if not deeds or line.kind in ("choice", "order", "title"):
            deeds.append([])
        deeds[-1].append(line)
    return [row for deed in deeds for row in run_on(looks, deed, width)]


def blank(count: int = 1) -> list[Row]:
    return [[] for _ in range(count)]


def width_of(row: Row) -> int:
    return sum([cell_len(segment.text) for segment in row])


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
        shown[0] = clickable(more, "pageup")
    if top + height < len(rows) and shown:
        shown[-1] = clickable(more, "pagedown")
    return shown


def boxes(looks: Looks, free: int, total: int, on: str = "screen") -> Row:
    return [looks.mark("box", free, on), looks.mark("lost-box", total - free, on)]
