"""Whether each chart and island can be zailed."""

from collections.abc import Iterator

from game.chart.geometry import Point
from game.content.catalogue import Content
from game.content.entries import RULE_SECTIONS, RULES, Entry
from game.content.faults import Fault
from game.content.loading import Reading
from game.content.mods import BASE
from game.content.schema.places import Chart, Waters
from game.content.world import World, draw_chart, with_island
from game.fate.dice import Dice

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def chart_faults(reading: Reading) -> Iterator[Fault]:
    rules = reading.entries[RULES]
    if not all(section in rules and rules[section].table for section in RULE_SECTIONS):
        return
    content, usual = reading.sound_content(), None
    for entry in _drawable(reading, content, "chart"):
        world = draw_chart(content, entry.name)
        usual = world if entry.name == content.rules.start.chart else usual
        yield from list(_on_dry_land(content, entry)) or _cut_off(entry, world)
        yield from _without_ambition(reading, content, entry)
    for entry in _drawable(reading, content, "island"):
        dry = list(_on_dry_land(content, entry))
        yield from dry
        if dry or not usual or usual.ports.keys() & content.island[entry.name].ports.values():
            continue
        if with_island(content, usual, entry.name, Dice(entry.name)) is None:
            cause = f"{usual.name} has no room for this island, or its port has no way out"
            yield entry.fault((), f'{cause}; shrink it, or widen "leagues_from_home"', advice=True)


def _drawable(reading: Reading, content: Content, kind: str) -> Iterator[Entry]:
    for entry in reading.entries[kind].values():
        if (
            isinstance(waters := entry.table, Waters)
            and entry.grid
            and content.terrain.keys()
            >= {
                *waters.terrain.values(),
                content.rules.voyage.open_water,
            }
        ):
            yield entry


def dry_ports(content: Content, waters: Waters, rows: list[str]) -> dict[str, Point]:
    land = {symbol for symbol, name in waters.terrain.items() if not content.terrain[name].cost}
    dry = {}
    for symbol, port in waters.ports.items():
        y, width = next((y, len(row)) for y, row in enumerate(rows) if symbol in row)
        x = rows[y].index(symbol)
        beside = [(x + dx, y + dy) for dx, dy in _SIDES]
        drawn = [rows[v][u] for u, v in beside if 0 <= v < len(rows) and 0 <= u < width]
        # An island has open water all round it.
        if land.issuperset(drawn) and (isinstance(waters, Chart) or len(drawn) == len(_SIDES)):
            dry[port] = (x, y)
    return dry


def _on_dry_land(content: Content, entry: Entry) -> Iterator[Fault]:
    assert isinstance(entry.table, Waters) and entry.grid
    for port, at in dry_ports(content, entry.table, entry.grid.rows).items():
        message = f'the port "{port}" in {{column}} is on dry land; draw water beside it'
        yield entry.grid.fault(at, message)


def _without_ambition(reading: Reading, content: Content, entry: Entry) -> Iterator[Fault]:
    if not content.ambition or len(content.ambition) < len(reading.entries["ambition"]):
        return
    waters = (content.chart[entry.name], *content.island.values())
    ports = {port for each in waters for port in each.ports.values()}
    if any(content.ambition[name].length == "full" for name in content.ambitions_among(ports)):
        return
    ambitions = reading.entries["ambition"].values()
    modded = (each for each in (entry, *ambitions) if each.changed_by != BASE)
    cause = f'no campaign can begin on the chart "{entry.name}"'
    mend = 'write an ambition with length = "full", whose steps are all at its ports'
    is_usual = entry.name == content.rules.start.chart
    yield next(modded, entry).fault((), f"{cause}; {mend}", advice=not is_usual)


def _cut_off(entry: Entry, world: World) -> Iterator[Fault]:
    assert entry.grid
    for port in world.cut_off():
        cause = f'no water leads from "{world.home}" to "{port}" in {{column}}'
        mend = "open a channel (a ship cannot slip between two corners of land)"
        yield entry.grid.fault(world.ports[port], f"{cause}; {mend}")
