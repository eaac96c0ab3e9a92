"""Telling that a mod's files have changed, without reading them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.content.folders import BASE_FOLDERS, LITTER, files_in


class FileStamp(NamedTuple):
    path: str
    size: int
    modified_ns: int
    changed_ns: int


def stamps_of(folders: Iterable[Path], skipped: tuple[str, ...] = LITTER) -> list[FileStamp]:
    found = []
    for path in (path for folder in folders for path in files_in(folder, skipped)):
        # A dangling link, or a file that an editor has just taken away, is as good as absent.
        with suppress(OSError):
            status = os.stat(path)
            found.append(FileStamp(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return found


class Watch:
    """Asked a few times a second."""

    SECONDS_APART = 0.15

    def __init__(self, mods: Iterable[Path]) -> None:
        self._folders = [*BASE_FOLDERS, *mods]
        self._loaded = self._last_seen = stamps_of(self._folders)

    def has_news(self) -> bool:
        """Only once they have stood still since the last look: editors save in several steps."""
        before, self._last_seen = self._last_seen, stamps_of(self._folders)
        if before != self._last_seen or before == self._loaded:
            return False
        self._loaded = before
        return True
