"""A campaign looked back on: its ending, its track over the chart, and its fortunes."""

from bisect import bisect_right
from functools import cached_property
from itertools import pairwise

from game.engine.prompts import Over
from game.narration.questions import question_lines
from game.narration.sheets import epitaph
from game.storage.documents import SaveError
from game.storage.records import Fortune
from game.ui.desk import Desk
from game.ui.panels.chart import ChartPanel
from game.ui.panels.marks import Track
from game.ui.pictures import graph
from game.ui.rows import Row, heading, narration, paragraph

_AXIS = 6
_TALLEST = 8


class Retrospect:
    """Reads the campaign's history once, when it is first drawn."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._chart = ChartPanel(desk)

    def ending(self, width: int) -> list[Row]:
        desk, question = self._desk, self._desk.situation.prompt.question
        assert isinstance(question, Over)
        lines = [*question_lines(desk.situation), *epitaph(desk.view, question)]
        return narration(desk.looks, lines, width, airy=True)

    def track(self, width: int, height: int) -> list[Row]:
        try:
            steps = self._steps
        except SaveError as error:
            return paragraph(self._desk.looks, "bad", str(error), width)
        return self._chart.from_afar(width, height, self._chart.known_world(), steps)

    def fortunes(self, width: int, height: int) -> list[Row]:
        view, looks = self._desk.view, self._desk.looks
        try:
            days = self._spaced(width - _AXIS)
        except SaveError as error:
            return paragraph(looks, "bad", str(error), width)
        if not days:
            return paragraph(looks, "faint", "Nothing has been written down yet.", width)
        fuel, food = (view.content.good[getattr(view.rules.voyage, s)] for s in ("fuel", "food"))
        graphs = (
            ("Echoes", "key", 2, [each.echoes for each in days]),
            (f"{fuel.name} and {food.name.lower()}", "store", 1, [e.fuel + e.food for e in days]),
            ("Hull", "box", 1, [each.hull for each in days]),
            ("Crew", "box", 1, [each.crew for each in days]),
            ("Terror", "terror", 1, [each.terror for each in days]),
        )
        unit, rows = min(max((height - len(graphs) - 1) // 6, 1), _TALLEST), []
        when = "now" if self._desk.table.situation.prompt.options else "at the last,"
        for name, look, share, values in graphs:
            low, high = min(0, *values), max(1, *values)
            rows.append(heading(looks, name, width, f"{when} {values[-1]}", "note"))
            bars = graph(values, low, high, unit * share)
            axis = {len(bars) - 1: low, 0: high}
            rows += [
                [looks.say("faint", f"{axis.get(n, ''):>{_AXIS - 1}} "), looks.say(look, bar)]
                for n, bar in enumerate(bars)
            ]
        first, last = f"day {days[0].day}", f"day {days[-1].day}"
        dates = " " * _AXIS + first + last.rjust(width - _AXIS - len(first))
        return [*rows, [looks.say("faint", dates)]]

    @cached_property
    def _steps(self) -> Track:
        legs = self._desk.table.history.track(len(self._desk.view.state.forebears))
        return {step for leg in legs for step in pairwise(leg.points)}

    @cached_property
    def _fortunes(self) -> list[Fortune]:
        return self._desk.table.history.fortunes(len(self._desk.view.state.forebears))

    def _spaced(self, count: int) -> list[Fortune]:
        """How things stood on so many days, evenly spaced from the first to the last."""
        days = [each.day for each in self._fortunes]
        if not days:
            return []
        wanted = (days[0] + (days[-1] - days[0]) * n / max(count - 1, 1) for n in range(count))
        return [self._fortunes[max(bisect_right(days, day) - 1, 0)] for day in wanted]
