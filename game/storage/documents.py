"""One TinyDB database holding one document, replaced whole or not at all."""

import errno
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from tinydb import Storage, TinyDB

Document = dict[str, Any]
_TABLE = "zeefarer"
_SIGNS_OF_DAMAGE = (errno.ENOENT, errno.EISDIR, errno.EIO)


class SaveError(Exception):
    """Names the file and the cause. The file has not been touched."""


class DamageError(SaveError):
    """`damage` names the file and the cause, and `mend` says what can be done."""

    def __init__(self, damage: str, mend: str) -> None:
        super().__init__(f"{damage} {mend}")
        self.damage = damage


def damaged(file: Path, cause: object) -> DamageError:
    return DamageError(
        f"{file}: this save is damaged ({cause}). It has been left as it was.",
        "To go back to its last good checkpoint: zeefarer restore NAME",
    )


def unreadable(file: Path, error: OSError) -> SaveError:
    return SaveError(f"{file}: cannot be read: {error.strerror}")


def unwritable(file: Path, error: OSError) -> SaveError:
    return SaveError(f"{file}: cannot be saved: {error.strerror}")


class AtomicStorage(Storage):
    """TinyDB's own storage rewrites in place, so a kill or a full disk would ruin the file."""

    def __init__(self, file: Path, replacing: bool, synced: bool = False) -> None:
        self._file = file
        self._replacing = replacing
        self._synced = synced

    def read(self) -> dict[str, Any] | None:
        if self._replacing:
            return None
        tables: dict[str, Any] = json.loads(self._file.read_bytes())
        return tables

    def write(self, data: dict[str, Any]) -> None:
        draft = self._file.with_suffix(".draft")
        try:
            with draft.open("wb") as file:
                file.write(_as_json(data, depth=3))
                if self._synced:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(self._file)
        except OSError:
            # Half a draft would only keep a full disk full.
            with suppress(OSError):
                draft.unlink()
            raise
        if self._synced:
            _sync_names(self._file.parent)


def _sync_names(folder: Path) -> None:
    """Or a power cut could undo the rename. Not every system can sync a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _as_json(value: Any, depth: int) -> bytes:
    """A document's fields lie `depth` down. One that is given as bytes is JSON already."""
    if depth:
        members = (_as_json(key, 0) + b":" + _as_json(value[key], depth - 1) for key in value)
        return b"{%b}" % b",".join(members)
    return value if isinstance(value, bytes) else _encode(value).encode()


_encode = json.JSONEncoder(separators=(",", ":")).encode


def write_document(file: Path, document: Document, synced: bool) -> None:
    """It outlasts the process at once, but is sure to outlast a power cut only if `synced`."""
    try:
        with TinyDB(file, replacing=True, synced=synced, storage=AtomicStorage) as database:
            database.table(_TABLE).insert(document)
    except OSError as error:
        raise unwritable(file, error) from error


def sync(file: Path) -> None:
    try:
        with file.open("r+b") as opened:
            os.fsync(opened.fileno())
    except OSError as error:
        raise unwritable(file, error) from error


def read_document(file: Path) -> Document:
    try:
        with TinyDB(file, replacing=False, storage=AtomicStorage) as database:
            return dict(database.table(_TABLE).all()[0])
    except OSError as error:
        if error.errno in _SIGNS_OF_DAMAGE:
            raise damaged(file, f"it cannot be read: {error.strerror}") from error
        raise unreadable(file, error) from error
    except json.JSONDecodeError as error:
        cause = f"it is not valid JSON: {error}" if error.doc.strip() else "the file is empty"
        raise damaged(file, cause) from error
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise damaged(file, "it holds no campaign") from error
