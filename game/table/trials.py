"""A scratch campaign in one story or fight, which finds its place again after an edit."""

from dataclasses import dataclass

from game.content.cache import cached_content
from game.content.catalogue import Content
from game.content.text import one_line
from game.engine.beginning import Setup
from game.engine.campaign import trial_play
from game.engine.events import Event
from game.engine.game import Game
from game.engine.play import Play
from game.engine.prompts import Option
from game.engine.staging import Staging
from game.storage.records import Journal
from game.table.labels import first_label
from game.table.table import Table


@dataclass(frozen=True)
class _Answer:
    typed: str
    taken: Option
    among: list[Option]


class _Remembering(Game):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.answers: list[_Answer] = []

    def apply(self, option_id: str) -> list[Event]:
        among = [*self.prompt.options, *self.prompt.asides]
        events = super().apply(option_id)
        named = (option_id, option_id.partition(":")[0])
        taken = next(option for name in named for option in among if option.id == name)
        self.answers.append(_Answer(option_id, taken, among))
        return events


class TrialTable(Table):
    is_trial = True

    def __init__(self, content: Content, name: str, setup: Setup, staging: Staging) -> None:
        self._plan = setup, name, staging
        self._trial = game = _Remembering(trial_play(content, *self._plan))
        super().__init__(game, first_label(one_line(name), game, setup), Journal(), None)
        self.record(game.opening, day=0)

    def reload(self) -> None:
        """Plays the same choices on the files as they now are, as far as those can be found."""
        self._play_again(self._trial.answers)

    def start_again(self) -> None:
        self._play_again([])

    def _play_again(self, answers: list[_Answer]) -> None:
        content = cached_content(list(self.view.content.mods.values()))
        self._trial = game = _Remembering(trial_play(content, *self._plan))
        self.replace_game(game)
        self.journal = Journal()
        self.record(game.opening, day=0)
        for answer in answers:
            if self.trial_is_over or (option_id := _as_now(answer, game)) is None:
                break
            self.record(game.apply(option_id), self.view.state.day)


def _as_now(answer: _Answer, game: Game) -> str | None:
    """A story's choice is known by its words; or by its place, if only those were changed."""
    taken, options = answer.taken, [*game.prompt.options, *game.prompt.asides]
    if taken.verb != "choose":
        return next((answer.typed for o in options if o.id == taken.id and o.enabled), None)
    worded = [o for o in options if o.verb == "choose" and o.subject == taken.subject]
    if not worded and len(options) == len(answer.among):
        were = {option.subject for option in answer.among}
        worded = [
            option for option in options if option.id == taken.id and option.subject not in were
        ]
    worded.sort(key=lambda option: option.id != taken.id)
    return worded[0].id if worded and worded[0].enabled else None
