"""Checked content kept between runs, since reading a whole world's stories takes a while."""

import os
import pickle
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

import pydantic
from platformdirs import user_cache_path

from game.content.catalogue import Content
from game.content.files import BASE_FOLDERS
from game.content.loading import load_content

# A file newer than this might be changed again without its times showing it.
_SETTLED_SECONDS = 2
_CHECKSUM_BYTES = 4
_CODE = Path(__file__).parent


def cached_content(mods: Sequence[Path] = ()) -> Content:
    """The same as `load_content`. The cache is the user's own, and never travels with a mod."""
    file = user_cache_path("zeefarer") / ("modded.pickle" if mods else "base.pickle")
    stamp = _stamp([_CODE, *BASE_FOLDERS, *mods])
    # Whatever is wrong with it, the files themselves are still there.
    with suppress(Exception), file.open("rb") as kept:
        if stamp and kept.read(len(stamp)) == stamp:
            checksum, pickled = kept.read(_CHECKSUM_BYTES), kept.read()
            if checksum == _checksum(pickled):
                content: Content = pickle.loads(pickled)
                return content
    content = load_content(mods)
    if stamp:
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            unfinished, pickled = file.with_suffix(f".{os.getpid()}"), pickle.dumps(content)
            unfinished.write_bytes(stamp + _checksum(pickled) + pickled)
            unfinished.replace(file)
    return content


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(_CHECKSUM_BYTES)


def _stamp(folders: list[Path]) -> bytes | None:
    """It changes when any file does. None if that cannot be relied on just now."""
    seen, settled = [pydantic.VERSION], time.time() - _SETTLED_SECONDS
    try:
        for folder in folders:
            seen += [str(folder), str(folder.resolve())]
            for parent, below, names in os.walk(folder):
                below[:] = sorted(set(below) - {".git", "__pycache__"})
                for name in sorted(names):
                    found = os.stat(path := os.path.join(parent, name))
                    if found.st_ctime > settled:
                        return None
                    seen.append(f"{path} {found.st_size} {found.st_mtime_ns} {found.st_ctime_ns}")
    except OSError:
        return None
    return blake2b(os.fsencode("\0".join(seen))).digest()
