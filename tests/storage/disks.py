"""Disks that fail. Permissions would not do, since they do not bind root."""

import errno
import os
import time
from pathlib import Path
from threading import Event


class Disk:
    """Refuses to open for writing the files that `refuses` names, with `fault`."""

    def __init__(self, monkeypatch):
        self.refuses, self.fault = lambda file: False, errno.ENOSPC
        # While this is clear, every sync waits.
        self.syncs = Event()
        self.syncs.set()
        open_path, open_descriptor = Path.open, os.open

        def by_path(file, mode="r", *arguments, **options):
            self._check(file, mode not in ("r", "rb"))
            return open_path(file, mode, *arguments, **options)

        def by_descriptor(file, flags, *arguments, **options):
            self._check(Path(file), flags & os.O_CREAT)
            return open_descriptor(file, flags, *arguments, **options)

        monkeypatch.setattr(Path, "open", by_path)
        monkeypatch.setattr(os, "open", by_descriptor)
        monkeypatch.setattr(os, "fsync", lambda descriptor: self.syncs.wait(60))
        monkeypatch.setattr("game.storage.writer.SECONDS_TO_RETRY", 0.01)

    def fill(self, pattern="*.draft"):
        self.refuses, self.fault = lambda file: file.match(pattern), errno.ENOSPC

    def make_read_only(self):
        self.refuses, self.fault = lambda file: "saves" in file.parts, errno.EROFS

    def mend(self):
        self.refuses = lambda file: False

    def _check(self, file, is_writing):
        if is_writing and self.refuses(file):
            raise OSError(self.fault, os.strerror(self.fault))


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.005)
