"""The whole screen as rows, and what a click on each part of it does."""

from functools import partial

from rich.cells import cell_len

from game.chart.geometry import Point
from game.content.text import one_line
from game.ui.editor.canvas import Canvas
from game.ui.editor.captions import hints, what_is_at
from game.ui.editor.panels import SIDE, Click, Line, Panel, entry
from game.ui.editor.questions import NUMBERS, Question
from game.ui.editor.session import Session
from game.ui.looks import Looks
from game.ui.rows import MEASURE, Row, fit, paragraph, width_of

_QUESTION_ROWS = 14


class Layout:
    def __init__(self, looks: Looks, session: Session) -> None:
        self._looks, self._session = looks, session
        self.canvas = Canvas(looks, session)
        self._panel = Panel(looks, session, self.canvas)
        # The tile under the mouse, until the next key.
        self.pointer: Point | None = None
        self._lines: list[Line] = []

    def draw(self, width: int, height: int) -> list[Row]:
        session, looks, room = self._session, self._looks, height - 1
        lines = self._editing(width, room) if session.opened else []
        if question := session.question:
            most = min(max(_QUESTION_ROWS, room // 2), room - 1) if session.opened else room - 1
            asked = self._asked(question, min(width - 2, MEASURE), most)
            # What lies behind a question is not to be clicked.
            behind = lines[: max(room - len(asked) - 1, 0)]
            lines = [[(row, None) for row, _ in line] for line in behind]
            lines.append([([looks.mark("line", width)], None)])
            lines += [[([looks.say("screen", " ")], None), *line] for line in asked]
        self._lines = [*(lines + [[]] * room)[:room], self._key_bar(width)]
        return [[segment for row, _ in line for segment in row] for line in self._lines]

    def action_at(self, x: int, y: int) -> Click:
        for row, click in self._lines[y] if 0 <= y < len(self._lines) else []:
            if (x := x - width_of(row)) < 0:
                return click
        return None

    def _editing(self, width: int, height: int) -> list[Line]:
        session, looks, bench = self._session, self._looks, self._session.bench
        chart_width, room = max(width - SIDE - 2, 2), max(height - 2, 1)
        chart, side = self.canvas.draw(chart_width, room), self._panel.lines(room)
        rule = [looks.mark("rule"), looks.say("screen", " ")]
        lines: list[Line] = [[(self._title(width), None)]]
        lines += [[(row + rule, None), *line] for row, line in zip(chart, side, strict=True)]
        look, text = ("warning", session.warning) if session.warning else ("key", session.notice)
        if not text:
            look, text = "note", fit(what_is_at(bench, self.pointer or bench.cursor), width - 2)
        said = paragraph(looks, look, one_line(text), width, 1)
        return lines[: height - len(said)] + [[(row, None)] for row in said]

    def _title(self, width: int) -> Row:
        bench, say = self._session.bench, self._looks.say
        sketch, state = bench.sketch, "not saved " if bench.unsaved else "saved "
        facts = "  {}, {} x {}".format(bench.document.path[-2], *sketch.size)
        facts += "  whole view" * self._session.overview
        room = width - len(state) - 1
        name = fit(sketch.name or bench.document.id, max(room - len(facts), 8)).rstrip()
        return [
            say("title", f" {name}", "bar"),
            say("note", fit(facts, room - cell_len(name)), "bar"),
            say("key" if bench.unsaved else "faint", state, "bar"),
        ]

    def _asked(self, question: Question, width: int, height: int) -> list[Line]:
        looks = self._looks
        rows = paragraph(looks, "title", question.title, width)
        rows += paragraph(looks, "note", one_line(question.text), width) if question.text else []
        if question.takes_text:
            typed = [looks.say("prose", question.typed), looks.say("key", "_")]
            default = looks.say("faint", "" if question.typed else question.default)
            rows.append([looks.say("key", "> "), *typed, default])
        rows += paragraph(looks, "bad", question.error, width) if question.error else []
        shown, room = question.shown, max(height - len(rows), 2)
        room -= len(shown) > room
        first = question.at // room * room
        lines: list[Line] = [[(row, None)] for row in rows]
        for number, choice in enumerate(shown[first : first + room], first):
            key = "" if question.takes_text else NUMBERS[number : number + 1]
            row = entry(looks, key, choice.label, number == question.at, width, choice.margin)
            lines.append([(row, partial(self._session.settle, choice.act))])
        if (more := len(shown) - first - room) > 0:
            lines.append(
                [([looks.say("more", f"   {looks.glyph('more')} {more} more")], "pagedown")]
            )
        if question.searched:
            # The list keeps its height as it narrows, so that the line being typed stays put.
            lines += [[]] * (min(len(rows) + len(question.choices) + 1, height) - len(lines))
        return lines

    def _key_bar(self, width: int) -> Line:
        say, line = self._looks.say, Line()
        for label, does, key in hints(self._session):
            row = [say("key", f" {label}", "bar"), say("bar", f" {does} ")]
            if width_of(row) <= width:
                line.append((row, key))
                width -= width_of(row)
        return [*line, ([say("bar", " " * width)], None)]
