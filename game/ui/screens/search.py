"""Searching the rules, as you type."""

from functools import partial
from typing import Any

from textual.app import App
from textual.geometry import Region

from game.content.catalogue import Content
from game.narration import words
from game.narration.lookup import search
from game.ui.books.book import text_leaf
from game.ui.books.help import entry_rows, help_book
from game.ui.kit import Kit
from game.ui.rows import Row, blank, heading, paragraph
from game.ui.screens.base import GameScreen
from game.ui.screens.reader import ReaderScreen
from game.ui.widgets.bars import Hints
from game.ui.widgets.pane import Placed

_LONGEST_QUERY = 40
_MOST_SHOWN = 30


def open_help(app: App[Any], content: Content, kit: Kit, topic: str | None = None) -> None:
    searches = partial(open_search, app, content, kit)
    app.push_screen(ReaderScreen(kit, help_book(content, kit, topic), searches))


def open_search(app: App[Any], content: Content, kit: Kit) -> None:
    app.push_screen(SearchScreen(kit, content))


class SearchScreen(GameScreen):
    def __init__(self, kit: Kit, content: Content) -> None:
        super().__init__(kit)
        self._content = content
        self._ask("")

    def parts(self, area: Region) -> list[Placed]:
        looks, area = self.kit.looks, area.shrink((0, 1, 0, 1))
        count = words.counted(len(self._found), "entry", "entries") * bool(self._query.strip())
        typed = [looks.say("key", "> "), looks.say("title", f"{self._query}_")]
        rows = [heading(looks, "Search the rules", area.width, count, "chapter"), typed, *blank()]
        return [Placed(area, rows + self._leaf.rows(looks, area.width, area.height - len(rows)))]

    def hints(self) -> Hints:
        return [("type", "to search"), ("↑↓ PgUp PgDn", "scroll"), ("Esc", "back", "escape")]

    def press(self, key: str) -> None:
        if key == "backspace":
            self._ask(self._query[:-1])
        elif len(key) == 1 or key == "space":
            self.paste(" " if key == "space" else key)
        else:
            self.obey(key)

    def paste(self, text: str) -> None:
        self._ask((self._query + text)[:_LONGEST_QUERY])

    def obey(self, command: str) -> None:
        if command == "escape":
            self.back()
        else:
            self._leaf.scroll(command)

    def _ask(self, query: str) -> None:
        self._query, self._found = query, search(self._content, query)
        self._leaf = text_leaf(self._rows)

    def _rows(self, width: int) -> list[Row]:
        looks, rows = self.kit.looks, list[Row]()
        if not self._query.strip():
            names = sorted(term.name for term in self._content.term.values() if not term.screen)
            return paragraph(looks, "faint", f"Try any of: {', '.join(names)}.", width)
        for each in self._found[:_MOST_SHOWN]:
            rows += [*entry_rows(self.kit, each.title, each.text, width), []]
        if len(self._found) > _MOST_SHOWN:
            rows += paragraph(looks, "faint", "There are more: type a little further.", width)
        return rows or paragraph(looks, "faint", "The rules say nothing of that.", width)
