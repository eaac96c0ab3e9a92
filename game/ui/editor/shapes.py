"""The tiles that each tool covers."""

from dataclasses import dataclass

import numpy as np

from game.chart.geometry import Mask, Point
from game.chart.routes import UNREACHED, Routes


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
    """As far as a ship could go, if only the tiles that are alike were water."""
    return Patch(Routes(alike.astype(np.int32), [start]).distances != UNREACHED)
