"""Where campaigns are kept, and what they are called."""

import os
import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from game.content.folders import CHECKOUT
from game.content.text import did_you_mean, one_line
from game.storage.documents import DamageError, SaveError, unreadable
from game.storage.formats import load_part, read_record
from game.storage.layout import CHECKPOINT, HEAD
from game.storage.records import Label

LONGEST_NAME = 40


class BadNameError(Exception):
    pass


@dataclass(frozen=True)
class Listing:
    name: str
    # The label, or why it cannot be read.
    label: Label | SaveError

    @property
    def ended(self) -> bool:
        """A damaged save has not, so that going on with it says what is wrong."""
        return isinstance(self.label, Label) and self.label.outcome is not None

    @property
    def summary(self) -> str:
        label = self.label
        if isinstance(label, DamageError):
            return one_line(f"{label.damage} Open it to see its last good checkpoint.")
        if isinstance(label, SaveError):
            return one_line(str(label))
        return summary_of(label)


class Glimpse(NamedTuple):
    name: str
    where: str


def summary_of(label: Label) -> str:
    outcome = f" ({label.outcome})" if label.outcome else ""
    return one_line(f"{label.captain}, the {label.ship}, day {label.day}, {label.place}{outcome}")


def home_folder() -> Path:
    if chosen := os.environ.get("ZEEFARER_HOME"):
        return Path(chosen).expanduser()
    if CHECKOUT:
        return CHECKOUT
    from platformdirs import user_data_path

    return user_data_path("zeefarer")


def _saves() -> Path:
    return home_folder() / "saves"


def folder_of(name: str) -> Path:
    """Anything that could be part of a path is escaped, so no name leaves the saves folder."""
    name = one_line(name)
    folder = _saves() / re.sub(r"[\x00-\x7f]", _escape, name)
    allowed = 0 < len(name) <= LONGEST_NAME
    if allowed and _holds_campaign(folder):
        return folder
    # A folder that was copied by hand, like "voyage (copy)", opens by its listed name.
    if copy := next((each for each in _campaign_folders() if _name_of(each) == name), None):
        return copy
    if not allowed:
        raise BadNameError(f"A campaign's name needs 1 to {LONGEST_NAME} characters")
    return folder


def folder_of_existing(name: str) -> Path:
    if not exists(name):
        mend = did_you_mean(name, map(_name_of, _campaign_folders()))
        raise BadNameError(f'There is no campaign "{one_line(name)}"{mend}')
    return folder_of(name)


def _name_of(folder: Path) -> str:
    return one_line(unquote(folder.name))


def _campaign_folders() -> list[Path]:
    try:
        return [each for each in sorted(_saves().iterdir()) if _holds_campaign(each)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise unreadable(_saves(), error) from error


def _escape(match: re.Match[str]) -> str:
    return match[0] if match[0].isalnum() or match[0] in " -_" else f"%{ord(match[0]):02X}"


def exists(name: str) -> bool:
    return _holds_campaign(folder_of(name))


def _holds_campaign(folder: Path) -> bool:
    if not os.path.isdir(folder):
        return False
    if not os.access(folder, os.R_OK | os.X_OK):
        return True  # It may, and opening it will say what is in the way.
    # A world with no head or log is a start that was cut short, and holds nothing to lose.
    heads = (folder / HEAD, folder / CHECKPOINT / HEAD)
    return any(map(os.path.lexists, heads)) or any(folder.glob("log-*.json"))


def free_name(stem: str = "voyage") -> str:
    return next(name for n in count(1) if not exists(name := f"{stem}-{n}"))


def read_label(folder: Path) -> Label:
    head = read_record(folder / HEAD)
    return load_part(Label, head, folder / HEAD, "label")


def has_any() -> bool:
    return bool(_campaign_folders())


def _latest_first() -> list[Path]:
    return sorted(_campaign_folders(), key=lambda each: -each.stat().st_mtime_ns)


def latest_unfinished() -> Glimpse | None:
    """Nothing is validated, which would hold up the title. Opening it says if it is damaged."""
    for folder in _latest_first():
        try:
            label = read_record(folder / HEAD)["label"]
            if label["outcome"] is None:
                return Glimpse(_name_of(folder), one_line(f"day {label['day']}, {label['place']}"))
        except (SaveError, LookupError, TypeError):
            return Glimpse(_name_of(folder), "")
    return None


def listings() -> list[Listing]:
    """The latest played comes first."""
    found = []
    for folder in _latest_first():
        name = _name_of(folder)
        try:
            found.append(Listing(name, read_label(folder)))
        except SaveError as error:
            found.append(Listing(name, error))
    return found
