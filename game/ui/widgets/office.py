"""The shipyard, the wardroom and a prize: a list, and beside it whatever is pointed at."""

from math import ceil

from rich.cells import cell_len

from game.engine.forecasts import Berth, Refit
from game.engine.prompts import Advancing, Drafting, InYard, Picking, TakingPrize, Voting
from game.narration.forecasts import detail
from game.narration.lines import passing
from game.narration.offices import Figure, comparison, displaced, officer_lines, warnings
from game.narration.questions import question_lines
from game.ui.desk import YARD_TABS
from game.ui.menu import menu_rows
from game.ui.rows import Row, beside, blank, fit, narration, width_of, window_on
from game.ui.widgets.choices import item_of
from game.ui.widgets.pane import DeskPane

_LIST_WIDTH = 35


class OfficePane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        desk, looks, question = self.desk, self.looks, self.desk.situation.prompt.question
        asked = question_lines(desk.situation)
        if isinstance(question, InYard):
            # The yard's own account of itself gives way to the comparison.
            head = narration(looks, asked if height > 28 else [asked[0], asked[-1]], width)
            head += [self._tabs()]
        else:
            head = narration(looks, asked, width)
        if desk.mode == "write":
            return [*head, *blank(), [looks.say("key", "> "), looks.say("title", f"{desk.typed}_")]]
        news = narration(looks, desk.lead_in[-2:], width)
        room, left = height - len(head) - len(news) - 1, min(_LIST_WIDTH, width // 2)
        left += 10 * (not isinstance(question, InYard | TakingPrize | Voting))
        items = [item_of(desk, option) for option in desk.options]
        menu = menu_rows(looks, items, desk.cursor.at, left, room, desk.cursor.keys)
        body = beside(
            looks, menu, left + 2, window_on(looks, self._detail(width - left - 2), 0, room)
        )
        return [*head, *blank(), *body, *blank(room - len(body)), *news]

    def _tabs(self) -> Row:
        say = self.looks.say
        tabs = [
            say("cursor", f"{self.looks.glyph('cursor')}{tab} ")
            if n == self.desk.tab
            else say("faint", f" {tab} ")
            for n, tab in enumerate(YARD_TABS)
        ]
        return [*tabs, say("faint", "  Prices allow for your old hull." * (self.desk.tab == 0))]

    def _detail(self, width: int) -> list[Row]:
        desk, option, question = (
            self.desk,
            self.desk.shown,
            self.desk.situation.prompt.question,
        )
        forecast = desk.situation.forecast(option.id) if option else None
        lines = detail(desk.situation, option) if option else []
        if option and isinstance(forecast, Berth):
            old = forecast.replaces
            if option.verb == "sign" and old and old.name != forecast.officer.name:
                lines += displaced(old)
            # The life story goes last, where it is the first to be cut.
            story = self.view.named(option.about)
            lines.sort(key=lambda line: line.text == story)
        if option and isinstance(question, Picking) and question.what == "post":
            holders = (each for each in self.view.state.officers if each.post == option.target)
            lines += [passing("note", f"In place of {each.name}.") for each in holders]
        if isinstance(question, Drafting | Advancing):
            lines += officer_lines(self.view, question.officer)
        if option and isinstance(forecast, Refit):
            lines = [passing("bad", f"{option.locked}.")] * bool(option.locked)
            lines += [passing("bad", text) for text in warnings(self.view, forecast)]
            lines += [passing("note", self.view.named(option.about))]
            return [*self._side_by_side(forecast, width), *narration(self.looks, lines, width)]
        return narration(self.looks, lines, width)

    def _side_by_side(self, refit: Refit, width: int) -> list[Row]:
        say, figures = self.looks.say, comparison(self.view, refit)
        half = ceil(len(figures) / 2)

        def column(some: list[Figure]) -> list[Row]:
            names = max(cell_len(each.name) for each in some)
            rows = [[say("faint", f"{'now':>{names + 4}} new")]]
            for name, now, then, change in some:
                look = "good" if change > 0 else "bad" if change else "faint"
                rows.append(
                    [
                        say("note", f"{fit(name, names)}{now:>4}"),
                        say(look, f"{then if change else '=':>4}"),
                    ]
                )
            return rows

        first = column(figures[:half])
        return beside(self.looks, first, width_of(first[0]) + 2, column(figures[half:]))
