"""Charts, ports and what is traded in them."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    Count,
    FactionId,
    GoodId,
    LeastFirst,
    Line,
    LookId,
    PortId,
    Positive,
    Prose,
    Rating,
    RegionId,
    StoryId,
    Table,
    TerrainId,
    Word,
    parsed_by,
    whole_table_rule,
)

Service = Literal["repair", "crew", "surgeon", "leave"]


def _price(value: object) -> int | str:
    if isinstance(value, str) and value.strip().lower() == "rolled":
        return "rolled"
    if type(value) is int and value >= 1:
        return value
    raise ValueError('a price is a whole number from 1 up, or "rolled"')


class Good(Table):
    name: Line
    baseline: Positive
    tags: list[Word] = []


class Customs(Table):
    dutiable: Annotated[list[GoodId], Field(min_length=1)]
    against: Rating
    faction: FactionId | None = None


class Region(Table):
    name: Line
    text: Prose
    water: LookId
    land: LookId
    # For charts that are generated.
    hazards: list[TerrainId] = []


class Port(Table):
    name: Line
    text: Prose
    region: RegionId | None = None
    customs: Customs | None = None
    market: dict[GoodId, Annotated[int | str, parsed_by(_price)]] = {}
    services: list[Annotated[Service, AnyCase]] = []


class Terrain(Table):
    name: Line
    cost: Annotated[int, Field(ge=0, le=9)] = 1
    opaque: bool = False
    hazard: bool = False
    lit: bool = False
    # The way that a current flows. Its `cost` is for going any other way.
    current: Annotated[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"], AnyCase] | None = None
    # Played on entering it, once a journey.
    story: StoryId | None = None


class Gridded(Table):
    """An entry that is drawn in a text file beside it."""

    grid: str


class Waters(Gridded):
    terrain: dict[str, TerrainId]
    ports: dict[str, PortId] = {}

    @whole_table_rule
    def _symbols_are_plain(self) -> Self:
        for symbol in (*self.terrain, *self.ports):
            if len(symbol) != 1:
                raise ValueError(f'the symbol "{symbol}" should be a single character')
            if symbol in self.terrain and symbol in self.ports:
                raise ValueError(f'the symbol "{symbol}" is both terrain and a port')
        for port, symbols in Counter(self.ports.values()).items():
            if symbols > 1:
                raise ValueError(f'the port "{port}" has {symbols} symbols; give it one')
        return self


class Chart(Waters):
    name: Line
    league: Annotated[int, Field(ge=2, le=1000)]
    home: PortId
    # With none listed, the ports within `rules.voyage.home_waters` are charted.
    charted: list[PortId] | None = None
    # The ports of each list change places with the seed.
    shuffled: list[list[PortId]] = []
    regions: dict[str, RegionId] = {}
    # A symbol of `regions` for each square league.
    region_rows: list[str] = []

    @whole_table_rule
    def _names_its_own(self) -> Self:
        if strangers := sorted(set("".join(self.region_rows)) - set(self.regions)):
            raise ValueError(f'"{strangers[0]}" is in "region_rows"; add it to "regions"')
        if len({len(row) for row in self.region_rows}) > 1 or "" in self.region_rows:
            raise ValueError('the "region_rows" should all be of one length')
        moving = [port for ports in self.shuffled for port in ports]
        for port in moving:
            if port not in self.ports.values() or port == self.home or moving.count(port) > 1:
                raise ValueError(
                    f'"{port}" cannot be shuffled: list each of its ports once, but not home'
                )
        return self


class Island(Waters):
    leagues_from_home: Annotated[list[Count], LeastFirst]
