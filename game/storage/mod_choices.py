"""Where mods are kept, and which are switched on for campaigns begun from the title."""

from collections.abc import Iterable
from pathlib import Path

from game.content.folders import EXAMPLES
from game.content.text import one_line
from game.storage.documents import SaveError
from game.storage.shelf import home_folder


def mod_places() -> list[Path]:
    return [home_folder() / "mods", EXAMPLES]


def _list_file() -> Path:
    return mod_places()[0] / "switched-on.txt"


def switched_on() -> set[str]:
    try:
        lines = _list_file().read_text(encoding="utf-8-sig", errors="replace").splitlines()
    except OSError:
        return set()
    return {one_line(line).lower() for line in lines} - {""}


def switch_on_only(ids: Iterable[str]) -> None:
    file = _list_file()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("".join(f"{name}\n" for name in sorted(ids)), encoding="utf-8")
    except OSError as error:
        raise SaveError(f"{file}: it cannot be written: {error.strerror}") from error
