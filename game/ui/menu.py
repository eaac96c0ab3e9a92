"""A numbered list with a cursor."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rich.cells import cell_len

from game.ui.keymap import DIGITS
from game.ui.looks import Looks
from game.ui.rows import Row, blank, clickable, fit, width_of, window_on, wrap

INDENT = 4
_TURNS = {"left": -1, "shift+tab": -1, "right": 1, "tab": 1}
MOVES = {"up": -1, "down": 1}
LEAPS = {"pageup": -8, "pagedown": 8, "home": -sys.maxsize, "end": sys.maxsize}


@dataclass
class Item:
    label: str
    margin: str = ""
    enabled: bool = True
    # Shown under the label, whether or not the cursor is on it.
    notes: list[Row] = field(default_factory=list)


@dataclass
class Cursor:
    count: int
    at: int | None = None
    keys: str = DIGITS
    # The player has pointed, rather than left it where it was put.
    moved: bool = False

    def move(self, by: int) -> None:
        if self.count:
            start = self.at if self.at is not None else -1 if by > 0 else 0
            self.at, self.moved = (start + by) % self.count, True

    def obey(self, command: str) -> bool:
        """Returns whether it was a command to move. A step goes round, and a leap stops short."""
        if command in MOVES:
            self.move(MOVES[command])
        elif command in LEAPS and self.count:
            self.point_at(min(max((self.at or 0) + LEAPS[command], 0), self.count - 1))
        return command in MOVES or command in LEAPS

    def point_at(self, number: int) -> None:
        self.at, self.moved = number, True

    def numbered(self, key: str) -> int | None:
        """The item that a key stands for."""
        return self.keys.index(key) if len(key) == 1 and key in self.keys[: self.count] else None


def picked(command: str, verb: str = "pick") -> int | None:
    """The item that a click or a list's own key has named."""
    head, _, number = command.partition(":")
    return int(number) if head == verb and number else None


def turned(command: str, at: int, count: int) -> int | None:
    """The tab that a command turns to, if it is one that does."""
    return (at + _TURNS[command]) % count if command in _TURNS else picked(command, "tab")


def tab_row(looks: Looks, titles: Sequence[str], at: int, width: int) -> Row:
    """They scroll, to keep the open one and the next in sight."""
    tabs = [tab(looks, title, number, number == at)[0] for number, title in enumerate(titles)]
    earlier, later = (clickable([looks.mark("more")], way) for way in ("left", "right"))
    first, last = 0, len(tabs)
    while True:
        row = [*earlier * (first > 0), *tabs[first:last], *later * (last < len(tabs))]
        if width_of(row) <= width or first == at and last <= at + 2:
            return row
        first, last = (first, last - 1) if last > at + 2 else (first + 1, last)


def tab(looks: Looks, title: str, number: int, is_open: bool) -> Row:
    look, sign = ("cursor", looks.glyph("cursor")) if is_open else ("note", " ")
    return clickable([looks.say(look, f"{sign}{title} ")], f"tab:{number}")


def menu_rows(
    looks: Looks,
    items: Sequence[Item],
    at: int | None,
    width: int,
    height: int | None = None,
    keys: str = DIGITS,
) -> list[Row]:
    """Scrolls to keep the cursor in sight, if there is not the height for everything."""

    def block(n: int) -> list[Row]:
        rows = item_rows(looks, items[n], keys[n : n + 1], n == at, width)
        return [clickable(row, f"pick:{n}") for row in rows]

    return scrolled_to(looks, block, len(items), at, height or sys.maxsize)


def scrolled_to(
    looks: Looks, block: Callable[[int], list[Row]], count: int, at: int | None, height: int
) -> list[Row]:
    """Asks for the rows of only those items that come into sight, or touch its edge."""
    first = last = min((at or 0) + 1, count)
    rows: list[Row] = []
    while first and len(rows) + (last < count) < height:
        first -= 1
        rows[:0] = block(first)
    # A blank row stands for all that is not asked for.
    rows[:0] = blank(first > 0)
    top = max(len(rows) + (last < count) - height, 0)
    while last < count and len(rows) < top + height:
        rows += block(last)
        last += 1
    return window_on(looks, rows + blank(last < count), top, height, "more")


def item_rows(looks: Looks, item: Item, key: str, current: bool, width: int) -> list[Row]:
    on = "cursor" if current else "screen"
    look, room = "faint" if not item.enabled else on, width - INDENT
    margin = f" {looks.worded(item.margin)}" if item.margin else ""
    # The margin follows the whole label, on a row of its own if need be.
    *lines, last = wrap(looks.worded(item.label), room)
    if cell_len(last + margin) > room:
        lines, last = [*lines, last], ""
    rows = [[looks.say(look, fit(line, room), on)] for line in lines]
    rows.append(
        [looks.say(look, fit(last, room - cell_len(margin)), on), looks.say("roll", margin, on)]
    )
    sign = "cursor" if current else "" if item.enabled else "locked"
    head = [
        looks.say(look, fit(looks.glyph(sign) if sign else "", 2), on),
        looks.say("key" if item.enabled else "faint", f"{key:1} ", on),
    ]
    indent = [looks.say(on, " " * INDENT)]
    return [head + rows[0], *(indent + row for row in rows[1:]), *item.notes]
