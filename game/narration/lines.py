"""A line of narration."""

from dataclasses import dataclass
from typing import Literal

# A chapter heads a journey and a title a story. Prose is the content's own; the rest is the game's.
Kind = Literal[
    "chapter", "title", "prose", "choice", "aside", "port", "note", "roll", "good", "bad"
]


@dataclass(frozen=True)
class Line:
    kind: Kind
    text: str
    # The log is a tale, so it leaves out the dice and the small change.
    logged: bool = True


def passing(kind: Kind, text: str) -> Line:
    return Line(kind, text, logged=False)
