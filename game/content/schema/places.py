"""Charts, ports and what is traded in them."""

from collections import Counter
from typing import Annotated, Literal, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    Count,
    GoodId,
    LeastFirst,
    Line,
    PortId,
    Positive,
    Prose,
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


class Port(Table):
    name: Line
    text: Prose
    market: dict[GoodId, Annotated[int | str, parsed_by(_price)]] = {}
    services: list[Annotated[Service, AnyCase]] = []


class Terrain(Table):
    name: Line
    cost: Annotated[int, Field(ge=0, le=9)] = 1
    opaque: bool = False
    hazard: bool = False
    lit: bool = False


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


class Island(Waters):
    leagues_from_home: Annotated[list[Count], LeastFirst]
