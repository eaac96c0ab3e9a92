"""What is slow to work out from the content's files, kept between runs until one changes.

It imports little, since the title is drawn from it.
"""

import gc
import os
import pickle
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from zlib import crc32

from platformdirs import user_cache_path

from game.content.folders import BASE_FOLDERS, PACKAGE
from game.content.stamps import stamps_of

if TYPE_CHECKING:
    from game.content.catalogue import Content

T = TypeVar("T")

# A file newer than this might be changed again without its times showing it.
_SETTLED_SECONDS = 2
_CHECKSUM_BYTES = 4
_CODE = PACKAGE / "content"


def cached_content(mods: Sequence[Path] = ()) -> "Content":
    """The same as `load_content`."""
    return cached("modded" if mods else "base", mods, lambda: _load(mods), _packed)


def _load(mods: Sequence[Path]) -> "Content":
    from game.content.loading import load_content

    return load_content(mods)


def _packed(content: "Content") -> "Content":
    from game.content.syntax import forget_documents

    # The files have settled, so nobody is editing them, and play can have the memory.
    forget_documents()
    gc.collect()
    return content.packed()


def cached(
    name: str,
    folders: Sequence[Path],
    make: Callable[[], T],
    as_kept: Callable[[T], T] = lambda made: made,
) -> T:
    """The cache is the user's own, and never travels with a mod."""
    file = user_cache_path("zeefarer") / f"{name}.pickle"
    stamp = _stamp([_CODE, *BASE_FOLDERS, *folders])
    # Whatever is wrong with it, the files themselves are still there.
    with suppress(Exception), file.open("rb") as kept:
        if stamp and kept.read(len(stamp)) == stamp:
            checksum, pickled = kept.read(_CHECKSUM_BYTES), kept.read()
            if checksum == _checksum(pickled):
                found: T = pickle.loads(pickled)
                return found
    made = make()
    if stamp:
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            unfinished, pickled = file.with_suffix(f".{os.getpid()}"), pickle.dumps(as_kept(made))
            unfinished.write_bytes(stamp + _checksum(pickled) + pickled)
            unfinished.replace(file)
    return made


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(_CHECKSUM_BYTES)


def _stamp(folders: list[Path]) -> bytes | None:
    """It changes when any file does. None if that cannot be relied on just now."""
    # Hidden files count too, since a grid may be one.
    files = stamps_of(folders, skipped=(".git", "__pycache__"))
    settled = (time.time() - _SETTLED_SECONDS) * 1e9
    if any(file.changed_ns > settled for file in files):
        return None
    places = [(str(folder), os.path.realpath(folder)) for folder in folders]
    return ascii((sys.prefix, places, [tuple(file) for file in files])).encode()
