"""Dutiable goods: declare them, give them up, or hide them."""

from functools import partial
from math import ceil

from game.content.schema.places import Customs
from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.events import Searched
from game.engine.forecasts import Gamble, Stakes
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import AtCustoms, Option
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.fate.actions import RESULTS

# Favour with the customs' masters is worth 1 to the roll for each so much.
_FAVOUR_A_STEP = 2


def _customs(play: Play) -> Customs | None:
    return play.content.port[play.state.port].customs if play.state.port else None


def dutiable(play: Play) -> dict[str, int]:
    customs = _customs(play)
    goods = customs.dutiable if customs else []
    return {good: play.state.held(good) for good in goods if play.state.held(good)}


def _duty(play: Play) -> int:
    worth = sum(play.content.good[good].baseline * n for good, n in dutiable(play).items())
    return ceil(worth / play.rules.port.duty_share)


def _seizure(play: Play, caught: bool) -> Stakes:
    changes, customs = {f"cargo.{good}": -n for good, n in dutiable(play).items()}, _customs(play)
    if caught and (fine := min(_duty(play), play.state.echoes)):
        changes["echoes"] = -fine
    if caught and customs and customs.faction:
        favour = f"favour.{customs.faction}"
        changes[favour] = numbers.within_limits(play, favour, -1)
    return Stakes({name: by for name, by in changes.items() if by})


def _suffer(play: Play, event: Searched, stakes: Stakes) -> None:
    play.emit(event)
    for name, by in stakes.changes.items():
        numbers.change(play, name, by)


@record
class CustomsHouse(Frame):
    phase = "story"
    answered: bool = False

    def advance(self, play: Play) -> Ask | None:
        if self.answered or not (goods := dutiable(play)):
            play.finish()
            return None
        duty, given_up = Stakes({"echoes": -_duty(play)}), _seizure(play, caught=False)
        unpaid = numbers.why_not_pay(play, {"echoes": _duty(play)})
        offers = [
            Offer(
                Option("declare", locked=unpaid),
                partial(self._submit, play, Searched("declared"), duty),
                lambda: duty,
            ),
            Offer(Option("smuggle"), partial(self._hide, play), partial(_foresee_search, play)),
            Offer(
                Option("forfeit"),
                partial(self._submit, play, Searched("forfeited"), given_up),
                lambda: given_up,
            ),
        ]
        return Ask(AtCustoms(goods), offers, "captain")

    def _submit(self, play: Play, event: Searched, stakes: Stakes) -> None:
        self.answered = True
        _suffer(play, event, stakes)

    def _hide(self, play: Play) -> None:
        self.answered = True
        play.push(Smuggle())


def _foresee_search(play: Play) -> Gamble:
    stakes = dict.fromkeys(RESULTS, Stakes()) | {"fail": _seizure(play, caught=True)}
    return Gamble(Smuggle().check(play).odds(), {result: stakes[result] for result in RESULTS})


@record
class Smuggle(Attempt):
    def check(self, play: Play) -> Check:
        customs, bulk = _customs(play), sum(dutiable(play).values()) // play.rules.port.units_a_step
        against = (customs.against if customs else 0) + bulk
        check = make_check(play, "overcome", "guile", against, ["smuggle", "bribe", "forge"])
        if customs and customs.faction:
            check.add("favour", int(play.state.favour.get(customs.faction, 0) / _FAVOUR_A_STEP))
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result == "fail":
            _suffer(play, Searched("caught"), _seizure(play, caught=True))
        else:
            play.emit(Searched("smuggled"))
