"""A campaign, as plain data. Changing a field here changes the save format."""

from dataclasses import field

from game.chart.geometry import Point
from game.engine.fight.state import Combatant, Fight
from game.engine.record import record
from game.engine.vessels import Ship, Vessel
from game.fate.aspects import Advantage, Aspect
from game.fate.dice import Dice


@record
class Officer:
    name: str
    post: str
    seat: int
    concept: Aspect
    trouble: Aspect
    aspect: Aspect
    skills: dict[str, int]
    stunts: list[str]
    fate_points: int
    stress: int = 0
    consequences: list[int] = field(default_factory=list)
    laid_up: bool = False
    earned: list[Aspect] = field(default_factory=list)
    # The entry that they came from; None for one of the player's own making.
    origin: str | None = None

    def skill(self, name: str) -> int:
        return self.skills.get(name, 0)


@record
class Journey:
    """From one port to the next, under one Navigation check."""

    origin: str
    opposition: int
    total: int | None = None
    leagues: int = 0
    hazards: list[str] = field(default_factory=list)
    # Distance saved by navigating with style. It is added to the next league paid for.
    shortcut: int = 0
    waters: list[str] = field(default_factory=list)
    # The stories of terrain that have been played.
    met: list[str] = field(default_factory=list)
    # She was last steered, and not given a course.
    by_hand: bool = False

    @property
    def on_course(self) -> bool:
        return self.total is not None and self.total >= self.opposition


@record
class Heading:
    """The steps that the ship will take by herself."""

    route: list[Point]
    port: str | None = None
    # Through unknown water, where land may turn up.
    dark: bool = False
    by_hand: bool = False
    # The player has been told that the stores will not last.
    warned: bool = False
    halted: bool = False
    # After whatever roams in sight.
    hunting: bool = False


@record
class Sighting:
    """A line of the ledger."""

    price: int
    day: int
    stock: int
    demand: int


@record
class Acquaintance:
    """A page of the bestiary."""

    met: int = 0
    beaten: int = 0
    read: bool = False


@record
class Matter:
    """An entry of the journal."""

    text: str
    at: str | None = None
    due: int | None = None
    # The story that comes of letting it lapse.
    late: str | None = None
    commission: str | None = None
    # Half has been paid already.
    fee: int = 0


@record
class Swing:
    """A shortage or a glut."""

    port: str
    good: str
    by: int
    until: int


@record
class Forebear:
    captain: str
    ship: str
    days: int
    leagues: int
    fate: str
    epitaph: str


@record
class Seat:
    name: str
    bot: bool = False
    gone: bool = False
    # Which of the seat's officers the player is, if they have picked one.
    post: str | None = None
    # Higher for a later decision.
    decided_at: int = 0


@record
class State:
    """What the players know."""

    ship: Ship
    officers: list[Officer]
    ambition: str
    position: Point
    port: str | None
    echoes: int
    crew: int
    cargo: dict[str, int]
    steps_done: int = 0
    day: int = 0
    leagues: int = 0
    debt: int = 0
    terror: int = 0
    lamp_lit: bool = True
    # What is left of the last league paid for. Below 0, a new one is due.
    paid: int = 0
    journey: Journey | None = None
    heading: Heading | None = None
    fight: Fight | None = None
    advantages: list[Advantage] = field(default_factory=list)
    known_ports: list[str] = field(default_factory=list)
    visits: dict[str, int] = field(default_factory=dict)
    # How many leagues had been zailed when each port last gave its rest.
    rested_at: dict[str, int] = field(default_factory=dict)
    # What can be done only once between one landfall and the next.
    done_lately: list[str] = field(default_factory=list)
    # Stories heard here from which the captain walked away, and which can be heard again.
    declined: list[str] = field(default_factory=list)
    ledger: dict[str, dict[str, Sighting]] = field(default_factory=dict)
    reports: dict[str, int] = field(default_factory=dict)
    reported_on: dict[str, int] = field(default_factory=dict)
    lanes: list[str] = field(default_factory=list)
    competence: int = 1
    # Reached, and not yet spent on an officer.
    milestones: int = 0
    hired: list[str] = field(default_factory=list)
    bestiary: dict[str, Acquaintance] = field(default_factory=dict)
    house_rules: list[str] = field(default_factory=list)
    matters: dict[str, Matter] = field(default_factory=dict)
    favour: dict[str, int] = field(default_factory=dict)
    commissions_taken: list[str] = field(default_factory=list)
    commissions: int = 0
    swings: list[Swing] = field(default_factory=list)
    # By port and good: the units sold at each call, by the leagues zailed before it.
    sales: dict[str, dict[int, int]] = field(default_factory=dict)
    regions: list[str] = field(default_factory=list)
    # The day on which this captain took over, and those who went before.
    began_on: int = 0
    forebears: list[Forebear] = field(default_factory=list)
    # Empty for one player. They are numbered from 1.
    seats: list[Seat] = field(default_factory=list)
    # How many decisions running the latest seat has made.
    run: int = 0
    keeper: int = 1
    # What a campaign is that was saved before there was a choice.
    difficulty: str = "standard"

    @property
    def captain(self) -> Officer:
        return self.officers[0]

    @property
    def fit_officers(self) -> list[Officer]:
        return [officer for officer in self.officers if not officer.laid_up]

    @property
    def room(self) -> int:
        return self.ship.hold - sum(self.cargo.values())

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def held(self, good: str) -> int:
        return self.cargo.get(good, 0)

    def officer(self, post: str) -> Officer:
        """The captain answers for a post that is empty."""
        return next((each for each in self.officers if each.post == post), self.captain)

    def vessel_of(self, combatant: Combatant) -> Vessel:
        return combatant.vessel or self.ship


@record
class Stall:
    price: int
    depth: int
    # Buying lowers it and selling raises it, as far as twice its depth.
    stock: int
    day: int


@record
class Queued:
    story: str
    league: int


@record
class Roaming:
    name: str
    at: Point
    steps: int = 0
    sighted: bool = False


@record
class Secrets:
    """What only the game master knows."""

    dice: Dice
    flags: dict[str, int] = field(default_factory=dict)
    markets: dict[str, dict[str, Stall]] = field(default_factory=dict)
    dealt: dict[str, list[str]] = field(default_factory=dict)
    told: list[str] = field(default_factory=list)
    queued: list[Queued] = field(default_factory=list)
    roamer: Roaming | None = None
    # Zee stories that happen only once, and happened to an earlier captain.
    outlived: list[str] = field(default_factory=list)
    # By seat: its private aim, and how many of that aim's stories it has been told.
    aims: dict[int, str] = field(default_factory=dict)
    confided: dict[int, int] = field(default_factory=dict)
    # The seat that is being told something alone.
    confiding: int | None = None
    # Something private has been on the screen, and the others have not been called back.
    hiding: bool = False
