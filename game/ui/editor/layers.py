"""A grid of symbols and its legend: a chart's terrain, or its regions."""

import string
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, count
from typing import Self

import numpy as np

from game.chart.geometry import Mask, Point
from game.content.world import Tiles, code_points
from game.ui.editor.shapes import Patch

# Stands where a short row has no tile. No row of a file can hold it.
GAP = "\n"


@dataclass(frozen=True)
class Layer:
    """An edit makes a new one that shares the rows it did not touch, so undo costs little."""

    rows: tuple[str, ...] = ()
    legend: dict[str, str] = field(default_factory=dict)

    @property
    def size(self) -> Point:
        return (len(self.rows[0]), len(self.rows)) if self.rows else (0, 0)

    def symbol_at(self, point: Point) -> str:
        return self.rows[point[1]][point[0]]

    def symbol_of(self, name: str) -> str | None:
        return next((symbol for symbol, each in self.legend.items() if each == name), None)

    def draws(self, symbol: str) -> bool:
        return any(symbol in row for row in self.rows)

    def uses(self, symbol: str) -> bool:
        return symbol in self.legend or self.draws(symbol)

    def like(self, point: Point) -> Mask:
        """The tiles that mean the same as this one, whatever their symbols."""
        symbol = self.symbol_at(point)
        same = [each for each, name in self.legend.items() if name == self.legend.get(symbol)]
        return self.among(same or [symbol])

    def among(self, symbols: Iterable[str]) -> Mask:
        return np.isin(code_points(list(self.rows)), [ord(symbol) for symbol in symbols])

    def painted(self, patch: Patch, symbol: str) -> Self:
        """A tile that already means the same keeps its own symbol."""
        (left, top), (height, width) = patch.corner, patch.mask.shape
        old = self.rows[top : top + height]
        tiles = code_points([row[left : left + width] for row in old]).copy()
        changing = patch.mask.copy()
        for each, name in self.legend.items():
            if name == self.legend[symbol]:
                changing &= tiles != ord(each)
        tiles[changing] = ord(symbol)
        new = (
            row[:left] + _text(part) + row[left + width :] if changed else row
            for row, part, changed in zip(old, tiles, changing.any(axis=1), strict=True)
        )
        return replace(self, rows=(*self.rows[:top], *new, *self.rows[top + height :]))

    def stamped(self, symbols: dict[Point, str]) -> Self:
        rows = list(self.rows)
        for (x, y), symbol in symbols.items():
            rows[y] = rows[y][:x] + symbol + rows[y][x + 1 :]
        return replace(self, rows=tuple(rows))

    def reframed(self, size: Point, shift: Point, filler: str) -> Self:
        """What is drawn moves by `shift`, and is cut or filled out to `size`."""
        (width, height), (right, down) = size, shift
        rows = [""] * down + list(self.rows[max(-down, 0) :]) + [""] * height
        moved = (filler * right + row[max(-right, 0) :] for row in rows[:height])
        return replace(self, rows=tuple(row[:width].ljust(width, filler) for row in moved))


def free_symbol(wanted: Iterable[str], taken: Callable[[str], bool]) -> str:
    letters = filter(str.isalpha, map(chr, count(0xC0)))
    symbols = chain(wanted, string.ascii_uppercase, string.ascii_lowercase, string.digits, letters)
    return next(symbol for symbol in symbols if symbol.strip() and not taken(symbol))


def initials(name: str) -> list[str]:
    """The symbols that would bring a name to mind, the best first."""
    letters = [word[0] for word in name.lower().replace("-", " ").split() if word != "the"]
    return [
        each
        for letter in letters
        if letter.isascii() and letter.isalpha()
        for each in (letter.upper(), letter)
    ]


def _text(tiles: Tiles) -> str:
    return tiles.tobytes().decode("utf-32-le")
