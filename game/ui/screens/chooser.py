"""A heading and a numbered menu: the title screen and the list of campaigns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from textual.geometry import Region

from game.content.text import printable
from game.ui.kit import Kit
from game.ui.menu import INDENT, Cursor, Item, menu_rows, picked
from game.ui.rows import Row, blank, centred, paragraph
from game.ui.screens.base import GameScreen
from game.ui.widgets.bars import Hints
from game.ui.widgets.pane import Placed


@dataclass
class Choice:
    label: str
    take: Callable[[], object]
    margin: str = ""
    # Shown under the label.
    note: str = ""
    # Why it cannot be taken.
    locked: str = ""
    # The cursor starts on the first of these, or else on the first that can be taken.
    is_advised: bool = False


class ChooserScreen(GameScreen):
    """`heading` gives blocks of rows, of which the last go if the window is short."""

    def __init__(
        self,
        kit: Kit,
        heading: Callable[[], Sequence[list[Row]]],
        choices: Callable[[], list[Choice]],
        width: int,
        leave: tuple[str, Callable[[], object]] | None = None,
    ) -> None:
        super().__init__(kit)
        self._heading, self._list, self._width = heading, choices, width
        self._leave = leave or ("back", self.back)
        self.choices: list[Choice] = []
        self.cursor = Cursor(0)
        self.error = ""

    def resumed(self) -> None:
        self.choices = self._list()
        ranks = [(bool(each.locked), not each.is_advised) for each in self.choices]
        self.cursor = Cursor(len(ranks), ranks.index(min(ranks)) if ranks else None)
        self.error = "\n".join(self.kit.settings.faults.values())

    def parts(self, area: Region) -> list[Placed]:
        looks, (width, height) = self.kit.looks, area.size
        error = paragraph(looks, "bad", self.error, width - 2)[: height // 2] if self.error else []
        wide = min(self._width, width)
        items = [
            Item(each.label, each.margin, not each.locked, self._note(each, wide))
            for each in self.choices
        ]
        menu = menu_rows(looks, items, self.cursor.at, wide, max(height - len(error) - 3, 3))
        blocks = [*self._heading()]
        while blocks and sum(map(len, (*blocks, menu, error))) + 1 > height:
            blocks.pop()
        spare = height - sum(map(len, (*blocks, menu, error)))
        blocks += [blank(spare > 0), menu, blank(spare > 1 and bool(error)), error]
        rows = [row for block in blocks for row in centred(looks, block, width)]
        return [Placed(area, blank((height - len(rows) + 2) * 3 // 7) + rows)]

    def hints(self) -> Hints:
        keys = f"1-{min(len(self.choices), 9)}"
        return [(keys, "choose"), ("↑↓ Enter", "or point"), ("Esc", self._leave[0], "escape")]

    def press(self, key: str) -> None:
        number = self.cursor.numbered(key)
        self.obey(self.kit.keymap.in_a_list(key) if number is None else f"pick:{number}")

    def obey(self, command: str) -> None:
        self.error = ""
        number = self.cursor.at if command == "enter" else picked(command)
        if command in ("escape", "quit"):
            self._leave[1]()
        elif number is None:
            self.cursor.obey(command)
        else:
            choice = self.choices[number]
            self.error = choice.locked or attempt(choice.take)

    def _note(self, choice: Choice, width: int) -> list[Row]:
        return paragraph(self.kit.looks, "faint", choice.note, width, INDENT) * bool(choice.note)


def attempt(action: Callable[[], object]) -> str:
    """Returns what went wrong, if it was anything that a player can mend."""
    try:
        action()
    except Exception as error:
        from game.table.errors import EXPECTED

        if not isinstance(error, EXPECTED):
            raise
        return printable(str(error))
    return ""
