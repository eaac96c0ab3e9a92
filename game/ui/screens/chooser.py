"""A heading and a numbered menu: the title screen and the list of campaigns."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from game.content.text import printable
from game.table.errors import EXPECTED
from game.ui.keys import MOVES
from game.ui.looks import Looks
from game.ui.menu import Cursor, Item, menu_rows
from game.ui.rows import Row, blank, paragraph, width_of
from game.ui.widgets.bars import KeyBar
from game.ui.widgets.pane import Pane

Choices = list[tuple[Item, Callable[[], object]]]


class ChooserPane(Pane):
    DEFAULT_CSS = "ChooserPane { height: 1fr; }"

    def __init__(self, looks: Looks, heading: list[Row], menu_width: int) -> None:
        super().__init__(looks)
        self.heading = heading
        self.menu_width = menu_width
        self.choices: Choices = []
        self.cursor = Cursor(0)
        self.error = ""

    def draw(self, width: int, height: int) -> list[Row]:
        error = paragraph(self.looks, "bad", self.error, width)[: height // 2] if self.error else []
        items = [item for item, _ in self.choices]
        heading = self.heading if len(self.heading) + len(error) + 7 <= height else []
        room = max(height - len(heading) - len(error) - 2, 3)
        menu = menu_rows(self.looks, items, self.cursor.at, min(self.menu_width, width), room)
        blocks = [self._centred(block, width) for block in (heading, blank(), menu, blank(), error)]
        rows = [row for block in blocks for row in block]
        return blank((height - len(rows)) // 3) + rows

    def _centred(self, block: list[Row], width: int) -> list[Row]:
        indent = max((width - max(map(width_of, block), default=0)) // 2, 0)
        return [[self.looks.say("screen", " " * indent), *row] for row in block]


class ChooserScreen(Screen[None]):
    def __init__(
        self,
        pane: ChooserPane,
        choices: Callable[[], Choices],
        back: tuple[str, Callable[[], object]],
    ) -> None:
        super().__init__()
        self.pane = pane
        self._choices = choices
        self._back_label, self._go_back = back

    def compose(self) -> ComposeResult:
        hints = [("1-9", "choose"), ("↑↓ Enter", "or point"), ("Esc", self._back_label)]
        yield self.pane
        yield KeyBar(self.pane.looks, lambda: hints)

    def on_screen_resume(self) -> None:
        self.pane.choices = self._choices()
        enabled = [n for n, (item, _) in enumerate(self.pane.choices) if item.enabled]
        self.pane.cursor = Cursor(len(self.pane.choices), enabled[0] if enabled else None)
        self.pane.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        pane, key = self.pane, event.key
        if not self.is_current:
            return
        pane.error = ""
        picked = pane.cursor.at if key == "enter" else pane.cursor.numbered(key)
        if key in MOVES:
            pane.cursor.move(MOVES[key])
        elif key in ("escape", "q"):
            self._go_back()
        elif picked is not None and not pane.choices[picked][0].enabled:
            pane.error = "There is no campaign to open yet."
        elif picked is not None:
            try:
                pane.choices[picked][1]()
            except EXPECTED as error:
                pane.error = printable(str(error))
        pane.redraw()
