"""The work in hand: the sketch and its history, the cursor, and the tool."""

from collections import deque
from dataclasses import replace
from typing import Literal

from game.chart.geometry import Mask, Point
from game.ui.editor import shapes
from game.ui.editor.document import Document
from game.ui.editor.errors import RefusalError
from game.ui.editor.shapes import Patch
from game.ui.editor.sketch import Sketch
from game.ui.editor.survey import Survey, port_name, survey
from game.ui.editor.workshop import Workshop

Tool = Literal["brush", "line", "rectangle", "fill"]
_STEPS_KEPT = 1000
_WIDEST_REACH = 4


class Bench:
    def __init__(self, workshop: Workshop, document: Document, sketch: Sketch) -> None:
        self.workshop, self.document, self.content = workshop, document, workshop.content
        # While a stroke is under way, this shows it as it would be if it ended now.
        self.sketch = sketch
        self.survey = Survey()
        home = sketch.ports[sketch.home].at if sketch.home else None
        self.cursor: Point = home or (sketch.size[0] // 2, sketch.size[1] // 2)
        self.tool: Tool = "brush"
        # How far the brush spreads beyond the tile under the cursor.
        self.reach = 0
        self.on_regions = False
        self.terrain = workshop.land
        self.region = next(iter(self.content.region), "")
        # The port that moves with the cursor.
        self.carried = ""
        self._stroke: tuple[Sketch, Point] | None = None
        self._past: deque[tuple[Sketch, Point]] = deque(maxlen=_STEPS_KEPT)
        self._future: deque[tuple[Sketch, Point]] = deque()

    @property
    def unsaved(self) -> bool:
        return self.sketch != self.document.saved

    @property
    def is_surveyed(self) -> bool:
        return self.survey.sketch is self.sketch

    @property
    def cut_off(self) -> Mask | None:
        """By the last survey, which serves until the next unless the size has changed."""
        found = self.survey
        return found.cut_off if found.sketch and found.sketch.size == self.sketch.size else None

    @property
    def in_stroke(self) -> bool:
        return self._stroke is not None

    @property
    def palette(self) -> list[str]:
        return list(self.content.region) if self.on_regions else list(self.content.terrain)

    @property
    def paint(self) -> str:
        return self.region if self.on_regions else self.terrain

    @property
    def port_here(self) -> str | None:
        return self.sketch.port_at.get(self.cursor)

    def port_name(self, port: str) -> str:
        return port_name(self.content, self.sketch, port)

    def surveyed(self) -> Survey:
        """Brings the survey up to date, however long that takes."""
        if not self.is_surveyed:
            self.survey = survey(self.content, self.sketch)
        return self.survey

    def choose(self, paint: str) -> None:
        if self.on_regions:
            self.region = paint
        else:
            self.terrain = paint
        self.move_to(self.cursor)

    def turn_palette(self, by: int) -> None:
        self.choose(self.palette[(self.palette.index(self.paint) + by) % len(self.palette)])

    def widen(self, by: int) -> None:
        self.reach = max(min(self.reach + by, _WIDEST_REACH), 0)
        self.move_to(self.cursor)

    def pick_up(self) -> None:
        ground = self.sketch.ground
        terrain = ground.legend.get(ground.symbol_at(self.cursor))
        paint = self.sketch.region_at(self.cursor) if self.on_regions else terrain
        if not paint or paint not in self.palette:
            raise RefusalError("There is nothing here to pick up.")
        self.choose(paint)

    def switch_layer(self) -> None:
        if self.sketch.is_island or not self.region:
            raise RefusalError(
                "An island takes the region of the water it lands in."
                if self.sketch.is_island
                else "There is no [region.ID] to paint with."
            )
        self.on_regions = not self.on_regions

    def move_to(self, point: Point) -> None:
        last, self.cursor = self.cursor, self._on_chart(point)
        if not self._stroke:
            return
        before, start = self._stroke
        if self.carried:
            if self.cursor not in self.sketch.port_at:
                self.sketch = before.with_port(self.carried, self.cursor)
        elif self.tool == "brush":
            self.sketch = self._painted(self.sketch, self._patch(last))
        else:
            self.sketch = self._painted(before, self._patch(start))

    def begin(self) -> None:
        """From here until `finish`, all that the cursor does is one step to undo."""
        self._stroke = (self.sketch, self.cursor)
        self.move_to(self.cursor)

    def carry(self) -> None:
        self.carried = self._port_needed()
        self.begin()

    def finish(self) -> None:
        done = self.sketch
        self.cancel()
        self.change(done)

    def cancel(self) -> None:
        self.sketch = self._stroke[0] if self._stroke else self.sketch
        self._stroke, self.carried = None, ""

    def fill(self, everywhere: bool) -> None:
        layer = self.sketch.squared().regions if self.on_regions else self.sketch.ground
        at = self._cell(self.cursor)
        if not layer.rows:
            patch = shapes.box(at, at)
        else:
            patch = Patch(layer.like(at)) if everywhere else shapes.joined_to(layer.like(at), at)
        self.change(self._painted(self.sketch, patch))

    def place(self, port: str) -> None:
        self.change(self.sketch.with_port(port, self.cursor))

    def found(self, name: str) -> None:
        port = self.workshop.new_port_id(name, self.sketch)
        sketch = self.sketch.with_port(port, self.cursor)
        self.change(replace(sketch, founded=sketch.founded | {port: name}))

    def make_home(self) -> None:
        if self.sketch.is_island:
            raise RefusalError("Only a chart has a home.")
        self.change(replace(self.sketch, home=self._port_needed()))

    def resize(self, size: Point, shift: Point) -> None:
        x, y = self.cursor
        self.change(self.sketch.resized(size, shift))
        self.move_to((x + shift[0], y + shift[1]))

    def change(self, sketch: Sketch) -> None:
        if sketch != self.sketch:
            self._past.append((self.sketch, self.cursor))
            self._future.clear()
            self.sketch = sketch

    def undo(self) -> None:
        self._step(self._past, self._future, "There is nothing to undo.")

    def redo(self) -> None:
        self._step(self._future, self._past, "There is nothing to redo.")

    def _step(
        self, source: deque[tuple[Sketch, Point]], other: deque[tuple[Sketch, Point]], none: str
    ) -> None:
        """The cursor goes to where the change was made, so that it is seen."""
        if not source:
            raise RefusalError(none)
        sketch, where = source.pop()
        other.append((self.sketch, where))
        self.sketch = sketch
        self.cursor = self._on_chart(where)

    def _port_needed(self) -> str:
        if not self.port_here:
            raise RefusalError("Put the cursor on a port first; g goes to one.")
        return self.port_here

    def _on_chart(self, point: Point) -> Point:
        width, height = self.sketch.size
        return max(min(point[0], width - 1), 0), max(min(point[1], height - 1), 0)

    def _cell(self, point: Point) -> Point:
        """Regions are painted by the square league."""
        side = self.sketch.league if self.on_regions else 1
        return point[0] // side, point[1] // side

    def _patch(self, start: Point) -> Patch:
        ends = self._cell(start), self._cell(self.cursor)
        if self.tool == "rectangle":
            return shapes.box(*ends)
        right, bottom = self._cell((self.sketch.size[0] - 1, self.sketch.size[1] - 1))
        return shapes.line(*ends, 0 if self.on_regions else self.reach, (right + 1, bottom + 1))

    def _painted(self, sketch: Sketch, patch: Patch) -> Sketch:
        if self.on_regions:
            return sketch.with_region(patch, self.region)
        usual = self.workshop.usual_symbols.get(self.terrain, "")
        return sketch.painted(patch, self.terrain, usual)
