"""The Textual app: it holds the open campaign and moves between the title and play."""

import gc
from functools import cached_property
from typing import TYPE_CHECKING

from game.ui.kit import Kit
from game.ui.running import CampaignApp
from game.ui.settings import read_settings

if TYPE_CHECKING:
    from game.content.catalogue import Content
    from game.table.table import Table


class Zeefarer(CampaignApp):
    """With a table it opens straight into that campaign, and closes when it is left."""

    TITLE = "Zeefarer"

    def __init__(self, table: "Table | None") -> None:
        super().__init__()
        self._has_title = table is None
        self.settings = read_settings()
        self.table = table

    @cached_property
    def _content(self) -> "Content":
        from game.content.cache import cached_content

        return cached_content()

    def on_mount(self) -> None:
        if self.table:
            self.play(self.table)
        else:
            from game.ui.screens.title import title_screen

            kit = Kit.of(self._content, self.settings)
            self.push_screen(title_screen(self, kit, lambda: self._content, self.play))

    def play(self, table: "Table") -> None:
        from game.ui.screens.play import PlayScreen

        self.keep(table)
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.push_screen(PlayScreen(table, self._leave, Kit.of(table.view.content, self.settings)))
        # What has been loaded stays to the end, and the collector's walks over it show as stutter.
        gc.freeze()

    def _leave(self) -> None:
        if self.table:
            self.table.flush()
        # A campaign that could not be saved is reported after the terminal is restored.
        if not self._has_title or (self.table and self.table.unsaved):
            self.exit()
        elif self.table:
            self.table.close(wait=False)
            self.table = None
            self.pop_screen()


def run_app(table: "Table | None") -> None:
    Zeefarer(table).run()
