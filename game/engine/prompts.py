"""What the game asks, and the answers that it will take."""

from dataclasses import dataclass, field
from typing import Literal

from game.fate.actions import Action, Result

Phase = Literal["port", "zee", "story", "fight", "ended"]

# The verbs that send the ship along a plotted route.
COURSES = ("resume", "course", "seek", "explore")


@dataclass
class Option:
    verb: str
    target: str = ""
    # What it concerns, as the content names it.
    subject: str = ""
    price: int = 0
    locked: str | None = None
    id: str = field(init=False)

    def __post_init__(self) -> None:
        self.id = f"{self.verb}:{self.target}" if self.target else self.verb

    @property
    def enabled(self) -> bool:
        return self.locked is None


@dataclass(frozen=True)
class InPort:
    port: str


@dataclass(frozen=True)
class AtZee:
    pass


@dataclass(frozen=True)
class InStory:
    title: str
    text: str


@dataclass(frozen=True)
class Compelling(InStory):
    officer: str
    aspect: str


@dataclass(frozen=True)
class Standing:
    """How a roll stands, or would."""

    margin: int
    result: Result
    # Dealt in an attack, or taken in a defence.
    harm: int | None
    harms: str


@dataclass(frozen=True)
class Invoking:
    who: str
    skill: str
    action: Action
    tags: list[str]
    dice: list[int]
    total: int
    against: int
    standing: Standing


@dataclass(frozen=True)
class Jettisoning:
    good: str
    units: int


@dataclass(frozen=True)
class PlacingDamage:
    shifts: int


@dataclass(frozen=True)
class Unseen:
    """The lookout saw the foe first."""


@dataclass(frozen=True)
class GivingOrders:
    post: str
    station: str


@dataclass(frozen=True)
class ShipActing:
    extra: bool


@dataclass(frozen=True)
class Over:
    ending: str
    title: str
    text: str
    won: bool


Question = (
    InPort
    | AtZee
    | InStory
    | Invoking
    | Jettisoning
    | PlacingDamage
    | Unseen
    | GivingOrders
    | ShipActing
    | Over
)


@dataclass(frozen=True)
class Prompt:
    phase: Phase
    seat: int
    post: str
    question: Question
    options: list[Option]

    def option(self, option_id: str) -> Option | None:
        return next((option for option in self.options if option.id == option_id), None)

    def with_verb(self, *verbs: str) -> list[Option]:
        return [option for option in self.options if option.verb in verbs]
