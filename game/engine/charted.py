"""The zee as the players know it."""

from itertools import pairwise

import numpy as np

from game.chart.areas import bounds_of, richest_darkness
from game.chart.fog import Fog
from game.chart.geometry import Costs, Mask, Point, Window, around, grown, overlap, window
from game.chart.routes import UNREACHED, Routes, WaysBack, step_cost
from game.chart.sight import lamp_light
from game.content.schema.places import Terrain
from game.content.world import Tiles, World

UNKNOWN = -1
_ROUTES_KEPT = 16
_TILES_BEYOND_THE_KNOWN = 8
# On a large chart, routes are sought this many tiles around the ship, and farther only at need.
_HORIZON = 64


class Charted:
    """Answers only from tiles that have been seen and ports that have been heard of."""

    def __init__(self, world: World, fog: Fog, known_ports: list[str]) -> None:
        self._world = world
        self._known_ports = known_ports
        self._ports: dict[str, Point] = {}
        self._routes: dict[tuple[object, ...], Routes] = {}
        self._edition: int | None = None
        self._costs = {dark: np.full(fog.known.shape, dark, np.int8) for dark in (False, True)}
        self._to_home = WaysBack(fog.known.shape, world.ports[world.home])
        self._seen = window(world.ports[world.home], world.ports[world.home], 0)
        self._heard = self._seen
        self._unsearched: Window | None = None
        self._whole: tuple[object, Window] = None, self._seen
        # An unknown tile beside water that the ship can reach.
        self._unknown_water: Point | None = None
        self._looked_from: set[tuple[Point, int]] = set()
        self.fog = fog
        self.name = world.name
        self.home = world.home
        self.league = world.league
        self.league_length = world.league_length
        self.terrain = list(world.terrain)
        self.regions = world.regions
        self.region_at = world.region_at
        self.leagues_apart = world.leagues_apart

    @property
    def ports(self) -> dict[str, Point]:
        if len(self._ports) != len(self._known_ports):
            self._ports = {port: self._world.ports[port] for port in self._known_ports}
            self._heard = around(*(window(at, at, 0) for at in self._ports.values()))
        return self._ports

    def tiles(self, area: Window) -> Tiles:
        """Each tile's place in `terrain`, or UNKNOWN."""
        return np.where(self.fog.known[area], self._world.tiles[area], UNKNOWN)

    def terrain_at(self, point: Point) -> Terrain | None:
        return self._world.terrain_at(point) if self.fog.known[point[1], point[0]] else None

    def light(self, at: Point, radius: int) -> tuple[Window, Mask]:
        area, lit = lamp_light(self._world.clear, at, radius)
        return area, lit & self.fog.known[area]

    def look(self, at: Point, radius: int) -> bool:
        """Lifts the fog from what a lamp shows, and returns whether any of that was new."""
        if (at, radius) in self._looked_from:
            return False
        self._looked_from.add((at, radius))
        return self.fog.lift(*lamp_light(self._world.clear, at, radius))

    def routes(self, start: Point, dark: bool = False) -> Routes:
        """Out to the horizon, over known water; or, if `dark`, taking unknown tiles for zee."""
        return self._search((start,), self._area_near(start), dark)

    def way_within(self, start: Point, goal: Point, tiles: int) -> list[Point]:
        """Over known water no farther than so many tiles from the start."""
        return self._search(
            (start,), overlap(self._area(), window(start, start, tiles)), False
        ).path(goal)

    def way(self, start: Point, goal: Point, dark: bool = False) -> list[Point]:
        """The steps after the start, or none if there is no way."""
        between = around(window(start, start, _HORIZON), window(goal, goal, _HORIZON))
        for area in (self._area_near(start), overlap(between, self._area()), self._area()):
            if (routes := self._search((start,), area, dark)).distance(goal) is not None:
                return routes.path(goal)
        return []

    def distance(self, start: Point, goal: Point, dark: bool = False) -> int:
        """Beyond the horizon, it is as the bat flies."""
        return self.routes(start, dark).distance(goal) or self._as_the_bat_flies(start, goal)

    def distance_to_nearest(self, start: Point, goals: list[Point], dark: bool) -> int:
        """For many starts and the same goals. Beyond the horizon, it is as the bat flies."""
        if start in goals:
            return 0
        if goals == [self.ports[self.home]] and not dark:
            return self.to_home.distance(start) or 0
        routes = self._search(tuple(goals), self._area_near(start), dark, inward=True)
        return routes.distance(start) or min(self._as_the_bat_flies(start, at) for at in goals)

    @property
    def to_home(self) -> Routes:
        self._catch_up()
        if self._unsearched:
            self._to_home.extend(self._costs[False], self._unsearched)
            self._unsearched = None
        return self._to_home

    def costs(self, dark: bool) -> Costs:
        self._catch_up()
        return self._costs[dark]

    def length(self, start: Point, route: list[Point]) -> int:
        costs = self.costs(dark=True)
        return sum(step_cost(costs, here, there) for here, there in pairwise([start, *route]))

    def leagues(self, distance: int) -> int:
        """Rounded up."""
        return max(0, -(-distance // self.league_length))

    def has_unknown_water(self) -> bool:
        if not self._unknown_water or self.fog.known[self._unknown_water[::-1]]:
            area = self._area()
            reached = np.pad(self.to_home.distances[area] != UNREACHED, 1)
            beside = reached[2:, 1:-1] | reached[:-2, 1:-1] | reached[1:-1, 2:] | reached[1:-1, :-2]
            edge = np.flatnonzero(beside & ~self.fog.known[area])
            if not edge.size:
                return False
            row, column = divmod(int(edge[edge.size // 2]), beside.shape[1])
            self._unknown_water = column + area[1].start, row + area[0].start
        return True

    def way_into_the_dark(self, start: Point, lamp: int) -> list[Point]:
        for area in (self._area_near(start), self._area()):
            routes = self._search((start,), area, dark=True)
            if goal := richest_darkness(self.fog.known, routes, lamp, self.league_length):
                return routes.path(goal)
        return []

    def _as_the_bat_flies(self, start: Point, goal: Point) -> int:
        return round(self.leagues_apart(start, goal) * self.league_length)

    def _area(self) -> Window:
        """Around all that has been seen or heard of."""
        self._catch_up()
        key = self._edition, len(self.ports)
        if self._whole[0] != key:
            self._whole = key, grown(around(self._seen, self._heard), _TILES_BEYOND_THE_KNOWN)
        return self._whole[1]

    def _area_near(self, at: Point) -> Window:
        rows, columns = area = self._area()
        if max(rows.stop - rows.start, columns.stop - columns.start) <= 2 * _HORIZON:
            return area
        return overlap(area, window(at, at, _HORIZON))

    def _search(
        self, starts: tuple[Point, ...], area: Window, dark: bool, inward: bool = False
    ) -> Routes:
        rows, columns = area
        key = starts, rows.start, rows.stop, columns.start, columns.stop, dark, inward
        if key not in self._routes:
            if len(self._routes) >= _ROUTES_KEPT:
                del self._routes[next(iter(self._routes))]
            self._routes[key] = Routes(self._costs[dark], list(starts), area, inward)
        return self._routes[key]

    def _catch_up(self) -> None:
        """With the fog, and only where it has lifted."""
        lifted = self.fog.lifted
        if self._edition == len(lifted):
            return
        height, width = self.fog.known.shape
        whole = slice(0, height), slice(0, width)
        news = whole if self._edition is None else around(*lifted[self._edition :])
        self._edition = len(lifted)
        self._routes.clear()
        area = bounds_of(self.fog.known, news) or self._seen
        self._seen = around(self._seen, area)
        seen, costs = self.fog.known[area], self._world.costs[area]
        self._costs[False][area] = costs * seen
        self._costs[True][area] = np.where(seen, costs, 1)
        self._unsearched = around(area, self._unsearched or area)
