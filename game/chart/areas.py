"""Questions about whole patches of the chart."""

import numpy as np

from game.chart.geometry import Costs, Mask, Point, Window, window
from game.chart.routes import UNREACHED, Routes


def count_within(mask: Mask, height: int, width: int) -> Costs:
    """How many tiles are set in each box of this size, by the box's top left corner."""
    sums = np.zeros((mask.shape[0] + 1, mask.shape[1] + 1), dtype=np.int32)
    sums[1:, 1:] = mask.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
    below, above = sums[height:], sums[:-height]
    counts: Costs = below[:, width:] - below[:, :-width] - above[:, width:] + above[:, :-width]
    return counts


def bounds_of(mask: Mask, area: Window) -> Window | None:
    """The least box around the tiles of `area` that are set."""
    xs, ys = (np.flatnonzero(mask[area].any(axis=n)) + area[1 - n].start for n in (0, 1))
    return window((int(xs[0]), int(ys[0])), (int(xs[-1]), int(ys[-1])), 0) if xs.size else None


def room_for(open_water: Mask, height: int, width: int) -> list[Point]:
    """The top left corners at which a box would lie in open water, with a channel all round."""
    if height + 2 > open_water.shape[0] or width + 2 > open_water.shape[1]:
        return []
    clear = count_within(open_water, height + 2, width + 2) == (height + 2) * (width + 2)
    return [(x + 1, y + 1) for y, x in np.argwhere(clear).tolist()]


def richest_darkness(known: Mask, routes: Routes, radius: int, detour: int) -> Point | None:
    """The unknown tile that would show the most for the distance; `detour` favours far ones."""
    unknown = ~known[routes.area]
    candidates = unknown & (routes.distances != UNREACHED)
    if not candidates.any():
        return None
    shown = count_within(np.pad(unknown, radius), 2 * radius + 1, 2 * radius + 1)
    worth = np.where(candidates, shown / (routes.distances.astype(float) + detour), -1.0)
    return routes.point(*divmod(int(worth.argmax()), worth.shape[1]))
