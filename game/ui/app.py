"""The Textual app: it holds the open campaign and moves between the title and play."""

import gc
from functools import partial
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from game.content.stamps import Watch
from game.ui.decor import base_decor
from game.ui.kit import Kit
from game.ui.running import CampaignApp
from game.ui.settings import read_settings
from game.ui.widgets.pane import Canvas

if TYPE_CHECKING:
    from game.table.table import Table
    from game.ui.screens.play import PlayScreen

_SECONDS_TO_DRAW = 0.1


class Zeefarer(CampaignApp):
    """With a table it opens straight into that campaign, and closes when it is left."""

    TITLE = "Zeefarer"

    def __init__(self, table: "Table | None") -> None:
        super().__init__()
        self._has_title = table is None
        self.settings = read_settings()
        self.table = table

    def on_mount(self) -> None:
        if self.table:
            self.play(self.table)
            return
        from game.ui.screens.title import title_screen

        self.push_screen(title_screen(self, Kit(base_decor(), self.settings), self.play))
        if not self.is_headless:
            self.set_timer(_SECONDS_TO_DRAW, Thread(target=_import_the_game).start)

    def on_resize(self) -> None:
        """Even at the same size again, the terminal may have lost what was on it."""
        for canvas in self.screen.query(Canvas):
            canvas.forget()

    def play(self, table: "Table") -> None:
        self.keep(table)
        self._show(table)
        if table.is_trial:
            watch = Watch(table.view.content.mods.values())
            self.set_interval(watch.SECONDS_APART, partial(self._look_for_edits, watch))

    def _look_for_edits(self, watch: Watch) -> None:
        if watch.has_news():
            self._reload()

    def _show(self, table: "Table") -> "PlayScreen":
        from game.ui.screens.play import PlayScreen

        self._close_all_but(self._has_title)
        kit = Kit.of(table.view.content, self.settings)
        self.push_screen(screen := PlayScreen(table, self._leave, kit, self._reload))
        # What has been loaded stays to the end, and the collector's walks over it show as stutter.
        gc.freeze()
        gc.enable()
        return screen

    def _close_all_but(self, screens: int) -> None:
        while len(self.screen_stack) > screens + 1:  # Textual has one of its own.
            self.pop_screen()

    def _reload(self, from_the_start: bool = False) -> None:
        from game.ui.reloading import fault_screen, note_reload
        from game.ui.screens.chooser import attempt

        table = self.table
        assert table is not None
        # Or each reload would keep all that the one before it replaced.
        gc.unfreeze()
        gc.collect()
        if faults := attempt(table.start_again if from_the_start else table.reload):
            self._close_all_but(self._has_title + 1)
            kit = Kit.of(table.view.content, self.settings)
            self.push_screen(fault_screen(kit, faults, table.is_trial))
        else:
            note_reload(self._show(table).desk)

    def _leave(self) -> None:
        if self.table:
            self.table.flush()
        if self.table and (error := self.table.unsaved):
            from game.ui.screens.mishaps import ask_about_unsaved

            ask_about_unsaved(
                self, Kit.of(self.table.view.content, self.settings), error, self._leave
            )
        elif not self._has_title:
            self.exit()
        elif self.table:
            self.table.close(wait=False)
            self.table = None
            self.pop_screen()


def _import_the_game() -> None:
    """While the title is being read."""
    for module in ("new_campaign", "play", "asides"):
        import_module(f"game.ui.screens.{module}")


def run_app(table: "Table | None") -> None:
    Zeefarer(table).run()
