"""Faults in content, and where they are."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from game.content.text import one_line, printable

KeyPath = tuple[str | int, ...]

LONG_QUOTES = re.compile("\"\"\"|'''")
_KEY = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_DOTTED = rf"{_KEY}(?:\s*\.\s*{_KEY})*"
HEADER = re.compile(rf"\s*(\[\[?)\s*({_DOTTED})\s*\]\]?\s*(?:#.*)?$")
_ASSIGNMENT = re.compile(rf"\s*({_DOTTED})\s*=")
_LONGEST_QUOTE, _LONGEST_MESSAGE = 100, 600


@dataclass(frozen=True, order=True)
class Fault:
    file: Path
    line: int
    message: str
    # Advice does not stop play.
    advice: bool = False
    # The line itself, and the column at fault where that is known.
    text: str = field(default="", compare=False)
    column: int | None = field(default=None, compare=False)

    def __str__(self) -> str:
        label = "advice: " if self.advice else ""
        # Spaces in the path are kept as they are, so that an editor can open it.
        file = printable(str(self.file)).replace("\n", " ")
        return f"{file}:{self.line}: {label}{one_line(self.message)[:_LONGEST_MESSAGE]}"

    @property
    def in_full(self) -> str:
        """With the line itself below, and a mark under the column."""
        if not self.text.strip():
            return str(self)
        start = max((self.column or 0) - _LONGEST_QUOTE // 2, 0)
        start *= len(self.text) > _LONGEST_QUOTE
        quote = printable(self.text[start : start + _LONGEST_QUOTE]).rstrip()
        quote += "..." * (len(self.text) > start + _LONGEST_QUOTE)
        mark = f"\n    | {'^':>{self.column - start}}" if self.column else ""
        return f"{self}\n    | {quote}{mark}"


class ContentError(Exception):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(fault.in_full for fault in self.faults)


class OverLimitError(ContentError):
    """A mod is too large to be read any further."""


@dataclass(eq=False)
class Source:
    """A mod's file. tomllib keeps no line numbers, so they are found again when one is wanted."""

    file: Path
    text: str
    mod_folder: Path
    mod: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def fault(self, path: KeyPath, message: str, value: str = "", advice: bool = False) -> Fault:
        return self.fault_at(self.line_of(path, value), message, advice)

    def fault_at(
        self, line: int, message: str, advice: bool = False, column: int | None = None
    ) -> Fault:
        return Fault(self.file, line, message, advice, self.lines[line - 1], column)

    def line_of(self, path: KeyPath, value: str = "") -> int:
        """The line of the longest start of `path` that is written down, or of `value` under it."""
        path = tuple(key.lower() if isinstance(key, str) else key for key in path)
        while path and path not in self._key_lines:
            path = path[:-1]
        first = self._key_lines.get(path, 1)
        if not value:
            return first
        next_key = self._lines_with_keys[bisect_right(self._lines_with_keys, first)]
        lines = self.lines[first - 1 : next_key - 1]
        # Whole words only, or "fue" would be found in an earlier "fuel".
        word = rf"(?<!\w)(?<!\w-){re.escape(value.lower())}(?!-?\w)"
        written = (
            number
            for number, line in enumerate(map(str.lower, lines))
            if value.lower() in line and not _is_comment(line)
            if len(lines) == 1 or re.search(word, line)
        )
        return first + next(written, 0)

    @cached_property
    def _lines_with_keys(self) -> list[int]:
        return [*sorted(set(self._key_lines.values())), len(self.lines) + 1]

    @cached_property
    def _key_lines(self) -> dict[KeyPath, int]:
        found: dict[KeyPath, int] = {}
        latest_index: dict[KeyPath, int] = {}
        table: KeyPath = ()
        in_long_string = False
        for number, line in enumerate(self.lines, 1):
            path: KeyPath = ()
            if not in_long_string and (header := HEADER.match(line)):
                path = table = _table_path(keys_in(header[2]), header[1] == "[[", latest_index)
            elif not in_long_string and (assignment := _ASSIGNMENT.match(line)):
                path = table + keys_in(assignment[1])
            for length in range(1, len(path) + 1):
                found.setdefault(path[:length], number)
            if in_long_string or not _is_comment(line):
                in_long_string ^= len(LONG_QUOTES.findall(line)) % 2 == 1
        return found


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def keys_in(dotted: str) -> tuple[str, ...]:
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
