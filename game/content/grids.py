"""The text grids of charts, islands and deck plans."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from game.chart.geometry import Point
from game.content.faults import ContentError, Fault, Source
from game.content.files import read_grid
from game.content.schema.places import Chart, Gridded, Waters
from game.content.schema.ships import Deck
from game.content.text import printable
from game.content.written import Written

MOST_FAULTS_A_GRID = 10


@dataclass
class Grid:
    rows: list[str]
    source: Source
    first_line: int
    margin: int

    def fault(self, at: Point, message: str) -> Fault:
        """`message` may have a {column}, as an editor counts them."""
        column = self.margin + at[0] + 1
        message = message.replace("{column}", f"column {column}")
        return self.source.fault_at(self.first_line + at[1], message, column=column)


def read_grid_of(table: Written) -> tuple[Path, list[str], int]:
    """The file that a table's "grid" names, its rows, and the line on which they begin."""
    name = table.at(("grid",))
    file = name.source.file.parent / name.value.replace("\\", "/")
    try:
        return file, *read_grid(file, name.source.mod_folder)
    except ContentError as error:
        if error.faults[0].line > 1:
            raise
        message = f'the grid "{name.value}": {error.faults[0].message}'
        raise type(error)([name.fault((), message)]) from error


def load_grid(entry: Gridded, written: Written) -> Grid:
    file, rows, first_line = read_grid_of(written)
    folder = written.at(("grid",)).source.mod_folder
    source = Source(file, "\n" * (first_line - 1) + "\n".join(rows), folder)
    margin = margin_of(entry, rows)
    grid = Grid([row[margin:] for row in rows], source, first_line, margin)
    faults = [written.fault((key,), message) for key, message in _unplaced(entry, grid.rows)]
    if faults := faults + (_misdrawn(entry, grid) if isinstance(entry, Waters) else []):
        raise ContentError(faults)
    # Editors trim trailing spaces, which a legend may use for terrain.
    width = max(map(len, grid.rows))
    grid.rows = [(r if isinstance(entry, Waters) else printable(r)).ljust(width) for r in grid.rows]
    return grid


def margin_of(entry: Gridded, rows: list[str]) -> int:
    """How far the whole grid is indented, unless a space means something in it."""
    if not isinstance(entry, Waters) or " " in (*entry.terrain, *entry.ports):
        return 0
    return min(len(row) - len(row.lstrip()) for row in rows if row)


def _unplaced(entry: Gridded, rows: list[str]) -> list[tuple[str, str]]:
    """What the legend names and the grid lacks."""
    drawn, found = "".join(rows), []
    if isinstance(entry, Deck):
        found += [
            ("stations", f'"{symbol}" is not drawn in {entry.grid}')
            for symbol in entry.stations
            if len(symbol) != 1 or symbol not in drawn
        ]
    if isinstance(entry, Waters):
        found += [
            ("ports", f'"{symbol}" is drawn {count} times in {entry.grid}; draw a port once')
            for symbol in entry.ports
            if (count := drawn.count(symbol)) != 1
        ]
    if isinstance(entry, Chart):
        # tcod's pathfinder fails on a route that takes in every tile, as one can on a single row.
        if min(len(rows), max(map(len, rows))) < 2:
            found.append(("grid", f"{entry.grid} needs at least two rows and two columns"))
        found += [
            (key, f'"{port}" is not among this chart\'s ports')
            for key, ports in (("home", [entry.home]), ("charted", entry.charted or []))
            for port in ports
            if port not in entry.ports.values()
        ]
    return found


def _misdrawn(entry: Waters, grid: Grid) -> list[Fault]:
    symbols = {*entry.terrain, *entry.ports}
    [(usual, _)] = Counter(map(len, grid.rows)).most_common(1)
    found: list[Fault] = []
    for y, row in enumerate(grid.rows):
        if strangers := set(row) - symbols:
            x = min(map(row.index, strangers))
            mend = f"add it to one, or draw one of {' '.join(entry.terrain)}"
            message = f'{row[x]!r} in {{column}} is in neither "terrain" nor "ports"; {mend}'
            found.append(grid.fault((x, y), message))
        elif len(row) != usual and " " not in symbols:
            message = f"this row has {len(row)} tiles, and most have {usual}; make them alike"
            found.append(grid.fault((min(len(row), usual), y), message))
        if len(found) == MOST_FAULTS_A_GRID:
            break
    return found
