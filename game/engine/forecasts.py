"""What an option is likely to bring, worked out from what the players know."""

from dataclasses import field
from typing import Literal

from game.chart.geometry import Point
from game.engine.prompts import Standing
from game.engine.record import record
from game.engine.state import Officer
from game.engine.vessels import Ship
from game.fate.actions import Result


@record
class Modifier:
    name: str
    bonus: int


# Not frozen, like `Stakes`: advice makes very many, and a frozen one is thrice as slow to make.
@record
class Odds:
    who: str
    skill: str
    rating: int
    modifiers: list[Modifier]
    against: int
    opposed: bool
    chances: dict[Result, float]
    mean_harm: float | None
    # The same roll with all the free invokes in hand spent on it, if any fit.
    backed: "Odds | None" = None
    maximized: int = 0
    cap: int | None = None
    # What else bears on it, as the content names it.
    notes: tuple[str, ...] = ()
    # What a tie or better brings, and what follows whatever the dice say.
    brings: "Stakes | None" = None
    costs: "Stakes | None" = None

    @property
    def bonus(self) -> int:
        return self.rating + sum(modifier.bonus for modifier in self.modifiers)

    @property
    def at_best(self) -> "Odds":
        return self.backed or self

    @property
    def holds(self) -> float:
        """The chance of a tie or better."""
        return 1 - self.chances["fail"]


@record
class Stakes:
    """The visible part of an outcome."""

    changes: dict[str, int] = field(default_factory=dict)
    harm: int = 0
    wound: int = 0
    fate_points: int = 0
    fight: str | None = None
    aspect: str | None = None
    reveals: bool = False
    # The port that the ship would be towed to.
    tow: str | None = None
    overflows: bool = False
    advances: bool = False
    milestone: bool = False
    # It opens a matter in the journal.
    errand: bool = False
    recruit: Officer | None = None
    continues: bool = False
    # True or False if it ends the campaign.
    wins: bool | None = None
    no_quarter: bool = False


@record(frozen=True)
class Gamble:
    odds: Odds
    stakes: dict[Result, Stakes]
    # In a contest or a challenge these are the rolls, and `odds.chances` is of the whole.
    form: Literal["check", "contest", "challenge"] = "check"
    rolls: tuple[Odds, ...] = ()


@record(frozen=True)
class Course:
    route: list[Point]
    bearing: str
    leagues: int
    food: int
    fuel: int
    days: int
    hazards: list[str]
    unknown_tiles: int
    # None when the journey's one roll has been made; `on_course` then says if it is enough.
    odds: Odds | None
    on_course: bool
    against: int
    # Leagues from the far end to home, and to the nearest port known to sell each store.
    home: int
    resupply: dict[str, int]
    # What the hold lacks, by store: to arrive, and to get home afterwards without buying.
    lacking: dict[str, int]
    lacking_home: dict[str, int]


@record(frozen=True)
class Quote:
    port: str
    price: int
    day: int


@record(frozen=True)
class Deal:
    price: int
    baseline: int
    stock: int
    demand: int
    # The highest price in the ledger at any other port.
    best: Quote | None

    @property
    def margin(self) -> int | None:
        return None if self.best is None else self.best.price - self.price


@record(frozen=True)
class Improvement:
    """What an invoke would do to a roll."""

    # How many like it are needed to change anything, and how the roll would then stand.
    invokes: int
    # None for a reroll, which has only a chance of doing better.
    standing: Standing | None
    chance: float
    # Steps of improvement for each invoke, if they are spent as well as they can be.
    mean_gain: float
    # Whose fate point it is.
    payer: Officer | None
    total: int = 0


@record(frozen=True)
class Refit:
    """The ship as she is, and as she would be."""

    now: Ship
    then: Ship
    crew: int


@record(frozen=True)
class Berth:
    """An officer, and whoever would be put ashore."""

    officer: Officer
    replaces: Officer | None


@record(frozen=True)
class Errand:
    to: str
    leagues: int
    days: int
    fee: int
    # The named numbers that delivering it spends.
    wants: dict[str, int]


@record(frozen=True)
class Casualties:
    hurt: int
    down: int
    wound: int


Forecast = (
    Odds | Stakes | Gamble | Course | Deal | Improvement | Refit | Berth | Casualties | Errand
)
