"""A story, its outcome, or the ending: text, and then the choices with their stakes."""

from collections.abc import Sequence

from game.engine.prompts import AtCustoms, HandingOver, InStory, Option, Over, ReadingAim
from game.narration.forecasts import stakes_at_a_glance
from game.narration.questions import question_lines
from game.narration.sheets import epitaph
from game.storage.records import Entry
from game.ui.beats import Page
from game.ui.menu import INDENT, Item, menu_rows
from game.ui.portraits import portrait
from game.ui.rows import MEASURE, Row, Said, blank, flow, narration, run_on, window_on
from game.ui.widgets.choices import item_of
from game.ui.widgets.pane import DeskPane


class TalePane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        desk, looks, width = self.desk, self.looks, min(width, MEASURE)
        if isinstance(desk.beat, Page):
            text = narration(looks, self._titled(desk.beat.lines), width, airy=True)
            if desk.beat.foe:
                picture = portrait(looks, self.view.content.foe[desk.beat.foe])
                text += [*blank(), *picture] if len(text) + len(picture) + 3 <= height else []
            key = "1" if desk.beat.is_cover else "Enter"
            menu = [*blank(), [looks.say("key", key), looks.say("faint", " to go on")]]
        else:
            text, menu = self._question(width, height)
        text = blank(len(text) + len(menu) < height) + text
        room = max(height - len(menu), 1)
        desk.scrolled = min(desk.scrolled, max(len(text) - room, 0))
        top = max(len(text) - room - desk.scrolled, 0)
        return [*window_on(looks, text, top, room, "PgUp, PgDn"), *menu]

    def _question(self, width: int, height: int) -> tuple[list[Row], list[Row]]:
        """A long story runs its stakes together, indents them less, and gives up its blank rows."""
        desk = self.desk
        asked = narration(self.looks, question_lines(desk.situation), width, airy=True)
        for dense, inset in ((False, INDENT), (True, INDENT), (True, INDENT // 2)):
            items = [self._item(option, width, dense, inset) for option in desk.options]
            menu = menu_rows(self.looks, items, desk.cursor.at, width, max(height * 3 // 4, 3))
            # One row parts the text from the menu, and one may say that there is more above.
            if len(asked) + len(menu) + 2 <= height:
                return self._text(width, height - len(menu) - 1), blank() + menu
        text = self._text(width, height - len(menu) - 1)
        if len(text) + len(menu) >= height:
            text = [row for row in text if any(part.text.strip() for part in row)]
        return text, blank(len(text) + len(menu) < height) + menu

    def _titled(self, lines: list[Entry]) -> list[Entry]:
        """An outcome is shown under the story and the choice that led to it."""
        recent = self.desk.table.journal.recent
        start = next((n for n, entry in enumerate(recent) if entry is lines[0]), 0)
        if self.desk.came_from != "story" or lines[0].kind == "title":
            return lines
        earlier = recent[_last_title(recent[:start]) : start]
        return [*(entry for entry in earlier if entry.kind in ("title", "choice")), *lines]

    def _text(self, width: int, room: int) -> list[Row]:
        desk, question = self.desk, self.desk.situation.prompt.question
        asked: list[Said] = [*question_lines(desk.situation)]
        if isinstance(question, Over):
            return narration(self.looks, [*asked, *epitaph(self.view, question)], width, airy=True)
        recent = desk.table.journal.recent
        before = recent[_last_title(recent) :]
        if isinstance(question, InStory):
            before = desk.lead_in[: _last_title(desk.lead_in)]
        elif isinstance(question, AtCustoms | HandingOver | ReadingAim):
            before = desk.lead_in
        # Where room is short the dice go first, and then what has been read already.
        before = [line for line in before if line.kind != "chapter"]
        chosen = max((n for n, line in enumerate(before) if line.kind == "choice"), default=0)
        for lines in (
            before,
            [line for line in before if line.kind != "roll"],
            [line for n, line in enumerate(before) if n >= chosen or line.kind == "title"],
        ):
            if len(rows := narration(self.looks, [*lines, *asked], width, airy=True)) <= room:
                break
        return rows

    def _item(self, option: Option, width: int, dense: bool, inset: int) -> Item:
        item, stakes = item_of(self.desk, option), stakes_at_a_glance(self.desk.situation, option)
        item.notes = flow(self.looks, stakes, width, INDENT)
        if dense and stakes:
            indent = self.looks.say("screen", " " * inset)
            item.notes = [[indent, *row] for row in run_on(self.looks, stakes, width - inset)]
        return item


def _last_title(lines: Sequence[Said]) -> int:
    return max((n for n, line in enumerate(lines) if line.kind == "title"), default=0)
