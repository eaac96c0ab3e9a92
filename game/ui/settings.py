"""The player's settings, and the file that keeps them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

from game.content.text import did_you_mean, one_line
from game.storage.shelf import home_folder
from game.ui.keymap import DEFAULTS, Keymap, why_not_bind
from game.ui.looks import Depth

COLOURS = ("auto", *get_args(Depth))


@dataclass
class Settings:
    """Whatever is wrong in the file is reported, passed over, and left there to be mended."""

    # Blank for the first in the content.
    theme: str = ""
    colours: str = "auto"
    ascii: bool = False
    animations: bool = True
    keys: dict[str, list[str]] = field(default_factory=dict)
    # By the setting that each concerns.
    faults: dict[str, str] = field(default_factory=dict)
    # The player has asked to go on in too small a window. It is not saved.
    is_cramped: bool = False

    def change(self, name: str, value: str | bool) -> None:
        setattr(self, name, value)
        self._write({name: value})

    def bind(self, command: str, key: str) -> str | None:
        """Returns the command that had no other key, and so has been given this one's old key."""
        now = Keymap(self.keys).keys
        changes, swapped = {command: [key]}, None
        for other, keys in now.items():
            if other != command and key in keys:
                swapped = other if len(keys) == 1 else None
                changes[other] = [each for each in keys if each != key] or now[command][:1]
        self.keys |= changes
        self._write({f"keys.{name}": keys for name, keys in changes.items()})
        return swapped

    def reset_keys(self) -> None:
        rebound, self.keys = self.keys, {}
        self._write({f"keys.{command}": None for command in rebound})

    def check_theme(self, themes: Collection[str]) -> None:
        """Themes come with the content, so one may be missing only until a mod is loaded."""
        if self.theme in themes:
            self.faults.pop("theme", None)
        elif self.theme:
            self._fault("theme", f'there is no "{self.theme}"{did_you_mean(self.theme, themes)}')

    def _take(self, name: str, value: object) -> None:
        if name == "keys" and isinstance(value, dict):
            for command, keys in value.items():
                self._take_keys(command, keys if isinstance(keys, list) else [keys])
        elif name == "keys":
            self._fault(name, 'write [keys], and under it lines like course = "c"')
        elif name in ("ascii", "animations") and not isinstance(value, bool):
            self._fault(name, "write true or false, with no quotes")
        elif name == "theme" and not isinstance(value, str):
            self._fault(name, "write its name in quotes")
        elif name == "colours" and str(value) not in COLOURS:
            self._fault(name, f"use one of: {', '.join(COLOURS)}")
        elif name in (known := ("theme", "colours", "ascii", "animations")):
            setattr(self, name, value if isinstance(value, bool) else str(value).lower())
        else:
            self._fault(name, f"there is no such setting{did_you_mean(name, (*known, 'keys'))}")

    def _take_keys(self, command: str, keys: Sequence[object]) -> None:
        owners = {key: other for other, bound in self.keys.items() for key in bound}
        faults = [why_not_bind(key) if isinstance(key, str) else "quote the key" for key in keys]
        faults += [f'"{key}" is already {owners[key]}' for key in map(str, keys) if key in owners]
        if command not in DEFAULTS:
            faults.insert(0, f"there is no such command{did_you_mean(command, DEFAULTS)}")
        if fault := next(filter(None, faults), None):
            self._fault(f"keys.{command}", fault)
        else:
            self.keys[command] = list(map(str, keys))

    def _fault(self, name: str, message: str) -> None:
        where = f"{settings_file().name}{', ' * bool(name)}{name}"
        self.faults[name] = one_line(f"{where}: {message}{'.' * (message[-1] != '?')}")

    def _write(self, changes: dict[str, Any]) -> None:
        """Touches nothing else in the file. A value of None takes its line out."""
        import tomlkit
        from tomlkit.exceptions import TOMLKitError

        file = settings_file().resolve()
        try:
            document = tomlkit.parse(file.read_text("utf-8-sig") if file.exists() else "")
            for name, value in changes.items():
                section, _, key = name.rpartition(".")
                table = document.setdefault(section, tomlkit.table()) if section else document
                if not isinstance(table, dict):
                    raise ValueError(f'"{section}" should be a table')
                if value is None:
                    table.pop(key, None)
                else:
                    table[key] = value
                self.faults.pop(name, None)
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(".draft")
            draft.write_text(tomlkit.dumps(document), "utf-8")
            draft.replace(file)
            self.faults.pop("", None)
        except (OSError, ValueError, TOMLKitError) as error:
            self._fault("", f"not saved, so changes last only until you quit ({_cause(error)})")


def settings_file() -> Path:
    return home_folder() / "settings.toml"


def read_settings() -> Settings:
    settings = Settings()
    try:
        text = settings_file().read_text("utf-8-sig")
        import tomllib

        written = tomllib.loads(text)
    except (FileNotFoundError, NotADirectoryError):
        return settings
    except (OSError, ValueError) as error:
        settings._fault("", f"cannot be read, so the defaults stand ({_cause(error)})")
        return settings
    for name, value in written.items():
        settings._take(name, value)
    for command, keys in Keymap(settings.keys).keys.items():
        if not keys and command not in settings.keys:
            settings._fault(f"keys.{command}", "its key has gone to another; give it a new one")
    return settings


def _cause(error: Exception) -> str:
    return error.strerror or "" if isinstance(error, OSError) else str(error)
