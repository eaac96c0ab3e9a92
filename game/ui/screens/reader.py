"""Pages to read, which scroll and turn."""

import sys

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from game.ui.hints import Hints
from game.ui.looks import Looks
from game.ui.pages import Book
from game.ui.rows import Row, blank, width_of, window_on
from game.ui.widgets.bars import KeyBar
from game.ui.widgets.pane import Pane

_TURNS = {"left": -1, "h": -1, "right": 1, "l": 1, "tab": 1}
_CLOSES = ("escape", "q", "enter", "s", "p", "r", "a", "i", "question_mark")


class BookPane(Pane):
    DEFAULT_CSS = "BookPane { height: 1fr; }"

    def __init__(self, looks: Looks, book: Book) -> None:
        super().__init__(looks)
        self.book = book
        self.page = book.opens_at
        self.top = sys.maxsize if book.from_the_end else 0
        self._laid_out: dict[tuple[int, int], list[Row]] = {}

    def draw(self, width: int, height: int) -> list[Row]:
        if (self.page, width) not in self._laid_out:
            self._laid_out[self.page, width] = list(self.book.pages.values())[self.page](width)
        rows, room = self._laid_out[self.page, width], height - 2
        while rows and not rows[-1]:
            rows.pop()
        self.top = max(min(self.top, len(rows) - room), 0)
        return [self._tabs(width), *blank(), *window_on(self.looks, rows, self.top, room, "more")]

    def _tabs(self, width: int) -> Row:
        """They scroll, to keep the open page's and the next in sight."""
        tabs = [
            self.looks.say("cursor", f"{self.looks.glyph('cursor')}{title} ")
            if number == self.page
            else self.looks.say("faint", f" {title} ")
            for number, title in enumerate(self.book.pages)
        ]
        more, first, last = self.looks.say("more", self.looks.glyph("more")), 0, len(tabs)
        while True:
            row = [*[more] * (first > 0), *tabs[first:last], *[more] * (last < len(tabs))]
            if width_of(row) <= width or first == self.page and last <= self.page + 2:
                return row
            first, last = (first, last - 1) if last > self.page + 2 else (first + 1, last)


class ReaderScreen(Screen[None]):
    def __init__(self, looks: Looks, book: Book) -> None:
        super().__init__()
        self._pane = BookPane(looks, book)

    def compose(self) -> ComposeResult:
        hints: Hints = [("↑↓ PgUp PgDn", "scroll"), ("Esc", "back")]
        if len(self._pane.book.pages) > 1:
            hints.insert(0, ("←→", "turn the page"))
        yield self._pane
        yield KeyBar(self._pane.looks, lambda: hints)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        pane, key = self._pane, event.key
        page = pane.size.height - 4
        scrolls = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -page, "pagedown": page}
        scrolls |= {"space": page, "home": -sys.maxsize, "end": sys.maxsize}
        if key in _CLOSES:
            if self.is_current:
                self.app.pop_screen()
        elif key in _TURNS:
            pane.page, pane.top = (pane.page + _TURNS[key]) % len(pane.book.pages), 0
        else:
            pane.top += scrolls.get(key, 0)
        pane.redraw()
