"""Charts drawn as text: `#` is land, `~` costs double, `%` is fog, and letters mark points."""

import numpy as np


def tiles(drawing):
    return np.array([list(row) for row in drawing.split()])


def costs(drawing):
    drawn = tiles(drawing)
    return np.select([drawn == "#", drawn == "~"], [0, 2], 1).astype(np.int32)


def find(drawing, symbol):
    y, x = np.argwhere(tiles(drawing) == symbol)[0].tolist()
    return x, y
