"""The ship's log, read back from its end; with her track and her fortunes."""

from collections.abc import Iterator

from game.narration.journal import dated
from game.storage.documents import SaveError
from game.storage.records import Entry
from game.ui.books.book import Book, Leaf, distance
from game.ui.desk import Desk
from game.ui.looks import Looks
from game.ui.panels.voyage import Retrospect
from game.ui.rows import Row, blank, narration, window_on


def log_book(desk: Desk) -> Book:
    past = Retrospect(desk)
    log = LogLeaf(desk.table.log_backwards())
    title = f"The Log of the {desk.view.state.ship.name}"
    return Book([(title, log), ("Track", Leaf(past.track)), ("Fortunes", Leaf(past.fortunes))])


class LogLeaf(Leaf):
    """Reads and lays out only what is in sight, so a long log opens as fast as a short one."""

    def __init__(self, backwards: Iterator[Entry]) -> None:
        self._unread = backwards
        # Latest first.
        self._entries: list[Entry] = []
        # The last row in sight is so many rows above the end of this entry.
        self._entry, self._row = 0, 0
        self._page = 1

    def rows(self, looks: Looks, width: int, height: int) -> list[Row]:
        self._page = max(height - 2, 1)

        def block(number: int) -> list[Row]:
            """With the gap that parts it from the entry before."""
            pair = self._entries[number : number + 1 + self._has(number + 1)][::-1]
            earlier = len(narration(looks, pair[:-1], width, airy=True))
            return narration(looks, pair, width, airy=True)[earlier:]

        while self._row < 0 and self._entry:
            self._entry -= 1
            self._row += len(block(self._entry))
        self._row = max(self._row, 0)
        while self._has(self._entry + 1) and self._row >= (length := len(block(self._entry))):
            self._entry, self._row = self._entry + 1, self._row - length
        rows, number = list[Row](), self._entry
        while len(rows) <= height + self._row and self._has(number):
            rows[:0] = block(number)
            number += 1
        if len(rows) < height + self._row and (self._entry or self._row):
            # That is past the beginning, so it comes forward by the difference.
            self._row = len(rows) - height
            return self.rows(looks, width, height)
        top = max(len(rows) - self._row - height, 0)
        return window_on(looks, rows + blank(self._entry > 0), top, height, "more")

    def scroll(self, command: str) -> None:
        if command == "home":
            while self._has(len(self._entries)):
                pass
        if command in ("home", "end"):
            self._entry, self._row = max(len(self._entries) - 1, 0) * (command == "home"), 0
        else:
            self._row -= distance(command, self._page)

    def _has(self, number: int) -> bool:
        try:
            while len(self._entries) <= number and (entry := next(self._unread, None)):
                self._entries.append(Entry(entry.day, entry.kind, dated(entry)))
        except SaveError as error:
            self._entries.append(Entry(0, "bad", str(error)))
        return number < len(self._entries)
