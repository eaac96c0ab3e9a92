"""One sitting at the editor: what is open, what is being asked, and what was last said."""

from game.content.faults import ContentError
from game.ui.editor.bench import Bench
from game.ui.editor.document import Document
from game.ui.editor.drafts import draft_file, write_draft
from game.ui.editor.errors import RefusalError
from game.ui.editor.questions import Action, Question
from game.ui.editor.sketch import Sketch
from game.ui.editor.workshop import Workshop


class Session:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        # None while it is still being asked what to open.
        self.opened: Bench | None = None
        self.question: Question | None = None
        # Each stands until the next key.
        self.notice = self.warning = ""
        # Too slow for a frame. It is done off the screen's thread, and later keys wait for it.
        self.job: Action | None = None
        self.overview = False
        self.flaws_seen = 0
        self.has_saved = self.over = False
        # What the draft on disk holds, if it is this sitting's.
        self.drafted: Sketch | None = None

    @property
    def bench(self) -> Bench:
        assert self.opened
        return self.opened

    def open(self, document: Document, sketch: Sketch) -> None:
        self.opened = Bench(self.workshop, document, sketch)

    def ask(self, question: Question) -> None:
        self.question = question

    def close(self) -> None:
        self.over = True

    def slowly(self, notice: str, job: Action) -> None:
        self.notice, self.job = notice, job

    def work(self) -> None:
        if self.job:
            self.do(self.job)
            self.job = None

    def do(self, action: Action) -> None:
        self.notice = self.warning = ""
        try:
            action()
        except (RefusalError, OSError) as refusal:
            self.warning = str(refusal)

    def settle(self, action: Action) -> None:
        """An answer that will not do leaves its question open."""
        question, self.question = self.question, None
        try:
            action()
        except (RefusalError, ContentError, OSError) as refusal:
            assert question
            self.question, question.error = question, str(refusal).partition("\n")[0]

    def dismiss(self) -> None:
        self.question, self.over = None, self.opened is None

    def keep_draft(self) -> bool:
        """Whether there is now one. Work that was saved, or left on purpose, needs none."""
        if not (bench := self.opened):
            return False
        sketch = bench.sketch if bench.unsaved and not self.over else None
        file = draft_file(self.workshop.folder, *bench.document.path[-2:])
        try:
            if sketch and not (sketch is self.drafted and file.exists()):
                write_draft(bench.document, sketch)
            elif self.drafted and not sketch:
                file.unlink(missing_ok=True)
        except (RefusalError, OSError):
            # Saving will meet the same trouble, and say what it is.
            return False
        self.drafted = sketch
        return sketch is not None
