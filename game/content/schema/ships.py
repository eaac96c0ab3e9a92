"""Ships, the yards that build them, and those who work them."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    AspectSpec,
    Count,
    DeckId,
    FittingId,
    HullId,
    Line,
    OfficerSkill,
    PortId,
    Positive,
    Post,
    Prose,
    Rating,
    ShipSkill,
    ShipStuntId,
    Skill,
    StationId,
    StuntId,
    Table,
    Word,
    whole_table_rule,
)
from game.content.schema.places import Gridded

Slots = Annotated[list[Literal[2, 4, 6, 8]], Field(max_length=8)]
StationOrder = Literal[
    "hail",
    "command",
    "climb",
    "evade",
    "steady",
    "tail",
    "aim",
    "thin",
    "patch",
    "reroute",
    "ward",
    "read",
    "jam",
    "treat",
    "rescue",
]


class Hull(Table):
    """A design of ship."""

    name: Line
    """As the yard shows it."""
    text: Prose = ""
    """What the yard says of her."""
    scale: Rating
    """Her size: 1 is light, 2 medium and 3 heavy."""
    quality: Annotated[int, Field(ge=-1, le=4)] = 1
    """Sets how many upgrades she can take, and gives her an aspect."""
    price: Count = 0
    """At a yard."""
    hold: Positive
    """The units of cargo that she carries."""
    boxes: Annotated[int, Field(ge=1, le=20)]
    """The harm that she takes before a station is damaged."""
    slots: Slots
    """Each takes that much harm beyond her boxes, by damaging a station."""
    bays: Count = 0
    """Room for fittings."""
    least_crew: Positive
    """With fewer hands, her rolls suffer."""
    full_crew: Positive
    """The most hands that she berths."""
    weapon: Count = 0
    """Added to the harm that she does."""
    armor: Count = 0
    """Taken from the harm that she suffers."""
    skills: dict[Annotated[ShipSkill, AnyCase], Rating] = {}
    """Added to those that the ship's company brings with it."""
    ratings: dict[StationId, Rating] = {}
    """A station helps a worker whose skill is below its rating, and hinders one above. With none it
    does neither."""
    concept: AspectSpec | None = None
    """The aspect that sums her up."""
    trouble: AspectSpec | None = None
    """The aspect that stories compel."""
    deck: DeckId
    """Her plan."""


class Deck(Gridded):
    """A picture of the ship, in which each station is a block of its own symbol."""

    stations: dict[str, StationId]
    """The station that each symbol stands for."""
    doors: list[Annotated[list[StationId], Field(min_length=2, max_length=2)]] = []
    """Pairs of stations that adjoin. With none listed, all do."""

    @whole_table_rule
    def _is_all_joined(self) -> Self:
        first, *others = list(self.stations.values()) or [""]
        if lost := [zone for zone in others if zone != first and not self.way(first, zone)]:
            raise ValueError(f'no doors lead from "{first}" to "{lost[0]}"')
        return self

    def way(self, start: str, end: str) -> tuple[str, ...]:
        """The zones passed through, with `end` and without `start`; empty if there is no way."""
        if start == end:
            return ()
        drawn = self.stations.values()
        if not self.doors or start not in drawn or end not in drawn:
            return (end,)
        return _ways_from(start, tuple(tuple(door) for door in self.doors)).get(end, ())


@cache
def _ways_from(start: str, doors: tuple[tuple[str, ...], ...]) -> dict[str, tuple[str, ...]]:
    ways: dict[str, tuple[str, ...]] = {start: ()}
    reached = [start]
    for here in reached:
        for there in (zone for door in doors if here in door for zone in door if zone not in ways):
            ways[there] = (*ways[here], there)
            reached.append(there)
    return ways


class Station(Table):
    """A zone of the ship, where an officer gives orders in a fight."""

    name: Line
    """As the deck plan shows it."""
    post: Annotated[Post, AnyCase]
    """Whose place it is."""
    skill: Annotated[OfficerSkill, AnyCase]
    """What its orders roll."""
    drives: Annotated[Skill, AnyCase]
    """The skill that is weakened while it is damaged."""
    hinders: list[Word] = []
    """Rolls with these tags suffer too while it is damaged."""
    die: Literal[-1, 0, 1]
    """The face of the Fate die that sends damage here."""
    order: Line
    """What preparing here is called."""
    advantage: AspectSpec
    """The aspect that preparing makes."""
    orders: list[Annotated[StationOrder, AnyCase]] = []
    """What else can be done here."""


class HouseStyle(Table):
    """What a yard does to every hull that it builds."""

    name: Line
    """As the yard shows it."""
    raises: StationId
    """The station that is rated higher."""
    lowers: StationId
    """The station that is rated lower."""


class Yard(Table):
    """A shipyard."""

    name: Line
    """As its port shows it."""
    text: Prose
    """Said on going in."""
    port: PortId
    """Where it is."""
    style: HouseStyle
    """How its hulls differ."""
    hulls: list[HullId] = []
    """The hulls for sale."""
    fittings: list[FittingId] = []
    """The fittings for sale."""
    stunts: list[ShipStuntId] = []
    """The ship's stunts for sale."""


class Officer(Table):
    """One of the first officers, or one who can be hired or recruited."""

    name: Line
    """Players can change it, so stories say `{gunner}` and the like."""
    text: Prose = ""
    """Shown when they are offered."""
    post: Annotated[Post, AnyCase]
    """Their place aboard."""
    concept: AspectSpec
    """The aspect that sums them up."""
    trouble: AspectSpec
    """The aspect that stories compel."""
    aspect: AspectSpec
    """One more."""
    skills: dict[Annotated[OfficerSkill, AnyCase], Rating]
    """Any that is not listed is +0."""
    stunts: list[StuntId] = []
    """What they know already."""
    port: PortId | None = None
    """Where they wait to be hired."""
    fee: Count = 0
    """What hiring costs."""
