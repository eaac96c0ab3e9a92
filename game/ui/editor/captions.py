"""What the editor says of the things on the chart, and of the keys that are of use just now."""

from game.chart.geometry import Point
from game.ui.editor.bench import Bench
from game.ui.editor.layers import GAP
from game.ui.editor.session import Session

_KEYS = {"Space": "space", "Esc": "escape", "Enter": "enter"}


def paint_name(bench: Bench, paint: str) -> str:
    return bench.content.region[paint].name if bench.on_regions else terrain_name(bench, paint)


def terrain_name(bench: Bench, terrain: str) -> str:
    """Its id, where the name would not tell it from another."""
    kinds = bench.content.terrain
    shared = sum(kind.name == kinds[terrain].name for kind in kinds.values()) > 1
    return terrain.replace("-", " ") if shared else kinds[terrain].name


def distance_to(bench: Bench, port: str, unit: str = "") -> str:
    at, found = bench.sketch.ports[port].at, bench.survey
    if at is None:
        return "not drawn"
    if port == bench.sketch.home:
        return "home"
    # A survey that is under way has not yet seen where the port now is.
    if found.cut_off is None or not found.sketch or found.sketch.port_at.get(at) != port:
        return "…"
    if (leagues := found.leagues_to(at)) is None:
        return "cut off"
    return "" if bench.sketch.is_island else f"{leagues:.1f}{unit}"


def what_is_at(bench: Bench, at: Point) -> str:
    """Columns and rows count from 1, as a text editor's do."""
    sketch, (x, y) = bench.sketch, at if bench.sketch.has(at) else bench.cursor
    symbol, how_far = sketch.ground.symbol_at((x, y)), ""
    if port := sketch.port_at.get((x, y)):
        what = bench.port_name(port)
    elif sketch.ground.legend.get(symbol) in bench.content.terrain:
        what = terrain_name(bench, sketch.ground.legend[symbol])
    else:
        what = "no tile: this row is short" if symbol == GAP else f"{symbol!r}, which is no terrain"
    if (cut_off := bench.cut_off) is not None and cut_off[y, x]:
        how_far = f"cut off from {'the open zee' if sketch.is_island else 'home'}"
    elif not sketch.is_island and (leagues := bench.survey.leagues_to((x, y))) is not None:
        how_far = f"{leagues:.1f} leagues from home" if leagues else "home"
    region = bench.content.region.get(sketch.region_at((x, y)) or "")
    return " · ".join(
        filter(None, [f"{x + 1},{y + 1}", what, how_far, region.name if region else ""])
    )


def hints(session: Session) -> list[tuple[str, str, str]]:
    """Each key as it is shown, what it does, and the key that a click on it presses."""
    return [
        (label, does, _KEYS.get(label, label * (len(label) == 1))) for label, does in _keys(session)
    ]


def _keys(session: Session) -> list[tuple[str, str]]:
    if question := session.question:
        how = ("Type", "to search") if question.searched else ("1-9 ↑↓", "choose")
        ways = [how] if question.choices else []
        return [*ways, ("Enter", "done"), ("Esc", "back" if session.opened else "leave")]
    if not (bench := session.opened):
        return []
    if bench.carried:
        return [("←↑↓→", "carry the port"), ("Space", "set it down"), ("Esc", "put it back")]
    if bench.in_stroke and bench.tool == "brush":
        return [("←↑↓→", "paint as you go"), ("Space", "lift the brush"), ("+ -", "width")]
    if bench.in_stroke:
        return [("←↑↓→", f"stretch the {bench.tool}"), ("Space", "done"), ("Esc", "never mind")]
    use = ("Space", {"brush": "paint", "fill": "fill"}.get(bench.tool, "start"))
    here = [use, ("d", "draw"), ("e", "terrain") if bench.on_regions else ("p", "port")]
    if bench.port_here and not bench.on_regions:
        here = [("m", "move"), ("x", "remove"), *[("h", "home")] * (not bench.sketch.is_island)]
    always = [("u", "undo"), ("s", "save"), ("q", "leave"), ("z", "view")]
    regions = [("e", "regions")] * (not bench.on_regions and not bench.sketch.is_island)
    return [("?", "help"), *here, *always, ("y", "redo"), ("o", "size"), *regions]
