"""What a choice caused. Each `type` and field is public, through `play --json`."""

from dataclasses import field
from typing import ClassVar, Literal

from game.chart.geometry import Point
from game.engine.record import record
from game.engine.status import Status
from game.fate.actions import Action, Result

Party = Literal["ship", "foe"]


@record
class Event:
    type: ClassVar[str]
    # The one seat that may know of it, or None for everyone.
    audience: int | None = field(default=None, kw_only=True, metadata={"internal": True})


@record
class Begun(Event):
    type = "begun"
    ambition: str


@record
class Departed(Event):
    type = "departed"
    port: str
    bound_for: str | None


@record
class Zailed(Event):
    type = "zailed"
    start: Point
    path: list[Point]
    # As things stood at the first step, for a front end that shows the passage after the fact.
    before: Status = field(metadata={"internal": True})


@record
class League(Event):
    type = "league"
    number: int
    day: int
    dice: list[int]
    on_course: bool
    food: int
    fuel: int
    dark: bool


@record
class Plotted(Event):
    type = "plotted"
    result: Result
    shortened: bool


@record
class Halted(Event):
    type = "halted"
    cause: Literal["stores", "land"]


@record
class Lamp(Event):
    type = "lamp"
    lit: bool


@record
class Found(Event):
    type = "found"
    port: str
    bearing: str
    seen: bool


@record
class Docked(Event):
    type = "docked"
    port: str
    day: int
    first: bool


@record
class Report(Event):
    type = "report"
    port: str
    fee: int


@record
class Traded(Event):
    type = "trade"
    good: str
    units: int
    price: int


@record
class Served(Event):
    type = "service"
    service: str
    price: int


@record
class StoryBegan(Event):
    type = "story"
    id: str
    title: str
    text: str


@record
class Chose(Event):
    type = "chose"
    label: str


@record
class Told(Event):
    type = "outcome"
    text: str


@record
class Aside(Event):
    type = "vignette"
    text: str


@record
class Compelled(Event):
    type = "compel"
    officer: str
    aspect: str
    accepted: bool
    # How the trouble came up, which was part of the question.
    text: str = field(default="", compare=False, metadata={"internal": True})


@record
class Changed(Event):
    type = "change"
    name: str
    by: int


@record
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


@record
class Gained(Event):
    type = "advantage"
    name: str
    invokes: int
    boost: bool


@record
class Earned(Event):
    type = "aspect"
    name: str


@record
class Refreshed(Event):
    type = "refresh"
    points: int


@record
class Milestone(Event):
    type = "milestone"
    next_step: str


@record
class Wounded(Event):
    type = "wound"
    officer: str
    stress: int
    consequences: list[int]
    taken_out: bool


@record
class Damaged(Event):
    type = "damage"
    of: Party
    zone: str
    shifts: int


@record
class Mended(Event):
    type = "mended"
    zone: str
    shifts: int


@record
class Foundering(Event):
    type = "foundering"
    leagues_left: int


@record
class Healed(Event):
    type = "healed"
    officer: str
    # What the wound is now; 0 if it is gone.
    shifts: int


@record
class Scored(Event):
    """How a contest or a challenge stands."""

    type = "score"
    form: Literal["contest", "challenge"]
    won: int
    lost: int


@record
class Refitted(Event):
    type = "refit"
    deal: str
    name: str
    price: int


@record
class Joined(Event):
    type = "joined"
    officer: str
    post: str
    replaces: str | None


@record
class Deserved(Event):
    """A milestone, to be spent on an officer."""

    type = "deserved"


@record
class Advanced(Event):
    type = "advanced"
    officer: str
    gain: str


@record
class Entered(Event):
    type = "region"
    region: str


@record
class Sighted(Event):
    type = "sighted"
    roamer: str
    bearing: str


@record
class Eluded(Event):
    type = "eluded"
    roamer: str


@record
class Scouted(Event):
    type = "scouted"
    found: bool


@record
class Noted(Event):
    type = "journal"
    text: str
    change: Literal["opened", "lapsed"]


@record
class Heard(Event):
    type = "news"
    port: str
    good: str
    by: int
    text: str


@record
class Commissioned(Event):
    type = "commission"
    id: str
    change: Literal["taken", "delivered"]
    paid: int


@record
class Searched(Event):
    type = "customs"
    result: Literal["declared", "forfeited", "smuggled", "caught"]


@record
class Inherited(Event):
    type = "heir"
    captain: str
    forebear: str


@record
class Ended(Event):
    type = "ending"
    id: str
    title: str
    text: str
    won: bool
