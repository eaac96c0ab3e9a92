"""Reading a mod's files."""

import re
import tomllib
from pathlib import Path
from typing import Any

from game.content.faults import LONG_QUOTES, ContentError, Fault, Source

MOST_BYTES = 20_000_000
MOST_TILES_A_SIDE = 2000
# What tomllib says, what the line looks like, and the mend.
_SLIPS = (
    ("", r"=[\s\[]*[“”‘’]", 'use straight quotes (") around text, not curly ones'),
    ("", r"^[^\"']*\u00a0", "this line has a no-break space; type an ordinary one"),
    ("Invalid value", r"^[^\"']*=[\s\[]*(True|False)\b", "write true and false in lower case"),
    ("Invalid value", r"^[^\"']*=[\s\[]*[^\W\d]", 'put text in "quotes"'),
    ("Unescaped|hex value", r"\\", "write / in a path, and \\\\ for a backslash in text"),
    ("Cannot overwrite", "", "this key is set twice; is a [header] missing above it?"),
)

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the base game inside the package; a checkout has it beside.
CHECKOUT = None if (_PACKAGE / "base").is_dir() else _PACKAGE.parent
BASE_FOLDERS = [(CHECKOUT or _PACKAGE / "base") / name for name in ("assets", "maps")]


def toml_files(folder: Path) -> list[Path]:
    """Hidden files are left out, since editors and archivers leave them beside the real ones."""
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() == ".toml"
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def read_text(file: Path, mod_folder: Path) -> str:
    def refusal(message: str, line: int = 1) -> ContentError:
        return ContentError([Fault(file, line, message)])

    try:
        if not file.resolve().is_relative_to(mod_folder.resolve()):
            raise refusal("this file lies outside its mod's folder; move it inside")
        if not file.is_file():
            raise refusal("there is no such file")
        if file.stat().st_size > MOST_BYTES:
            raise refusal(f"this file is over the limit of {MOST_BYTES // 10**6} MB; split it")
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise refusal("this file is not UTF-8; save it again as UTF-8", line) from error
    except (OSError, ValueError, RuntimeError) as error:
        raise refusal(f"this file cannot be read: {error}") from error


def read_toml(file: Path, mod_folder: Path) -> tuple[Source, dict[str, Any]]:
    source = Source(file, read_text(file, mod_folder), mod_folder)
    try:
        return source, tomllib.loads(source.text)
    except (ValueError, RecursionError) as error:
        raise ContentError([_syntax_fault(source, str(error))], source.text) from error


def _syntax_fault(source: Source, complaint: str) -> Fault:
    lines, message = source.text.rstrip().split("\n"), f"this is not valid TOML: {complaint}"
    at = re.search(r"at line (\d+)", complaint)
    quotes = list(LONG_QUOTES.finditer(source.text))
    if not at and len(quotes) % 2:
        number = source.text.count("\n", 0, quotes[-1].start()) + 1
        return Fault(source.file, number, f"{message}; close this text with {quotes[-1][0]}")
    number = min(int(at[1]), len(lines)) if at else len(lines)
    for said, written, mend in _SLIPS:
        if re.search(said, complaint) and re.search(written, lines[number - 1]):
            return Fault(source.file, number, f"{message}; {mend}")
    return Fault(source.file, number, message)


def read_grid(file: Path, mod_folder: Path) -> tuple[list[str], int]:
    """The rows without the blanks around them, and the line on which the first stands."""
    rows = [row.rstrip() for row in read_text(file, mod_folder).rstrip().split("\n")]
    skipped = next((number for number, row in enumerate(rows) if row), None)
    if skipped is None:
        raise ContentError([Fault(file, 1, "this grid is empty")])
    if max(len(rows) - skipped, *map(len, rows)) > MOST_TILES_A_SIDE:
        message = f"this grid is over the limit of {MOST_TILES_A_SIDE} tiles a side"
        raise ContentError([Fault(file, 1, message)])
    return rows[skipped:], skipped + 1
