"""Which part of the chart is in view."""

from dataclasses import dataclass
from math import floor

import numpy as np

from game.chart.geometry import Point
from game.ui.panels.grounds import Places


@dataclass
class Camera:
    """Holds still while it can, since scrolling repaints every row."""

    # The least `zoom`.
    closest: float = 1
    left: int = 0
    top: int = 0
    # Tiles to a cell, along each side.
    zoom: float = 0
    _cells: Point = (0, 0)

    def frame(self, points: list[Point], cells: Point, chart: Point, margin: int) -> None:
        """Shows all the points, drawing back if it must. `cells` and `chart` are sizes."""
        (low_x, high_x), (low_y, high_y) = _bounds(points)
        zoom = max(zoom_for(points, cells), self.closest)
        moved, self.zoom, self._cells = (zoom, cells) != (self.zoom, self._cells), zoom, cells
        self.left = self._edge(self.left, low_x, high_x, cells[0], chart[0], margin, moved)
        self.top = self._edge(self.top, low_y, high_y, cells[1], chart[1], margin, moved)

    def cell_of(self, point: Point) -> Point:
        x, y = self.place_of(point)
        return floor(x), floor(y)

    def place_of(self, point: Point) -> tuple[float, float]:
        """Of the middle of a tile, in cells."""
        return (point[0] + 0.5 - self.left) / self.zoom, (point[1] + 0.5 - self.top) / self.zoom

    def tile_at(self, cell: Point) -> Point:
        x, y = (floor((each + 0.5) * self.zoom) for each in cell)
        return self.left + x, self.top + y

    def places(self, border: int = 0) -> tuple[Places, Places]:
        """The columns and the rows in view, and so many cells more on each side."""
        xs, ys = (
            edge + np.floor(self.zoom * (np.arange(-border, cells + border) + 0.5)).astype(int)
            for edge, cells in zip((self.left, self.top), self._cells, strict=True)
        )
        return xs, ys

    def _edge(
        self, edge: int, low: int, high: int, cells: int, size: int, margin: int, moved: bool
    ) -> int:
        span = floor(cells * self.zoom)
        if span >= size:
            return (size - span) // 2
        margin = min(margin, (span - (high - low) - 1) // 2)
        if moved or low - edge < margin or edge + span - 1 - high < margin:
            edge = (low + high - span + 1) // 2
        return max(min(edge, size - span), 0)


def zoom_for(points: list[Point], cells: Point) -> float:
    spans = (high - low for low, high in _bounds(points))
    return max((span + 1) / max(room - 2, 1) for span, room in zip(spans, cells, strict=True))


def _bounds(points: list[Point]) -> list[tuple[int, int]]:
    return [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
