"""The text grids of charts, islands and deck plans."""

from game.content.faults import ContentError, Fault, KeyPath, Source
from game.content.files import read_grid
from game.content.schema.places import Chart, Gridded, Waters
from game.content.schema.ships import Deck
from game.content.text import printable

MOST_FAULTS_A_GRID = 10


def load_grid(entry: Gridded, source: Source, path: KeyPath) -> list[str]:
    file = source.file.parent / entry.grid.replace("\\", "/")
    try:
        rows, first_line = read_grid(file, source.mod_folder)
    except ContentError as error:
        if error.faults[0].line > 1:
            raise
        message = f'the grid "{entry.grid}": {error.faults[0].message}'
        raise ContentError([source.fault((*path, "grid"), message)]) from error
    margin = _margin(entry, rows)
    rows = [row[margin:] for row in rows]
    width = max(map(len, rows))
    faults = [source.fault((*path, key), message) for key, message in _unplaced(entry, rows)]
    if isinstance(entry, Waters):
        faults += [
            Fault(file, first_line + row, message)
            for row, message in _misdrawn(entry, rows, margin)[:MOST_FAULTS_A_GRID]
        ]
    if faults:
        raise ContentError(faults)
    # Editors trim trailing spaces, which a legend may use for terrain.
    return [(row if isinstance(entry, Waters) else printable(row)).ljust(width) for row in rows]


def _margin(entry: Gridded, rows: list[str]) -> int:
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


def _misdrawn(entry: Waters, rows: list[str], margin: int) -> list[tuple[int, str]]:
    symbols = {*entry.terrain, *entry.ports}
    widths = list(map(len, rows))
    usual = max(set(widths), key=widths.count)
    found = []
    for number, row in enumerate(rows):
        if strangers := set(row) - symbols:
            column = min(map(row.index, strangers))
            stranger = f"{row[column]!r} in column {margin + column + 1}"
            found.append((number, f'{stranger} is in neither "terrain" nor "ports"'))
        elif len(row) != usual and " " not in symbols:
            found.append((number, f"this row has {len(row)} tiles, and most have {usual}"))
    return found
