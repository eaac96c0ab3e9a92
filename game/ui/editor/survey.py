"""How far everything is from home, and what is wrong, by the game's own reckoning."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from game.chart.geometry import Mask, Point
from game.chart.routes import UNREACHED
from game.content.catalogue import Content
from game.content.chart_checks import dry_ports
from game.content.schema.places import Chart, Island
from game.content.world import draw_chart, with_island
from game.fate.dice import Dice
from game.narration.words import counted
from game.ui.editor.layers import GAP
from game.ui.editor.sketch import Sketch

_MOST_STRAYS_NAMED = 10
# No id has a space in it.
_OFFING = "the offing"


@dataclass(frozen=True)
class Flaw:
    text: str
    mend: str
    at: Point | None = None
    port: str = ""
    # Advice does not stop play.
    advice: bool = False


@dataclass
class Survey:
    # None before the first is made.
    sketch: Sketch | None = None
    flaws: list[Flaw] = field(default_factory=list)
    # Neither can be known while home is not drawn.
    distances: NDArray[np.int32] | None = None
    cut_off: Mask | None = None
    league_length: int = 1

    @property
    def faults(self) -> list[Flaw]:
        return [flaw for flaw in self.flaws if not flaw.advice]

    def leagues_to(self, point: Point) -> float | None:
        if self.distances is None or not (self.sketch and self.sketch.has(point)):
            return None
        distance = int(self.distances[point[1], point[0]])
        return None if distance == UNREACHED else distance / self.league_length


def port_name(content: Content, sketch: Sketch, port: str) -> str:
    return content.port[port].name if port in content.port else sketch.founded.get(port, port)


def survey(content: Content, sketch: Sketch) -> Survey:
    found = Survey(sketch, [*_strays(content, sketch), *_strangers(content, sketch)])

    def flaw(port: str, text: str, mend: str) -> None:
        at = sketch.ports[port].at
        found.flaws.append(Flaw(f"{port_name(content, sketch, port)} {text}", mend, at, port))

    for port in (port for port, berth in sketch.ports.items() if not berth.at):
        flaw(port, "is not drawn", "Place it with p, or remove it with x.")
    if not sketch.is_island and min(sketch.size) < 2:
        found.flaws.append(Flaw("A chart needs two rows and two columns", "Resize it with o."))
    elif sketch.is_island or sketch.ports[sketch.home].at:
        whole = _in_open_water(sketch) if sketch.is_island else sketch
        chart, rows = _as_chart(content, whole), list(whole.drawn.rows)
        world = draw_chart(replace(content, chart={"": chart}, grids={("chart", ""): rows}), "")
        own = (slice(1, -1) if sketch.is_island else slice(None),) * 2
        found.distances, found.league_length = world.from_home.distances[own], world.league_length
        found.cut_off = (found.distances == UNREACHED) & (world.costs[own] > 0)
        dry = dry_ports(content, chart, rows)
        for port in dry:
            flaw(port, "is on dry land", "Move it to the coast with m, or paint water beside it.")
        # With no way out of home every other port is cut off, and that is the one fault.
        for port in [] if sketch.home in dry else world.cut_off():
            if port not in dry:
                flaw(port, "is cut off", "Paint a way to it from water that has no ×.")
    if sketch.is_island and not found.flaws:
        found.flaws += _nowhere_to_go(content, sketch)
    return found


def _as_chart(content: Content, sketch: Sketch) -> Chart:
    """Of what is sound in it. The game takes any other tile for open water."""
    return Chart.model_construct(
        name=sketch.name,
        league=sketch.league,
        home=sketch.home,
        terrain={s: name for s, name in sketch.ground.legend.items() if name in content.terrain},
        ports={berth.symbol: port for port, berth in sketch.ports.items() if berth.at},
    )


def _in_open_water(island: Sketch) -> Sketch:
    """An island is always stamped with a channel all round it."""
    width, height = island.size
    chart = island.resized((width + 2, height + 2), (1, 1)).with_port(_OFFING, (0, 0))
    return replace(chart, home=_OFFING)


def _strays(content: Content, sketch: Sketch) -> Iterator[Flaw]:
    drawn = sketch.drawn
    stray = ~drawn.among(drawn.legend)
    for x, y in sketch.port_at:
        stray[y, x] = False
    ports = {berth.symbol: port for port, berth in sketch.ports.items()}
    for _ in range(_MOST_STRAYS_NAMED):
        if not stray.any():
            return
        y, x = divmod(int(stray.argmax()), sketch.size[0])
        symbol = drawn.symbol_at((x, y))
        alike = stray & drawn.among(symbol)
        stray &= ~alike
        tiles, mend = counted(int(alike.sum()), "tile"), "Paint over it; a paints all such tiles."
        if symbol == GAP:
            yield Flaw(f"Short rows lack {tiles}", "Paint them with a, or resize with o.", (x, y))
        elif symbol in ports:
            yield Flaw(f"{port_name(content, sketch, ports[symbol])} is drawn twice", mend, (x, y))
        else:
            yield Flaw(f"{symbol!r} is not in the legend ({tiles})", mend, (x, y))


def _strangers(content: Content, sketch: Sketch) -> Iterator[Flaw]:
    """What the legends name, and no mod has written without a fault."""
    named = {
        "terrain": set(sketch.ground.legend.values()),
        "region": set(sketch.regions.legend.values()),
        "port": sketch.ports.keys() - sketch.founded.keys(),
    }
    for kind, names in named.items():
        for name in sorted(names - getattr(content, kind).keys()):
            mend = "Mend it in the .toml file: zeefarer check gives the line."
            yield Flaw(f'The {kind} "{name}" is missing or faulty', mend)


def _nowhere_to_go(content: Content, island: Sketch) -> Iterator[Flaw]:
    start = content.rules.start.chart
    drawable = ("chart", start) in content.grids
    if not drawable or {*content.chart[start].terrain.values()} - content.terrain.keys():
        return
    world, legends = draw_chart(content, start), _as_chart(content, island)
    if shared := [port for port in island.ports if port in world.ports]:
        text = f"{world.name} has {port_name(content, island, shared[0])} already"
        yield Flaw(text, "An island appears only on charts that lack its ports.", advice=True)
        return
    table = Island.model_construct(
        terrain=legends.terrain, ports=legends.ports, leagues_from_home=island.leagues_from_home
    )
    alone = replace(content, island={"": table}, grids={("island", ""): list(island.drawn.rows)})
    if with_island(alone, world, "", Dice("survey")) is None:
        mend = "Make it smaller, or let it lie farther from home, with o."
        yield Flaw(f"{world.name} has no room for it", mend, advice=True)
