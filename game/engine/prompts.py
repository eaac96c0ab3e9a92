"""What the game asks, and the answers that it will take."""

from dataclasses import field
from typing import Literal

from game.engine.record import record
from game.engine.state import Officer
from game.fate.actions import Action, Result

Phase = Literal["port", "zee", "story", "fight", "ended"]

# The verbs that send the ship along a plotted route.
COURSES = ("resume", "course", "seek", "explore", "hunt")
# Those that trade one unit at the market.
DEALS = ("buy", "sell")
# Those that are open throughout a fight, and are nobody's action.
STANDING = ("target", "settle", "concede", "fall-back")


@record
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


@record(frozen=True)
class InPort:
    port: str


@record(frozen=True)
class AtZee:
    pass


@record(frozen=True)
class InStory:
    title: str
    text: str


@record(frozen=True)
class Compelling(InStory):
    officer: str
    aspect: str


@record(frozen=True)
class Reprieving(InStory):
    """The ending that would be, if the way back is not taken."""


@record(frozen=True)
class Standing:
    """How a roll stands, or would."""

    margin: int
    result: Result
    # Dealt in an attack, or taken in a defence.
    harm: int | None
    harms: str


@record(frozen=True)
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


@record(frozen=True)
class Jettisoning:
    good: str
    units: int


@record(frozen=True)
class PlacingDamage:
    shifts: int


@record(frozen=True)
class Unseen:
    """The lookout saw the foe first."""


@record(frozen=True)
class GivingOrders:
    post: str
    station: str
    who: str


@record(frozen=True)
class LeadingGroup:
    zone: str
    units: int
    leader: str | None


@record(frozen=True)
class SharingHarm:
    zone: str
    shifts: int


@record(frozen=True)
class Settling:
    """A fight is to be run as a contest or a challenge."""


@record(frozen=True)
class TakingPrize:
    foe: str


@record(frozen=True)
class InYard:
    yard: str


@record(frozen=True)
class InWardroom:
    pass


@record(frozen=True)
class Drafting:
    officer: Officer


@record(frozen=True)
class Advancing:
    officer: Officer


@record(frozen=True)
class AtCustoms:
    goods: dict[str, int]


@record(frozen=True)
class Inheriting:
    what: Literal["legacy", "ambition"]


VoteStage = Literal["vote", "consent", "tie", "overrule"]


@record(frozen=True)
class Voting:
    stage: VoteStage
    proposer: str
    # What was proposed; or, to be overruled, what was carried.
    about: Option
    cast: list[str]


@record(frozen=True)
class HandingOver:
    """Nothing secret is shown with it. With no player, it calls everyone back."""

    player: str | None


@record(frozen=True)
class GoalStanding:
    text: str
    points: int
    met: bool


@record(frozen=True)
class ReadingAim:
    name: str
    text: str
    goals: list[GoalStanding]


@record(frozen=True)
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


@record(frozen=True)
class Picking:
    what: Wanted
    # What it is being picked for.
    subject: str


@record(frozen=True)
class Writing:
    """Answered with `write:` and the text."""

    what: Wanted
    now: str
    longest: int


@record(frozen=True)
class ShipActing:
    extra: bool
    # Whether the action costs an invoke.
    bought: bool


@record(frozen=True)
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


@record(frozen=True)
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
