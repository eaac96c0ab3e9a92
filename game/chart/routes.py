"""Shortest routes, by tcod's pathfinder. A cost of 0 cannot be entered."""

from typing import Any

import numpy as np
import tcod.path
from numpy.typing import NDArray

from game.chart.geometry import BEARINGS, Costs, Point, Window, step_length

UNREACHED = np.iinfo(np.int32).max
# A tile's cost is its units digit. The tens are the bearing of its current, counted from 1.
_FLOW = 10
_BEARINGS = list(BEARINGS.values())


def with_current(cost: int, bearing: str | None) -> int:
    return cost + _FLOW * (list(BEARINGS).index(bearing) + 1) if cost and bearing else cost


def _flows_with(costs: Any, step: Point) -> Any:
    """Whether a current runs within one point of the compass of this step. For one tile or all."""
    off = (costs // _FLOW - 1 - _BEARINGS.index(step)) % len(_BEARINGS)
    return (costs > _FLOW) & ((off <= 1) | (off == len(_BEARINGS) - 1))


def _carried(step: Point) -> int:
    return (step_length((0, 0), step) + 1) // 2


def can_step(costs: Costs, start: Point, end: Point) -> bool:
    (x, y), (to_x, to_y) = start, end
    if not (0 <= to_y < costs.shape[0] and 0 <= to_x < costs.shape[1] and costs[to_y, to_x]):
        return False
    # A ship cannot squeeze between two corners of land that touch.
    return x == to_x or y == to_y or bool(costs[y, to_x] or costs[to_y, x])


def step_cost(costs: Costs, start: Point, end: Point) -> int:
    cost, step = int(costs[end[1], end[0]]), (end[0] - start[0], end[1] - start[1])
    if cost > _FLOW and _flows_with(cost, step):
        return _carried(step)
    return step_length(start, end) * (cost % _FLOW)


class Routes:
    """The shortest way from the nearest of `starts` to every tile of `area`.

    With `inward`, distances are those of the way back, which differs where tiles differ in cost.
    """

    def __init__(
        self, costs: Costs, starts: list[Point], area: Window | None = None, inward: bool = False
    ) -> None:
        self.area = area or (slice(0, None), slice(0, None))
        self._finder = tcod.path.Pathfinder(_graph(costs[self.area], inward))
        for start in starts:
            self._finder.add_root(self._index(start))
        self._finder.resolve()
        self.distances: Costs = self._finder.distance

    def distance(self, goal: Point) -> int | None:
        row, column = self._index(goal)
        rows, columns = self.distances.shape
        if not (0 <= row < rows and 0 <= column < columns):
            return None
        found = int(self.distances[row, column])
        return None if found == UNREACHED else found

    def path(self, goal: Point) -> list[Point]:
        """The steps after the start, or none if there is no way."""
        if self.distance(goal) is None:
            return []
        steps = self._finder.path_to(self._index(goal)).tolist()
        return [self.point(row, column) for row, column in steps[1:]]

    def point(self, row: int, column: int) -> Point:
        return column + self.area[1].start, row + self.area[0].start

    def _index(self, point: Point) -> tuple[int, int]:
        return point[1] - self.area[0].start, point[0] - self.area[1].start


def _graph(costs: Costs, inward: bool) -> tcod.path.CustomGraph:
    graph = tcod.path.CustomGraph(costs.shape)
    rows, columns = costs.shape
    padded = np.zeros((rows + 2, columns + 2), dtype=np.int8)
    padded[1:-1, 1:-1] = costs

    def beside(dx: int, dy: int) -> NDArray[np.int8]:
        return padded[1 + dy : rows + 1 + dy, 1 + dx : columns + 1 + dx]

    here = np.ascontiguousarray(beside(0, 0))
    has_currents = bool((here > _FLOW).any())
    for dx, dy in BEARINGS.values():
        # The rule of `can_step`, for every tile at once.
        room = beside(dx, 0) | beside(0, dy) if dx and dy else None
        cost = beside(-dx, -dy) * (here > 0) if inward else here
        length = step_length((0, 0), (dx, dy))
        graph.add_edge(
            (dy, dx), length, cost=cost % _FLOW if has_currents else cost, condition=room
        )
        if has_currents:
            carried = _flows_with(cost, (-dx, -dy) if inward else (dx, dy)).astype(np.int8)
            graph.add_edge((dy, dx), _carried((dx, dy)), cost=carried, condition=room)
    return graph
