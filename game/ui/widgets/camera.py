"""Which part of the chart is in view."""

from dataclasses import dataclass

from game.chart.geometry import Point


@dataclass
class Camera:
    """Holds still while it can, since scrolling repaints every row."""

    left: int = 0
    top: int = 0
    # Tiles to a cell, along each side.
    zoom: int = 0

    def frame(self, points: list[Point], cells: Point, chart: Point, margin: int) -> None:
        """Shows all the points, drawing back if it must. `cells` and `chart` are sizes."""
        (low_x, high_x), (low_y, high_y) = (
            (min(axis), max(axis)) for axis in zip(*points, strict=True)
        )
        spans = (high_x - low_x, high_y - low_y)
        zoom = max(span // max(room - 2, 1) + 1 for span, room in zip(spans, cells, strict=True))
        moved, self.zoom = zoom != self.zoom, zoom
        self.left = self._edge(self.left, low_x, high_x, cells[0], chart[0], margin, moved)
        self.top = self._edge(self.top, low_y, high_y, cells[1], chart[1], margin, moved)

    def cell_of(self, point: Point) -> Point:
        return (point[0] - self.left) // self.zoom, (point[1] - self.top) // self.zoom

    def _edge(
        self, edge: int, low: int, high: int, cells: int, size: int, margin: int, moved: bool
    ) -> int:
        span = cells * self.zoom
        margin = min(margin, (span - (high - low) - 1) // 2)
        if moved or low - edge < margin or edge + span - 1 - high < margin:
            edge = (low + high - span + 1) // 2
        return max(min(edge, size - span), 0)
