"""How a full-screen app starts and stops. Nothing heavy is imported, so the title comes quickly."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.message import Message

if TYPE_CHECKING:
    from game.table.table import Table

# Long enough to let the frame that shows a choice go first.
SECONDS_TO_SAVE = 0.01
_MOST_TURNS_WAITED = 100


class TerminalApp(App[None]):
    """Ctrl+C, a signal and a closed terminal all call `exit`.

    A crash is raised from `run`, once the terminal has been restored.
    """

    crash: Exception | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from game.ui.driver import TerminalDriver

        return TerminalDriver

    def run(self, **options: Any) -> None:
        super().run(**options)
        if self.crash:
            raise self.crash

    async def on_event(self, event: events.Event) -> None:
        """A key that is typed ahead waits for the one before, which may open or close a screen."""
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            for _ in range(_MOST_TURNS_WAITED):
                if self.screen._message_queue.empty() and not self.screen._pending_message:
                    break
                await asyncio.sleep(0)
        await super().on_event(event)

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, and then exit 0.
        self.crash = self.crash or error
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.panic()


class SavingChanged(Message, bubble=False):
    """Sent to every screen when saving begins to fail, and when it works again."""


class CampaignApp(TerminalApp):
    """Saves its campaign without holding up the screen, and closes it however the app ends."""

    table: "Table | None" = None

    def run(self, **options: Any) -> None:
        try:
            super().run(**options)
        except BaseException:
            if self.table is None:
                raise
            with self.table:
                raise
        if self.table:
            self.table.close()

    def keep(self, table: "Table") -> None:
        self.table, loop = table, asyncio.get_running_loop()

        def when_free(save: Callable[[], None]) -> None:
            loop.call_later(SECONDS_TO_SAVE, self._guard, save)

        def on_change() -> None:
            with suppress(RuntimeError):  # The app has ended, and closing will report it.
                loop.call_soon_threadsafe(self._tell_screens)

        table.save_in_background(when_free, on_change)

    def _guard(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self._handle_exception(error)

    def _tell_screens(self) -> None:
        for screen in self.screen_stack:
            screen.post_message(SavingChanged())
