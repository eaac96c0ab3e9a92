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
    """Cargo, one unit to a place in the hold. Stories count it as `cargo.ID`."""

    name: Line
    """As the market shows it."""
    baseline: Positive
    """Its usual price, from which a `"rolled"` one strays."""
    tags: list[Word] = []
    """A unit can be spent as an invoke on a roll with one of these."""


class Customs(Table):
    """A port's customs house, which meets a ship that has dutiable goods."""

    dutiable: Annotated[list[GoodId], Field(min_length=1)]
    """The goods that must be declared, hidden or handed over."""
    against: Rating
    """The opposition to Guile, for hiding them."""
    faction: FactionId | None = None
    """Whose favour helps, and is lost by being caught."""


class Region(Table):
    """A part of a chart with its own colours. Stories test it as `region.ID`."""

    name: Line
    """As the chart shows it."""
    text: Prose
    """Said on first entering it."""
    water: LookId
    """The look of its open water."""
    land: LookId
    """The look of its land."""
    peril: Rating = 0
    """Added to every skill of a foe met here, and to the opposition in a story at zee."""
    hazards: list[TerrainId] = []
    """What is scattered over it on `--chart random`."""


class Port(Table):
    """A place to dock. A chart or an island says where it is."""

    name: Line
    """As the chart shows it."""
    text: Prose
    """Said on arriving."""
    region: RegionId | None = None
    """A note of the region that it is written for. The chart decides where it is."""
    customs: Customs | None = None
    """Its customs house."""
    market: dict[GoodId, Annotated[Positive | Literal["rolled"], parsed_by(_price)]] = {}
    """Each good that it trades, with a price or `"rolled"`. It buys and sells at the same one."""
    services: list[Annotated[Service, AnyCase]] = []
    """Mending the ship, hiring hands, healing wounds, and shore leave."""


class Terrain(Table):
    """A kind of tile. It is drawn with the `look` that has the same id."""

    name: Line
    """What the player is told that it is."""
    cost: Annotated[int, Field(ge=0, le=9)] = 1
    """How many tiles it counts as. 0 is land."""
    opaque: bool = False
    """It blocks the view."""
    hazard: bool = False
    """It makes a course through it harder to plot."""
    lit: bool = False
    """A league begun near it is not dark."""
    current: Annotated[Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"], AnyCase] | None = None
    """The way that it flows. Going with it is quick, and `cost` is for any other way."""
    story: StoryId | None = None
    """Played on entering it, once a journey."""


class Gridded(Table):
    """An entry that is drawn in a text file beside it."""

    grid: str
    """The text file that it is drawn in, beside this one."""


class Waters(Gridded):
    """A grid of terrain and ports."""

    terrain: dict[str, TerrainId]
    """The terrain that each symbol stands for, like `{ "." = "zee", "#" = "land" }`."""
    ports: dict[str, PortId] = {}
    """The port that each symbol stands for, like `{ L = "london" }`."""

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
    """A whole world, played with `--chart ID`. What needs a port that it lacks lies dormant."""

    name: Line
    """As the player picks it."""
    league: Annotated[int, Field(ge=2, le=1000)]
    """The tiles in one league."""
    home: PortId
    """Where a campaign begins."""
    charted: list[PortId] | None = None
    """The ports known at the start. Left out, they are those within `home_waters` of home."""
    shuffled: list[list[PortId]] = []
    """The ports of each list change places with the seed."""
    regions: dict[str, RegionId] = {}
    """The region that each symbol of `region_rows` stands for."""
    region_rows: list[str] = []
    """The regions, drawn with a symbol for each square league."""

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
    """A small grid, stamped into open water on any chart that has room and lacks its ports."""

    leagues_from_home: Annotated[list[Count], LeastFirst]
    """The least and the most, like `[1, 3]`."""
