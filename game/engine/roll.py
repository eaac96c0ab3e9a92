"""The one frame that rolls a check and asks about invokes."""

from dataclasses import dataclass, field
from functools import partial

from game.engine.checks import Check
from game.engine.events import Rolled
from game.engine.forecasts import Improvement
from game.engine.invokes import FATE, Source, sources
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Invoking, Option
from game.fate import odds
from game.fate.actions import STYLE, TIE, Result, result_of
from game.fate.aspects import INVOKE_BONUS


@dataclass(frozen=True)
class Settled:
    check: Check
    total: int
    margin: int
    traded: bool

    @property
    def result(self) -> Result:
        return result_of(self.margin)


class Attempt(Frame):
    """A frame that makes one roll and acts on it."""

    def check(self, play: Play) -> Check:
        """Changes nothing, since forecasts call it too."""
        raise NotImplementedError

    def begin(self, play: Play) -> None:
        """Pays whatever the attempt costs."""

    def resolve(self, play: Play, roll: Settled) -> None:
        raise NotImplementedError

    def advance(self, play: Play) -> None:
        check = self.check(play)
        self.begin(play)
        dice = play.dice.roll()
        play.push(Roll(check, dice, check.against + sum(play.dice.roll() if check.opposed else [])))

    def receive(self, play: Play, result: Settled) -> None:
        play.finish()
        self.resolve(play, result)


@dataclass
class Roll(Frame):
    check: Check
    dice: list[int]
    against: int
    added: int = 0
    invokes: list[str] = field(default_factory=list)
    paid: bool = False

    @property
    def total(self) -> int:
        return sum(self.dice) + self.check.bonus + self.added

    @property
    def margin(self) -> int:
        return self.total - self.against

    @property
    def shortfall(self) -> int | None:
        """How much more it takes to make any difference."""
        return min((s - self.margin for s in self.check.steps if s > self.margin), default=None)

    def advance(self, play: Play) -> Ask | None:
        check, offers = self.check, self._invoke_offers(play)
        # Once there is no step left to reach, the foe is finished and a boost is no use.
        if check.may_trade and self.margin >= STYLE and self.shortfall:
            offers.append(Offer(Option("trade"), partial(self._settle, play, traded=True)))
        if not offers:
            self._settle(play)
            return None
        standing = check.standing(self.margin)
        roll = self.dice, self.total, self.against
        question = Invoking(check.who, check.skill, check.action, check.tags, *roll, standing)
        keep = Offer(Option("keep"), partial(self._settle, play))
        return Ask(question, [keep, *offers], check.post)

    def _invoke_offers(self, play: Play) -> list[Offer]:
        shortfall, allowed = self.shortfall, play.rules.fate.invokes_a_roll - len(self.invokes)
        if shortfall is None or allowed <= 0:
            return []
        found = sources(play, self.check, self.paid)
        uses = min(allowed, sum(source.uses for source in found))
        rolled, offers = sum(self.dice), []
        if shortfall <= uses * INVOKE_BONUS:
            offers += [self._offer(play, "invoke", source, uses) for source in found]
        # A reroll is worth a line when the dice were bad enough to make it the better buy,
        # and when nothing else can save a failure.
        beats_adding = rolled < -INVOKE_BONUS or (rolled < 0 and shortfall > INVOKE_BONUS)
        last_hope = not offers and self.check.action == "overcome" and self.margin < TIE
        in_reach = shortfall <= len(self.dice) - rolled + (uses - 1) * INVOKE_BONUS
        if in_reach and (beats_adding or last_hope):
            offers += [self._offer(play, "reroll", source, uses) for source in found]
        return offers

    def _offer(self, play: Play, verb: str, source: Source, uses: int) -> Offer:
        reroll = verb == "reroll"
        return Offer(
            Option(verb, source.key, source.name, source.price),
            partial(self._invoke, play, source, reroll),
            lambda: self._after_reroll(source) if reroll else self._after_adding(source, uses),
        )

    def _steps_gained(self, margin: int) -> int:
        return sum((step <= margin) - (step <= self.margin) for step in self.check.steps)

    def _after_adding(self, source: Source, uses: int) -> Improvement:
        needed = -(-(self.shortfall or 1) // INVOKE_BONUS)
        standing = self.check.standing(self.margin + needed * INVOKE_BONUS)
        counts = range(needed, max(min(uses, source.uses), needed) + 1)
        gain = max(self._steps_gained(self.margin + n * INVOKE_BONUS) / n for n in counts)
        return Improvement(needed, standing, 1.0, gain, source.payer)

    def _after_reroll(self, source: Source) -> Improvement:
        lead = self.margin - sum(self.dice)
        chance = odds.average(lead, False, lambda margin: self._steps_gained(margin) > 0)
        gain = odds.average(lead, False, self._steps_gained)
        return Improvement(1, None, chance, gain, source.payer)

    def _invoke(self, play: Play, source: Source, reroll: bool) -> None:
        source.spend()
        self.invokes.append(source.name)
        self.paid |= source.key == FATE
        if reroll:
            self.dice = play.dice.roll()
        else:
            self.added += INVOKE_BONUS

    def _settle(self, play: Play, traded: bool = False) -> None:
        check, result = self.check, result_of(self.margin)
        roll = self.dice, self.total, self.against
        play.emit(Rolled(check.who, check.action, check.skill, *roll, result, self.invokes))
        play.finish(Settled(check, self.total, self.margin, traded))
