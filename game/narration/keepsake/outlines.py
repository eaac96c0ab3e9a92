"""Tiles as smooth SVG paths. A tile is one unit wide, and is centred on its own coordinates."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from game.chart.geometry import Mask, Point

# For each side of a tile: the neighbour beyond it, and its two corners, clockwise.
_SIDES = (
    ((0, -1), (0, 0), (1, 0)),
    ((1, 0), (1, 0), (1, 1)),
    ((0, 1), (1, 1), (0, 1)),
    ((-1, 0), (0, 1), (0, 0)),
)
Spot = tuple[float, float]


def outline(tiles: Mask) -> str:
    """To be filled by the even-odd rule."""
    paths = []
    for corners in _loops(tiles):
        # Going by the middle of each side turns a staircase into a slope.
        ring = [_between(*pair, by=-0.5) for pair in pairwise([*corners, corners[0]])]
        paths.append(f"M{_at(_between(ring[-1], ring[0]))}{_curves([*ring, ring[0]])}Z")
    return "".join(paths)


def wake(points: list[Point]) -> str:
    return f"M{_at(points[0])}{_curves(points[1:])}L{_at(points[-1])}"


def _loops(tiles: Mask) -> Iterator[list[Point]]:
    padded, (height, width) = np.pad(tiles, 1), tiles.shape
    onward: dict[Point, list[Point]] = {}
    for (dx, dy), start, end in _SIDES:
        beyond = padded[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]
        for y, x in np.argwhere(tiles & ~beyond).tolist():
            onward.setdefault((x + start[0], y + start[1]), []).append((x + end[0], y + end[1]))
    for corner in onward:
        loop = []
        while onward[corner]:
            loop.append(corner := onward[corner].pop())
        if loop:
            yield loop


def _curves(spots: list[Spot] | list[Point]) -> str:
    return "".join(f"Q{_at(a)} {_at(_between(a, b))}" for a, b in pairwise(spots))


def _between(one: Spot, other: Spot, by: float = 0) -> Spot:
    return (one[0] + other[0]) / 2 + by, (one[1] + other[1]) / 2 + by


def _at(spot: Spot) -> str:
    return f"{spot[0]:g} {spot[1]:g}"
