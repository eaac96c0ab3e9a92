"""Notation that is clear to the eye, respelt for the ear."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from game.narration import words

T = TypeVar("T")

_DICE = re.compile(r"( ?)(dice )?\[([-0+]{4})\]( ?)")
# At its usual settings a screen reader drops a minus sign, and reads "1/3" as a fraction.
_RESPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in (
        (r"(\d%|\d\.\d)-(?=\d)", r"\1 to "),
        (r"\b([Ss]tress|[Pp]arley|[Ww]ard) (\d+)[-/](?=\d)", r"\1 \2 of "),
        (r"(?<![\w+-])[-+]0\b(?!\.\d)", "0"),
        (r"(^|\. )\+(?=\d)", r"\1Plus "),
        (r"(^|\. )-(?=\d)", r"\1Minus "),
        (r"(?<![\w+-])\+(?=\d)", "plus "),
        (r"(?<![\w+-])-(?=\d)", "minus "),
        (r"\b(Weapon|Armor):(?=\d)", r"\1 "),
        (r"(?<= )\+(?=[ ,.])", "plus"),
        (r"(?<= )-(?=,)", "minus"),
        (r" vs ", " against "),
    )
]


def aloud(text: str) -> str:
    """It ends in a stop, so that the voice does not run on into the next line."""
    text = _DICE.sub(_dice, text)
    for pattern, spelling in _RESPELLINGS:
        text = pattern.sub(spelling, text)
    return text if text.endswith(":") or not text else words.stopped(text)


def _dice(match: re.Match[str]) -> str:
    before, named, faces, after = match.groups()
    plus, minus = faces.count("+"), faces.count("-")
    # A league's dice are read by how many of each there are, and a roll's by their sum.
    if named:
        return f"{before}dice: {plus} plus and {minus} minus{after}"
    return f"{', ' * bool(before)}dice {plus - minus:+}{', ' * bool(after)}"


def meant(typed: str, named: Iterable[tuple[str, T]]) -> list[T]:
    """What was named in full; or else all that have a word beginning with each word typed."""
    wanted, known = _words_of(typed), [(_words_of(name), thing) for name, thing in named]
    whole = [thing for name, thing in known if wanted == name]
    begun = [
        thing
        for name, thing in known
        if all(any(word.startswith(each) for word in name) for each in wanted)
    ]
    return (whole or begun) if wanted else []


def guess(typed: str, names: Iterable[str]) -> str:
    """A sentence to follow a refusal, or nothing."""
    by_lower = {name.lower(): name for name in names}
    close = get_close_matches(typed.lower(), by_lower, n=1, cutoff=0.7)
    return f" Did you mean {by_lower[close[0]]}?" if close else ""


def _words_of(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", text.casefold()))
