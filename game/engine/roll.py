"""The one frame that rolls a check and asks about invokes."""

from bisect import bisect_right
from dataclasses import field, replace
from functools import partial

from game.engine.checks import Check
from game.engine.company import CREW
from game.engine.events import Rolled
from game.engine.forecasts import Improvement, Odds
from game.engine.invokes import HELP, OUTSIDE, Source, backed_odds, sources
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Invoking, Option
from game.engine.record import record
from game.engine.seats.turns import post_in_hand
from game.fate import odds
from game.fate.actions import LEAST_MARGINS, STYLE, TIE, Hit, Result, result_of
from game.fate.aspects import INVOKE_BONUS, Advantage
from game.fate.dice import maximized


@record(frozen=True)
class Settled:
    check: Check
    total: int
    margin: int
    traded: bool

    @property
    def result(self) -> Result:
        return result_of(self.margin)

    @property
    def harm(self) -> int:
        return self.check.harm(self.margin, self.traded)

    @property
    def hit(self) -> Hit:
        return self.check.blow.hit(self.margin, self.traded)


def throw_dice(play: Play, check: Check) -> "Roll":
    if play.state.seats and (check.by_ship or check.post == CREW or play.secrets.confiding):
        check.post = post_in_hand(play)
    dice = maximized(play.dice.roll(), check.maximized)
    roll = Roll(check, dice, check.against + sum(play.dice.roll() if check.opposed else []))
    if play.forced:
        roll.against = roll.total - LEAST_MARGINS[play.forced]
    return roll


class Attempt(Frame):
    """A frame that makes one roll and acts on it."""

    def check(self, play: Play) -> Check:
        """Changes nothing, since forecasts call it too."""
        raise NotImplementedError

    def begin(self, play: Play) -> None:
        """Pays whatever the attempt costs."""

    def resolve(self, play: Play, roll: Settled) -> None:
        raise NotImplementedError

    def foresee(self, play: Play, spoken_for: Advantage | None = None) -> Odds:
        return backed_odds(play, self.check(play), spoken_for)

    def advance(self, play: Play) -> None:
        check = self.check(play)
        self.begin(play)
        play.push(throw_dice(play, check))

    def receive(self, play: Play, result: Settled) -> None:
        play.finish()
        self.resolve(play, result)


@record
class Roll(Frame):
    check: Check
    dice: list[int]
    against: int
    added: int = 0
    invokes: list[str] = field(default_factory=list)
    paid: bool = False

    @property
    def total(self) -> int:
        return self._total_with(0)

    @property
    def margin(self) -> int:
        return self.total - self.against

    @property
    def shortfall(self) -> int | None:
        """How much more it takes to make any difference."""
        margin = self.margin
        return min((step - margin for step in self.check.steps if step > margin), default=None)

    def advance(self, play: Play) -> Ask | None:
        check, offers = self.check, self._invoke_offers(play)
        # Once there is no step left to reach, the foe is finished and a boost is no use.
        if check.may_trade and self.margin >= STYLE and self.shortfall:
            offers.append(Offer(Option("trade"), partial(self._settle, play, traded=True)))
        if not offers:
            self._settle(play)
            return None
        roll = self.dice, self.total, self.against, check.standing(self.margin), check.cap
        question = Invoking(check.who, check.skill, check.action, check.tags, *roll)
        keep = Offer(Option("keep"), partial(self._settle, play))
        return Ask(question, [keep, *offers], check.post)

    def _cap_after(self, source: Source | None) -> int | None:
        return None if source and source.key == OUTSIDE else self.check.cap

    def _total_with(self, invokes: int, source: Source | None = None) -> int:
        total = sum(self.dice) + self.check.bonus + self.added + invokes * INVOKE_BONUS
        return total if (cap := self._cap_after(source)) is None else min(total, cap)

    def _invoke_offers(self, play: Play) -> list[Offer]:
        shortfall, allowed = self.shortfall, play.rules.fate.invokes_a_roll - len(self.invokes)
        if shortfall is None or allowed <= 0:
            return []
        wanted, found = self.total + shortfall, sources(play, self.check, self.paid)
        # However many could pay, only one can.
        uses = sum(source.uses for source in found if not source.payer)
        uses = min(allowed, uses + any(source.payer for source in found))
        offers = [
            self._offer(play, "invoke", source, uses)
            for source in found
            if self._total_with(uses, source) >= wanted
        ]
        # A reroll is worth a line when the dice were bad enough to make it the better buy,
        # and when nothing else can save a failure.
        rolled = sum(self.dice)
        beats_adding = rolled < -INVOKE_BONUS or (rolled < 0 and shortfall > INVOKE_BONUS)
        last_hope = not offers and self.check.action == "overcome" and self.margin < TIE
        in_reach = shortfall <= len(self.dice) - rolled + (uses - 1) * INVOKE_BONUS
        if in_reach and (beats_adding or last_hope):
            offers += [
                self._offer(play, "reroll", source, uses)
                for source in found
                if not source.key.startswith(HELP)
                and ((cap := self._cap_after(source)) is None or cap >= wanted)
            ]
        return offers

    def _offer(self, play: Play, verb: str, source: Source, uses: int) -> Offer:
        reroll = verb == "reroll"
        return Offer(
            Option(verb, source.key, source.name, source.price),
            partial(self._invoke, play, source, reroll),
            lambda: self._after_reroll(source) if reroll else self._after_adding(source, uses),
        )

    def _steps_gained(self, margin: int) -> int:
        steps = sorted(self.check.steps)
        return bisect_right(steps, margin) - bisect_right(steps, self.margin)

    def _after_adding(self, source: Source, uses: int) -> Improvement:
        margins = {n: self._total_with(n, source) - self.against for n in range(1, uses + 1)}
        gains = {n: self._steps_gained(margin) for n, margin in margins.items()}
        needed = next(n for n, gain in gains.items() if gain)
        gain = max(gains[n] / n for n in range(needed, max(min(uses, source.uses), needed) + 1))
        standing, total = self.check.standing(margins[needed]), margins[needed] + self.against
        return Improvement(needed, standing, 1.0, gain, source.payer, total)

    def _after_reroll(self, source: Source) -> Improvement:
        # The opposition's dice have fallen, and stand.
        check = replace(self.check, against=self.against, opposed=False)
        throw = check.throw(self.added, capped=source.key != OUTSIDE)
        gains = {margin: self._steps_gained(margin) for margin in odds.margins(throw)}
        chance = odds.average(throw, lambda margin: gains[margin] > 0)
        return Improvement(1, None, chance, odds.average(throw, gains.__getitem__), source.payer)

    def _invoke(self, play: Play, source: Source, reroll: bool) -> None:
        source.spend()
        self.invokes.append(source.name)
        self.paid |= source.payer is not None
        self.check.cap = self._cap_after(source)
        if reroll:
            self.dice = maximized(play.dice.roll(), self.check.maximized)
        else:
            self.added += INVOKE_BONUS

    def _settle(self, play: Play, traded: bool = False) -> None:
        check, total = self.check, self.total
        roll = self.dice, total, self.against, result_of(total - self.against)
        play.emit(Rolled(check.who, check.action, check.skill, *roll, self.invokes))
        play.finish(Settled(check, total, total - self.against, traded))
