"""What a choice caused. Each `type` and field is public, through `play --json`."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from game.chart.geometry import Point
from game.engine.state import FightResult
from game.engine.status import Status
from game.fate.actions import Action, Result

Party = Literal["ship", "foe"]


@dataclass
class Event:
    type: ClassVar[str]
    # The one seat that may know of it, or None for everyone.
    audience: int | None = field(default=None, kw_only=True, metadata={"internal": True})


@dataclass
class Begun(Event):
    type = "begun"
    ambition: str


@dataclass
class Departed(Event):
    type = "departed"
    port: str
    bound_for: str | None


@dataclass
class Zailed(Event):
    type = "zailed"
    start: Point
    path: list[Point]
    # As things stood at the first step, for a front end that shows the passage after the fact.
    before: Status = field(metadata={"internal": True})


@dataclass
class League(Event):
    type = "league"
    number: int
    day: int
    dice: list[int]
    on_course: bool
    food: int
    fuel: int
    dark: bool


@dataclass
class Plotted(Event):
    type = "plotted"
    result: Result
    shortened: bool


@dataclass
class Halted(Event):
    type = "halted"
    cause: Literal["stores", "land"]


@dataclass
class Lamp(Event):
    type = "lamp"
    lit: bool


@dataclass
class Found(Event):
    type = "found"
    port: str
    bearing: str
    seen: bool


@dataclass
class Docked(Event):
    type = "docked"
    port: str
    day: int
    first: bool


@dataclass
class Report(Event):
    type = "report"
    port: str
    fee: int


@dataclass
class Traded(Event):
    type = "trade"
    good: str
    units: int
    price: int


@dataclass
class Served(Event):
    type = "service"
    service: str
    price: int


@dataclass
class StoryBegan(Event):
    type = "story"
    id: str
    title: str
    text: str


@dataclass
class Chose(Event):
    type = "chose"
    label: str


@dataclass
class Told(Event):
    type = "outcome"
    text: str


@dataclass
class Aside(Event):
    type = "vignette"
    text: str


@dataclass
class Compelled(Event):
    type = "compel"
    officer: str
    aspect: str
    accepted: bool


@dataclass
class Changed(Event):
    type = "change"
    name: str
    by: int


@dataclass
class Rolled(Event):
    type = "roll"
    who: str
    action: Action
    skill: str
    dice: list[int]
    total: int
    against: int
    result: Result
    invokes: list[str]


@dataclass
class Gained(Event):
    type = "advantage"
    name: str
    invokes: int
    boost: bool


@dataclass
class Earned(Event):
    type = "aspect"
    name: str


@dataclass
class Refreshed(Event):
    type = "refresh"
    points: int


@dataclass
class Milestone(Event):
    type = "milestone"
    next_step: str


@dataclass
class Wounded(Event):
    type = "wound"
    officer: str
    stress: int
    consequences: list[int]
    taken_out: bool


@dataclass
class Damaged(Event):
    type = "damage"
    of: Party
    zone: str
    shifts: int


@dataclass
class Mended(Event):
    type = "mended"
    zone: str
    shifts: int


@dataclass
class FightBegan(Event):
    type = "fight"
    foe: str
    text: str


@dataclass
class RoundBegan(Event):
    type = "round"
    number: int


@dataclass
class FoeMoved(Event):
    type = "move"
    foe: str
    label: str


@dataclass
class Acted(Event):
    """An order or a ship's action is about to be rolled."""

    type = "action"
    who: str
    action: str
    subject: str


@dataclass
class Climbed(Event):
    type = "gauge"
    who: Party
    rung: int


@dataclass
class Attacked(Event):
    type = "attack"
    by: Party
    harm: int
    harms: str
    calamities: list[str]


@dataclass
class Struck(Event):
    """An officer's own blow, which is too small to cause a Calamity."""

    type = "strike"
    officer: str
    harm: int


@dataclass
class CalamityChanged(Event):
    type = "calamity"
    calamity: str
    zone: str
    change: Literal["struck", "worsened", "cleared"]


@dataclass
class Exposed(Event):
    type = "exposed"


@dataclass
class FightEnded(Event):
    type = "fight_over"
    foe: str
    result: FightResult
    rounds: int
    fate_points: int


@dataclass
class Ended(Event):
    type = "ending"
    id: str
    title: str
    text: str
    won: bool
