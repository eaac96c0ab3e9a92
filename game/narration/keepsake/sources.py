"""What a keepsake is made from. All of it comes from the save, so it needs no content."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from game.chart.geometry import Mask, Point
from game.content.world import World
from game.engine.state import State


class Logged(Protocol):
    day: int
    kind: str
    text: str
    audience: int | None
    event: str
    about: str
    at: Point | None


class Stretch(Protocol):
    captain: int
    day: int

    @property
    def points(self) -> list[Point]:
        ...


class Standing(Protocol):
    captain: int
    day: int
    echoes: int
    food: int
    fuel: int
    hull: int
    crew: int
    terror: int


@dataclass(frozen=True)
class Sources:
    state: State
    # Won or lost; None while it goes on.
    outcome: str | None
    world: World
    known: Mask
    port_names: dict[str, str]
    entries: Sequence[Logged]
    track: Sequence[Stretch]
    fortunes: Sequence[Standing]
    # For headings. The entries were reworded as they were logged.
    words: dict[str, str]

    def port_name(self, port: str) -> str:
        """An older save has only the ids."""
        return self.port_names.get(port) or port.replace("-", " ").title()
