"""A chart or an island at one moment of its editing. Every change gives a new one."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from game.chart.geometry import Point
from game.content.schema.places import Chart, Island, Waters
from game.ui.editor.errors import RefusalError
from game.ui.editor.layers import GAP, Layer, free_symbol, initials
from game.ui.editor.shapes import Patch

_TERRAIN_SYMBOLS = ".#~%*!=+:_@^><,&$;-/|"


@dataclass(frozen=True)
class Berth:
    symbol: str
    # None for a port that the legend names and the grid lacks.
    at: Point | None = None


@dataclass(frozen=True)
class Sketch:
    # The ports lie over it, so that one which is moved leaves no hole in the coast.
    ground: Layer
    open_water: str
    ports: dict[str, Berth] = field(default_factory=dict)
    # The name of each port that has been made here, by id.
    founded: dict[str, str] = field(default_factory=dict)
    # An island has none of these.
    name: str = ""
    league: int = 1
    home: str = ""
    regions: Layer = Layer()
    charted: list[str] | None = None
    shuffled: list[list[str]] = field(default_factory=list)
    # And a chart has none of this.
    leagues_from_home: list[int] = field(default_factory=list)

    @property
    def is_island(self) -> bool:
        return bool(self.leagues_from_home)

    @property
    def size(self) -> Point:
        return self.ground.size

    @cached_property
    def port_at(self) -> dict[Point, str]:
        return {berth.at: port for port, berth in self.ports.items() if berth.at}

    @property
    def drawn(self) -> Layer:
        """As the grid's file has it."""
        return self.ground.stamped({b.at: b.symbol for b in self.ports.values() if b.at})

    def has(self, point: Point) -> bool:
        return 0 <= point[0] < self.size[0] and 0 <= point[1] < self.size[1]

    def square_of(self, point: Point) -> Point:
        columns, rows = self.regions.size
        return min(point[0] // self.league, columns - 1), min(point[1] // self.league, rows - 1)

    def region_at(self, point: Point) -> str | None:
        regions = self.regions
        return regions.legend[regions.symbol_at(self.square_of(point))] if regions.rows else None

    def free_symbol(self, wanted: list[str]) -> str:
        ports = {berth.symbol for berth in self.ports.values()}
        return free_symbol(wanted, lambda symbol: symbol in ports or self.ground.uses(symbol))

    def with_symbol(self, terrain: str, usual: str = "") -> tuple[Self, str]:
        """A new one in the legend, whether or not the terrain has one already."""
        symbol = self.free_symbol([*usual, *_TERRAIN_SYMBOLS])
        legend = self.ground.legend | {symbol: terrain}
        return replace(self, ground=replace(self.ground, legend=legend)), symbol

    def knowing(self, terrain: str, usual: str = "") -> tuple[Self, str]:
        symbol = self.ground.symbol_of(terrain)
        return (self, symbol) if symbol else self.with_symbol(terrain, usual)

    def painted(self, patch: Patch, terrain: str, usual: str = "") -> Self:
        sketch, symbol = self.knowing(terrain, usual)
        return replace(sketch, ground=sketch.ground.painted(patch, symbol))

    def with_region(self, patch: Patch, region: str) -> Self:
        """`patch` is in square leagues. A chart's first region covers all of it."""
        layer = self.regions
        symbol = layer.symbol_of(region) or free_symbol(initials(region), layer.uses)
        sketch = replace(
            self, regions=Layer(layer.rows or (symbol,), layer.legend | {symbol: region})
        ).squared()
        painted = sketch.regions.painted(patch, symbol)
        changed = painted.rows != sketch.regions.rows or not layer.rows
        return replace(sketch, regions=painted) if changed else self

    def squared(self) -> Self:
        """With a region for every square, where the file left the last to stand for the rest."""
        return replace(self, regions=self._regions_for(self.size, self.league))

    def with_port(self, port: str, at: Point | None) -> Self:
        if at and self.port_at.get(at, port) != port:
            raise RefusalError("Another port is here already.")
        berth = self.ports.get(port) or Berth(self.free_symbol(initials(port)))
        return replace(self, ports=self.ports | {port: replace(berth, at=at)})

    def without_port(self, port: str) -> Self:
        if port == self.home:
            raise RefusalError("A chart needs a home. Make another port home first, with h.")
        ports = {each: berth for each, berth in self.ports.items() if each != port}
        founded = {each: name for each, name in self.founded.items() if each != port}
        return replace(self, ports=ports, founded=founded)

    def with_league(self, league: int) -> Self:
        if league == self.league:
            return self
        return replace(self, league=league, regions=self._regions_for(self.size, league))

    def resized(self, size: Point, shift: Point) -> Self:
        """A port that falls off the edge stays in the legend, to be placed again."""
        if size == self.size:
            return self
        sketch, water = self.knowing(self.open_water)
        sketch = replace(
            sketch,
            ground=sketch.ground.reframed(size, shift, water),
            regions=self._regions_for(size, self.league, shift),
        )
        moved = {port: (x + shift[0], y + shift[1]) for (x, y), port in self.port_at.items()}
        kept = {port: at for port, at in moved.items() if sketch.has(at)}
        ports = {port: Berth(berth.symbol, kept.get(port)) for port, berth in self.ports.items()}
        return replace(sketch, ports=ports)

    def with_edges_drawn(self) -> Self:
        """Blanks around a grid are not read, so an edge that is all spaces needs another symbol."""
        if not (terrain := self.ground.legend.get(" ")):
            return self
        rows, (width, height) = self.drawn.rows, self.size
        east = "".join(row[-1] for row in rows)
        edges = [((0, 0), rows[0]), ((0, height - 1), rows[-1]), ((width - 1, 0), east)]
        others = [s for s, name in self.ground.legend.items() if name == terrain and s != " "]
        sketch, symbol = (self, others[0]) if others else self.with_symbol(terrain)
        corners = {corner: symbol for corner, edge in edges if not edge.strip(" ")}
        return replace(sketch, ground=sketch.ground.stamped(corners))

    def _regions_for(self, size: Point, league: int, shift: Point = (0, 0)) -> Layer:
        """Each new square takes the region that lay at its middle."""
        if not self.regions.rows:
            return self.regions
        columns, rows = (
            np.clip(
                (np.arange(0, length, league) + league // 2 - by) // self.league, 0, old - 1
            ).tolist()
            for length, by, old in zip(size, shift, self.regions.size, strict=True)
        )
        picked = ("".join(map(self.regions.rows[y].__getitem__, columns)) for y in rows)
        return replace(self.regions, rows=tuple(picked))


def sketch_of(
    table: Waters, rows: list[str], open_water: str, founded: dict[str, str] | None = None
) -> Sketch:
    """Faults and all: a symbol that means nothing stays on the ground, to be painted over."""
    width, filler = max(map(len, rows)), " " if " " in table.terrain else GAP
    ground = Layer(tuple(row.ljust(width, filler) for row in rows), dict(table.terrain))
    ports = {port: Berth(symbol, _first(rows, symbol)) for symbol, port in table.ports.items()}
    sketch, water = Sketch(ground, open_water, ports, founded or {}).knowing(open_water)
    sketch = replace(sketch, ground=sketch.ground.stamped(dict.fromkeys(sketch.port_at, water)))
    if isinstance(table, Island):
        return replace(sketch, leagues_from_home=table.leagues_from_home)
    assert isinstance(table, Chart)
    for port in (table.home, *(table.charted or [])):
        sketch = sketch if port in sketch.ports else sketch.with_port(port, None)
    return replace(
        sketch,
        name=table.name,
        league=table.league,
        home=table.home,
        regions=Layer(tuple(table.region_rows), dict(table.regions)),
        charted=table.charted,
        shuffled=table.shuffled,
    )


def _first(rows: list[str], symbol: str) -> Point | None:
    return next(((row.index(symbol), y) for y, row in enumerate(rows) if symbol in row), None)
