"""Which part of the chart is in view."""

from dataclasses import dataclass

import numpy as np

from game.chart.geometry import Point
from game.ui.panels.grounds import Places


@dataclass
class Camera:
    """Holds still while it can, since scrolling repaints every row."""

    left: int = 0
    top: int = 0
    # Tiles to a cell, along each side.
    zoom: int = 0
    _cells: Point = (0, 0)

    def frame(self, points: list[Point], cells: Point, chart: Point, margin: int) -> None:
        """Shows all the points, drawing back if it must. `cells` and `chart` are sizes."""
        (low_x, high_x), (low_y, high_y) = _bounds(points)
        zoom = zoom_for(points, cells)
        moved, self.zoom, self._cells = (zoom, cells) != (self.zoom, self._cells), zoom, cells
        self.left = self._edge(self.left, low_x, high_x, cells[0], chart[0], margin, moved)
        self.top = self._edge(self.top, low_y, high_y, cells[1], chart[1], margin, moved)

    def cell_of(self, point: Point) -> Point:
        return (point[0] - self.left) // self.zoom, (point[1] - self.top) // self.zoom

    def tile_at(self, cell: Point) -> Point:
        return self.left + cell[0] * self.zoom, self.top + cell[1] * self.zoom

    def places(self, border: int = 0) -> tuple[Places, Places]:
        """The columns and the rows in view, and so many cells more on each side."""
        xs, ys = (
            edge + self.zoom * np.arange(-border, cells + border)
            for edge, cells in zip((self.left, self.top), self._cells, strict=True)
        )
        return xs, ys

    def _edge(
        self, edge: int, low: int, high: int, cells: int, size: int, margin: int, moved: bool
    ) -> int:
        span = cells * self.zoom
        if span >= size:
            return (size - span) // 2
        margin = min(margin, (span - (high - low) - 1) // 2)
        if moved or low - edge < margin or edge + span - 1 - high < margin:
            edge = (low + high - span + 1) // 2
        return max(min(edge, size - span), 0)


def zoom_for(points: list[Point], cells: Point) -> int:
    spans = (high - low for low, high in _bounds(points))
    return max(span // max(room - 2, 1) + 1 for span, room in zip(spans, cells, strict=True))


def _bounds(points: list[Point]) -> list[tuple[int, int]]:
    return [(min(axis), max(axis)) for axis in zip(*points, strict=True)]
