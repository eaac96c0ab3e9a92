"""Giving answers, and saying what came of them with nothing said twice."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.cli.plain.menus import Menu
from game.cli.streams import warn_if_unsaved
from game.engine.prompts import AtZee, HandingOver, InPort, InYard, Over, Prompt, Writing
from game.narration import sheets
from game.narration.foes import fight_sheet, who_has
from game.narration.options import full_label
from game.narration.questions import aim_line, question_lines
from game.narration.seats import owner_line
from game.narration.spoken.sheets import calamities, status
from game.narration.spoken.speech import aloud
from game.narration.spoken.surroundings import nearest_port
from game.table.table import Table

_SCREENFUL = 100


class SlipError(Exception):
    """What was typed cannot be done. Its message is for the player, and nothing has changed."""


@dataclass
class Session:
    table: Table
    # What the last choice caused, in words.
    told: list[str] = field(default_factory=list)
    # The option that has been warned against. Given again, it is taken.
    warned: str | None = None
    # By subject, what was last said of it.
    _heard: dict[str, list[str]] = field(default_factory=dict)

    @property
    def prompt(self) -> Prompt:
        return self.table.situation.prompt

    @property
    def menu(self) -> Menu:
        return Menu(self.table.situation)

    @property
    def is_open(self) -> bool:
        return bool(self.prompt.options) and not self.table.trial_is_over

    def say(self, lines: Iterable[str]) -> None:
        for line in map(self.table.view.worded, lines):
            for part in filter(None, line.split("\n")):
                print(aloud(part))

    def begin(self) -> None:
        """Says everything afresh, as for a player who has just sat down."""
        self._heard.clear()
        self.report([entry.text for entry in self.table.fresh_lines])

    def repeat(self) -> None:
        self._heard.clear()
        self.report(self.told)

    def report(self, told: list[str], in_full: bool = True) -> None:
        """After a small change, such as a deal, the question and its options are not read again."""
        self.told, self.warned = [part for text in told for part in text.split("\n\n")], None
        warn_if_unsaved(self.table)
        # With no cursor tricks, what was private can only be pushed off the screen.
        print("\n" * _SCREENFUL * isinstance(self.prompt.question, HandingOver))
        self.say(self.told)
        if self.table.trial_is_over:
            return
        self.say(self._state_of_things(in_full))
        if isinstance(self.prompt.question, Writing):
            self.say(["Type it, or Enter alone to keep it, or: back."])
        elif self.is_open:
            self.say([*(self.menu.short() if in_full else ()), *self._suggestion()])
        self.say(self._news("lesson", self._lesson()))
        if self.table.can_pass_on:
            name = shlex.quote(self.table.label.name)
            print(f"To read the whole tale: zeefarer log {name}")
            print(f"To carry on as the heir: zeefarer play {name} --heir --plain")

    def order_sheet(self) -> list[str]:
        view = self.table.view
        return [
            f"{who_has(view, slot.situation)}, {full_label(slot.option)}"
            for slot in self.table.order_sheet
        ]

    def _state_of_things(self, in_full: bool) -> Iterator[str]:
        view, prompt, question = self.table.view, self.prompt, self.prompt.question
        just_met = any(event["type"] == "fight" for event in self.table.journal.happened)
        yield from self._news("fight", [*fight_sheet(view, just_met), *calamities(view)])
        if view.state.seats and prompt.options:
            yield from self._news("owner", [owner_line(view, prompt)])
        if in_full:
            yield from self._question()
        if isinstance(question, AtZee):
            yield from self._news("ports", nearest_port(view))
        if isinstance(question, InPort | AtZee):
            yield from self._news("aim", [f"Ambition: {aim_line(view)}"])
        if isinstance(question, Over):
            yield from (line.text for line in sheets.epitaph(view, question))
        elif not isinstance(question, HandingOver):
            yield " ".join(self._news("status", status(view)))

    def _question(self) -> list[str]:
        title, *rest = (
            part
            for line in question_lines(self.table.situation)
            for part in line.text.split("\n\n")
        )
        if isinstance(self.prompt.question, AtZee):
            rest = [line.text for line in sheets.reckoning(self.table.view)]
        elif isinstance(self.prompt.question, InPort | InYard):
            rest = self._news(title, rest)
        return [text for text in (title, *rest) if self.table.view.worded(text) not in self.told]

    def _lesson(self) -> list[str]:
        if (lesson := self.table.lesson) is None:
            return []
        return [f"Lesson {lesson.number} of {lesson.count}, {lesson.title}. {lesson.plain}"]

    def _suggestion(self) -> Iterator[str]:
        advice = None if self.table.order_sheet else self.table.routine_suggestion
        if orders := self.order_sheet():
            yield f"Suggested: {'; '.join(orders)}. Enter alone gives them all."
        elif advice and (best := self.prompt.option(advice.option)):
            yield f"Suggested: {self.prompt.options.index(best) + 1}, {full_label(best)}."

    def _news(self, subject: str, lines: list[str]) -> list[str]:
        heard, self._heard[subject] = self._heard.get(subject, []), lines
        return [line for line in lines if line not in heard]
