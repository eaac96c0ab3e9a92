"""A mod's files as they were found, and writing them back with no more changed than need be."""

import os
import shutil
from codecs import BOM_UTF8
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex

from game.content.files import read_text
from game.ui.editor.errors import RefusalError


@dataclass(frozen=True)
class TextFile:
    path: Path
    # None if there is no such file.
    data: bytes | None = None
    # As the game reads it: no byte-order mark, and plain line ends.
    text: str = ""

    def with_text(self, text: str) -> "TextFile":
        """Each line that stays keeps its own bytes, and a new one ends as the one it replaces."""
        mark = BOM_UTF8 * (self.data or b"").startswith(BOM_UTF8)
        raw = (self.data or b"")[len(mark) :].splitlines(keepends=True)
        (*old, old_last), (*new, last) = self.text.split("\n"), text.split("\n")
        ends = [line[len(line.rstrip(b"\r\n")) :] for line in raw[: len(old)]] or [b"\n"]
        moved = dict(zip(old, raw, strict=False)) if len(old) != len(new) else {}
        lines = (
            raw[n]
            if old[n : n + 1] == [line]
            else moved.get(line) or line.encode() + ends[min(n, len(ends) - 1)]
            for n, line in enumerate(new)
        )
        tail = raw[-1] if last and last == old_last else last.encode()
        return TextFile(self.path, mark + b"".join(lines) + tail, text)


def read_file(path: Path, mod_folder: Path) -> TextFile:
    if not os.path.lexists(_inside(path, mod_folder)):
        return TextFile(path)
    text = read_text(path, mod_folder)
    return TextFile(path, path.read_bytes(), text)


def on_disk(path: Path, mod_folder: Path) -> bytes | None:
    return path.read_bytes() if _inside(path, mod_folder).exists() else None


def write_together(files: list[TextFile], mod_folder: Path) -> None:
    """All of them or none, since a grid means nothing without its legend."""
    new = {_inside(file.path, mod_folder): file.data or b"" for file in files}
    old = {path: was for path in new if (was := on_disk(path, mod_folder)) != new[path]}
    temporary: list[Path] = []

    def beside(path: Path, data: bytes) -> Path:
        if path.exists() and not os.access(path, os.W_OK):
            raise RefusalError(f"{path.name} is read-only.")
        path.parent.mkdir(parents=True, exist_ok=True)
        # Hidden, so that the game passes over one that a power cut leaves behind.
        temporary.append(ready := path.with_name(f".{token_hex(6)}.tmp"))
        with ready.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, ready)
        return ready

    done: list[Path] = []
    try:
        for path, ready in [(path, beside(path, new[path])) for path in old]:
            done.append(ready.replace(path))
    except OSError:
        for path in done:
            path.unlink() if (was := old[path]) is None else beside(path, was).replace(path)
        raise
    finally:
        for each in temporary:
            with suppress(OSError):
                each.unlink()


def _inside(path: Path, mod_folder: Path) -> Path:
    """Where it really is, past any links."""
    real = Path() if "\0" in str(path) else Path(os.path.realpath(path))
    if real.is_relative_to(mod_folder.resolve()):
        return real
    raise RefusalError(f"{path.name!r} lies outside the mod's folder; move it inside.")
