"""The chart: what the lamp shows, what is remembered, and the route."""

from itertools import groupby

import numpy as np
from rich.cells import cell_len
from rich.segment import Segment

from game.chart.geometry import Point
from game.content.world import Tiles
from game.engine.charted import UNKNOWN
from game.ui.beats import Passage
from game.ui.desk import Desk
from game.ui.rows import Row, fit
from game.ui.widgets.camera import Camera
from game.ui.widgets.grounds import Grounds
from game.ui.widgets.pane import DeskPane

# A cell's code is its ground times four, plus these.
_LIT, _MERIDIAN = 2, 1
_ROWS_KEPT = 2000
# From this zoom, the grid would be only clutter among the ports.
_FAR = 3

# By row, then by cell: a look, and two columns of text.
Marks = dict[int, dict[int, tuple[str, str]]]


class ChartPane(DeskPane):
    inset = 0

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._camera = Camera()
        self._grounds = Grounds(desk.view)
        self._drawn: dict[tuple[bytes, tuple[object, ...]], Row] = {}

    def draw(self, width: int, height: int) -> list[Row]:
        cells, (rows, columns) = (width // 2, height), self.desk.known.shape
        self._camera.frame(self._in_view(), cells, (columns, rows), self.view.lamp_radius)
        codes, marks = self._codes(cells), self._marks(cells)
        if len(self._drawn) > _ROWS_KEPT:
            self._drawn.clear()
        return [self._row(codes[y], marks.get(y, {})) for y in range(height)]

    def _route(self) -> list[Point]:
        desk, heading = self.desk, self.view.state.heading
        if desk.beat:
            return desk.beat.path if isinstance(desk.beat, Passage) else []
        return desk.course.route if desk.course else heading.route if heading else []

    def _in_view(self) -> list[Point]:
        desk = self.desk
        if desk.course:
            return [desk.position, *desk.course.route]
        if desk.overview and desk.mode == "chart":
            return [desk.position, *self.view.charted.ports.values()]
        return [desk.position]

    def _codes(self, cells: Point) -> Tiles:
        camera, charted, known = self._camera, self.view.charted, self.desk.known
        ys = camera.top + camera.zoom * np.arange(cells[1])
        xs = camera.left + camera.zoom * np.arange(cells[0])
        area = slice(ys[0], ys[-1] + 1, camera.zoom), slice(xs[0], xs[-1] + 1, camera.zoom)
        lamp = np.zeros(known.shape, bool)
        lit_area, lit = charted.light(self.desk.position, self.view.lamp_radius)
        lamp[lit_area] = lit
        tiles = np.where(known[area], self._grounds.at(area) * 4 + lamp[area] * _LIT, UNKNOWN * 4)
        codes = np.full((cells[1], cells[0]), UNKNOWN * 4, np.int32)
        across = ys[: tiles.shape[0], None] % charted.league < camera.zoom
        down = xs[: tiles.shape[1]] % charted.league < camera.zoom
        # In the dark only their crossings are marked, so that the grid does not outweigh the land.
        meridians = np.where(known[area], across | down, across & down) & (camera.zoom < _FAR)
        codes[: tiles.shape[0], : tiles.shape[1]] = tiles + meridians * _MERIDIAN
        return codes

    def _marks(self, cells: Point) -> Marks:
        marks: Marks = {}
        glyph, cell_of, view = self.looks.glyph, self._camera.cell_of, self.view

        def put(cell: Point, look: str, text: str = "") -> None:
            marks.setdefault(cell[1], {})[cell[0]] = (look, fit(text or glyph(look), 2))

        for point in self._route():
            put(cell_of(point), "route")
        errands = dict.fromkeys((each.at for each in view.state.matters.values()), "matter")
        errands[view.aim.port] = "aim"
        # Where they crowd, those that matter most are drawn on top and named first.
        order = sorted(
            view.charted.ports,
            key=lambda p: (p != view.aim.port, p not in errands, p not in view.state.ledger),
        )
        ports = {port: cell_of(view.charted.ports[port]) for port in order}
        for port in reversed(order):
            x, y = view.charted.ports[port]
            put(ports[port], errands.get(port, "harbour" if self.desk.known[y, x] else "rumour"))
        if not self.desk.beat and (roamer := view.roamer):
            put(
                cell_of(roamer.at),
                "hunter" if view.content.roamer[roamer.name].hunts else "stranger",
            )
        put(cell_of(self.desk.position), "ship")
        for port, (x, y) in ports.items():
            if 0 <= x < cells[0] and 0 <= y < cells[1]:
                pairs = _in_pairs(view.port_name(port))
                if start := _room_for_name(marks, (x, y), len(pairs), cells):
                    for offset, pair in enumerate(pairs):
                        put((start[0] + offset, start[1]), "title", pair)
        return marks

    def _row(self, codes: Tiles, marks: dict[int, tuple[str, str]]) -> Row:
        key = (codes.tobytes(), tuple(marks.items()))
        if key not in self._drawn:
            cells = [(code, marks.get(x)) for x, code in enumerate(codes.tolist())]
            runs = [self._run(*cell, len(list(run))) for cell, run in groupby(cells)]
            self._drawn[key] = list(Segment.simplify(runs))
        return self._drawn[key]

    def _run(self, code: int, mark: tuple[str, str] | None, length: int) -> Segment:
        looks, kind = self.looks, code // 4
        ground = "unknown" if kind == UNKNOWN else self._grounds.looks[kind]
        faded = kind != UNKNOWN and not code & _LIT
        if mark:
            return Segment(mark[1] * length, looks.over(mark[0], looks.style(ground, faded=faded)))
        glyph = looks.glyph(ground)
        glyph = looks.glyph("meridian") if code & _MERIDIAN and not glyph.strip() else glyph
        return Segment(fit(glyph, 2) * length, looks.style(ground, faded=faded))


def _in_pairs(name: str) -> list[str]:
    pairs = [""]
    for character in name:
        if cell_len(pairs[-1] + character) > 2:
            pairs.append("")
        pairs[-1] += character
    return pairs


def _room_for_name(marks: Marks, port: Point, length: int, cells: Point) -> Point | None:
    """Above or below the port if that hides nothing, or else beside it."""
    x, y = port
    centred = min(max(x - length // 2, 0), cells[0] - length)
    for left, row in ((centred, y - 1), (centred, y + 1), (x + 1, y), (x - length, y)):
        inside = 0 <= row < cells[1] and left >= 0 and left + length <= cells[0]
        taken = marks.get(row, {})
        runs_on = any(taken[end][0] == "title" for end in (left - 1, left + length) if end in taken)
        if inside and not runs_on and taken.keys().isdisjoint(range(left, left + length)):
            return left, row
    return None
