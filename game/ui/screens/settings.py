"""The settings, each of which takes effect and is saved at once."""

from typing import Any

from game.ui.keymap import DEFAULTS, shown, why_not_bind
from game.ui.kit import Kit, terminal_depth
from game.ui.screens.form import Field, FormScreen
from game.ui.settings import settings_file
from game.ui.widgets.bars import Hints

_SWITCH = {False: "Off", True: "On"}
_COLOURS = {
    "truecolour": "Truecolour",
    "256": "256 colours",
    "16": "16 colours",
    "none": "No colour",
}
_ABOUT = {
    "colours": "Change this if the colours look wrong. With 16 or none, glyphs draw the chart.",
    "ascii": "For a font that lacks the chart's symbols.",
    "animations": "Of the dice, and of the ship on her course. Any key skips one.",
}


class SettingsScreen(FormScreen):
    def __init__(self, kit: Kit) -> None:
        themes = kit.decor.themes
        # By setting: its label, and the name of each value.
        self._settings: dict[str, tuple[str, dict[Any, str]]] = {
            "theme": ("Theme", {name: theme.name for name, theme in themes.items()} or {"": "-"}),
            "colours": ("Colours", {"auto": f"As found: {_COLOURS[terminal_depth()]}", **_COLOURS}),
            "ascii": ("ASCII only", _SWITCH),
            "animations": ("Animations", _SWITCH),
        }
        fields = [
            Field(
                label,
                about=_ABOUT.get(name, ""),
                choices=[
                    (text, themes[v].text if v in themes else "") for v, text in values.items()
                ],
                chosen=list(values).index(
                    kit.theme if name == "theme" else vars(kit.settings)[name]
                ),
            )
            for name, (label, values) in self._settings.items()
        ]
        about = "Press Enter, and then the new key. Digits, arrows, Enter and Esc stay as they are."
        keys = [Field(binding.does, about=about) for binding in DEFAULTS.values()]
        keys[0].section = "Keys"
        reset = Field("Put every key back", "Enter", f"These are kept in {settings_file()}.")
        super().__init__(kit, "Settings", [*fields, *keys, reset])
        self._key_fields = dict(zip(DEFAULTS, keys, strict=True))
        # The command that is waiting for its new key.
        self._binding: str | None = None
        self._refresh()

    def hints(self) -> Hints:
        if self._binding:
            return [("any key", "binds it"), ("Esc", "leave it as it is", "escape")]
        change = ("←→", "change", "right") if self.current.choices else ("Enter", "set", "enter")
        return [("↑↓", "move"), change, ("Esc", "back", "escape")]

    def press(self, key: str) -> None:
        if self._binding is None or key == "escape":
            super().press(key)
        elif why := why_not_bind(key):
            self.error = f"{why}."
        else:
            swapped, self._binding = self.kit.settings.bind(self._binding, key), None
            self._refresh()
            if swapped:
                now = self.kit.keymap.label(swapped)
                self.notice = f'"{DEFAULTS[swapped].does}" had that key, and now has {now}.'

    def obey(self, command: str) -> None:
        if self._binding:
            self._binding = None
            self._refresh()
        else:
            super().obey(command)

    def enter(self) -> None:
        waiting = (name for name, each in self._key_fields.items() if each is self.current)
        if self.current.choices:
            self.obey("right")
        elif command := next(waiting, None):
            self._binding, self.current.default = command, "Press the new key"
        else:
            self.kit.settings.reset_keys()
            self._refresh()

    def changed(self) -> None:
        name, (_, values) = list(self._settings.items())[self.cursor.at or 0]
        self.kit.settings.change(name, list(values)[self.current.chosen])
        self._refresh()

    def _refresh(self) -> None:
        self.kit.refresh()
        for command, each in self._key_fields.items():
            each.default = "  ".join(map(shown, self.kit.keymap.keys[command])) or "(no key)"
        self.error = "\n".join(self.kit.settings.faults.values())
