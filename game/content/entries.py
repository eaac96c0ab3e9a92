"""An entry as it is read: its text, its checked table, and where each part of it stands."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.content.catalogue import KINDS
from game.content.faults import Fault, KeyPath, Source
from game.content.grids import Grid
from game.content.references import Reference, references
from game.content.schema.fields import Table
from game.content.schema.rules import Rules
from game.content.written import Written

RULES = "rules"
RULE_SECTIONS: dict[str, Any] = Rules.__annotations__


@dataclass(eq=False)
class Entry:
    kind: str
    name: str
    added_by: str
    # Where it was added or replaced.
    source: Source
    # None if it is not valid TOML. It is still there for others to name.
    written: Written | None
    # None if it has faults of its own.
    table: Table | None = None
    # Those parts of a faulty table that are sound, so that one run finds all its faults.
    remains: Table | None = None
    grid: Grid | None = field(default=None, repr=False)

    @property
    def model(self) -> type[Table]:
        model: type[Table] = KINDS.get(self.kind) or RULE_SECTIONS[self.name]
        return model

    @property
    def changed_by(self) -> str:
        return (self.written or self).source.mod

    @cached_property
    def references(self) -> list[Reference]:
        table = self.table or self.remains
        return list(references(table)) if table else []

    def at(self, path: KeyPath) -> Written:
        assert self.written is not None
        return self.written.at(path)

    def fault(self, path: KeyPath, message: str, value: str = "", advice: bool = False) -> Fault:
        return self.at(path).fault((), message, value, advice)


Entries = dict[str, dict[str, Entry]]
