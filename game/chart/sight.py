"""What a lamp shows."""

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
    rows, columns = np.ogrid[: seen.shape[0], : seen.shape[1]]
    # tcod's own radius is a square.
    return area, seen & ((rows - row) ** 2 + (columns - column) ** 2 <= radius * (radius + 1))
