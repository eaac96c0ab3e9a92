"""The status bar and the key bar."""

from collections.abc import Callable

from game.engine.prompts import AtTable
from game.narration.seats import owner_line
from game.ui import keys
from game.ui.hints import Hints
from game.ui.looks import Looks
from game.ui.rows import Row, boxes, fit, width_of
from game.ui.widgets.pane import DeskPane, Pane


class StatusBar(DeskPane):
    DEFAULT_CSS = "StatusBar { dock: top; height: 1; }"
    fill = "bar"

    def draw(self, width: int, height: int) -> list[Row]:
        status, rules, say = self.desk.status, self.view.rules, self.looks.say

        def figure(name: str, value: object, low: bool = False) -> Row:
            return [
                say("note", f"{name} ", "bar"),
                say("warning" if low else "title", f"{value}", "bar"),
            ]

        def store(good: str) -> Row:
            units = status.cargo.get(good, 0)
            return figure(self.view.content.good[good].name, units, low=not units)

        hull = [
            say("note", "Hull ", "bar"),
            *boxes(self.looks, status.hull, status.hull_boxes, "bar"),
        ]
        least_crew = self.view.content.hull[self.view.state.ship.design].least_crew
        # In the order that they are kept when there is not room for all.
        figures = [
            store(rules.voyage.fuel),
            store(rules.voyage.food),
            figure("Echoes", status.echoes),
            *([figure("Debt", status.debt)] if status.debt else []),
            hull + [self.looks.mark("wrecked", status.damaged, "bar")],
            figure("Crew", status.crew, status.crew <= least_crew),
            figure(
                "Terror",
                f"{status.terror}/{rules.terror.most}",
                status.terror >= rules.terror.most - 3,
            ),
            figure("Fate", status.fate_points),
            figure("Day", status.day),
            [say("faint", self.view.state.ship.name, "bar")],
        ]
        return [_spread(self.looks, figures, width, keep=8)]


class SeatBanner(DeskPane):
    """Whose decision it is, in that seat's colour and under its sign."""

    DEFAULT_CSS = "SeatBanner { height: 1; }"

    def draw(self, width: int, height: int) -> list[Row]:
        desk, prompt = self.desk, self.desk.table.situation.prompt
        if desk.beat or not prompt.options:
            return []
        if isinstance(prompt.question, AtTable):
            return [[self.looks.say("note", " The table: anyone may answer.")]]
        look, asides = f"seat-{prompt.seat}", keys.asides(desk)
        turn = asides.get("greater_than_sign")
        hints = " ! speak" * ("exclamation_mark" in asides)
        hints += (" > who next" if turn.verb == "next" else " > pass") if turn else ""
        owner = fit(
            f" {self.looks.glyph(look)} {owner_line(self.view, prompt)}", width - len(hints)
        )
        return [[self.looks.say(look, owner), self.looks.say("key", hints)]]


class KeyBar(Pane):
    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; }"
    fill = "bar"

    def __init__(
        self, looks: Looks, hints: Callable[[], Hints], notice: Callable[[], str] = str
    ) -> None:
        super().__init__(looks)
        self._hints = hints
        self._notice = notice

    def draw(self, width: int, height: int) -> list[Row]:
        say = self.looks.say
        if notice := self._notice():
            return [[say("warning", f" {notice} ")]]
        hints = [[say("key", key, "bar"), say("bar", f" {does}")] for key, does in self._hints()]
        return [_spread(self.looks, hints, width, keep=7)]


def _spread(looks: Looks, parts: list[Row], width: int, keep: int) -> Row:
    """Parts beyond the first `keep` are dropped sooner than close up the gaps."""

    def needed(gap: int) -> int:
        return sum(map(width_of, parts)) + gap * (len(parts) - 1)

    while needed(2) > width and len(parts) > keep or needed(1) > width and len(parts) > 1:
        parts = parts[:-1]
    gap = looks.say("bar", " " * next((gap for gap in (3, 2) if needed(gap) <= width), 1))
    return [segment for part in parts for segment in (gap, *part)][1:]
