"""Pictures, and pictures of numbers: art, dice, gauges and graphs."""

from collections.abc import Sequence
from itertools import groupby

from game.ui.decor import Picture
from game.ui.looks import Looks
from game.ui.rows import DIE_LOOKS, Row

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FACES = {-1: "-", 0: "0", 1: "+"}


def middle_of(picture: Picture, width: int) -> Picture:
    """One that is wider than the window loses as much on each side."""
    left = max((max(map(len, picture.rows), default=0) - width) // 2, 0)
    return picture._replace(rows=[row[left : left + width] for row in picture.rows])


def picture_rows(looks: Looks, picture: Picture) -> list[Row]:
    inks = {character: look for look, some in picture.inks.items() for character in some}
    return [
        [
            looks.say(look, "".join(run))
            for look, run in groupby(row, lambda character: inks.get(character, picture.look))
        ]
        for row in picture.rows
    ]


def dice_rows(looks: Looks, faces: Sequence[int]) -> list[Row]:
    rows: list[Row] = [[], [], []]
    for face in map(_FACES.__getitem__, faces):
        look = DIE_LOOKS[face]
        for row, text in zip(rows, ("╭───╮", f"│ {face} │", "╰───╯"), strict=True):
            row.append(looks.say(look, f"{text} "))
    return rows


def gauge(looks: Looks, look: str, value: int, most: int, width: int, on: str = "screen") -> Row:
    """A cell for each unit if there is room. Anything above nothing shows, and so does any lack."""
    cells = min(max(most, 1), width)
    full = min(max(-(-value * cells // max(most, 1)), 0), cells - (value < most))
    return [
        looks.say(look, looks.glyph("gauge") * full, on),
        looks.mark("empty-gauge", cells - full, on),
    ]


def graph(values: Sequence[int], low: int, high: int, height: int) -> list[str]:
    """A column for each value. The lowest still shows, as the thinnest of bars."""
    tops = [1 + (8 * height - 1) * (value - low) // max(high - low, 1) for value in values]
    return [
        "".join(_EIGHTHS[min(max(top - 8 * level, 0), 8)] for top in tops)
        for level in reversed(range(height))
    ]
