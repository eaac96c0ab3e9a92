"""A line of narration."""

from dataclasses import dataclass
from typing import Literal

# A chapter heads a journey, and a title a story. Prose, asides and settings are the content's own.
Kind = Literal[
    "chapter",
    "title",
    "prose",
    "choice",
    "order",
    "aside",
    "setting",
    "note",
    "roll",
    "good",
    "bad",
]


@dataclass(frozen=True)
class Line:
    kind: Kind
    text: str
    # The log is a tale, so it leaves out the dice and the small change.
    logged: bool = True


def passing(kind: Kind, text: str) -> Line:
    return Line(kind, text, logged=False)
