"""What each tile of the chart looks like: its terrain, its region, its light and its relief."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from game.chart.geometry import Mask, Point, Window
from game.content.world import Tiles
from game.engine.view import View
from game.ui.looks import GLOW, LAMP_EDGE, LAMP_HEART

Places = NDArray[np.int64]


class Grounds:
    """A ground is a place in `looks`. The first two are the unknown, and what is off the chart."""

    UNKNOWN, BEYOND = 0, 1

    def __init__(self, view: View) -> None:
        charted, content = view.charted, view.content
        self.view = view
        names = sorted({region for row in charted.regions for region in row})
        self.looks = ["unknown", "beyond", *charted.terrain]
        self.terrain = [None, None, *(content.terrain[name] for name in charted.terrain)]
        # By region and then terrain.
        self._table = np.tile(np.arange(2, len(self.looks)), (max(len(names), 1), 1))
        plain = (content.rules.voyage.open_water, content.rules.generation.land)
        for number, name in enumerate(names):
            region = content.region[name]
            for terrain, look in zip(plain, (region.water, region.land), strict=True):
                self._table[number, charted.terrain.index(terrain)] = len(self.looks)
                self.looks.append(look)
                self.terrain.append(content.terrain[terrain])
        self._squares = np.array(
            [[names.index(each) for each in row] for row in charted.regions] or [[0]]
        )
        self.is_land = np.array([bool(kind and not kind.cost) for kind in self.terrain])
        self._is_lit = np.array([bool(kind and kind.lit) for kind in self.terrain])

    def at(self, xs: Places, ys: Places, known: Mask) -> Tiles:
        """For any columns and rows, which may run off the chart."""
        rows, columns = known.shape
        area = np.ix_(ys.clip(0, rows - 1), xs.clip(0, columns - 1))
        squares = tuple(
            np.minimum(places // self.view.charted.league, count - 1)
            for places, count in zip(area, self._squares.shape, strict=True)
        )
        seen = self._table[self._squares[squares], self.view.charted.tiles(cast(Window, area))]
        is_on_the_chart = (area[0] == ys[:, None]) & (area[1] == xs)
        return np.where(is_on_the_chart, np.where(known[area], seen, self.UNKNOWN), self.BEYOND)

    def relief(self, grounds: Tiles, xs: Places, ys: Places) -> Mask:
        """Water along a shore, and a scatter of the land."""
        land = self.is_land[grounds]
        scatter = (xs * 73 ^ ys[:, None] * 151) * (xs + 3 * ys[:, None] + 7) % 7 < 3
        relief: Mask = np.where(land, scatter, _spread(land, 1) & (grounds > self.BEYOND))
        return relief

    def lights(self, grounds: Tiles, corner: Point, ship: Point) -> Tiles:
        """For tiles side by side. Ports and beacons light as far as they keep Terror off."""
        view, (left, top), (rows, columns) = self.view, corner, grounds.shape
        beacons = self._is_lit[grounds]
        for x, y in view.charted.ports.values():
            if 0 <= x - left < columns and 0 <= y - top < rows:
                beacons[y - top, x - left] = grounds[y - top, x - left] != self.UNKNOWN
        lights = _spread(beacons, view.rules.terror.light_reaches) * np.int32(GLOW)
        area, lit = view.charted.light(ship, view.lamp_radius)
        ys, xs = np.nonzero(lit)
        xs, ys = xs + area[1].start, ys + area[0].start
        far = np.hypot(xs - ship[0], ys - ship[1]) / (view.rules.voyage.lamp + 0.5)
        far += 0.5 * (not view.state.lamp_lit)
        steps = LAMP_HEART - LAMP_EDGE + 1
        level = np.maximum(LAMP_HEART - (np.maximum(far - 0.05, 0) * steps).astype(int), LAMP_EDGE)
        inside = (xs >= left) & (xs < left + columns) & (ys >= top) & (ys < top + rows)
        lights[ys[inside] - top, xs[inside] - left] = level[inside]
        return np.where(grounds > self.BEYOND, lights, 0)


def _spread(mask: Mask, reach: int) -> Mask:
    """Each step is a cross, and every second a square, which together come out nearly round."""
    for step in range(reach):
        wider = mask.copy()
        wider[:, 1:] |= mask[:, :-1]
        wider[:, :-1] |= mask[:, 1:]
        source = wider.copy() if step % 2 else mask
        wider[1:] |= source[:-1]
        wider[:-1] |= source[1:]
        mask = wider
    return mask
