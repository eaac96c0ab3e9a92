"""A numbered list with a cursor."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from rich.cells import cell_len

from game.ui.looks import Looks
from game.ui.rows import Row, blank, fit, window_on, wrap

DIGITS = "1234567890"
# For a list that may be longer, where no letter has another use.
DIGITS_AND_LETTERS = DIGITS + "bcdefg"
# In port most letters have a use, and those that steer come last, for a ship that has just docked.
PORT_KEYS = DIGITS + "egotwzdbnuy"
INDENT = 4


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

    def numbered(self, key: str) -> int | None:
        """The item that a key stands for."""
        return self.keys.index(key) if len(key) == 1 and key in self.keys[: self.count] else None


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
        return item_rows(looks, items[n], keys[n : n + 1], n == at, width)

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


def one_row(looks: Looks, item: Item, key: str, current: bool, width: int) -> Row:
    """The label is cut short, rather than take a second row."""
    label = fit(item.label, width - INDENT - cell_len(item.margin) - bool(item.margin)).rstrip()
    return item_rows(looks, replace(item, label=label), key, current, width)[0]


def item_rows(looks: Looks, item: Item, key: str, current: bool, width: int) -> list[Row]:
    on = "cursor" if current else "screen"
    look, room = "faint" if not item.enabled else on, width - INDENT
    margin = f" {item.margin}" if item.margin else ""
    # The margin follows the whole label, on a row of its own if need be.
    *lines, last = wrap(item.label, room)
    if cell_len(last + margin) > room:
        lines, last = [*lines, last], ""
    rows = [[looks.say(look, fit(line, room), on)] for line in lines]
    rows.append(
        [looks.say(look, fit(last, room - cell_len(margin)), on), looks.say("roll", margin, on)]
    )
    head = [
        looks.say(on, fit(looks.glyph("cursor") if current else "", 2)),
        looks.say("key" if item.enabled else "faint", f"{key:1} ", on),
    ]
    indent = [looks.say(on, " " * INDENT)]
    return [head + rows[0], *(indent + row for row in rows[1:]), *item.notes]
