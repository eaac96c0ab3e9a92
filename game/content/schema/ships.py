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
    name: Line
    text: Prose = ""
    scale: Rating
    quality: Annotated[int, Field(ge=-1, le=4)] = 1
    price: Count = 0
    hold: Positive
    boxes: Annotated[int, Field(ge=1, le=20)]
    slots: Slots
    bays: Count = 0
    least_crew: Positive
    full_crew: Positive
    weapon: Count = 0
    armor: Count = 0
    # Added to the skills that the ship's company brings with it.
    skills: dict[Annotated[ShipSkill, AnyCase], Rating] = {}
    # A station with no rating neither helps nor hinders.
    ratings: dict[StationId, Rating] = {}
    concept: AspectSpec | None = None
    trouble: AspectSpec | None = None
    deck: DeckId


class Deck(Gridded):
    """A picture of the ship, in which each station is a block of its own symbol."""

    stations: dict[str, StationId]
    # With none listed, every station adjoins every other.
    doors: list[Annotated[list[StationId], Field(min_length=2, max_length=2)]] = []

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
    name: Line
    post: Annotated[Post, AnyCase]
    skill: Annotated[OfficerSkill, AnyCase]
    drives: Annotated[Skill, AnyCase]
    # Rolls with these tags suffer too while it is damaged.
    hinders: list[Word] = []
    die: Literal[-1, 0, 1]
    order: Line
    advantage: AspectSpec
    orders: list[Annotated[StationOrder, AnyCase]] = []


class HouseStyle(Table):
    name: Line
    raises: StationId
    lowers: StationId


class Yard(Table):
    name: Line
    text: Prose
    port: PortId
    style: HouseStyle
    hulls: list[HullId] = []
    fittings: list[FittingId] = []
    stunts: list[ShipStuntId] = []


class Officer(Table):
    name: Line
    text: Prose = ""
    post: Annotated[Post, AnyCase]
    concept: AspectSpec
    trouble: AspectSpec
    aspect: AspectSpec
    skills: dict[Annotated[OfficerSkill, AnyCase], Rating]
    stunts: list[StuntId] = []
    # Where they wait to be hired.
    port: PortId | None = None
    fee: Count = 0
