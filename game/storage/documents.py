"""One TinyDB database holding one document, replaced whole or not at all."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from tinydb import Storage, TinyDB

Document = dict[str, Any]
_TABLE = "zeefarer"


class SaveError(Exception):
    """Names the file and the cause. The file has not been touched."""


def damaged(file: Path, cause: object) -> SaveError:
    return SaveError(
        f"{file}: this save is damaged ({cause}). It has been left as it was: "
        "put back a copy, or play under another name."
    )


class AtomicStorage(Storage):
    """TinyDB's own storage rewrites in place, so a kill or a full disk would ruin the file."""

    def __init__(self, file: Path, replacing: bool) -> None:
        self._file = file
        self._replacing = replacing

    def read(self) -> dict[str, Any] | None:
        if self._replacing:
            return None
        tables: dict[str, Any] = json.loads(self._file.read_bytes())
        return tables

    def write(self, data: dict[str, Any]) -> None:
        draft = self._file.with_suffix(".draft")
        try:
            with draft.open("wb") as file:
                file.write(json.dumps(data, separators=(",", ":")).encode())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._file)
        except OSError:
            # Half a draft would only keep a full disk full.
            with suppress(OSError):
                draft.unlink()
            raise


def write_document(file: Path, document: Document) -> None:
    try:
        with TinyDB(file, replacing=True, storage=AtomicStorage) as database:
            database.table(_TABLE).insert(document)
    except OSError as error:
        raise SaveError(f"{file}: cannot be saved: {error.strerror}") from error


def read_document(file: Path) -> Document:
    try:
        with TinyDB(file, replacing=False, storage=AtomicStorage) as database:
            return dict(database.table(_TABLE).all()[0])
    except OSError as error:
        raise SaveError(f"{file}: cannot be read: {error.strerror}") from error
    except json.JSONDecodeError as error:
        cause = f"it is not valid JSON: {error}" if error.doc.strip() else "the file is empty"
        raise damaged(file, cause) from error
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as error:
        raise damaged(file, "it holds no campaign") from error
