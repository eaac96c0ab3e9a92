"""What a choice caused. Each `type` and field is public, through `play --json`."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from game.chart.geometry import Point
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
    # How the trouble came up, which was part of the question.
    text: str = field(default="", compare=False, metadata={"internal": True})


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
class Foundering(Event):
    type = "foundering"
    leagues_left: int


@dataclass
class Healed(Event):
    type = "healed"
    officer: str
    # What the wound is now; 0 if it is gone.
    shifts: int


@dataclass
class Scored(Event):
    """How a contest or a challenge stands."""

    type = "score"
    form: Literal["contest", "challenge"]
    won: int
    lost: int


@dataclass
class Refitted(Event):
    type = "refit"
    deal: str
    name: str
    price: int


@dataclass
class Joined(Event):
    type = "joined"
    officer: str
    post: str
    replaces: str | None


@dataclass
class Deserved(Event):
    """A milestone, to be spent on an officer."""

    type = "deserved"


@dataclass
class Advanced(Event):
    type = "advanced"
    officer: str
    gain: str


@dataclass
class Entered(Event):
    type = "region"
    region: str


@dataclass
class Sighted(Event):
    type = "sighted"
    roamer: str
    bearing: str


@dataclass
class Eluded(Event):
    type = "eluded"
    roamer: str


@dataclass
class Scouted(Event):
    type = "scouted"
    found: bool


@dataclass
class Noted(Event):
    type = "journal"
    text: str
    change: Literal["opened", "lapsed"]


@dataclass
class Heard(Event):
    type = "news"
    port: str
    good: str
    by: int
    text: str


@dataclass
class Commissioned(Event):
    type = "commission"
    id: str
    change: Literal["taken", "delivered"]
    paid: int


@dataclass
class Searched(Event):
    type = "customs"
    result: Literal["declared", "forfeited", "smuggled", "caught"]


@dataclass
class Inherited(Event):
    type = "heir"
    captain: str
    forebear: str


@dataclass
class Ended(Event):
    type = "ending"
    id: str
    title: str
    text: str
    won: bool
