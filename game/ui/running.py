"""How a full-screen app starts and stops. Nothing heavy is imported, so the title comes quickly."""

import sys
from typing import Any

from textual.app import App
from textual.driver import Driver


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

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, and then exit 0.
        self.crash = self.crash or error
        if self.is_headless:
            super()._handle_exception(error)
        else:
            self.panic()
