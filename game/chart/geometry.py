"""Points, bearings and distances."""

import math

import numpy as np
from numpy.typing import NDArray

Point = tuple[int, int]
Mask = NDArray[np.bool_]
Costs = NDArray[np.int8]
Window = tuple[slice, slice]

# Distance is counted in fifths of a tile, so that a diagonal (7) is nearly true and still whole.
STRAIGHT, DIAGONAL = 5, 7

BEARINGS: dict[str, Point] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}


def step_length(start: Point, end: Point) -> int:
    return DIAGONAL if start[0] != end[0] and start[1] != end[1] else STRAIGHT


def bearing(start: Point, end: Point) -> str:
    eighths = math.atan2(end[0] - start[0], start[1] - end[1]) / (math.pi / 4)
    return list(BEARINGS)[round(eighths) % len(BEARINGS)]


def window(low: Point, high: Point, margin: int) -> Window:
    """The box from `low` to `high`, and `margin` tiles more. Numpy trims the far edges."""
    return (
        slice(max(low[1] - margin, 0), high[1] + margin + 1),
        slice(max(low[0] - margin, 0), high[0] + margin + 1),
    )


def grown(area: Window, margin: int) -> Window:
    rows, columns = area
    return window((columns.start, rows.start), (columns.stop - 1, rows.stop - 1), margin)


def around(*areas: Window) -> Window:
    """The least box that holds them all."""
    rows, columns = (
        slice(min(span.start for span in spans), max(span.stop for span in spans))
        for spans in zip(*areas, strict=True)
    )
    return rows, columns


def overlap(one: Window, other: Window) -> Window:
    rows, columns = (
        slice(max(a.start, b.start), min(a.stop, b.stop)) for a, b in zip(one, other, strict=True)
    )
    return rows, columns
