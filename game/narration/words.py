"""Small pieces of English."""

from collections.abc import Iterable, Mapping

from game.content.catalogue import Content
from game.engine.numbers import in_words
from game.fate.actions import Result
from game.fate.ladder import adjective

RESULTS: dict[Result, str] = {
    "fail": "failure",
    "tie": "a tie",
    "success": "success",
    "style": "success with style",
}
COMPASS = {
    "n": "north",
    "ne": "north-east",
    "e": "east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "w": "west",
    "nw": "north-west",
}
_FACES = {-1: "-", 0: "0", 1: "+"}


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def echoes(number: int) -> str:
    return counted(number, "echo", "echoes")


def listed(things: Iterable[str], none: str = "nothing") -> str:
    *most, last = list(things) or [none]
    return f"{', '.join(most)} and {last}" if most else last


def goods(content: Content, cargo: Mapping[str, int]) -> str:
    return listed(f"{n} {content.good[good].name.lower()}" for good, n in cargo.items() if n)


def change(content: Content, name: str, by: int) -> str:
    noun = {"echoes": "echo", "day": "day"}.get(name) if abs(by) == 1 else None
    return f"{by:+} {noun or in_words(content, name)}"


def is_welcome(name: str, by: int) -> bool:
    return (by < 0) if name in ("terror", "debt", "day") else (by > 0)


def surname(name: str) -> str:
    return name if name.startswith("The ") else name.split()[-1]


def rated(rating: int) -> str:
    return f"{adjective(rating)} ({rating:+})"


def dice(faces: Iterable[int]) -> str:
    return f"[{''.join(_FACES[face] for face in faces)}]"


def percent(chance: float) -> str:
    """Never rounds a real chance to a certainty."""
    certain = min(chance, 1 - chance) < 1e-9
    return f"{round(chance * 100) if certain else min(max(round(chance * 100), 1), 99)}%"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it ends in something as good."""
    return text if text.rstrip("\"'”’").endswith((*".?!…。",)) else f"{text}."


def in_a_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name
