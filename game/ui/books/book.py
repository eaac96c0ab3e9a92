"""Pages to read, which scroll and turn."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from game.ui.looks import Looks
from game.ui.rows import Row, window_on


class Leaf:
    """A page, laid out by a function of its width and height."""

    def __init__(self, lay_out: Callable[[int, int], list[Row]]) -> None:
        self._lay_out = lay_out
        self._size, self._rows, self._top = (0, 0), list[Row](), 0

    def rows(self, looks: Looks, width: int, height: int) -> list[Row]:
        if self._size != (width, height):
            self._size, self._rows = (width, height), self._lay_out(width, height)
            while self._rows and not self._rows[-1]:
                self._rows.pop()
        self._top = max(min(self._top, len(self._rows) - height), 0)
        return window_on(looks, self._rows, self._top, height, "more")

    def scroll(self, command: str) -> None:
        self._top += distance(command, max(self._size[1] - 2, 1))


def text_leaf(lay_out: Callable[[int], list[Row]]) -> Leaf:
    return Leaf(lambda width, _: lay_out(width))


def distance(command: str, page: int) -> int:
    scrolls = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
    return (scrolls | {"home": -sys.maxsize, "end": sys.maxsize}).get(command, 0)


@dataclass
class Book:
    pages: list[tuple[str, Leaf]]
    opens_at: int = 0
    # Its pages are listed down the side even in a small window, and the arrows run down the list.
    is_indexed: bool = False
    # A large window shows two pages at once.
    spreads: bool = False
