"""Any text as ASCII of the same width, for terminals and fonts that have nothing else."""

import unicodedata

from rich.cells import cell_len

# Each is a character and its likeness.
_PAIRS = (
    """↑^ ↓v ←< →> ▸> ›> ‹< …~ ·. •* ×x ½/ –- —- ‘' ’' “" ”" ╱/ ╲\\ ░: ▒: ▁_ ▂_ ▃. ▄. ▅: ▀" ≈~"""
)
_LIKENESSES = {pair[0]: pair[1] for pair in _PAIRS.split()}


class _Likenesses(dict[int, str]):
    def __missing__(self, code: int) -> str:
        self[code] = likeness = _likeness(chr(code))
        return likeness


def _likeness(character: str) -> str:
    name = unicodedata.name(character, "")
    if character in _LIKENESSES:
        return _LIKENESSES[character]
    if name.startswith("BOX DRAWINGS"):
        return "+" if " AND " in name else "|" if "VERTICAL" in name else "-"
    if "▀" <= character <= "▟":
        return "#"
    width, letter = cell_len(character), unicodedata.normalize("NFKD", character)[0]
    return letter.ljust(width)[:width] if letter.isascii() else "?" * width


_TABLE = _Likenesses()


def asciify(text: str) -> str:
    return text if text.isascii() else text.translate(_TABLE)
