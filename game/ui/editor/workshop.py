"""A mod's folder: the charts and islands in it that can be edited, and the making of new ones."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Any

import numpy as np

from game.chart.geometry import Point
from game.content.entries import RULE_SECTIONS, RULES, Entry
from game.content.faults import ContentError
from game.content.folders import BASE_FOLDERS
from game.content.loading import Reading
from game.content.mods import has_manifest
from game.content.schema.places import Waters
from game.content.schema.stories import ZEE
from game.content.text import normal
from game.content.written import Written
from game.ui.editor.document import MODELS, Document
from game.ui.editor.layers import Layer
from game.ui.editor.shapes import Patch, box
from game.ui.editor.sketch import Sketch, sketch_of
from game.ui.editor.text_files import TextFile, read_file

USUAL_SIZES = {"chart": (48, 32), "island": (7, 7)}
_USUAL_LEAGUE = 8
_LONGEST_ID = 40


class Workshop:
    """A mod's faults stop the editor only where it could not draw or save for them."""

    def __init__(self, folder: Path, mods: Sequence[Path] = ()) -> None:
        self.folder = folder
        self._reading = reading = Reading([*mods, folder])
        rules = reading.entries[RULES]
        if faulty := [each for each in RULE_SECTIONS if each in rules and not rules[each].table]:
            # An unfinished total conversion has these, and the base game's will do for painting.
            usual = Reading().entries[RULES]
            rules |= {each: usual[each] for each in faulty}
        is_mod = has_manifest(folder) or folder.resolve() in BASE_FOLDERS
        if not (is_mod and all(each in rules and rules[each].table for each in RULE_SECTIONS)):
            raise self._faults()
        self.content = content = reading.sound_content()
        self.water, self.land = content.rules.voyage.open_water, content.rules.generation.land
        if self.water not in content.terrain:
            raise self._faults()
        # A total conversion need not have the base game's land, which only generated charts use.
        if self.land not in content.terrain:
            self.land = min(content.terrain, key=lambda each: content.terrain[each].cost)
        entries = [entry for kind in MODELS for entry in reading.entries[kind].values()]
        # Each by kind and id.
        self.own = {(each.kind, each.name): each for each in entries if self._is_own(each)}
        self.others = [
            (each.kind, each.name) for each in entries if each.grid and not self._is_own(each)
        ]
        self.own_ports = [p for p in content.port if self._is_own(reading.entries["port"][p])]
        tables: list[Waters] = [*content.island.values(), *content.chart.values()]
        # So that land is "#" here too, if that is free.
        self.usual_symbols = {
            terrain: symbol for table in tables for symbol, terrain in table.terrain.items()
        }

    def open(self, kind: str, name: str) -> tuple[Document, Sketch]:
        if not (written := self.own[kind, name].written):
            raise self._faults(self.own[kind, name].source.file)
        grid = written.at(("grid",))
        path = tuple(str(key).lower() for key in grid.path[:-1])
        toml = read_file(grid.source.file, self.folder)
        inherited = _without(written, grid) if path[0] == "patch" else {}
        document = Document(self.content, self.folder, path, toml, toml, inherited)
        try:
            document.read()
        except ValueError as error:
            raise self._faults(toml.path) from error
        if document.saved:
            return document, document.saved
        assert document.first
        unpainted = sketch_of(document.first, [""], self.water)
        return document, unpainted.resized(USUAL_SIZES[kind], (0, 0))

    def new(self, kind: str, name: str) -> Document:
        """Nothing is written until it is saved. With another mod's id, it replaces that."""
        stems = {file.stem.lower() for file in self.folder.iterdir() if file.is_file()}
        stem = _unused(name, stems | {"mod"})
        toml, grid = (TextFile(self.folder / f"{stem}.{suffix}") for suffix in ("toml", "txt"))
        verb = ("replace",) * (name in self._reading.entries[kind])
        return Document(self.content, self.folder, (*verb, kind, name), toml, grid)

    def blank(self, kind: str, name: str, size: Point) -> Sketch:
        """An island is a hump of land. A chart has a coast, and the usual home on its west."""
        sketch = Sketch(Layer((".",), {".": self.water}), self.water).resized(size, (0, 0))
        (width, height), symbol = size, self.usual_symbols.get(self.land, "#")
        if kind == "island":
            across, down = (np.linspace(-1, 1, length + 2)[1:-1] for length in size)
            hump = Patch(across**2 + down[:, None] ** 2 < 0.3)
            return replace(sketch.painted(hump, self.land, symbol), leagues_from_home=[1, 4])
        if coast := min(size) > 4:
            shore = box((0, 0), (width - 1, height - 1))
            shore.mask[1:-1, 1:-1] = False
            sketch = sketch.painted(shore, self.land, symbol)
        usual = self.content.chart.get(self.content.rules.start.chart)
        home = usual.home if usual else next(iter(self.own_ports), self.new_port_id("home", sketch))
        return replace(
            sketch.with_port(home, (int(coast), height // 2)),
            name=name,
            league=usual.league if usual else _USUAL_LEAGUE,
            home=home,
            founded={} if home in self._reading.entries["port"] else {home: "Home"},
        )

    def copy_of(self, kind: str, name: str) -> Sketch:
        table = getattr(self.content, kind)[name]
        return sketch_of(table, self.content.grids[kind, name], self.water)

    def new_port_id(self, name: str, sketch: Sketch) -> str:
        taken = {ZEE, *self._reading.entries["port"], *sketch.founded}
        return _unused(id_for(name) or "port", taken)

    def _is_own(self, entry: Entry) -> bool:
        """A chart belongs with its grid."""
        source = entry.written.at(("grid",)).source if entry.written else entry.source
        return source.mod_folder.resolve() == self.folder.resolve()

    def _faults(self, file: Path | None = None) -> ContentError:
        faults = {each for each in self._reading.faults if file in (None, each.file)}
        return ContentError(sorted(each for each in faults if not each.advice))


def id_for(name: str) -> str:
    words = re.findall(r"\w+", re.sub("['’]", "", normal(name).lower()))
    return "-".join(words)[:_LONGEST_ID].rstrip("-")


def _unused(name: str, taken: Container[str]) -> str:
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    return next(each for each in names if each not in taken)


def _without(table: Written, patch: Written) -> dict[str, Any]:
    """The parts of a table that were written in another file than `patch` was."""
    return {
        key: _without(member, patch) if isinstance(member.value, dict) else member.plain()
        for key, member in table.members.items()
        if isinstance(member.value, dict) or member.source is not patch.source
    }
