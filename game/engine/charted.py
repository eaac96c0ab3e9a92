"""The zee as the players know it."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from game.chart.areas import richest_darkness
from game.chart.fog import Fog
from game.chart.geometry import Costs, Mask, Point, Window, window
from game.chart.routes import UNREACHED, Routes, step_cost
from game.chart.sight import lamp_light
from game.content.schema.places import Terrain
from game.content.world import Tiles, World

UNKNOWN = -1
_ROUTES_KEPT = 16
_TILES_BEYOND_THE_KNOWN = 8


class Charted:
    """Answers only from tiles that have been seen and ports that have been heard of."""

    def __init__(self, world: World, fog: Fog, known_ports: list[str]) -> None:
        self._world = world
        self._known_ports = known_ports
        self._routes: dict[tuple[tuple[Point, ...], bool, bool], Routes] = {}
        self._edition = (-1, -1)
        self._costs = {dark: np.full(fog.known.shape, dark, np.int32) for dark in (False, True)}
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
        return {port: self._world.ports[port] for port in self._known_ports}

    def tiles(self, area: Window) -> Tiles:
        """Each tile's place in `terrain`, or UNKNOWN."""
        return np.where(self.fog.known[area], self._world.tiles[area], UNKNOWN)

    def terrain_at(self, point: Point) -> Terrain | None:
        return self._world.terrain_at(point) if self.fog.known[point[1], point[0]] else None

    def light(self, at: Point, radius: int) -> tuple[Window, Mask]:
        area, lit = lamp_light(self._world.clear, at, radius)
        return area, lit & self.fog.known[area]

    def routes(self, starts: Iterable[Point], dark: bool = False, inward: bool = False) -> Routes:
        """Over known water; or, if `dark`, taking every unknown tile for open zee."""
        self._catch_up()
        key = (tuple(starts), dark, inward)
        if key not in self._routes:
            if len(self._routes) >= _ROUTES_KEPT:
                self._routes.clear()
            self._routes[key] = Routes(self.costs(dark), list(key[0]), self._area, inward)
        return self._routes[key]

    @property
    def to_home(self) -> Routes:
        return self.routes([self._world.ports[self.home]], inward=True)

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
        routes = self.to_home
        reached, unknown = routes.distances != UNREACHED, ~self.fog.known[routes.area]
        return any(
            (near[1:] & far[:-1]).any() or (near[:, 1:] & far[:, :-1]).any()
            for near, far in ((reached, unknown), (unknown, reached))
        )

    def way_into_the_dark(self, start: Point, lamp: int) -> list[Point]:
        routes = self.routes([start], dark=True)
        goal = richest_darkness(self.fog.known, routes, lamp, self.league_length)
        return routes.path(goal) if goal else []

    def _catch_up(self) -> None:
        edition = (self.fog.edition, len(self._known_ports))
        if edition == self._edition:
            return
        self._edition = edition
        self._routes.clear()
        known = self.fog.known
        # Routes are sought only around what is known, so a large chart costs no more at first.
        xs = [*np.flatnonzero(known.any(axis=0))[[0, -1]], *(x for x, _ in self.ports.values())]
        ys = [*np.flatnonzero(known.any(axis=1))[[0, -1]], *(y for _, y in self.ports.values())]
        low, high = (int(min(xs)), int(min(ys))), (int(max(xs)), int(max(ys)))
        self._area = window(low, high, _TILES_BEYOND_THE_KNOWN)
        seen, costs = known[self._area], self._world.costs[self._area]
        self._costs[False][self._area] = costs * seen
        self._costs[True][self._area] = np.where(seen, costs, 1)
