"""The two files of a chart or an island: reading a sketch from them, and saving one to them."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content.catalogue import Content
from game.content.faults import ContentError, Source
from game.content.files import read_grid
from game.content.grids import margin_of
from game.content.schema.places import Chart, Island, Waters
from game.content.validation import validate
from game.ui.editor.amending import Keys, amended, block, table_at
from game.ui.editor.errors import ChangedOnDiskError, RefusalError
from game.ui.editor.layers import GAP, Layer
from game.ui.editor.sketch import Sketch, sketch_of
from game.ui.editor.text_files import TextFile, on_disk, read_file, write_together

MODELS: dict[str, type[Waters]] = {"chart": Chart, "island": Island}


@dataclass
class Document:
    content: Content
    folder: Path
    # Of its table: ("chart", "millpond"), with "replace" or "patch" first if it is another mod's.
    path: Keys
    toml: TextFile
    grid: TextFile
    # What a patch leaves as the other mod has it.
    inherited: dict[str, Any] = field(default_factory=dict)
    # None until there is a grid in the file.
    saved: Sketch | None = None
    # The table as it was opened. What has joined its legends since is written only if it is used.
    first: Waters | None = None
    # The line on which the grid starts, counted from 0, and how far it is indented.
    _top: int = 0
    _margin: int = 0
    # The text of each port that has been written here.
    _ports: dict[str, str] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return self.path[-1]

    def read(self) -> None:
        """Follows the table to its grid, which may have any fault, or not be drawn yet."""
        self.first = table = self._table(self.toml)
        self.grid = read_file(self.toml.path.parent / table.grid.replace("\\", "/"), self.folder)
        if self.grid.path.suffix.lower() == ".toml":
            raise RefusalError(f'The "grid" of {self.id} should be a .txt file of its own.')
        if self.grid.text.strip():
            rows, first_line = read_grid(self.grid.path, self.folder)
            self._top, self._margin = first_line - 1, margin_of(table, rows)
            rows = [row[self._margin :] for row in rows]
            self.saved = sketch_of(table, rows, self.content.rules.voyage.open_water)

    def save(self, sketch: Sketch, overwrite: bool = False) -> None:
        """What others have written meanwhile in the rest of the TOML file is kept."""
        try:
            toml = self._toml_now(overwrite)
            if not overwrite and on_disk(self.grid.path, self.folder) != self.grid.data:
                raise ChangedOnDiskError(self.grid.path.name)
            whole = sketch.with_edges_drawn()
            wanted = self.table_for(whole)
            if toml.data is None:
                text = block(self.path, wanted)
            else:
                text = amended(toml.text, self.path, self._table(toml).model_dump(), wanted)
            ports = {port: self._port_text(port, name) for port, name in sketch.founded.items()}
            toml = toml.with_text(self._with_ports(text, ports))
            grid = self.grid.with_text(self._grid_text(whole))
            write_together([grid, toml], self.folder)
        except OSError as error:
            raise RefusalError(f"{error.strerror or error}.") from error
        self.toml, self.grid, self.saved, self._ports = toml, grid, sketch, ports

    def table_for(self, sketch: Sketch) -> dict[str, Any]:
        first = self.first.model_dump() if self.first else {}
        waters = {
            "grid": first.get("grid", self.grid.path.name),
            "terrain": _legend(sketch.ground, first.get("terrain", {})),
            "ports": {berth.symbol: port for port, berth in sketch.ports.items()},
        }
        if sketch.is_island:
            return {"leagues_from_home": sketch.leagues_from_home, **waters}
        movable = set(sketch.ports) - {sketch.home}
        return {
            "name": sketch.name,
            "league": sketch.league,
            "home": sketch.home,
            **waters,
            "charted": sketch.charted and [each for each in sketch.charted if each in sketch.ports],
            "shuffled": [[each for each in ports if each in movable] for ports in sketch.shuffled],
            "regions": _legend(sketch.regions, first.get("regions", {})),
            "region_rows": list(sketch.regions.rows),
        }

    def _table(self, toml: TextFile) -> Waters:
        table = dict(self.inherited)
        for key, own in (table_at(tomllib.loads(toml.text), self.path) or {}).items():
            table[key] = table[key] | own if type(table.get(key)) is type(own) is dict else own
        fault = Source(toml.path, toml.text, self.folder).fault
        return validate(MODELS[self.path[-2]], table, fault, self.path)

    def _toml_now(self, overwrite: bool) -> TextFile:
        if on_disk(self.toml.path, self.folder) == self.toml.data:
            return self.toml
        try:
            now = read_file(self.toml.path, self.folder)
            table = self._table(now)
            if overwrite or (self.toml.data and table == self._table(self.toml)):
                return now
        except (ContentError, tomllib.TOMLDecodeError):
            if overwrite:
                return self.toml
        raise ChangedOnDiskError(self.toml.path.name)

    def _port_text(self, port: str, name: str) -> str:
        voyage, goods = self.content.rules.voyage, self.content.good
        market = {
            good: goods[good].baseline for good in (voyage.fuel, voyage.food) if good in goods
        }
        keys = {"name": name, "text": "A quay, a lamp, and a shed with stores.", "market": market}
        return "\n" + block(("port", port), keys)

    def _with_ports(self, text: str, ports: dict[str, str]) -> str:
        """A port that was made here and is gone again goes too, unless it has been worked on."""
        for port in self._ports.keys() - ports.keys():
            before, _, after = text.partition(self._ports[port])
            if after.lstrip()[:1] in ("", "[") and f"[port.{port}." not in after:
                text = before + after
        known = {name.lower() for name in table_at(tomllib.loads(text), ("port",)) or {}}
        for port, written in ports.items():
            if port not in known and port not in self._ports:
                text += "\n" * (not text.endswith("\n")) + written
        try:
            tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            raise RefusalError(f"A port cannot be added to {self.toml.path.name}.") from error
        return text

    def _grid_text(self, sketch: Sketch) -> str:
        """The blank lines around the grid stay, and so does each row that means the same."""
        text = self.grid.text if self.grid.text.strip() else "\n"
        lines, end = text.split("\n"), text.rstrip().count("\n") + 1
        old = lines[self._top : end]
        # A gap within a row stays a fault, as a symbol that means nothing.
        indent, gap = old[0][: self._margin], sketch.free_symbol(["?"])
        rows = [indent + row.rstrip(GAP).replace(GAP, gap) for row in sketch.drawn.rows]
        for number, (was, now) in enumerate(zip(old, rows, strict=False)):
            if was[self._margin :].rstrip() == now[self._margin :].rstrip():
                rows[number] = was
        return "\n".join([*lines[: self._top], *rows, *lines[end:]])


def _legend(layer: Layer, first: dict[str, str]) -> dict[str, str]:
    return {each: name for each, name in layer.legend.items() if each in first or layer.draws(each)}
