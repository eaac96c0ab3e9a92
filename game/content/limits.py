"""How much a mod may hold. All but the last are checked before any of it is parsed."""

import re

MOST_BYTES = 20_000_000
MOST_BYTES_A_MOD = 100_000_000
MOST_FILES = 10_000
MOST_ENTRIES = 50_000
MOST_TILES_A_SIDE = 2000
MOST_TILES = 40_000_000
# tomllib's time grows with the square of a key's depth.
MOST_KEY_PARTS = 20
MOST_CHARACTERS = 20_000

_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')"""
_DOT = r"[ \t]*+\.[ \t]*+"
_CHANGE = rf"(?:(?:patch|append|replace){_DOT})?"
_ENTRY = re.compile(rf"\n[ \t]*+\[[ \t]*+{_CHANGE}{_KEY}{_DOT}{_KEY}[ \t]*+\]")
# Entries can also be written as keys, above the first header or under one that is only a kind.
_KEYED_RUN = re.compile(rf"(?:\A|\n[ \t]*+\[[ \t]*+{_KEY}[ \t]*+\].*+)(?:\n(?![ \t]*+\[).*+)*+")
_KEYED_ENTRY = re.compile(rf"\n[ \t]*+({_KEY}(?:{_DOT}{_KEY}(?={_DOT}|[ \t]*+=[ \t]*+\{{))?)")
_TOO_DEEP = re.compile(rf"\n[ \t\[]*+(?:{_KEY}{_DOT}){{{MOST_KEY_PARTS}}}")


def entries_in(text: str) -> int:
    """Told from the look of its lines, which is far quicker than parsing them."""
    text = "\n" + text
    keyed = (set(_KEYED_ENTRY.findall(run)) for run in _KEYED_RUN.findall(text))
    return len(_ENTRY.findall(text)) + sum(map(len, keyed))


def line_too_deep(text: str) -> int | None:
    found = _TOO_DEEP.search("\n" + text)
    return text.count("\n", 0, found.start()) + 1 if found else None
