"""What the game asks, and the answers that it will take."""

from dataclasses import dataclass, field
from typing import Literal

from game.engine.state import Officer
from game.fate.actions import Action, Result

Phase = Literal["port", "zee", "story", "fight", "ended"]

# The verbs that send the ship along a plotted route.
COURSES = ("resume", "course", "seek", "explore", "hunt")
# Those that trade one unit at the market.
DEALS = ("buy", "sell")
# Those that are open throughout a fight, and are nobody's action.
STANDING = ("target", "settle", "concede", "fall-back")


@dataclass
class Option:
    verb: str
    target: str = ""
    # What it concerns, as the content names it.
    subject: str = ""
    price: int = 0
    locked: str | None = None
    # The content's own account of the subject.
    about: str = ""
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
class Reprieving(InStory):
    """The ending that would be, if the way back is not taken."""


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
    # The most that the total can be, under the limits of the hull.
    cap: int | None = None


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
    who: str


@dataclass(frozen=True)
class LeadingGroup:
    zone: str
    units: int
    leader: str | None


@dataclass(frozen=True)
class SharingHarm:
    zone: str
    shifts: int


@dataclass(frozen=True)
class Settling:
    """A fight is to be run as a contest or a challenge."""


@dataclass(frozen=True)
class TakingPrize:
    foe: str


@dataclass(frozen=True)
class InYard:
    yard: str


@dataclass(frozen=True)
class InWardroom:
    pass


@dataclass(frozen=True)
class Drafting:
    officer: Officer


@dataclass(frozen=True)
class Advancing:
    officer: Officer


@dataclass(frozen=True)
class AtCustoms:
    goods: dict[str, int]


@dataclass(frozen=True)
class Inheriting:
    what: Literal["legacy", "ambition"]


VoteStage = Literal["vote", "consent", "tie", "overrule"]


@dataclass(frozen=True)
class Voting:
    stage: VoteStage
    proposer: str
    # What was proposed; or, to be overruled, what was carried.
    about: Option
    cast: list[str]


@dataclass(frozen=True)
class HandingOver:
    """Nothing secret is shown with it. With no player, it calls everyone back."""

    player: str | None


@dataclass(frozen=True)
class GoalStanding:
    text: str
    points: int
    met: bool


@dataclass(frozen=True)
class ReadingAim:
    name: str
    text: str
    goals: list[GoalStanding]


@dataclass(frozen=True)
class AtTable:
    is_lobby: bool
    # The seat whose own menu it is.
    subject: int | None


Wanted = Literal[
    "name",
    "aspect",
    "trouble",
    "tag",
    "trouble-tag",
    "skill",
    "stunt",
    "post",
    "player",
    "heir",
    "log",
    "compel",
    "price",
]


@dataclass(frozen=True)
class Picking:
    what: Wanted
    # What it is being picked for.
    subject: str


@dataclass(frozen=True)
class Writing:
    """Answered with `write:` and the text."""

    what: Wanted
    now: str
    longest: int


@dataclass(frozen=True)
class ShipActing:
    extra: bool
    # Whether the action costs an invoke.
    bought: bool


@dataclass(frozen=True)
class Over:
    ending: str
    title: str
    text: str
    won: bool
    # For private aims, by player.
    scores: dict[str, int] = field(default_factory=dict)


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
    | LeadingGroup
    | SharingHarm
    | Settling
    | TakingPrize
    | InYard
    | InWardroom
    | Drafting
    | Advancing
    | Picking
    | Writing
    | AtCustoms
    | Inheriting
    | Voting
    | HandingOver
    | ReadingAim
    | AtTable
    | Over
)


@dataclass(frozen=True)
class Prompt:
    phase: Phase
    seat: int
    post: str
    question: Question
    options: list[Option]
    # What several seats can do besides answer. These are never advised.
    asides: list[Option] = field(default_factory=list)

    def option(self, option_id: str) -> Option | None:
        return next((option for option in self.options if option.id == option_id), None)

    def with_verb(self, *verbs: str) -> list[Option]:
        return [option for option in self.options if option.verb in verbs]
