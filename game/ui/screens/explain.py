"""`?`: what this screen is for, its keys, and each of the game's words that is on it."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Offset, Region

from game.content.catalogue import Content
from game.content.schema.presentation import Term
from game.narration.lookup import mentions
from game.ui.books.help import entry_rows
from game.ui.kit import Kit
from game.ui.menu import MOVES, tab, turned
from game.ui.rows import MEASURE, Row, blank, clickable, heading, indented, packed
from game.ui.screens.base import GameScreen
from game.ui.screens.search import open_help, open_search
from game.ui.widgets.bars import Hints, hint_row
from game.ui.widgets.pane import Placed, flatten, lay_out

_LEAST_TEXT = 3


@dataclass(frozen=True)
class Word:
    term: Term
    text: str
    region: Region


def words_on(content: Content, kit: Kit, parts: list[Placed], area: Region) -> list[Word]:
    """From the cursor down, then what is above it, and the status bar last."""
    lines = lay_out(kit.looks, parts, area.height)
    rows = ["".join(each.text for each in flatten(kit.looks, line, area.width)) for line in lines]
    first = next((y for y, row in enumerate(rows) if f"{kit.looks.glyph('cursor')} " in row), 1)
    return [
        Word(each.term, text, Region(cell_len(rows[y][: each.start]), y, cell_len(text), 1))
        for y in sorted(range(len(rows)), key=lambda y: (y == 0, y < first))
        for each in mentions(content, rows[y])
        if (text := rows[y][each.start : each.end])
    ]


def explain(under: GameScreen, content: Content, topic: str, clicked: Offset | None = None) -> None:
    """A click that is on no word opens nothing."""
    if clicked is not None:
        area = Region(0, 0, under.size.width, under.size.height - 1)
        found = words_on(content, under.kit, under.parts(area), area)
        if not any(word.region.contains_point(clicked) for word in found):
            return
    under.app.push_screen(ExplainScreen(under.kit, content, topic, under, clicked))


class ExplainScreen(GameScreen):
    """A box over the screen `under`, which stays in sight with the word picked out."""

    def __init__(
        self,
        kit: Kit,
        content: Content,
        topic: str,
        under: GameScreen,
        clicked: Offset | None = None,
    ) -> None:
        super().__init__(kit)
        self._content, self._under, self._clicked = content, under, clicked
        self._account = [term for term in content.term.values() if term.screen == topic][-1:]
        self._area, self._behind, self._words = Region(), list[Placed](), list[Word]()
        self._terms: list[Term] = []
        self._at = 0

    def parts(self, area: Region) -> list[Placed]:
        if area != self._area:
            self._read(area)
        looks, term = self.kit.looks, self._terms[self._at] if self._terms else None
        places = [word for word in self._words if word.term is term]
        width = min(area.width - 2, MEASURE + 20)
        rows = [*indented(looks, self._box(term, width), 1), [looks.mark("line", area.width)]]
        top = area.height - len(rows)
        if places and all(word.region.y >= top for word in places):
            top = 1
        else:
            rows = [rows[-1], *rows[:-1]]
        marks = [Placed(word.region, [[looks.say("mention", word.text)]]) for word in places]
        return [*self._behind, *marks, Placed(Region(0, top, area.width, len(rows)), rows)]

    def hints(self) -> Hints:
        label = self.kit.keymap.label
        return [
            ("←→", "another word", "right"),
            ("Enter", "more in the rules", "enter"),
            (label("search"), "search", "search"),
            ("Esc", "back", "escape"),
        ]

    def press(self, key: str) -> None:
        """Any other key that the screen behind lists is passed on to it."""
        command = self.kit.keymap.in_a_list(key)
        own = command in ("enter", "escape", "search", "help", "tab", "left", "right", *MOVES)
        listed = any(hint[2:] == (command,) for hint in self._under.hints())
        self.obey(f"do:{command}" if listed and not own else command)

    def click(self, command: str | None, x: int, y: int) -> None:
        is_own = command and (command.startswith(("do:", "word:")) or y >= self._area.height)
        word = next((each for each in self._words if each.region.contains(x, y)), None)
        if is_own:
            self.obey(str(command).replace("word:", "tab:"))
        elif word:
            self._at = self._terms.index(word.term)
        else:
            self.back()

    def obey(self, command: str) -> None:
        command = {"up": "left", "down": "right"}.get(command, command)
        if self._terms and (at := turned(command, self._at, len(self._terms))) is not None:
            self._at = at
        elif command in ("enter", "help"):
            page = self._terms[self._at].page if self._terms else None
            open_help(self.app, self._content, self.kit, page)
        elif command == "search":
            open_search(self.app, self._content, self.kit)
        elif command.startswith("do:"):
            self.back()
            self._under.obey(command.removeprefix("do:"))
        elif command in ("escape", "space"):
            self.back()

    def _read(self, area: Region) -> None:
        self._area, self._behind = area, self._under.parts(area)
        self._words = words_on(self._content, self.kit, self._behind, area)
        found = {id(word.term): word.term for word in self._words}
        self._terms = [*self._account, *found.values()]
        self._at = min(self._at, max(len(self._terms) - 1, 0))
        for word in self._words:
            if self._clicked and word.region.contains_point(self._clicked):
                self._at = self._terms.index(word.term)
        self._clicked = None

    def _box(self, term: Term | None, width: int) -> list[Row]:
        looks = self.kit.looks
        text = entry_rows(self.kit, term.name, term.text, width) if term else []
        text += blank(_LEAST_TEXT - len(text))
        if term is None or term.screen:
            keys = [
                hint_row(looks, (key, does, *(f"do:{each}" for each in command if each)))
                for key, does, *command in self._under.hints()[:-1]
            ]
            text += [heading(looks, "Keys", width, look="faint"), *packed(looks, keys, width)]
        chips = (
            clickable(tab(looks, each.name, number, number == self._at), f"word:{number}")
            for number, each in enumerate(self._terms)
        )
        title = heading(looks, "Words on this screen", width, look="faint")
        return [*text, title, *packed(looks, chips, width, gap=0)]
