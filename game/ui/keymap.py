"""The commands that a player can bind, and the keys that stand for them."""

import re
from collections.abc import Collection, Mapping, Sequence
from string import ascii_letters
from typing import NamedTuple

from textual.keys import Keys, _character_to_key


class Binding(NamedTuple):
    keys: tuple[str, ...]
    does: str


DEFAULTS = {
    command: Binding(tuple(keys.split()), does)
    for command, keys, does in (
        ("course", "c", "Set a course"),
        ("explore", "x", "Explore; a fight's ways out"),
        ("chart", "m", "The chart; then the whole zee"),
        ("look", "z", "Look about the chart"),
        ("buy", "+ =", "Buy one; a course's stores"),
        ("sell", "-", "Sell one"),
        ("buy-all", "] shift+right", "Buy as many as you can"),
        ("sell-all", "[ shift+left", "Sell as many as you can"),
        ("lamp", "d", "Douse or light the lamp"),
        ("scout", "v", "Send up the scout"),
        ("trouble", "f", "Invite trouble"),
        ("target", "t", "Chase a roamer; next target"),
        ("invokes", "o", "Which invokes go unasked"),
        ("journal", "a", "The journal"),
        ("ship", "s", "The ship and her officers"),
        ("prices", "p", "The ledger of prices"),
        ("log", "r", "The log, track and fortunes"),
        ("bestiary", "i", "The bestiary"),
        ("speak", "!", "Speak out of turn"),
        ("pass", ">", "Pass, or pick who is next"),
        ("help", "? f1", "Explain this screen"),
        ("search", "/", "Search the rules"),
        ("settings", ", f2", "Settings"),
        ("quit", "q", "Quit (it is always saved)"),
        ("north", "k", "Steer north; up, in a list"),
        ("north-east", "u", "Steer north-east"),
        ("east", "l", "Steer east; right, in a list"),
        ("south-east", "n", "Steer south-east"),
        ("south", "j", "Steer south; down, in a list"),
        ("south-west", "b", "Steer south-west"),
        ("west", "h", "Steer west; left, in a list"),
        ("north-west", "y", "Steer north-west"),
    )
}
DIGITS = "1234567890"
ARROWS = {"north": "up", "south": "down", "west": "left", "east": "right"}
# Never rebound, so that no binding can leave a screen without a way to work it or to leave it.
_FIXED = {
    *DIGITS,
    *ARROWS.values(),
    *"enter escape space tab shift+tab backspace delete pageup pagedown home end f5 f6".split(),
    *"ctrl+c ctrl+h ctrl+i ctrl+j ctrl+m ctrl+z".split(),
}
_NAMED = {key.value for key in Keys}
_SHOWN = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "Esc"}
_SHOWN |= {"pageup": "PgUp", "pagedown": "PgDn"}
_BY_DEFAULT = {key: command for command, binding in DEFAULTS.items() for key in binding.keys}
IN_BACKTICKS = re.compile(r"`([^`\s]+)`")


def why_not_bind(key: str) -> str | None:
    if key in _FIXED or key == " ":
        return f"{shown(key)} has a use of its own, and cannot be bound"
    if key in _NAMED or len(key) == 1 and key.isprintable():
        return None
    return f'"{key}" is not a key; write one like "g", "G", "f3" or "ctrl+e"'


def shown(key: str) -> str:
    if len(key) == 1:
        return key
    return "+".join(_SHOWN.get(part, part.capitalize()) for part in key.split("+"))


class Keymap:
    """A key that the player has bound is taken from the command that had it by default."""

    def __init__(self, rebound: Mapping[str, Sequence[str]]) -> None:
        taken = {key for keys in rebound.values() for key in keys}
        self.keys = {
            command: [*rebound.get(command, (key for key in binding.keys if key not in taken))]
            for command, binding in DEFAULTS.items()
        }
        self._commands = {
            name: command
            for command, keys in self.keys.items()
            for key in keys
            for name in (key, _character_to_key(key) if len(key) == 1 and key.isascii() else key)
        }

    def command(self, key: str) -> str:
        """A key that is not bound stands for itself."""
        return self._commands.get(key, key)

    def in_a_list(self, key: str) -> str:
        return ARROWS.get(command := self.command(key), command)

    def label(self, command: str) -> str:
        keys = self.keys.get(command, [command])
        return shown(keys[0]) if keys else "(no key)"

    def as_bound(self, written: str) -> str:
        """Content writes a key as it is bound by default, or else names the command."""
        return self.label(_BY_DEFAULT.get(written, written))

    def list_keys(self, in_use: Collection[str]) -> str:
        """For a long list: the digits, and then each letter that is not one of these commands'."""
        return DIGITS + "".join(each for each in ascii_letters if self.command(each) not in in_use)
