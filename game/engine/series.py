"""Contests and challenges, for stories and for fights alike."""

from dataclasses import replace
from typing import Literal

from game.engine.checks import Check, add_teamwork, make_check
from game.engine.events import Scored
from game.engine.forecasts import Gamble, Stakes
from game.engine.play import Frame, Play
from game.engine.record import record
from game.engine.roll import Settled, throw_dice
from game.fate.actions import STYLE, SUCCESS, TIE, Result
from game.fate.contests import (
    challenge_chances,
    challenge_result,
    contest_chances,
    contest_result,
    victories,
)


@record
class Trial:
    """One of the rolls."""

    skill: str
    against: int
    tags: list[str]
    teamwork: bool = False
    # Officers who have taken an extra action, and so cannot help.
    busy: int = 0


@record(frozen=True)
class Tally:
    result: Result
    lost: int


@record
class Series(Frame):
    """Finishes with a `Tally`."""

    form: Literal["contest", "challenge"]
    trials: list[Trial]
    won: int = 0
    lost: int = 0

    def advance(self, play: Play) -> None:
        made = self.won + self.lost
        if self.form == "contest":
            result = contest_result(self.won, self.lost)
        else:
            result = challenge_result(self.won, self.lost) if made == len(self.trials) else None
        if result := play.forced or result:
            play.finish(Tally(result, self.lost))
        else:
            play.push(throw_dice(play, self._check(play, self.trials[made % len(self.trials)])))

    def receive(self, play: Play, result: Settled) -> None:
        held = result.margin >= TIE
        won, lost = victories(result.margin) if self.form == "contest" else (held, not held)
        self.won, self.lost = self.won + won, self.lost + lost
        play.emit(Scored(self.form, self.won, self.lost))

    def gamble(self, play: Play, stakes: dict[Result, Stakes]) -> Gamble:
        checks = [self._check(play, trial) for trial in self.trials]
        rolls = tuple(check.odds() for check in checks)
        if self.form == "contest":
            chances = contest_chances(checks[0].throw())
        else:
            chances = challenge_chances([roll.holds for roll in rolls])
        return Gamble(replace(rolls[0], chances=chances), stakes, self.form, rolls)

    def _check(self, play: Play, trial: Trial) -> Check:
        check = make_check(play, "overcome", trial.skill, trial.against, [self.form, *trial.tags])
        if trial.teamwork:
            add_teamwork(play, check, trial.busy)
        if self.form == "contest":
            check.opposed, check.steps = True, [1 - STYLE, TIE, SUCCESS, STYLE]
        return check
