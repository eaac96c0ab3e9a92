"""What a campaign's files hold besides the game itself: its label, its log and its history."""

from dataclasses import dataclass, field
from typing import Any, Literal

# Which invokes in a fight are settled as suggested, without a question.
StandingOrder = Literal["free", "all", "none"]


@dataclass
class Entry:
    """A line of the ship's log."""

    day: int
    kind: str
    text: str
    audience: int | None = None
    # For retelling it: the sort of event, whom or what it concerns, and where a fight was.
    event: str = ""
    about: str = ""
    at: tuple[int, int] | None = None


@dataclass
class Label:
    """What can be said of a campaign without loading its content."""

    name: str
    seed: str
    chart: str
    # Each mod's folder, by its id.
    mods: dict[str, str]
    ship: str
    captain: str
    day: int
    place: str
    outcome: str | None
    standing_order: StandingOrder = "free"
    # The day of the latest ending, at which all that was private until then came out.
    revealed_on: int = -1
    # What its mods say in place of the game's own words.
    words: dict[str, str] = field(default_factory=dict)


def readable(entries: list[Entry], label: Label) -> list[Entry]:
    """What was private stays so until the ending."""
    return [entry for entry in entries if entry.audience is None or entry.day <= label.revealed_on]


@dataclass
class Leg:
    """An unbroken stretch of the track."""

    # Counted from 0; an heir has the next number.
    captain: int
    start: tuple[int, int]
    # A digit for each tile zailed, laid out as on a telephone: 2 is north and 9 south-east.
    steps: str = ""
    # On which it began.
    day: int = 0

    def __post_init__(self) -> None:
        if self.steps.strip("123456789"):
            raise ValueError("a step is a digit from 1 to 9")

    @property
    def points(self) -> list[tuple[int, int]]:
        points = [self.start]
        for step in self.steps:
            (x, y), (down, across) = points[-1], divmod(int(step) - 1, 3)
            points.append((x + across - 1, y + down - 1))
        return points

    @property
    def end(self) -> tuple[int, int]:
        east, west, south, north = (
            sum(map(self.steps.count, keys)) for keys in ("369", "147", "789", "123")
        )
        return self.start[0] + east - west, self.start[1] + south - north

    def step(self, here: tuple[int, int], there: tuple[int, int]) -> bool:
        """Returns False, and adds nothing, if the two are not neighbours."""
        across, down = there[0] - here[0], there[1] - here[1]
        if adjacent := max(abs(across), abs(down)) <= 1:
            self.steps += str(5 + across + 3 * down)
        return adjacent


@dataclass
class Fortune:
    """How things stood at the end of a day."""

    captain: int
    day: int
    # Less any debt.
    echoes: int
    food: int
    fuel: int
    hull: int
    crew: int
    terror: int


@dataclass
class Call:
    """The prices seen on making a port."""

    port: str
    day: int
    prices: dict[str, int]


@dataclass
class Journal:
    # Full chapters are sealed in files of their own, so that the head stays small.
    chapters: int = 0
    unsealed: list[Entry] = field(default_factory=list)
    # The latest lines shown, of which the last `fresh` came of the last choice.
    recent: list[Entry] = field(default_factory=list)
    fresh: int = 0
    happened: list[dict[str, Any]] = field(default_factory=list)
    # Units bought, less those sold, since she last made port. They are logged when she leaves.
    dealt: dict[str, int] = field(default_factory=dict)
    # These three are sealed along with the entries.
    track: list[Leg] = field(default_factory=list)
    fortunes: list[Fortune] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)

    @property
    def open_chapter(self) -> "Chapter":
        return Chapter(self.unsealed, self.track, self.fortunes, self.calls)


@dataclass
class Chapter:
    entries: list[Entry]
    track: list[Leg] = field(default_factory=list)
    fortunes: list[Fortune] = field(default_factory=list)
    # Its own, after the latest few at each port, so that the ledger needs no earlier chapter.
    calls: list[Call] = field(default_factory=list)
