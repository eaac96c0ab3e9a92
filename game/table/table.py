"""Apply, log, save, suggest."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Self

from game.bots.advice import Advice
from game.bots.captains import careful
from game.engine.events import Event
from game.engine.game import Game, Situation
from game.engine.play import RefusedError
from game.engine.prompts import Over
from game.narration.journal import epitaph_from
from game.storage.campaign_files import CampaignFiles
from game.storage.documents import SaveError
from game.storage.records import Entry, Journal, Label
from game.table.history import History
from game.table.labels import current_label, mod_folders
from game.table.lessons import Teaching, teaching
from game.table.orders import STANDING_ORDERS, Orders, Slot, bots_answer
from game.table.reloading import on_fresh_content
from game.table.routine import routine_advice
from game.table.turns import Turn, recap_of, record_turn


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
        asked = self._game.prompt.question
        self.replace_game(on_fresh_content(self._game, self.label.name))
        self.label = replace(self.label, mods=mod_folders(self.view.content))
        if self._game.prompt.question != asked:
            # Or a story's old text would be shown above its new.
            self.journal.fresh = 0
        self.save()

    def start_again(self) -> None:
        raise RefusedError("Only a trial can be started again")

    @property
    def history(self) -> History:
        return History(self.journal, self.label, self._files.chapters if self._files else None)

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
        return routine_advice(self._game, lambda: self.suggestion)

    @property
    def fresh_lines(self) -> list[Entry]:
        """What the last choice caused."""
        recent = self.journal.recent
        return recent[len(recent) - self.journal.fresh :]

    @property
    def recap(self) -> list[Entry]:
        """For several seats that come back to a campaign."""
        state = self.view.state
        is_under_way = state.seats and state.leagues and self._game.prompt.options
        return recap_of(self.journal, self.view) if is_under_way else []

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
        own = self.history.since(self.view.state.began_on)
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
        return record_turn(self.journal, self.view, events, day)

    def save(self) -> None:
        self.label = current_label(self.label, self._game)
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
        # A save that a signal cuts short may leave the journal half sealed, so none is tried twice.
        is_due, self._is_save_due = self._is_save_due, False
        if is_due and self._files:
            self._files.save(self.label, self._game, self.journal)

    def log(self) -> list[Entry]:
        return self.history.log()

    def log_backwards(self) -> Iterator[Entry]:
        return self.history.backwards()

    def close(self, wait: bool = True) -> None:
        """Raises if the campaign still cannot be saved. `wait` is for the disk to sync."""
        try:
            self._save_if_due()
        finally:
            if self._files:
                self._files.close(wait)
        if self.unsaved:
            raise self.unsaved
