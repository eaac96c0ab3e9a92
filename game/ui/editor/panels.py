"""What stands beside the chart: the tools, the palette, the faults and the ports."""

from functools import partial

from rich.cells import cell_len

from game.narration.words import counted
from game.ui.editor import dialogues, keys
from game.ui.editor.canvas import Canvas
from game.ui.editor.captions import distance_to, paint_name
from game.ui.editor.questions import Action
from game.ui.editor.session import Session
from game.ui.looks import Looks
from game.ui.rows import Row, fit, paragraph

SIDE = 26
# What a click does: press a key, do something, or nothing.
Click = str | Action | None
Line = list[tuple[Row, Click]]
_MOST_FAULT_ROWS = 4


def entry(looks: Looks, key: str, label: str, chosen: bool, width: int, margin: str = "") -> Row:
    on, margin = "cursor" if chosen else "screen", fit(margin, width * 2 // 3).rstrip()
    return [
        looks.say(on, fit(looks.glyph("cursor") * chosen, 1)),
        looks.say("key", f"{key:2}", on),
        looks.say(on, fit(label, width - 4 - cell_len(margin)), on),
        looks.say("roll", f" {margin}", on),
    ]


class Panel:
    def __init__(self, looks: Looks, session: Session, canvas: Canvas) -> None:
        self._looks, self._session, self._canvas = looks, session, canvas

    def lines(self, height: int) -> list[Line]:
        # The palette keeps its place as faults come and go, since it is clicked on.
        palette = self._palette(max((height - 2) * 2 // 5, 3))
        lines: list[Line] = [self._tools("bl"), self._tools("rf"), *palette, [], *self._faults()]
        return [*lines, *self._ports(height - len(lines)), *[Line()] * height][:height]

    def _heading(self, title: str, key: str, does: str) -> Line:
        say = self._looks.say
        title = fit(title, SIDE - len(does) - 2)
        return [([say("title", title), say("key", key), say("faint", f" {does}")], key)]

    def _tools(self, pair: str) -> Line:
        bench, line = self._session.bench, Line()
        for key in pair:
            tool = keys.TOOLS[key]
            wide = f" {2 * bench.reach + 1}" * bool(bench.reach and tool in ("brush", "line"))
            line.append((entry(self._looks, key, tool + wide, tool == bench.tool, SIDE // 2), key))
        return line

    def _palette(self, room: int) -> list[Line]:
        """A page at a time, so that a click never moves what was clicked."""
        bench = self._session.bench
        palette = bench.palette
        first = palette.index(bench.paint) // room * room
        title = "Regions" if bench.on_regions else "Terrain"
        lines = [self._heading(title, "t", f"all {len(palette)}")]
        for number, paint in enumerate(palette[first : first + room], first):
            key, name = keys.PALETTE_KEYS[number : number + 1], paint_name(bench, paint)
            row = entry(self._looks, key, f" {name}", paint == bench.paint, SIDE - 2)
            row.insert(2, self._canvas.swatch(paint))
            lines.append([(row, partial(bench.choose, paint))])
        return lines + [[]] * (min(room, len(palette)) + 1 - len(lines))

    def _faults(self) -> list[Line]:
        bench, say = self._session.bench, self._looks.say
        found = bench.survey
        if not found.flaws:
            word = say("good" if bench.is_surveyed else "faint", "No faults")
            return [[([word if found.sketch else say("faint", "Surveying…")], None)]]
        title = counted(len(found.faults), "fault") if found.faults else "Advice"
        lines: list[Line] = [
            [(row, "n")]
            for flaw in found.flaws[:_MOST_FAULT_ROWS]
            for row in paragraph(self._looks, "aside" if flaw.advice else "bad", flaw.text, SIDE)
        ]
        return [self._heading(title, "n", "show me"), *lines[:_MOST_FAULT_ROWS]]

    def _ports(self, room: int) -> list[Line]:
        """If there is not room for all, those nearest the cursor."""
        bench, say = self._session.bench, self._looks.say
        ports, (x, y) = bench.sketch.ports, bench.cursor
        if not ports:
            return [self._heading("No ports", "p", "place one")]

        def how_near(port: str) -> int:
            at = ports[port].at
            return (at[0] - x) ** 2 + (at[1] - y) ** 2 if at else 0

        near = set(sorted(ports, key=how_near)[: max(room - 1, 0)])
        title = "Ports" if bench.sketch.is_island else "Ports, leagues"
        lines = [self._heading(title, "g", f"all {len(ports)}")]
        for port in filter(near.__contains__, ports):
            far = distance_to(bench, port)
            name = fit(f" {bench.port_name(port)}", SIDE - 3 - len(far))
            row = [say(*self._canvas.port_mark(port)), say("note", name), say("roll", f" {far}")]
            lines.append([(row, partial(dialogues.show_port, self._session, port))])
        return lines
