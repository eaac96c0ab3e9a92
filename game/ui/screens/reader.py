"""A book, open over whatever screen it was asked for from."""

from collections.abc import Callable

from rich.cells import cell_len
from textual.geometry import Offset, Region

from game.ui.books.book import Book
from game.ui.kit import Kit
from game.ui.menu import scrolled_to, tab, tab_row, turned
from game.ui.rows import MEASURE, Row, fit, heading
from game.ui.screens.base import GameScreen
from game.ui.widgets.bars import Hints
from game.ui.widgets.pane import Placed

_CLOSES = ("escape", "enter", "quit", "ship", "prices", "log", "journal", "bestiary", "help")
_LONGEST_TITLE = 24
_ROOM_FOR_A_SPREAD = 150


class ReaderScreen(GameScreen):
    def __init__(
        self,
        kit: Kit,
        book: Book,
        search: Callable[[], object] | None = None,
        explain: Callable[[GameScreen, Offset | None], None] | None = None,
    ) -> None:
        super().__init__(kit)
        self._book, self._search, self._explain = book, search, explain
        self._at = book.opens_at

    def parts(self, area: Region) -> list[Placed]:
        looks, pages, area = self.kit.looks, self._book.pages, area.shrink((0, 1, 0, 1))
        titles = [title for title, _ in pages]
        if self._book.is_indexed:
            width = min(max(map(cell_len, titles)), _LONGEST_TITLE)
            index, area = area.split_vertical(width + 3)

            def entry(number: int) -> list[Row]:
                return [tab(looks, fit(titles[number], width), number, number == self._at)]

            parts = [Placed(index, scrolled_to(looks, entry, len(pages), self._at, index.height))]
        else:
            tabs, area = area.split_horizontal(2)
            rule = [looks.mark("line", tabs.width)]
            parts = [Placed(tabs, [tab_row(looks, titles, self._at, tabs.width), rule])]
        if self._book.spreads and area.width >= _ROOM_FOR_A_SPREAD and len(pages) > 1:
            area, facing = area.split_vertical(min(area.width // 2, MEASURE + 4))
            area = area.shrink((0, 3, 0, 0))
            title, leaf = pages[(self._at + 1) % len(pages)]
            head = [heading(looks, title, facing.width)] * (not self._book.is_indexed)
            parts.append(Placed(facing, head + leaf.rows(looks, facing.width, facing.height - 1)))
        return [*parts, Placed(area, pages[self._at][1].rows(looks, *area.size))]

    def hints(self) -> Hints:
        turns = [("←→", "turn the page", "right")] * (len(self._book.pages) > 1)
        scrolls = ("↑↓ PgUp PgDn", "scroll", "pagedown")
        if self._book.is_indexed:
            turns, scrolls = [("↑↓", "pick", "right")], ("PgUp PgDn", "scroll", "pagedown")
        search = [(self.kit.keymap.label("search"), "search", "search")] * bool(self._search)
        words = [(self.kit.keymap.label("help"), "explain", "help")] * bool(self._explain)
        return [*turns, scrolls, *search, *words, ("Esc", "back", "escape")]

    def click(self, command: str | None, x: int, y: int) -> None:
        if command:
            self.obey(command)
        elif self._explain:
            self._explain(self, Offset(x, y))

    def obey(self, command: str) -> None:
        if self._book.is_indexed:
            command = {"up": "left", "down": "right"}.get(command, command)
        if command == "help" and self._explain:
            self._explain(self, None)
        elif command in _CLOSES:
            self.back()
        elif command == "search" and self._search:
            self._search()
        elif (page := turned(command, self._at, len(self._book.pages))) is not None:
            self._at = page
        else:
            self._book.pages[self._at][1].scroll(command)
