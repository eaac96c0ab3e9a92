"""What comes of a fight: its outcomes, the bestiary, and prizes."""

from dataclasses import replace
from functools import partial

from game.content.schema.foes import Foe
from game.content.schema.stories import Outcome
from game.engine import numbers
from game.engine.company import deserve_milestone
from game.engine.fight.state import Fight, FightResult
from game.engine.forecasts import Stakes
from game.engine.outcomes import befall, stakes_of, survivable
from game.engine.perks import knack
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, TakingPrize
from game.engine.record import record
from game.engine.state import Acquaintance
from game.engine.yard.shipyard import prize_offer

_PER_CENT = 100


def spoils_of(fight: Fight, result: FightResult) -> list["Spoils"]:
    """A ship that leaves the field does not stay to pick over what she sank."""
    lead = str(fight.lead.foe)
    if result not in ("won", "left"):
        return [Spoils(lead, result)]
    beaten = [each for each in fight.combatants if each.out in ("sunk", "taken")]
    left = [] if fight.lead.out in ("sunk", "taken") else [Spoils(lead, "left")]
    return [*left, *(Spoils(str(each.foe), "won", each.out == "taken") for each in beaten)]


@record
class Spoils(Frame):
    foe: str
    result: FightResult
    taken: bool = False

    def advance(self, play: Play) -> None:
        play.finish()
        spec = play.content.foe[self.foe]
        if self.result == "won":
            known = play.state.bestiary.setdefault(self.foe, Acquaintance(met=1))
            known.beaten += 1
            if known.beaten == 1 and spec.rank != "lesser":
                deserve_milestone(play)
        if self.taken and spec.prize:
            play.push(TakePrize(self.foe))
        elif outcome := self._outcome(play, spec):
            befall(play, outcome)

    def _outcome(self, play: Play, spec: Foe) -> Outcome | None:
        match self.result:
            case "conceded" | "beaten":
                return survivable(play, spec.conceded)
            case "fled":
                return survivable(play, spec.fled)
            case "parleyed":
                return spec.parley.result if spec.parley else None
        return spec.won if self.result == "won" else spec.left


@record
class TakePrize(Frame):
    foe: str

    def advance(self, play: Play) -> Ask | None:
        prize = play.content.foe[self.foe].prize
        if prize is None:  # An edit has removed it since the campaign was saved.
            play.finish()
            return None
        ransom = prize.ransom * (_PER_CENT + knack(play, "prize")) // _PER_CENT
        loot, paid = partial(befall, play, prize.loot), partial(
            numbers.change, play, "echoes", ransom
        )
        offers = [
            Offer(Option("loot"), loot, partial(stakes_of, play, prize.loot)),
            Offer(Option("ransom"), paid, partial(Stakes, {"echoes": ransom})),
        ]
        if prize.hull:
            offers.append(prize_offer(play, prize.hull))
        return Ask(TakingPrize(self.foe), [_and_finish(play, offer) for offer in offers])


def _and_finish(play: Play, offer: Offer) -> Offer:
    def take() -> None:
        play.finish()
        offer.take()

    return replace(offer, take=take)
