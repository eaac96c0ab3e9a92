"""The chart as rows of segments, and which tile lies under each cell of the screen."""

from collections import Counter
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from game.chart.geometry import Point
from game.content.text import printable
from game.ui.editor.bench import Bench
from game.ui.editor.layers import GAP
from game.ui.editor.session import Session
from game.ui.looks import Looks
from game.ui.rows import Row, fit

CUT_OFF = "×"
_CURSOR = "[]"
_MARGIN = 2
_TILES_KEPT = 5000

# A tile's symbol, its region's, whether it is cut off, and whether a league's edge runs by it.
Tile = tuple[str, str, bool, bool]


class Canvas:
    def __init__(self, looks: Looks, session: Session) -> None:
        self._looks, self._session, content = looks, session, session.workshop.content
        self.left = self.top = 0
        # Tiles to a cell, along each side.
        self.zoom = 1
        self.cells: Point = (1, 1)
        # The view holds still under the mouse, and follows the keys.
        self.follows = True
        self._segments: dict[tuple[object, ...], Segment] = {}
        kinds = content.terrain
        glyphs = Counter(looks.glyph(each) for each in kinds if each in content.look)
        # These show their symbol, since their look does not tell them apart.
        self._lettered = {
            each
            for each in kinds
            if each not in content.look
            or (not looks.has_backgrounds and glyphs[looks.glyph(each)] > 1)
        } - {session.workshop.water}

    @property
    def _bench(self) -> Bench:
        return self._session.bench

    def tile_at(self, x: int, y: int) -> Point:
        return self.left + x * self.zoom, self.top + y * self.zoom

    def scroll(self, across: int, down: int) -> None:
        self.left, self.top, self.follows = self.left + across, self.top + down, False

    def draw(self, width: int, height: int) -> list[Row]:
        """Exactly that size."""
        self._frame((max(width // 2, 1), height), self._session.overview)
        sketch, cut_off, screen = (
            self._bench.sketch,
            self._bench.cut_off,
            self._looks.style("screen"),
        )
        xs, ys = (
            range(edge, min(edge + cells * self.zoom, length), self.zoom)
            for edge, cells, length in zip(
                (self.left, self.top), self.cells, sketch.size, strict=True
            )
        )
        span, league = slice(xs.start, xs.stop, xs.step), sketch.league
        ruled = self.zoom == 1 and not sketch.is_island
        down = [ruled and x % league == 0 for x in xs]
        squares = [sketch.square_of((x, 0))[0] for x in xs]
        marks, rows = self._marks(), []
        if len(self._segments) > _TILES_KEPT:
            self._segments.clear()
        for number, y in enumerate(ys):
            regions = (
                sketch.regions.rows[sketch.square_of((0, y))[1]] if sketch.regions.rows else ""
            )
            tiles = zip(
                sketch.ground.rows[y][span],
                [regions[x] for x in squares] if regions else [""] * len(xs),
                [False] * len(xs) if cut_off is None else cut_off[y, span].tolist(),
                [True] * len(xs) if ruled and y % league == 0 else down,
                strict=True,
            )
            rows.append(self._row(list(tiles), marks.get(number, {})))
        pad = Segment(" " * (width - 2 * len(xs)), screen)
        return [[*row, pad] for row in rows] + [[Segment(" " * width, screen)]] * (height - len(ys))

    def swatch(self, paint: str) -> Segment:
        bench = self._bench
        if bench.on_regions:
            symbol = _narrow(bench.sketch.regions.symbol_of(paint) or " ")
            return Segment(f"{symbol} ", self._looks.style(bench.content.region[paint].water))
        usual = bench.workshop.usual_symbols.get(paint, " ")
        glyph = self._glyph(paint, paint, bench.sketch.ground.symbol_of(paint) or usual)
        return Segment(glyph, self._looks.style(paint))

    def port_mark(self, port: str) -> tuple[str, str]:
        """A look, and two columns of text."""
        sketch = self._bench.sketch
        look = "aim" if port == sketch.home else "harbour"
        sign = _narrow(self._looks.glyph(look)[:1])
        if any(flaw.port == port for flaw in self._bench.survey.flaws):
            look, sign = "warning", "!"
        return look, sign + _narrow(sketch.ports[port].symbol)

    def _frame(self, cells: Point, overview: bool) -> None:
        size, cursor = self._bench.sketch.size, self._bench.cursor
        zoom = max(-(-length // room) for length, room in zip(size, cells, strict=True))
        zoom = zoom if overview else 1
        moved, self.zoom, self.cells = zoom != self.zoom, zoom, cells

        def edge(now: int, axis: int) -> int:
            span = cells[axis] * zoom
            inside = _MARGIN <= cursor[axis] - now < span - _MARGIN
            if moved or (self.follows and not inside):
                now = cursor[axis] - span // 2
            return max(min(now, size[axis] - span), 0)

        self.left, self.top = edge(self.left, 0), edge(self.top, 1)

    def _marks(self) -> dict[int, dict[int, tuple[str, str]]]:
        bench = self._bench
        marks: dict[int, dict[int, tuple[str, str]]] = {}

        def cell(point: Point) -> Point:
            return (point[0] - self.left) // self.zoom, (point[1] - self.top) // self.zoom

        ports = sorted(bench.sketch.port_at.items(), key=lambda each: each[1] == bench.sketch.home)
        for at, port in ports:
            x, y = cell(at)
            if 0 <= x < self.cells[0] and 0 <= y < self.cells[1]:
                marks.setdefault(y, {})[x] = self.port_mark(port)
        x, y = cell(bench.cursor)
        text = f"[{self.port_mark(bench.port_here)[1][1:]}" if bench.port_here else _CURSOR
        marks.setdefault(y, {})[x] = ("ship", text)
        return marks

    def _row(self, tiles: list[Tile], marks: dict[int, tuple[str, str]]) -> Row:
        cells = {tile: self._segment(tile) for tile in set(tiles)}
        row = [cells[tile] for tile in tiles]
        for x, (look, text) in marks.items():
            if 0 <= x < len(row):
                row[x] = Segment(text, self._looks.over(look, row[x].style or Style()))
        runs = [list(run) for _, run in groupby(row, lambda each: id(each.style))]
        return [Segment("".join(each.text for each in run), run[0].style) for run in runs]

    def _segment(self, tile: Tile) -> Segment:
        bench, (symbol, region_symbol, cut_off, ruled) = self._bench, tile
        terrain = bench.sketch.ground.legend.get(symbol, "")
        region = bench.sketch.regions.legend.get(region_symbol, "")
        region = region if region in bench.content.region else ""
        key = (tile, terrain, region, bench.on_regions)
        if key in self._segments:
            return self._segments[key]
        looks, content = self._looks, bench.content
        if terrain not in content.terrain:
            return looks.say("warning", "? " if symbol == GAP else f"?{_narrow(symbol)}")
        look: str = terrain
        if region and terrain == bench.sketch.open_water:
            look = content.region[region].water
        elif region and terrain == bench.workshop.land:
            look = content.region[region].land
        glyph, style = self._glyph(terrain, look, symbol), looks.style(look)
        if bench.on_regions and region and content.terrain[terrain].cost:
            glyph = f"{_narrow(region_symbol)} "
            style = looks.style(content.region[region].water)
        elif cut_off:
            glyph, style = _narrow(glyph[0]) + CUT_OFF, looks.over("bad", style)
        elif ruled and not glyph.strip():
            glyph = fit(looks.glyph("meridian"), 2)
        elif not (glyph.strip() or looks.has_backgrounds) and bench.sketch.is_island:
            # It has no meridians, so nothing else would show where its water ends.
            glyph = fit(looks.glyph("water"), 2)
        self._segments[key] = Segment(glyph, style)
        return self._segments[key]

    def _glyph(self, terrain: str, look: str, symbol: str) -> str:
        glyph = fit(self._looks.glyph(look), 2)
        return _narrow(glyph[0]) + _narrow(symbol) if terrain in self._lettered else glyph


def _narrow(symbol: str) -> str:
    """One column, whatever a mod has used."""
    return symbol if cell_len(printable(symbol)) == 1 and symbol.isprintable() else "?"
