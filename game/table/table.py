"""Apply, log, save, suggest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import takewhile
from typing import Any, Self

from game.bots.advice import Advice
from game.bots.captains import careful
from game.bots.invokes import choose_invoke
from game.bots.ports import OPTIONAL, in_port
from game.engine.events import Event
from game.engine.game import Game, Situation
from game.engine.play import RefusedError
from game.engine.prompts import (
    COURSES,
    Advancing,
    AtCustoms,
    AtTable,
    AtZee,
    Drafting,
    HandingOver,
    Inheriting,
    InStory,
    Invoking,
    InWardroom,
    InYard,
    Jettisoning,
    Over,
    Picking,
    Settling,
    TakingPrize,
    Voting,
)
from game.narration.journal import epitaph_from
from game.narration.lines import passing
from game.narration.seats import recap_lines
from game.storage.campaign_files import CampaignFiles
from game.storage.documents import SaveError
from game.storage.records import Entry, Journal, Label
from game.table.history import History, note_history
from game.table.labels import mod_folders
from game.table.lessons import Teaching, teaching
from game.table.logbook import write_up
from game.table.orders import STANDING_ORDERS, Orders, Slot, bots_answer
from game.table.reloading import on_fresh_content

RECENT_LINES = 40
_THE_PLAYERS_OWN = (*COURSES, "steer")
_NOT_ROUTINE = (
    *(InStory, AtZee, Jettisoning, TakingPrize, Settling),
    *(InYard, InWardroom, Drafting, Advancing, Picking, AtCustoms, Inheriting, AtTable, Voting),
)


@dataclass(frozen=True)
class Turn:
    """What one choice caused: the events, and each line with the event that it tells of."""

    events: list[Event]
    lines: list[tuple[Event, Entry]]


class Table:
    """A campaign being played. Without `files` it is a scratch one, and nothing is saved."""

    is_trial = False

    def __init__(
        self, game: Game, label: Label, journal: Journal, files: CampaignFiles | None
    ) -> None:
        self._files = files
        self.replace_game(game)
        self.label = label
        self.journal = journal
        self._is_save_due = False
        self._when_free: Callable[[Callable[[], None]], object] = lambda save: save()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if not isinstance(error, Exception):
            self.close()
            return
        # For the crash report. A failure to save must not hide the crash.
        label, mods = self.label, ", ".join(self.label.mods) or "none"
        error.add_note(f"Seed {label.seed}, chart {label.chart}, day {label.day}, mods: {mods}.")
        try:
            self.close()
        except SaveError as unsaved:
            error.add_note(str(unsaved))
        else:
            if self._files:
                error.add_note(f'The campaign "{label.name}" is saved.')

    @property
    def unsaved(self) -> SaveError | None:
        """Why the last save failed. Play goes on, and saving is tried again."""
        return self._files.error if self._files else None

    @property
    def game(self) -> Game:
        return self._game

    def replace_game(self, game: Game) -> None:
        """For the same campaign, rebuilt on content that has been loaded again."""
        self._game = game
        self._advice: Advice | None = None
        self._orders = Orders(game)
        self.view = game.view

    def reload(self) -> None:
        """Takes up the content's files as they now are. If it raises, nothing has changed."""
        self.replace_game(on_fresh_content(self._game, self.label.name))
        self.label = replace(self.label, mods=mod_folders(self.view.content))
        self.save()

    def start_again(self) -> None:
        raise RefusedError("Only a trial can be started again")

    @property
    def history(self) -> History:
        return History(self.journal, self.label, self._files)

    @property
    def situation(self) -> Situation:
        return self._game.situation

    @property
    def suggestion(self) -> Advice | None:
        if self._advice is None and self._game.prompt.options:
            self._advice = careful(self.situation)
        return self._advice

    @property
    def routine_suggestion(self) -> Advice | None:
        """What Enter takes: never a story's choice, a destination, or cargo to throw away."""
        prompt = self._game.prompt
        # Someone who is leaning on Enter must not uncover another player's secret.
        uncovers = isinstance(prompt.question, HandingOver) and prompt.question.player
        if uncovers or isinstance(prompt.question, _NOT_ROUTINE):
            return None
        if isinstance(prompt.question, Invoking):
            # Nor spend another player's fate point.
            return choose_invoke(self.situation, prompt.question, with_help=False)
        if prompt.phase == "port" and (lesson := self.lesson) and not lesson.allows_suggestion:
            return None
        advice = self.suggestion
        if advice and advice.option.partition(":")[0] in OPTIONAL:
            # Enter is for getting under way, and must not promise or spend anything on the way.
            advice = in_port(self.situation, browses=False)
        option = prompt.option(advice.option) if advice else None
        return advice if option and option.verb not in _THE_PLAYERS_OWN else None

    @property
    def fresh_lines(self) -> list[Entry]:
        """What the last choice caused."""
        recent = self.journal.recent
        return recent[len(recent) - self.journal.fresh :]

    @property
    def recap(self) -> list[Entry]:
        """For several seats that come back to a campaign."""
        state = self.view.state
        if not (state.seats and state.leagues and self._game.prompt.options):
            return []
        told = [
            entry.text
            for entry in self.journal.unsealed
            if (entry.kind, entry.audience) == ("title", None)
        ]
        lately = [passing("note", f"Lately: {'; '.join(told[-3:])}.")] * bool(told)
        return [
            Entry(state.day, line.kind, line.text) for line in (*recap_lines(self.view), *lately)
        ]

    @property
    def lesson(self) -> Teaching | None:
        """The base game has none; the first voyage has, and any mod may."""
        return teaching(self._game)

    @property
    def trial_is_over(self) -> bool:
        return self.is_trial and self._game.prompt.phase in ("port", "zee")

    @property
    def order_sheet(self) -> list[Slot]:
        """Empty unless this prompt is the first of a run of orders."""
        return self._orders.sheet()

    def change_order(self, slot: Slot, option_id: str) -> None:
        self._orders.change(slot, option_id)

    def apply(self, option_id: str) -> Turn:
        """One answer, and no more."""
        return self._turn(partial(self._game.apply, option_id))

    def answer(self, option_id: str | None) -> Turn:
        """Goes on through all that is settled already. None gives the orders on the sheet."""
        return self._turn(partial(self._orders.carry_out, option_id, self.label.standing_order))

    def trade(self, option_ids: list[str]) -> Turn:
        """Takes each of them that is open when its turn comes, and saves once."""

        def play() -> list[Event]:
            events: list[Event] = []
            for option_id in option_ids:
                option = self._game.prompt.option(option_id)
                events += self._game.apply(option_id) if option and option.enabled else []
            return events

        return self._turn(play)

    @property
    def can_pass_on(self) -> bool:
        return self._files is not None and isinstance(self._game.prompt.question, Over)

    def pass_on(self) -> Turn:
        began = self.view.state.began_on
        own = [*takewhile(lambda entry: entry.day >= began, self.log_backwards())][::-1]
        return self._turn(partial(self._game.pass_on, epitaph_from(self.view, own)))

    def next_standing_order(self) -> None:
        # With several seats, nobody's fate points are spent without a question.
        orders = [each for each in STANDING_ORDERS if each != "all" or not self.view.state.seats]
        after = orders.index(self.label.standing_order) + 1
        self.label.standing_order = orders[after % len(orders)]
        self.save()

    def _turn(self, play: Callable[[], list[Event]]) -> Turn:
        # If this choice crashes, the one before must be safe, and no half of this one saved.
        self._save_if_due()
        day = self.view.state.day
        events = play()
        while option_id := bots_answer(self.situation):
            events += self._game.apply(option_id)
        self._advice = None
        turn = self.record(events, day)
        self.save()
        return turn

    def record(self, events: list[Event], day: int) -> Turn:
        journal = self.journal
        lines = write_up(journal, self.view, events, day)
        note_history(journal, self.view, events)
        # Only what may be on the screen now is kept for it, so no front end can show the rest.
        known = (None, self.view.confiding)
        lines = [(event, entry) for event, entry in lines if entry.audience in known]
        events = [event for event in events if event.audience in known]
        earlier = [entry for entry in journal.recent if entry.audience in known]
        journal.fresh = len(lines)
        journal.recent = [*earlier, *(entry for _, entry in lines)][
            -max(RECENT_LINES, len(lines)) :
        ]
        journal.happened = [_as_data(event) for event in events]
        return Turn(events, lines)

    def save(self) -> None:
        self.label = self._current_label()
        self._is_save_due = True
        self._when_free(self._save_if_due)

    def save_in_background(
        self, when_free: Callable[[Callable[[], None]], object], on_change: Callable[[], object]
    ) -> None:
        """From now on a choice waits for no part of its save.

        `when_free` is to call what it is given, on this thread, once the choice has been shown.
        `on_change` is called, on any thread, when `unsaved` changes.
        """
        self._when_free = when_free
        if self._files:
            self._files.write_in_background(on_change)

    def flush(self) -> None:
        """Brings the files, and so `unsaved`, up to date."""
        self._save_if_due()
        if self._files:
            self._files.flush()

    def _save_if_due(self) -> None:
        if self._is_save_due and self._files:
            self._files.save(self.label, self._game, self.journal)
        self._is_save_due = False

    def log(self) -> list[Entry]:
        return self.history.log()

    def log_backwards(self) -> Iterator[Entry]:
        return self.history.backwards()

    def close(self, wait: bool = True) -> None:
        """Raises if the campaign still cannot be saved. `wait` is for the disk to sync."""
        try:
            self._save_if_due()
        finally:
            self._is_save_due = False
            if self._files:
                self._files.close(wait)
        if self.unsaved:
            raise self.unsaved

    def _current_label(self) -> Label:
        state, question = self.view.state, self._game.prompt.question
        over = question if isinstance(question, Over) else None
        place = self.view.port_name(state.port) if state.port else self.view.worded("at zee")
        outcome = None if over is None else "won" if over.won else "lost"
        label = replace(self.label, day=state.day, place=place, outcome=outcome)
        label = replace(label, ship=state.ship.name, captain=state.captain.name)
        label.words = self.view.rules.words.say
        return replace(label, place=over.title, revealed_on=state.day) if over else label


def _as_data(event: Event) -> dict[str, Any]:
    public = (each.name for each in fields(event) if not each.metadata.get("internal"))
    return {"type": event.type} | {name: getattr(event, name) for name in public}
