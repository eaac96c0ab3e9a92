"""Shortest routes, by tcod's pathfinder. A cost of 0 cannot be entered."""

from functools import cache

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.chart.geometry import BEARINGS, Costs, Point, Window, grown, step_length

UNREACHED = np.iinfo(np.int32).max
# A tile's cost is its units digit. The tens are the bearing of its current, counted from 1.
_FLOW = 10
_BEARINGS = list(BEARINGS.values())
_Steps = NDArray[np.int8]


def with_current(cost: int, bearing: str | None) -> int:
    return cost + _FLOW * (list(BEARINGS).index(bearing) + 1) if cost and bearing else cost


@cache
def _entering(cost: int, step: Point) -> int:
    """A current carries a ship that is within one point of the compass of it."""
    length, off = step_length((0, 0), step), cost // _FLOW - 1 - _BEARINGS.index(step)
    is_carried = cost > _FLOW and (off + 1) % len(_BEARINGS) <= 2
    return (length + 1) // 2 if is_carried else length * (cost % _FLOW)


def can_step(costs: Costs, start: Point, end: Point) -> bool:
    (x, y), (to_x, to_y) = start, end
    if not (0 <= to_y < costs.shape[0] and 0 <= to_x < costs.shape[1] and costs[to_y, to_x]):
        return False
    # A ship cannot squeeze between two corners of land that touch.
    return x == to_x or y == to_y or bool(costs[y, to_x] or costs[to_y, x])


def step_cost(costs: Costs, start: Point, end: Point) -> int:
    return _entering(costs.item(end[1], end[0]), (end[0] - start[0], end[1] - start[1]))


class Routes:
    """The shortest way from the nearest of `starts` to every tile of `area`.

    With `inward`, distances are those of the way back, which differs where tiles differ in cost.
    """

    def __init__(
        self, costs: Costs, starts: list[Point], area: Window | None = None, inward: bool = False
    ) -> None:
        self.area = area or (slice(0, None), slice(0, None))
        self._search(_steps_over(costs[self.area]), starts, inward)

    def _search(self, steps: _Steps, starts: list[Point], inward: bool) -> None:
        self._finder = tcod.path.Pathfinder(_graph(steps, inward))
        self.distances: NDArray[np.int32] = self._finder.distance
        rows, columns = self.distances.shape
        for row, column in map(self._index, starts):
            if 0 <= row < rows and 0 <= column < columns:
                self._finder.add_root((row, column))
        self._finder.resolve()

    def distance(self, goal: Point) -> int | None:
        row, column = self._index(goal)
        rows, columns = self.distances.shape
        if not (0 <= row < rows and 0 <= column < columns):
            return None
        found: int = self.distances.item(row, column)
        return None if found == UNREACHED else found

    def path(self, goal: Point) -> list[Point]:
        """The steps after the start, or none if there is no way."""
        if self.distance(goal) is None:
            return []
        steps = self._finder.path_to(self._index(goal)).tolist()
        left, top = self.point(0, 0)
        return [(left + column, top + row) for row, column in steps[1:]]

    def point(self, row: int, column: int) -> Point:
        return column + self.area[1].start, row + self.area[0].start

    def _index(self, point: Point) -> tuple[int, int]:
        return point[1] - self.area[0].start, point[0] - self.area[1].start


class WaysBack(Routes):
    """Inward routes over a chart whose water is found piece by piece. A piece costs its size."""

    def __init__(self, shape: tuple[int, ...], goal: Point) -> None:
        self.area = (slice(0, None), slice(0, None))
        self._steps = np.zeros((len(_BEARINGS), shape[0] + 2, shape[1] + 2), np.int8)
        self._search(self._steps, [goal], inward=True)

    def extend(self, costs: Costs, found: Window) -> None:
        """Tiles within `found` have been opened in `costs`."""
        rows, columns = area = grown(found, 1)
        steps = self._steps[:, 1:-1, 1:-1][:, rows, columns]
        # A step also depends on the tiles beside it, so the edge of the piece is no use alone.
        wider = grown(area, 1)
        top, left = 1 + rows.start - wider[0].start, 1 + columns.start - wider[1].start
        now = _steps_over(costs[wider])[:, top : top + steps.shape[1], left : left + steps.shape[2]]
        changed = (now != steps).any(axis=0) & (self.distances[area] != UNREACHED)
        steps[:] = now
        for row, column in (np.argwhere(changed) + np.array([rows.start, columns.start])).tolist():
            self._finder.add_root((row, column), self.distances.item(row, column))
        self._finder.resolve()


@cache
def _entering_table() -> _Steps:
    costs = range(_FLOW * (len(_BEARINGS) + 1))
    return np.array([[_entering(cost, step) for cost in costs] for step in _BEARINGS], np.int8)


def _beside(padded: _Steps, dx: int, dy: int) -> _Steps:
    return padded[1 + dy : padded.shape[0] - 1 + dy, 1 + dx : padded.shape[1] - 1 + dx]


def _steps_over(costs: Costs) -> _Steps:
    """`step_cost` into every tile, by bearing, or 0 unless `can_step`. It has a rim of land."""
    padded = np.zeros((costs.shape[0] + 2, costs.shape[1] + 2), np.intp)
    padded[1:-1, 1:-1] = costs
    steps, water = _entering_table().take(padded, axis=1), (padded > 0).view(np.int8)
    for into, (dx, dy) in zip(steps, _BEARINGS, strict=True):
        room = _beside(water, -dx, -dy)
        if dx and dy:
            room = room & (_beside(water, -dx, 0) | _beside(water, 0, -dy))
        into[1:-1, 1:-1] *= room
    return steps


def _graph(steps: _Steps, inward: bool) -> tcod.path.CustomGraph:
    graph = tcod.path.CustomGraph(_beside(steps[0], 0, 0).shape)
    for into, (dx, dy) in zip(steps, _BEARINGS, strict=True):
        if inward:
            graph.add_edge((-dy, -dx), cost=_beside(into, dx, dy))
        else:
            graph.add_edge((dy, dx), cost=_beside(into, 0, 0))
    return graph
