"""Smooth random fields, by tcod's noise."""

import numpy as np
import tcod.noise
from numpy.typing import NDArray


def field(shape: tuple[int, ...], seed: int, feature: float) -> NDArray[np.float32]:
    """From -1 to 1, with hills about `feature` tiles across."""
    noise = tcod.noise.Noise(2, implementation=tcod.noise.Implementation.FBM, octaves=3, seed=seed)
    return noise[tcod.noise.grid(shape[::-1], 1 / feature, origin=(0, 0))]
