"""The tiles that each tool covers."""

from dataclasses import dataclass

import numpy as np

from game.chart.geometry import Mask, Point


@dataclass(frozen=True)
class Patch:
    """`corner` is where the mask's top left tile lies. All of the mask is on the chart."""

    mask: Mask
    corner: Point = (0, 0)


def box(one: Point, other: Point) -> Patch:
    (left, right), (top, bottom) = (sorted(axis) for axis in zip(one, other, strict=True))
    return Patch(np.ones((bottom - top + 1, right - left + 1), bool), (left, top))


def line(start: Point, end: Point, reach: int, size: Point) -> Patch:
    """It never steps diagonally, since a ship cannot follow a channel that does."""
    (left, right), (top, bottom) = (
        (max(min(ends) - reach, 0), min(max(ends) + reach + 1, length))
        for *ends, length in zip(start, end, size, strict=True)
    )
    mask = np.zeros((bottom - top, right - left), bool)
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
    points = (np.linspace(start, end, steps + 1).round().astype(int) - (left, top)).tolist()
    for (x, y), (_, last_y) in zip(points, [points[0], *points], strict=False):
        upper, lower = sorted((y, last_y))
        mask[max(upper - reach, 0) : lower + reach + 1, max(x - reach, 0) : x + reach + 1] = True
    return Patch(mask, (left, top))


def joined_to(alike: Mask, start: Point) -> Patch:
    """Side to side. It joins whole runs of a row, since a route to every tile is far slower."""
    begins = alike.copy()
    begins[:, 1:] &= ~alike[:, :-1]
    runs = begins.cumsum(dtype=np.int32).reshape(alike.shape)
    meet = alike[:-1] & alike[1:] & (begins[:-1] | begins[1:])
    pairs = np.array([runs[:-1][meet], runs[1:][meet]])
    # Each run points to the first that it is known to be joined to.
    first = np.arange(runs[-1, -1] + 1)
    while (apart := first[pairs[0]] != first[pairs[1]]).any():
        pairs = first[pairs[:, apart]]
        np.minimum.at(first, pairs.max(axis=0), pairs.min(axis=0))
        while (first != (further := first[first])).any():
            first = further
    return Patch(alike & (first == first[runs[start[1], start[0]]])[runs])
