"""A new zee for each seed, with the usual chart's size, regions and ports."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from math import dist
from typing import Any

import numpy as np

from game.chart import noise
from game.chart.areas import count_within
from game.chart.geometry import BEARINGS, Point
from game.content.catalogue import Content
from game.content.survey import shortcomings
from game.content.world import World, draw_chart, rows_of
from game.fate.dice import Dice

RANDOM = "random"
_TRIES = 40
_SITES_COMPARED = 12
_LAND_ACROSS, _PATCHES_ACROSS = 11.0, 9.0
# Of the water: the share that is the region's hazard, and as much again of the common ones.
_PATCH_SHARE = 0.06
_LEAGUES_A_SPOT, _LEAGUES_A_CURRENT = 7, 14


def generate(content: Content, dice: Dice) -> World:
    usual = draw_chart(content, content.rules.start.chart)
    for attempt in range(_TRIES):
        world = _Draft(content, usual, dice.fork(f"chart/{attempt}")).finish()
        if world and not shortcomings(content, world):
            return world
    # No draft would do, as when a mod's ports are too many to fit. The usual chart has them all.
    return usual


class _Draft:
    def __init__(self, content: Content, usual: World, dice: Dice) -> None:
        self._content, self._usual, self._dice = content, usual, dice
        self._rules, self._kinds = content.rules.generation, list(content.terrain)
        self._water = self._kinds.index(content.rules.voyage.open_water)
        self._land = self._kinds.index(self._rules.land)
        self._tiles = np.full(usual.tiles.shape, self._water, np.int32)

    def finish(self) -> World | None:
        """None if this land leaves no room for the ports."""
        self._raise_land()
        height, width = self._tiles.shape
        west = [
            (x, y) for x, y in self._coast() if x < width // 8 and height // 4 < y < 3 * height // 4
        ]
        if not west:
            return None
        home = self._dice.pick(west)
        regions = self._regions(home)
        self._scatter(self._world({}, regions), home)
        ports = self._place_ports(self._world({self._usual.home: home}, regions))
        return self._world(ports, regions) if ports else None

    def _world(self, ports: dict[str, Point], regions: list[list[str]]) -> World:
        return replace(
            self._usual,
            name="An Uncharted Zee",
            ports=ports,
            rows=rows_of(self._tiles),
            regions=regions,
        )

    def _noise(self, across: float) -> Any:
        return noise.field(self._tiles.shape, self._dice.pick(range(2**31)), across)

    def _raise_land(self) -> None:
        ys, xs = np.indices(self._tiles.shape)
        to_edge = np.minimum.reduce([ys, xs, ys[::-1], xs[:, ::-1]])
        heights = self._noise(_LAND_ACROSS)
        shore = np.percentile(heights, 100 - self._rules.land_percent)
        self._tiles[
            (heights + 3.0 / (1 + to_edge) ** 1.5 > shore + 0.05) | (to_edge == 0)
        ] = self._land

    def _coast(self) -> list[Point]:
        beside_land = count_within(np.pad(self._tiles == self._land, 1), 3, 3) > 0
        return [(x, y) for y, x in np.argwhere(beside_land & (self._tiles == self._water)).tolist()]

    def _regions(self, home: Point) -> list[list[str]]:
        """Each lies about where it does on the usual chart, since the stories know their way."""
        usual, centres = self._usual, {}
        if not (own := usual.region_at(usual.ports[usual.home])):
            return []
        rows, columns = len(usual.regions), len(usual.regions[0])
        for region in dict.fromkeys(chain(*usual.regions)):
            y, x = np.argwhere(np.array(usual.regions) == region).mean(axis=0).tolist()
            centres[region] = (x + self._dice.face(), y + self._dice.face())
        centres[own] = (home[0] // usual.league, home[1] // usual.league)
        return [
            [min(centres, key=lambda region: dist(centres[region], (x, y))) for x in range(columns)]
            for y in range(rows)
        ]

    def _scatter(self, world: World, home: Point) -> None:
        tiles, dice, rules = self._tiles, self._dice, self._rules
        depths = self._noise(_PATCHES_ACROSS)
        low, high = np.quantile(depths, [_PATCH_SHARE, 1 - _PATCH_SHARE])
        for y, x in np.argwhere(
            ((depths < low) | (depths > high)) & (tiles == self._water)
        ).tolist():
            region = world.region_at((x, y))
            own = self._content.region[region].hazards if region and depths[y, x] > high else []
            if kinds := own or rules.patches:
                tiles[y, x] = self._kinds.index(kinds[(x // (3 * world.league)) % len(kinds)])
        squares, (height, width) = tiles.size // world.league**2, tiles.shape
        for kinds, count in (
            (rules.currents, squares // _LEAGUES_A_CURRENT),
            (rules.spots, squares // _LEAGUES_A_SPOT),
        ):
            for _ in range(count * bool(kinds)):
                self._lay(
                    dice.pick(kinds),
                    (dice.pick(range(width)), dice.pick(range(height))),
                    2 * world.league,
                )
        tiles[home[1], home[0]] = self._water

    def _lay(self, kind: str, at: Point, length: int) -> None:
        """A current is a strip along its own bearing, and anything else one tile."""
        flow = self._content.terrain[kind].current
        dx, dy = BEARINGS[flow] if flow else (0, 0)
        for step in range(length if flow else 1):
            x, y = max(at[0] + dx * step, 0), max(at[1] + dy * step, 0)
            patch = self._tiles[y : y + 1 + bool(flow), x : x + 1 + bool(flow)]
            patch[patch == self._water] = self._kinds.index(kind)

    def _place_ports(self, world: World) -> dict[str, Point] | None:
        content, ports = self._content, dict(world.ports)
        distances = {at: far for at in self._coast() if (far := world.from_home.distance(at))}
        near = content.rules.voyage.home_waters * world.league_length
        charted = content.chart[content.rules.start.chart].charted or []
        by_region: dict[str | None, list[Point]] = {}
        for at, far in distances.items():
            by_region.setdefault(world.region_at(at) if far > near else RANDOM, []).append(at)
        for port in [each for each in self._usual.ports if each not in ports]:
            region = self._usual.region_at(self._usual.ports[port])
            if not (sites := by_region.get(RANDOM if port in charted else region)):
                return None
            site = _farthest(
                [self._dice.pick(sites) for _ in range(_SITES_COMPARED)], ports.values()
            )
            if min(dist(site, at) for at in ports.values()) < world.league / 2:
                return None
            ports[port] = site
        return ports


def _farthest(sites: list[Point], others: Iterable[Point]) -> Point:
    taken = list(others)
    return max(sites, key=lambda site: min(dist(site, at) for at in taken))
