"""The zee as it is known, and the ship's track over it, in SVG."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from rich.cells import cell_len, set_cell_size

from game.chart.geometry import Mask, Point
from game.content.schema.places import Terrain
from game.content.text import one_line
from game.narration.keepsake.markup import escaped
from game.narration.keepsake.outlines import outline, wake
from game.narration.keepsake.sources import Sources
from game.narration.keepsake.tale import Chapter

_INKS = 4
_LONGEST_LABEL = 24
_MARGIN = 5
_LEAST_WIDTH = 36
# Of the size of the type.
_LETTER_WIDTH = 0.5
_KEY = (
    '<span><i class="port"></i>a port of call</span><span><i class="rumour"></i>one not visited'
    '</span><span><i class="hazard"></i>hazards</span><span><b>✕</b>a fight</span>'
    "<span><b>◆</b>{}</span>"
)


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left <= self.left + self.width - other.width
        return across and self.top <= other.top <= self.top + self.height - other.height

    def meets(self, other: "Box") -> bool:
        across = -other.width < other.left - self.left < self.width
        return across and -other.height < other.top - self.top < self.height


class Chart:
    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        world, state = sources.world, sources.state
        self._ports = {port: world.ports[port] for port in state.known_ports if port in world.ports}

    def whole(self, captains: list[str]) -> str:
        sources = self._sources
        rows, columns = (np.flatnonzero(sources.known.any(axis=axis)) for axis in (1, 0))
        corners = [(int(columns[end]), int(rows[end])) for end in (0, -1)]
        box = _around([*corners, *self._ports.values()], tallest=1)
        size = box.width / 62
        tracks = [_track(leg.points, leg.captain) for leg in sources.track]
        fights = (each.at for each in sources.entries if each.event == "fight" and each.at)
        marks = [_mark("fight", at, size * 0.3) for at in dict.fromkeys(fights)]
        marks.append(_mark("ship", sources.state.position, size * 0.42))
        ports = self._labelled(box, size, {*sources.state.ledger, *sources.state.visits})
        key = "".join(
            f'<span><i class="track ink-{number % _INKS}"></i>{escaped(name)}</span>'
            for number, name in enumerate(captains)
        )
        key += _KEY.format("where it ended" if sources.outcome else "where she is now")
        layers = [f'<g id="zee">{self._zee(box)}</g>', *tracks, *ports, *marks]
        return (
            f'<figure class="chart"><div>{_svg(box, "The chart, as far as it is known", layers)}'
            f"</div><figcaption>{key}<span>each square is a league</span></figcaption></figure>\n"
        )

    def of_voyage(self, chapter: Chapter, captain: int) -> str:
        points = [point for leg in chapter.track for point in leg]
        if not points:
            return ""
        box = _around(points, tallest=0.6)
        ports = self._labelled(box, box.width / 36, None, among=set(points))
        layers = ['<use href="#zee"/>', *(_track(leg, captain) for leg in chapter.track), *ports]
        return f'<figure class="chart voyage">{_svg(box, chapter.title, layers)}</figure>'

    def _zee(self, box: Box) -> str:
        sources, league = self._sources, self._sources.world.league
        land = self._known(lambda kind: kind.cost == 0)
        layers = {
            "water": sources.known,
            "current": self._known(lambda kind: kind.current is not None),
            "hazard": self._known(lambda kind: kind.hazard),
            "land": land,
        }
        # It overhangs, since a voyage's chart may look past the edge of this one.
        reach = int(box.width) // league + 1
        left, top = (int(edge) // league - reach for edge in (box.left, box.top))
        span = 3 * reach * league
        lines = "".join(
            f"M{(left + n) * league - 0.5} {top * league}v{span}"
            f"M{left * league} {(top + n) * league - 0.5}h{span}"
            for n in range(3 * reach)
        )
        paths = {name: outline(tiles) for name, tiles in layers.items()} | {"meridians": lines}
        lights = np.argwhere(self._known(lambda kind: kind.lit)).tolist()
        return "".join(
            [
                *(f'<path class="{name}" d="{path}"/>' for name, path in paths.items() if path),
                *(f'<circle class="light" cx="{x}" cy="{y}" r=".22"/>' for y, x in lights),
            ]
        )

    def _known(self, is_wanted: Callable[[Terrain], bool]) -> Mask:
        world = self._sources.world
        wanted = np.array([is_wanted(kind) for kind in world.terrain.values()])
        tiles: Mask = wanted[world.tiles] & self._sources.known
        return tiles

    def _labelled(
        self, box: Box, size: float, visited: set[str] | None, among: set[Point] | None = None
    ) -> Iterator[str]:
        """The ports of call are named first, and a name that would cover another is left off."""
        ports = {port: at for port, at in self._ports.items() if among is None or at in among}
        dot = size * 0.28
        taken = [Box(x - dot, y - dot, 2 * dot, 2 * dot) for x, y in ports.values()]
        for port in sorted(ports, key=lambda port: visited is not None and port not in visited):
            (x, y), name = ports[port], self._sources.port_name(port)
            kind = "port" if visited is None or port in visited else "rumour"
            yield f'<circle class="{kind}" cx="{x}" cy="{y}" r="{dot:.2f}">'
            yield f"<title>{escaped(name)}</title></circle>"
            name = _shortened(one_line(name))
            places = _places(x, y, cell_len(name) * size * _LETTER_WIDTH, size)
            free = (p for p in places if box.holds(p) and not any(map(p.meets, taken)))
            if place := next(free, None):
                taken.append(place)
                at = f'x="{place.left + place.width / 2:.2f}" y="{place.top + size * 0.8:.2f}"'
                type_ = f'font-size="{size:.2f}" stroke-width="{size / 4:.2f}"'
                yield f'<text class="{kind}" {at} {type_}>{escaped(name)}</text>'


def _around(points: list[Point], tallest: float) -> Box:
    """`tallest` is the greatest height, as a share of the width."""
    xs, ys = zip(*points, strict=True)
    height = max(ys) - min(ys) + 2 * _MARGIN
    width = max(max(xs) - min(xs) + 2 * _MARGIN, _LEAST_WIDTH, height / tallest)
    return Box((min(xs) + max(xs) - width) / 2, min(ys) - _MARGIN, width, height)


def _shortened(name: str) -> str:
    fits = cell_len(name) <= _LONGEST_LABEL
    return name if fits else f"{set_cell_size(name, _LONGEST_LABEL - 1).rstrip()}…"


def _places(x: float, y: float, width: float, size: float) -> Iterator[Box]:
    gap = size * 0.45
    above, below, level = y - gap - size, y + gap, y - size / 2
    for left, top in (
        *((x - width / 2, above), (x - width / 2, below), (x + gap, level)),
        *((x - gap - width, level), (x, above), (x, below), (x - width, above), (x - width, below)),
    ):
        yield Box(left, top, width, size)


def _track(points: list[Point], captain: int) -> str:
    return f'<path class="track ink-{captain % _INKS}" d="{wake(points)}"/>'


def _mark(kind: str, at: Point, size: float) -> str:
    shape = "M-1-1L1 1M-1 1L1-1" if kind == "fight" else "M0-1L.8 0 0 1-.8 0Z"
    placed = f"translate({at[0]} {at[1]})scale({size:.2f})"
    return f'<path class="{kind}" d="{shape}" transform="{placed}"/>'


def _svg(box: Box, title: str, layers: list[str]) -> str:
    view = f"{box.left:g} {box.top:g} {box.width:g} {box.height:g}"
    return f'<svg viewBox="{view}" role="img" aria-label="{escaped(title)}">{"".join(layers)}</svg>'
