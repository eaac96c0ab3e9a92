"""The chart, as bearings and distances."""

from collections.abc import Iterator

from game.chart.geometry import BEARINGS, Point, bearing
from game.engine.view import View
from game.narration import sheets, words
from game.narration.journal import whereabouts

# Within so many leagues a port is placed to the tile, so that it can be steered for.
_NEAR = 2


def ports_by_distance(view: View) -> list[str]:
    here, charted = view.state.position, view.charted
    others = {port: at for port, at in charted.ports.items() if at != here}
    return sorted(others, key=lambda port: charted.leagues_apart(here, others[port]))


def port_line(view: View, port: str) -> str:
    new = ", not yet visited" * (port not in view.state.visits)
    return f"{view.port_name(port)}{new}: {_way_to(view, view.charted.ports[port])}."


def nearest_port(view: View) -> list[str]:
    """And the ambition's, if that is another."""
    others = ports_by_distance(view)
    shown = [port for port in others if port in (others[0], view.aim.port)]
    return [port_line(view, port) for port in shown]


def port_alongside(view: View, heading: str) -> bool:
    """Whether one more tile that way would be going past a harbour mouth."""
    (x, y), ports = view.state.position, view.charted.ports.values()
    return any((x + dx, y + dy) in ports for way, (dx, dy) in BEARINGS.items() if way != heading)


def look_around(view: View) -> Iterator[str]:
    port, here = view.state.port, view.charted.terrain_at(view.state.position)
    region = whereabouts(view) if view.charted.region_at(view.state.position) else ""
    if port:
        yield f"You are at {view.port_name(port)}. {view.named(view.content.port[port].text)}"
    else:
        yield f"Around the ship: {here.name if here else 'the unknown'}."
    yield from [f"Region: {region}."] * bool(region)
    ways: dict[str, list[str]] = {}
    for direction in BEARINGS:
        ways.setdefault(_ahead(view, direction), []).append(words.COMPASS[direction])
    yield from (f"{words.sentence(words.listed(each))}: {seen}." for seen, each in ways.items())
    yield from nearest_port(view)
    yield from (line.text for line in sheets.reckoning(view) if not port)


def _way_to(view: View, there: Point) -> str:
    here = view.state.position
    if (leagues := view.charted.leagues_apart(here, there)) > _NEAR:
        return f"about {round(leagues)} leagues {words.COMPASS[bearing(here, there)]}"
    east, south = there[0] - here[0], there[1] - here[1]
    legs = ((east, "east"), (-east, "west"), (south, "south"), (-south, "north"))
    return words.listed(f"{words.counted(n, 'tile')} {way}" for n, way in legs if n > 0)


def _ahead(view: View, direction: str) -> str:
    """The first thing within a league that is not open water."""
    charted, (x, y), (dx, dy) = view.charted, view.state.position, BEARINGS[direction]
    height, width = charted.fog.known.shape
    water = view.content.terrain[view.rules.voyage.open_water].name
    ports = {at: view.port_name(port) for port, at in charted.ports.items()}
    for tiles in range(1, charted.league + 1):
        at = x + dx * tiles, y + dy * tiles
        if not (0 <= at[0] < width and 0 <= at[1] < height):
            seen = "the edge of the chart"
        elif terrain := charted.terrain_at(at):
            flow = f" running {words.COMPASS[terrain.current]}" if terrain.current else ""
            seen = ports.get(at) or f"{terrain.name}{flow}"
        else:
            seen = "the unknown"
        if seen != water:
            return f"{seen} {'alongside' if tiles == 1 else f'{tiles} tiles off'}"
    return f"{water} for a league"
