"""A form: fields that are typed into or turned, and a few words on the one in hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rich.cells import cell_len
from textual.geometry import Region

from game.ui.kit import Kit
from game.ui.menu import Cursor, picked, scrolled_to
from game.ui.rows import Row, blank, clickable, fit, heading, indented, paragraph, wrap
from game.ui.screens.base import GameScreen
from game.ui.widgets.pane import Placed

_WIDTH = 76
_ROWS_OF_ABOUT = 4
_TURNS = {"left": -1, "right": 1, "space": 1}
_TABS = {"tab": "down", "shift+tab": "up"}


@dataclass
class Field:
    """Turned through `choices`; or, with a `longest`, typed into, and `default` until it is."""

    label: str
    default: str = ""
    about: str = ""
    longest: int = 0
    # The name of each, and what is said of it.
    choices: Sequence[tuple[str, str]] = field(default_factory=list)
    typed: str = ""
    chosen: int = 0
    # A heading to go above it.
    section: str = ""

    @property
    def value(self) -> str:
        return self.typed.strip() or self.default

    @property
    def account(self) -> str:
        return self.choices and self.choices[self.chosen][1] or self.about


class FormScreen(GameScreen):
    def __init__(self, kit: Kit, title: str, fields: list[Field]) -> None:
        super().__init__(kit)
        self._title, self.fields = title, fields
        self.cursor = Cursor(len(fields), 0)
        self.error = ""

    @property
    def current(self) -> Field:
        return self.fields[self.cursor.at or 0]

    def enter(self) -> None:
        raise NotImplementedError

    def changed(self) -> None:
        """The current field has been turned."""

    def parts(self, area: Region) -> list[Placed]:
        """With height to spare, each field has its account under it."""
        looks, width = self.kit.looks, min(area.width - 2, _WIDTH)
        head = [heading(looks, self._title, width, look="chapter"), *blank()]
        error = paragraph(looks, "bad", self.error, width)[: area.height // 3] * bool(self.error)
        rows = [row for n in range(len(self.fields)) for row in self._block(n, width, True)]
        if len(head + rows + error) > area.height:
            about = paragraph(looks, "note", self.current.account, width)
            foot = [[looks.mark("line", width)], *about, *error]
            foot += blank(_ROWS_OF_ABOUT + 1 - len(foot))
            room = max(area.height - len(head) - len(foot), 3)
            rows = scrolled_to(
                looks, lambda n: self._block(n, width), len(self.fields), self.cursor.at, room
            )
            rows, error = rows + blank(len(rows) < room), foot
        rows = indented(looks, head + rows + error, (area.width - width) // 2)
        return [Placed(area, blank(min(area.height - len(rows), area.height // 8)) + rows)]

    def press(self, key: str) -> None:
        current, self.error = self.current, ""
        if current.longest and key == "backspace":
            current.typed = current.typed[:-1]
        elif current.longest and (len(key) == 1 or key == "space"):
            self.paste(" " if key == "space" else key)
        else:
            super().press(key)

    def paste(self, text: str) -> None:
        current = self.current
        typed = current.typed + text
        if len(typed) > current.longest > 0:
            self.error = f"There is room for only {current.longest} characters."
        current.typed = typed[: current.longest]

    def obey(self, command: str) -> None:
        clicked, _, command = command.rpartition("/")
        if (number := picked(clicked)) is not None:
            self.cursor.point_at(number)
        current = self.current
        if command == "escape":
            self.back()
        elif command == "enter":
            self.enter()
        elif command in _TURNS and current.choices:
            current.chosen = (current.chosen + _TURNS[command]) % len(current.choices)
            self.changed()
        else:
            self.cursor.obey(_TABS.get(command, command))

    def _block(self, number: int, width: int, in_full: bool = False) -> list[Row]:
        looks, each, is_current = self.kit.looks, self.fields[number], number == self.cursor.at
        on, column = "cursor" if is_current else "screen", self._column()
        label = fit(f"{looks.glyph('cursor') if is_current else ' '} {each.label}", column)

        def part(look: str, text: str, command: str = "") -> Row:
            return clickable([looks.say(look, text, on)], f"pick:{number}/{command}")

        if each.choices:
            name = looks.worded(each.choices[each.chosen][0])
            rest = fit(" >", width - column - 2 - cell_len(name))
            values = [part("key", "< ", "left") + part("title", name + rest, "right")]
        else:
            text = (each.typed or each.default) + "_" * bool(is_current and each.typed)
            look, command = "title" if each.typed else "note", "" if each.longest else "enter"
            lines = wrap(text, width - column)
            values = [part(look, fit(line, width - column), command) for line in lines]
        rows = [part(on, label if n == 0 else " " * column) + row for n, row in enumerate(values)]
        if each.section:
            rows[:0] = [*blank(number > 0), heading(looks, each.section, width, look="faint")]
        if in_full:
            about = paragraph(looks, "faint", each.account, width, column) * bool(each.account)
            rows += [*about, []]
        return rows

    def _column(self) -> int:
        return max(cell_len(each.label) for each in self.fields) + 4
