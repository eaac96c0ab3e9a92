"""What happens at a table of several seats. Each `type` and field is public."""

from typing import Literal

from game.engine.events import Event
from game.engine.record import record


@record
class Reseated(Event):
    type = "seat"
    player: str
    change: Literal["joined", "left", "bot", "back", "keeper"]


@record
class Voted(Event):
    type = "vote"
    verb: str
    target: str
    subject: str
    # None if the captain overruled the table.
    votes: int | None
    of: int
    tied: bool = False


@record
class Penned(Event):
    type = "words"
    player: str
    text: str
    purpose: Literal["log", "detail", "compel"]


@record
class SteppedUp(Event):
    type = "stepped_up"
    dead: str
    officer: str
    post: str


@record
class Recapped(Event):
    type = "recap"


@record
class Revealed(Event):
    type = "aim"
    player: str
    aim: str
    text: str
    met: list[str]
    points: int
    of: int
    epilogue: str


@record
class Remembered(Event):
    type = "epilogue"
    text: str
