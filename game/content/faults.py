"""Faults in content, and where they are."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.content.text import one_line, printable

KeyPath = tuple[str | int, ...]

LONG_QUOTES = re.compile("\"\"\"|'''")
_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_DOTTED = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
_HEADER = re.compile(rf"\s*(\[\[?)\s*({_DOTTED})\s*\]\]?\s*(?:#.*)?$")
_ASSIGNMENT = re.compile(rf"\s*({_DOTTED})\s*=")


@dataclass(frozen=True, order=True)
class Fault:
    file: Path
    line: int
    message: str
    # Advice does not stop play.
    advice: bool = False

    def __str__(self) -> str:
        label = "advice: " if self.advice else ""
        # Spaces in the path are kept as they are, so that an editor can open it.
        file = printable(str(self.file)).replace("\n", " ")
        return f"{file}:{self.line}: {label}{one_line(self.message)}"


class ContentError(Exception):
    def __init__(self, faults: list[Fault], unparsed: str = "") -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults
        self.unparsed = unparsed


@dataclass
class Source:
    """A TOML file. tomllib keeps no line numbers, so they are found again when one is wanted."""

    file: Path
    text: str
    mod_folder: Path

    def fault(self, path: KeyPath, message: str, value: str = "", advice: bool = False) -> Fault:
        return Fault(self.file, self.line_of(path, value), message, advice)

    def line_of(self, path: KeyPath, value: str = "") -> int:
        """The line of the longest start of `path` that is written down, or of `value` under it."""
        path = tuple(key.lower() if isinstance(key, str) else key for key in path)
        while path and path not in self._key_lines:
            path = path[:-1]
        first = self._key_lines.get(path, 1)
        next_key = min((line for line in self._key_lines.values() if line > first), default=None)
        lines = self.text.split("\n")[first - 1 : next_key and next_key - 1]
        # Whole words only, or "fue" would be found in an earlier "fuel".
        word = re.compile(rf"(?<!\w)(?<!\w-){re.escape(value)}(?!-?\w)", re.IGNORECASE)
        written = (n for n, line in enumerate(lines) if word.search(line) and not _is_comment(line))
        return first + (next(written, 0) if value else 0)

    @cached_property
    def _key_lines(self) -> dict[KeyPath, int]:
        found: dict[KeyPath, int] = {}
        latest_index: dict[KeyPath, int] = {}
        table: KeyPath = ()
        in_long_string = False
        for number, line in enumerate(self.text.split("\n"), 1):
            path: KeyPath = ()
            if not in_long_string and (header := _HEADER.match(line)):
                path = table = _table_path(_keys(header[2]), header[1] == "[[", latest_index)
            elif not in_long_string and (assignment := _ASSIGNMENT.match(line)):
                path = table + _keys(assignment[1])
            for length in range(1, len(path) + 1):
                found.setdefault(path[:length], number)
            if in_long_string or not _is_comment(line):
                in_long_string ^= len(LONG_QUOTES.findall(line)) % 2 == 1
        return found


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _keys(dotted: str) -> KeyPath:
    return tuple(key.strip("\"'").lower() for key in re.findall(_KEY, dotted))


def _table_path(keys: KeyPath, appends: bool, latest_index: dict[KeyPath, int]) -> KeyPath:
    path: KeyPath = ()
    for position, key in enumerate(keys, 1):
        path += (key,)
        if appends and position == len(keys):
            latest_index[path] = latest_index.get(path, -1) + 1
        if path in latest_index:
            path += (latest_index[path],)
    return path
