"""Text from files and keyboards, made safe to show."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

POSTS = ("captain", "navigator", "gunner", "engineer", "lookout", "surgeon")
PLACEHOLDERS = ("ship", "officer", "aspect", *POSTS)
PLACEHOLDER = re.compile(r"\{(\w+)\}")

_LONGEST_GUESSED = 100
# Terminal controls, direction overrides, and lone surrogates, which cannot be encoded.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text).replace("\t", " ")


def normal(text: str) -> str:
    """An accent may be typed with its letter or after it. Either way it is the same text."""
    return unicodedata.normalize("NFC", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def paragraphs(text: str) -> str:
    """Authors wrap their lines as they like; only a blank line starts a paragraph."""
    return "\n\n".join(map(one_line, re.split(r"\n\s*\n", printable(text).strip())))


def fill(text: str, names: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: names.get(match[1], match[0]), text)


def did_you_mean(
    word: str, known: Iterable[str], or_list: bool = True, likeness: float = 0.6
) -> str:
    """The end of an error message: the likeliest mend, or a short list of what would do."""
    choices = sorted(known)
    word = word.lower()[:_LONGEST_GUESSED]
    holding = [each for each in choices if each.endswith(f"-{word}")]
    if close := get_close_matches(word, choices, 1, likeness) or holding * (len(holding) == 1):
        return f'; did you mean "{close[0]}"?'
    return f"; use one of: {', '.join(choices)}" if or_list and 0 < len(choices) <= 15 else ""
