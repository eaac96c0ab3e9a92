"""What every screen is drawn and worked with: the settings, and the looks and keys they give."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Self, cast

from rich.console import Console

from game.ui.decor import Decor, decor_of
from game.ui.keymap import Keymap
from game.ui.looks import UNTHEMED, Depth, Looks
from game.ui.settings import Settings, read_settings

if TYPE_CHECKING:
    from game.content.catalogue import Content

_DEPTHS: dict[str | None, Depth] = {"truecolor": "truecolour", "256": "256", None: "none"}


class Kit:
    def __init__(self, decor: Decor, settings: Settings | None = None) -> None:
        self.decor = decor
        self.settings = settings or read_settings()
        self.worded: Callable[[str], str] = str
        self._dressed_as: object = None
        self.refresh()

    @classmethod
    def of(cls, content: "Content", settings: Settings | None = None) -> Self:
        kit = cls(decor_of(content), settings)
        kit.worded = content.wording
        return kit

    @property
    def theme(self) -> str:
        themes, wanted = self.decor.themes, self.settings.theme
        return wanted if wanted in themes else next(iter(themes), "")

    def refresh(self) -> None:
        """After the settings have changed."""
        settings, decor = self.settings, self.decor
        settings.check_theme(decor.themes)
        depth = terminal_depth() if settings.colours == "auto" else cast(Depth, settings.colours)
        if self._dressed_as != (wanted := (self.theme, depth, settings.ascii)):
            theme = decor.themes.get(self.theme, UNTHEMED)
            self._dressed_as = wanted
            self.looks = Looks(decor.looks, theme, depth, settings.ascii, lambda t: self.worded(t))
        self.keymap = Keymap(settings.keys)


def terminal_depth() -> Depth:
    if os.environ.get("NO_COLOR"):
        return "none"
    return _DEPTHS.get(Console(force_terminal=True, legacy_windows=False).color_system, "16")
