"""The true zee of one campaign: a chart with the mods' islands stamped on it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from math import dist

import numpy as np
from numpy.typing import NDArray

from game.chart.areas import room_for
from game.chart.geometry import STRAIGHT, Costs, Mask, Point
from game.chart.routes import UNREACHED, Routes, with_current
from game.content.catalogue import Content
from game.content.schema.places import Terrain, Waters
from game.fate.dice import Dice

Tiles = NDArray[np.int32]
# A tile is saved as one character, counted from here, so that a saved world stays small.
_FIRST_SYMBOL = ord("a")
_SITES_TRIED = 40


@dataclass
class World:
    """Saved whole, so that editing a chart never moves the land under a campaign."""

    name: str
    league: int
    home: str
    ports: dict[str, Point]
    terrain: dict[str, Terrain]
    rows: list[str]
    # The region of each square league, row by row. A chart need have none.
    regions: list[list[str]] = field(default_factory=list)

    @cached_property
    def tiles(self) -> Tiles:
        """Each tile's place in `terrain`."""
        return code_points(self.rows) - _FIRST_SYMBOL

    @cached_property
    def costs(self) -> Costs:
        kinds = [with_current(kind.cost, kind.current) for kind in self.terrain.values()]
        return np.array(kinds, np.int8)[self.tiles]

    @cached_property
    def clear(self) -> Mask:
        return ~self._layer("opaque")

    @cached_property
    def lights(self) -> Mask:
        lights = self._layer("lit")
        for x, y in self.ports.values():
            lights[y, x] = True
        return lights

    @cached_property
    def port_at(self) -> dict[Point, str]:
        return {point: port for port, point in self.ports.items()}

    @cached_property
    def from_home(self) -> Routes:
        return Routes(self.costs, [self.ports[self.home]])

    @property
    def league_length(self) -> int:
        return self.league * STRAIGHT

    def terrain_at(self, point: Point) -> Terrain:
        return list(self.terrain.values())[int(self.tiles[point[1], point[0]])]

    def region_at(self, point: Point) -> str | None:
        """A strip too narrow to have a square of its own belongs to the one beside it."""
        if not self.regions:
            return None
        row = self.regions[min(point[1] // self.league, len(self.regions) - 1)]
        return row[min(point[0] // self.league, len(row) - 1)]

    def leagues_apart(self, one: Point, other: Point) -> float:
        """As the bat flies."""
        return dist(one, other) / self.league

    def terrain_in_use(self) -> list[str]:
        return [name for place, name in enumerate(self.terrain) if (self.tiles == place).any()]

    def is_whole(self) -> bool:
        if len(set(map(len, self.rows))) != 1 or not self.rows[0] or self.home not in self.ports:
            return False
        height, width = self.tiles.shape
        on_chart = all(0 <= x < width and 0 <= y < height for x, y in self.ports.values())
        drawn = self.tiles.min() >= 0 and self.tiles.max() < len(self.terrain)
        return bool(on_chart and drawn and self.league > 0 and all(self.regions))

    def cut_off(self) -> list[str]:
        return [port for port, at in self.ports.items() if self.from_home.distance(at) is None]

    def is_landlocked(self) -> bool:
        return int((self.from_home.distances != UNREACHED).sum()) == 1

    def _layer(self, quality: str) -> Mask:
        by_kind = np.array([getattr(kind, quality) for kind in self.terrain.values()], bool)
        return by_kind[self.tiles]


def draw_chart(content: Content, chart_id: str) -> World:
    chart = content.chart[chart_id]
    tiles, ports = _read_waters(content, chart, content.grids["chart", chart_id])
    regions = [[chart.regions[symbol] for symbol in row] for row in chart.region_rows]
    return World(
        chart.name, chart.league, chart.home, ports, dict(content.terrain), rows_of(tiles), regions
    )


def shuffled_chart(content: Content, chart_id: str, dice: Dice) -> World:
    world, dice = draw_chart(content, chart_id), dice.fork("shuffle")
    for ports in content.chart[chart_id].shuffled:
        sites = [world.ports[port] for port in ports]
        world.ports |= {port: sites.pop(dice.pick(range(len(sites)))) for port in ports}
    return world


def with_islands(content: Content, world: World, dice: Dice) -> World:
    for island_id, island in sorted(content.island.items()):
        if not any(port in world.ports for port in island.ports.values()):
            world = with_island(content, world, island_id, dice.fork(island_id)) or world
    return world


def with_island(content: Content, world: World, island_id: str, dice: Dice) -> World | None:
    """None if the chart has no room for it."""
    island = content.island[island_id]
    stamp, ports = _read_waters(content, island, content.grids["island", island_id])
    height, width = stamp.shape
    nearest, farthest = (leagues * world.league_length for leagues in island.leagues_from_home)
    anchor_x, anchor_y = next(iter(ports.values()), (width // 2, height // 2))

    def in_range(chart: World, corner: Point) -> bool:
        distance = chart.from_home.distance((corner[0] + anchor_x, corner[1] + anchor_y))
        return distance is not None and nearest <= distance <= farthest

    open_water = world.tiles == list(world.terrain).index(content.rules.voyage.open_water)
    sites = [
        at for at in room_for(open_water & ~world.lights, height, width) if in_range(world, at)
    ]
    for _ in range(_SITES_TRIED if sites else 0):
        left, top = dice.pick(sites)
        tiles = world.tiles.copy()
        tiles[top : top + height, left : left + width] = stamp
        placed = world.ports | {port: (left + x, top + y) for port, (x, y) in ports.items()}
        stamped = replace(world, ports=placed, rows=rows_of(tiles))
        # The island's own land may lengthen the way to its port, or close it.
        if not ports or (in_range(stamped, (left, top)) and stamped.cut_off() == world.cut_off()):
            return stamped
    return None


def _read_waters(
    content: Content, legend: Waters, rows: list[str]
) -> tuple[Tiles, dict[str, Point]]:
    drawn, kinds = code_points(rows), list(content.terrain)
    tiles = np.full(drawn.shape, kinds.index(content.rules.voyage.open_water), np.int32)
    for symbol, terrain in legend.terrain.items():
        tiles[drawn == ord(symbol)] = kinds.index(terrain)
    ports = {}
    for symbol, port in legend.ports.items():
        y, x = np.argwhere(drawn == ord(symbol))[0].tolist()
        ports[port] = (x, y)
    return tiles, ports


def code_points(rows: list[str]) -> Tiles:
    return np.frombuffer("".join(rows).encode("utf-32-le"), "<i4").reshape(len(rows), -1)


def rows_of(tiles: Tiles) -> list[str]:
    return [row.tobytes().decode("utf-32-le") for row in (tiles + _FIRST_SYMBOL).astype("<i4")]
