"""What a new player is told, and when."""

from typing import Annotated, Literal

from game.content.schema.fields import AnyCase, Line, Needs, PortId, Table

Moment = Literal[
    "port", "zee", "story", "invoke", "sighting", "orders", "action", "damage", "fight", "ended"
]


class Lesson(Table):
    """Advice shown beside the question. Of all that fit the moment, the last written is shown."""

    title: Line
    """Lessons that share a title are one step of the teaching, and have one number."""
    text: Line
    """What to do now, and why, in up to 190 characters. Write keys in backticks, like `c`."""
    plain: Line | None = None
    """The same for `--plain` and `--json`, if `text` names keys or points at the screen."""
    during: list[Annotated[Moment, AnyCase]] = []
    """The questions that it goes with; any, if none is listed. `port`, `zee`, `story`, `fight`
    and `ended` are whole phases. Within them, `invoke` follows a roll, `sighting` is seeing a foe
    first, `orders` are the officers', `action` is the ship's, and `damage` is placing it."""
    at: PortId | None = None
    """The port that the ship must be in."""
    needs: Needs = []
    """All of these must hold."""
    suggest: bool = True
    """False silences the suggestion in port, where it might contradict the lesson."""
