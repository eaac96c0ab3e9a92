"""Reading a mod's files."""

import os
from pathlib import Path

from game.content.faults import ContentError, Fault, OverLimitError
from game.content.limits import MOST_BYTES, MOST_TILES_A_SIDE
from game.content.text import did_you_mean, normal


def read_text(file: Path, mod_folder: Path) -> str:
    def refusal(message: str, line: int = 1) -> ContentError:
        return ContentError([Fault(file, line, message)])

    try:
        if not file.resolve().is_relative_to(mod_folder.resolve()):
            raise refusal("this file lies outside its mod's folder; move it inside")
        if file.exists() and not file.is_file():
            raise refusal("this is a folder or a device, and not a text file")
        if not file.exists():
            beside = os.listdir(file.parent) if file.parent.is_dir() else []
            raise refusal(f"there is no such file{did_you_mean(file.name, beside)}")
        if file.stat().st_size > MOST_BYTES:
            message = f"this file is over the limit of {MOST_BYTES // 10**6} MB; split it"
            raise OverLimitError([Fault(file, 1, message)])
        return normal(file.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal("this file is not UTF-8; save it again as UTF-8", line) from error
    except (OSError, ValueError, RuntimeError) as error:
        raise refusal(f"this file cannot be read: {error}") from error


def read_grid(file: Path, mod_folder: Path) -> tuple[list[str], int]:
    """The rows without the blanks around them, and the line on which the first stands."""
    text = read_text(file, mod_folder).rstrip()
    if not text:
        raise ContentError([Fault(file, 1, "this grid is empty")])
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    rows = [row.rstrip() for row in text[start:].split("\n", MOST_TILES_A_SIDE)]
    if max(len(rows), *map(len, rows)) > MOST_TILES_A_SIDE:
        message = f"this grid is over the limit of {MOST_TILES_A_SIDE} tiles a side"
        raise OverLimitError([Fault(file, 1, message)])
    return rows, text.count("\n", 0, start) + 1
