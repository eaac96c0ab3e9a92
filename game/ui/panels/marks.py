"""What is drawn over the chart: the route, the reach of the stores, ports and their names."""

from collections.abc import Callable, Collection
from itertools import pairwise

import numpy as np
from rich.cells import cell_len, set_cell_size

from game.chart.geometry import Point
from game.chart.routes import UNREACHED, step_cost
from game.table.stores import leagues_in_store
from game.ui.beats import Passage
from game.ui.desk import Desk

# A look, and a cell's worth of text.
Mark = tuple[str, str]
# Each step that the ship has taken, from tile to tile.
Track = Collection[tuple[Point, Point]]
# The bit of each dot in a braille character, by row and then by column.
_DOTS = ((1, 8), (2, 16), (4, 32), (64, 128))
_SHOW_THE_REACH = ("look", "overview", "plot", "warning")
# A port's name may be written over these.
_SLIGHT = ("reach", "track")


class Marks:
    """By row and then by cell. A cell is `size` columns wide."""

    def __init__(
        self, desk: Desk, cell_of: Callable[[Point], Point], cells: Point, size: int
    ) -> None:
        self._desk, self._cell_of, self._cells, self._size = desk, cell_of, cells, size
        self.rows: dict[int, dict[int, Mark]] = {}
        # The tile that a click on a port or its name stands for.
        self.ports: dict[Point, Point] = {}

    def put(self, point: Point, look: str, text: str = "") -> None:
        self._write(self._cell_of(point), look, text or self._desk.looks.glyph(look))

    def put_the_track(self, track: Track, place_of: Callable[[Point], tuple[float, float]]) -> None:
        """In braille, whose eight dots to a cell make a fine line. `place_of` is in half cells."""
        dots: dict[Point, int] = {}
        for (x, y), (to_x, to_y) in (map(place_of, step) for step in track):
            count = int(2 * max(abs(to_x - x), abs(to_y - y))) + 1
            for part in (n / count for n in range(count + 1)):
                column, across = divmod(int(2 * (x + (to_x - x) * part)), 2)
                row, down = divmod(int(2 * (y + (to_y - y) * part)), 4)
                dots[column, row] = dots.get((column, row), 0) | _DOTS[down][across]
        looks = self._desk.looks
        for cell, bits in dots.items():
            self._write(
                cell, "track", looks.glyph("track") if looks.is_ascii else chr(0x2800 + bits)
            )

    def put_the_voyage(self, names_rumours: bool = True) -> None:
        desk, view = self._desk, self._desk.view
        for point in reach_of_the_stores(desk) if desk.mode in _SHOW_THE_REACH else ():
            self.put(point, "reach")
        for point, look, text in sorted(route_marks(desk), key=lambda mark: bool(mark[2])):
            self.put(point, look, text)
        order = self._put_ports(names_rumours)
        if not desk.beat and (roamer := view.roamer):
            self.put(roamer.at, "hunter" if view.content.roamer[roamer.name].hunts else "stranger")
        self.put(desk.position, "ship")
        for port in order:
            self._name(port)
        if desk.mode == "look":
            x, y = cell = self._cell_of(desk.spot)
            under = self.rows.get(y, {}).get(x)
            self._write(cell, "spot", under[1] if under else desk.looks.glyph("spot"))

    def _put_ports(self, names_rumours: bool) -> list[str]:
        """Returns those to name. Where they crowd, those that matter most are on top, and first."""
        desk, view = self._desk, self._desk.view
        errands = dict.fromkeys((each.at for each in view.state.matters.values()), "matter")
        errands = {} if desk.mode == "ending" else errands | {view.aim.port: "aim"}
        bound = desk.shown.target if desk.shown else None
        order = sorted(
            (port for port, at in view.charted.ports.items() if self._is_in_view(at)),
            key=lambda p: (p != bound, errands.get(p, "z"), p not in view.state.ledger),
        )
        for port in reversed(order):
            x, y = at = view.charted.ports[port]
            if desk.mode == "ending" and not desk.known[y, x]:
                continue
            self.put(at, errands.get(port, "harbour" if desk.known[y, x] else "rumour"))
            self.ports[self._cell_of(at)] = at
        return [p for p in order if names_rumours or p in (bound, *errands, *view.state.ledger)]

    def _is_in_view(self, point: Point) -> bool:
        x, y = self._cell_of(point)
        return 0 <= x < self._cells[0] and 0 <= y < self._cells[1]

    def _write(self, cell: Point, look: str, text: str) -> None:
        if 0 <= cell[0] < self._cells[0] and 0 <= cell[1] < self._cells[1]:
            self.rows.setdefault(cell[1], {})[cell[0]] = (look, set_cell_size(text, self._size))

    def _name(self, port: str) -> None:
        """Above or below the port if that hides nothing, or else beside it."""
        view = self._desk.view
        pieces, at = self._in_cells(view.port_name(port)), view.charted.ports[port]
        (x, y), length, gap = self._cell_of(at), len(pieces), 2 - self._size
        centred = min(max(x - length // 2, 0), self._cells[0] - length)
        places = (centred, y - 1), (centred, y + 1), (x + 1 + gap, y), (x - length - gap, y)
        start = next((each for each in places if self._is_free(*each, length)), None)
        look = "port-name" if port in view.state.ledger else "strange-name"
        for offset, piece in enumerate(pieces if start else ()):
            assert start
            self.rows.setdefault(start[1], {})[start[0] + offset] = (look, piece)
            self.ports[start[0] + offset, start[1]] = at

    def _is_free(self, left: int, row: int, length: int) -> bool:
        if not (0 <= row < self._cells[1] and left >= 0 and left + length <= self._cells[0]):
            return False
        taken = self.rows.get(row, {})
        runs_on = any(
            taken.get(end, ("",))[0].endswith("-name") for end in (left - 1, left + length)
        )
        covered = (taken[x][0] for x in range(left, left + length) if x in taken)
        return not runs_on and all(look in _SLIGHT for look in covered)

    def _in_cells(self, name: str) -> list[str]:
        """A character too wide for a cell runs over into the next, which is left empty."""
        pieces, used = [""], 0
        for character in name:
            width = cell_len(character)
            while width and used >= len(pieces) * self._size:
                pieces.append("")
            pieces[-1] += character
            used += width
        pieces[-1] += " " * (-used % self._size)
        return pieces + [""] * (-(-used // self._size) - len(pieces))


def route_of(desk: Desk) -> list[Point]:
    if desk.beat:
        return desk.beat.path if isinstance(desk.beat, Passage) else []
    heading = desk.view.state.heading if desk.mode != "ending" else None
    return course.route if (course := desk.course) else heading.route if heading else []


def route_marks(desk: Desk) -> list[tuple[Point, str, str]]:
    """Each league is numbered where it falls due, and crossed if the stores will not pay."""
    view, route = desk.view, route_of(desk)
    if desk.beat or not route:
        return [(point, "route", "") for point in route]
    costs, paid, in_store = view.charted.costs(dark=True), view.state.paid, leagues_in_store(view)
    most, league, marks = desk.course.leagues if desk.course else len(route), 0, []
    for start, end in pairwise([desk.position, *route]):
        paid -= step_cost(costs, start, end)
        if falls_due := paid < 0 and league < most:
            league, paid = league + 1, paid + view.charted.league_length
        look = "unpaid-route" if league > in_store else "league" if falls_due else "route"
        marks.append((end, look, str(league) if falls_due and league < 100 else ""))
    return marks


def reach_of_the_stores(desk: Desk) -> list[Point]:
    """The last tiles that she could get to, if the unknown were all open zee."""
    view = desk.view
    routes = view.charted.routes(desk.position, dark=True)
    most = view.state.paid + leagues_in_store(view) * view.charted.league_length
    beyond = np.pad((routes.distances > most) & (routes.distances != UNREACHED), 1)
    beside = beyond[2:, 1:-1] | beyond[:-2, 1:-1] | beyond[1:-1, 2:] | beyond[1:-1, :-2]
    return [routes.point(*at) for at in np.argwhere(beside & (routes.distances <= most)).tolist()]
