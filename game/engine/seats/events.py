"""What happens at a table of several seats. Each `type` and field is public."""

from dataclasses import dataclass
from typing import Literal

from game.engine.events import Event


@dataclass
class Reseated(Event):
    type = "seat"
    player: str
    change: Literal["joined", "left", "bot", "back", "keeper"]


@dataclass
class Voted(Event):
    type = "vote"
    verb: str
    target: str
    subject: str
    # None if the captain overruled the table.
    votes: int | None
    of: int
    tied: bool = False


@dataclass
class Penned(Event):
    type = "words"
    player: str
    text: str
    purpose: Literal["log", "detail", "compel"]


@dataclass
class SteppedUp(Event):
    type = "stepped_up"
    dead: str
    officer: str
    post: str


@dataclass
class Recapped(Event):
    type = "recap"


@dataclass
class Revealed(Event):
    type = "aim"
    player: str
    aim: str
    text: str
    met: list[str]
    points: int
    of: int
    epilogue: str


@dataclass
class Remembered(Event):
    type = "epilogue"
    text: str
