"""Every known port at once, each with its key, for when the list of courses would scroll."""

from math import ceil

from rich.cells import cell_len

from game.chart.geometry import bearing
from game.ui.desk import Desk
from game.ui.menu import INDENT, Item
from game.ui.panels.choices import name_of, numbered_rows
from game.ui.rows import Row, beside, heading, window_on

_NARROWEST, _ROOMY = 25, 38


def gazetteer_rows(desk: Desk, width: int, height: int) -> list[Row]:
    """Distances are as the bat flies, so that no route need be worked out."""
    charted, here, items = desk.view.charted, desk.position, []
    columns = max(ceil(len(desk.options) / (height - 1)), width // _ROOMY)
    columns = min(columns, width // _NARROWEST)
    each = width // columns - 1
    for option in desk.options:
        at = charted.ports.get(option.target)
        far = f"{bearing(here, at).upper()} {ceil(charted.leagues_apart(here, at))}" if at else ""
        name = name_of(desk, option).removesuffix(" (dark)")
        fits = INDENT + cell_len(f"{name} {far}") <= each
        items.append(Item(name, far * fits, option.enabled))
    rows = [row for number in enumerate(items) for row in numbered_rows(desk, *number, each)]
    tall, table = ceil(len(rows) / columns), list[Row]()
    for column in range(columns):
        table = beside(desk.looks, table, column * (each + 1), rows[column * tall :][:tall])
    title = heading(desk.looks, "Courses", width, "leagues, as the bat flies")
    return [title, *window_on(desk.looks, table, 0, height - 1, "more")]
