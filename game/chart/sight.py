"""What a lamp shows."""

from functools import cache

import numpy as np
import tcod.constants
import tcod.map

from game.chart.geometry import Mask, Point, Window, window


def lamp_light(clear: Mask, at: Point, radius: int) -> tuple[Window, Mask]:
    """The lit tiles around `at`, within a small window so that a large chart costs no more."""
    area = window(at, at, radius)
    row, column = at[1] - area[0].start, at[0] - area[1].start
    seen = tcod.map.compute_fov(
        clear[area], (row, column), algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    )
    return area, seen & _disc(radius)[radius - row :, radius - column :][: len(seen), : len(seen.T)]


@cache
def _disc(radius: int) -> Mask:
    """tcod's own radius is a square."""
    rows, columns = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    disc: Mask = rows**2 + columns**2 <= radius * (radius + 1)
    return disc
