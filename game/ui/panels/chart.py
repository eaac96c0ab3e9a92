"""The chart: close up, with square tiles under the lamp; or from afar, a tile to half a cell."""

from collections.abc import Callable
from itertools import groupby

import numpy as np
from rich.cells import set_cell_size
from rich.segment import Segment
from rich.style import Style

from game.chart.geometry import Point
from game.content.world import Tiles
from game.ui.desk import Desk
from game.ui.looks import LAMP_EDGE, REMEMBERED, Looks
from game.ui.panels.camera import Camera, zoom_for
from game.ui.panels.grounds import Grounds
from game.ui.panels.marks import Mark, Marks, Track
from game.ui.rows import Row

# A tile's code packs its ground, its light, and these.
_RAISED, _MERIDIAN, _CROSSING, _LIGHT, _GROUND = 1, 2, 4, 8, 64
# From afar a cell's code packs two of those, or only one where there are no backgrounds.
_UPPER = 1 << 24
_ROWS_KEPT = 2000
# From this zoom, the names of ports that are only heard of would bury the chart.
_CROWDED = 1.3


class ChartPanel:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._near, self._far = Camera(), Camera(closest=0.5)
        self._is_far = False
        self._marks: Marks | None = None
        self._start_afresh()

    def draw(self, width: int, height: int) -> list[Row]:
        desk, cells = self._desk, (width // 2, height)
        if desk.looks is not self._looks or desk.view is not self._grounds.view:
            self._start_afresh()
        points = self._in_view()
        if desk.mode == "overview" or zoom_for(points, cells) > 1:
            return self.from_afar(width, height, points)
        camera, border = self._near, desk.view.rules.terror.light_reaches + 1
        camera.frame(points, cells, self._size(), desk.view.lamp_radius)
        (xs, ys), league = camera.places(border), desk.view.charted.league
        grounds = self._grounds.at(xs, ys, desk.known)
        across, down = ys[:, None] % league == 0, xs % league == 0
        codes = grounds * _GROUND + self._grounds.relief(grounds, xs, ys) * _RAISED
        codes += self._grounds.lights(grounds, (xs[0], ys[0]), desk.position) * _LIGHT
        codes += (across | down) * _MERIDIAN + (across & down) * _CROSSING
        self._is_far, self._marks = False, Marks(desk, camera.cell_of, cells, 2)
        self._marks.put_the_voyage()
        return self._rows(codes[border:-border, border:-border], self._tile)

    def from_afar(
        self, width: int, height: int, points: list[Point], track: Track = ()
    ) -> list[Row]:
        desk, camera = self._desk, self._far
        camera.frame(points, (width, 2 * height), self._size(), 2)
        xs, ys = camera.places()
        grounds = self._grounds.at(xs, ys, desk.known)
        codes = grounds.astype(np.int64) * _GROUND + (grounds > Grounds.BEYOND) * LAMP_EDGE * _LIGHT
        codes += self._grounds.is_land[grounds] * _RAISED
        self._is_far, self._marks = True, Marks(desk, self._cell_from_afar, (width, height), 1)
        self._marks.put_the_track(track, camera.place_of)
        self._marks.put_the_voyage(names_rumours=camera.zoom <= _CROWDED and not track)
        upper, lower = codes[::2], codes[1::2]
        if not self._looks.has_backgrounds or self._looks.is_ascii:
            is_lower = (lower % _LIGHT > upper % _LIGHT) | (upper < _GROUND)
            upper = lower = np.where(is_lower, lower, upper)
        return self._rows(upper * _UPPER + lower, self._pair)

    def known_world(self) -> list[Point]:
        """The corners of all that has been seen."""
        known = self._desk.known
        ys, xs = (np.flatnonzero(known.any(axis=axis))[[0, -1]].tolist() for axis in (1, 0))
        return [*zip(xs, ys, strict=True)]

    def tile_at(self, column: int, row: int) -> Point:
        cell = (column, row) if self._is_far else (column // 2, row)
        if self._marks and cell in self._marks.ports:
            return self._marks.ports[cell]
        return self._far.tile_at((column, 2 * row)) if self._is_far else self._near.tile_at(cell)

    def legend(self) -> dict[str, str]:
        """By look: what the marks that were last drawn mean, and the terrain, if it was near."""
        rows, meanings = self._marks.rows.values() if self._marks else (), self._looks.meanings()
        drawn = {look for row in rows for look, _ in row.values()}
        marks = {look: meaning for look, meaning in meanings.items() if look in drawn}
        if self._is_far:
            return marks
        kinds = {
            terrain.name: self._grounds.looks[ground]
            for ground in np.unique(self._codes // _GROUND).tolist()
            if (terrain := self._grounds.terrain[ground])
        }
        return marks | {look: name.removeprefix("a ") for name, look in kinds.items()}

    def _start_afresh(self) -> None:
        self._looks: Looks = self._desk.looks
        self._grounds = Grounds(self._desk.view)
        self._codes: Tiles = np.zeros(1, np.int32)
        self._cells: dict[tuple[bool, int], Segment] = {}
        self._drawn: dict[tuple[object, ...], Row] = {}

    def _size(self) -> Point:
        rows, columns = self._desk.known.shape
        return columns, rows

    def _cell_from_afar(self, point: Point) -> Point:
        x, y = self._far.cell_of(point)
        return x, y // 2

    def _in_view(self) -> list[Point]:
        desk = self._desk
        if desk.mode == "look":
            return [desk.spot]
        if course := desk.course:
            return [desk.position, *course.route]
        if desk.mode == "overview":
            return [*self.known_world(), *desk.view.charted.ports.values()]
        return [desk.position, *(desk.view.charted.ports.values() if desk.mode == "plot" else ())]

    def _rows(self, codes: Tiles, cell: Callable[[int], Segment]) -> list[Row]:
        assert self._marks
        self._codes, rows = codes, []
        if len(self._drawn) > _ROWS_KEPT:
            self._drawn.clear()
        for y, line in enumerate(codes):
            marks = self._marks.rows.get(y, {})
            key = (self._is_far, line.tobytes(), *marks.items())
            if key not in self._drawn:
                self._drawn[key] = self._row(line.tolist(), marks, cell)
            rows.append(self._drawn[key])
        return rows

    def _row(self, codes: list[int], marks: dict[int, Mark], cell: Callable[[int], Segment]) -> Row:
        for code in set(codes):
            if (self._is_far, code) not in self._cells:
                self._cells[self._is_far, code] = cell(code)
        cells = [self._cells[self._is_far, code] for code in codes]
        for x, (look, text) in marks.items():
            cells[x] = Segment(text, self._looks.over(look, cells[x].style or Style()))
        runs = (list(run) for _, run in groupby(cells, lambda each: id(each.style)))
        return [Segment("".join([each.text for each in run]), run[0].style) for run in runs]

    def _style(self, code: int) -> tuple[str, Style]:
        ground, looks = code // _GROUND, self._looks
        name = self._grounds.looks[ground]
        if ground <= Grounds.BEYOND:
            return name, looks.style(name)
        return name, looks.ground(name, code % _GROUND // _LIGHT, bool(code & _RAISED))

    def _tile(self, code: int) -> Segment:
        (name, style), looks, ground = self._style(code), self._looks, code // _GROUND
        terrain, glyph = self._grounds.terrain[ground], looks.glyph(name)
        if looks.has_backgrounds:
            is_open = not glyph.strip() and ground != Grounds.BEYOND
        else:
            # Open water shows the light on it, and only the crossings of the meridians.
            is_open = bool(terrain and terrain.cost == 1 and not terrain.hazard and not terrain.lit)
            is_lit = code % _GROUND // _LIGHT not in (REMEMBERED, LAMP_EDGE - 1)
            glyph = looks.glyph("lit-water" if is_lit else "water") if is_open else glyph
        if code & _CROSSING and (is_open or ground == Grounds.UNKNOWN):
            glyph = looks.glyph("crossing")
        elif code & _MERIDIAN and is_open and looks.has_backgrounds:
            glyph = looks.glyph("meridian")
        return Segment(set_cell_size(glyph, 2), style)

    def _pair(self, code: int) -> Segment:
        looks, ((name, upper), (_, lower)) = self._looks, map(self._style, divmod(code, _UPPER))
        if looks.has_backgrounds and not looks.is_ascii:
            return looks.halves(upper, lower)
        is_bare_water = not looks.has_backgrounds and code % _GROUND >= _LIGHT
        glyph = looks.glyph(name).strip() or looks.glyph("water") * is_bare_water
        return Segment(set_cell_size(glyph, 1), upper)
