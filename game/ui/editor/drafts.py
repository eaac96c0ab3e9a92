"""Unsaved work, kept in a hidden file of the mod in case the editor is stopped without warning."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.faults import ContentError
from game.content.limits import MOST_TILES_A_SIDE
from game.content.schema.fields import Line, Table
from game.ui.editor.document import MODELS, Document
from game.ui.editor.errors import RefusalError
from game.ui.editor.sketch import Sketch, sketch_of
from game.ui.editor.text_files import TextFile, read_file, write_together

_Id = Annotated[str, Field(pattern=r"^[\w-]+$")]
_Row = Annotated[str, Field(min_length=1, max_length=MOST_TILES_A_SIDE)]


class Draft(Table):
    """Checked like any file of a mod, since it may have come with one."""

    kind: Literal["chart", "island"]
    id: _Id
    table: dict[str, Any]
    rows: Annotated[list[_Row], Field(min_length=1, max_length=MOST_TILES_A_SIDE)]
    founded: dict[_Id, Line]

    def sketch(self, open_water: str) -> Sketch:
        table = MODELS[self.kind].model_validate(self.table)
        return sketch_of(table, self.rows, open_water, self.founded)


def draft_file(folder: Path, kind: str, name: str) -> Path:
    return folder / f".{kind}-{name}.unsaved"


def write_draft(document: Document, sketch: Sketch) -> None:
    kind, name = document.path[-2:]
    draft: dict[str, object] = {"kind": kind, "id": name, "table": document.table_for(sketch)}
    draft |= {"rows": sketch.drawn.rows, "founded": sketch.founded}
    data = json.dumps(draft, ensure_ascii=False).encode()
    write_together([TextFile(draft_file(document.folder, kind, name), data)], document.folder)


def drafts_in(folder: Path) -> list[Draft]:
    drafts = []
    for file in sorted(folder.glob(".*.unsaved")):
        with suppress(ValueError, RecursionError, ContentError, RefusalError):
            draft = Draft.model_validate(json.loads(read_file(file, folder).text))
            MODELS[draft.kind].model_validate(draft.table)
            drafts += [draft] * (file == draft_file(folder, draft.kind, draft.id))
    return drafts
