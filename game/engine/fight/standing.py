"""What can be chosen at any point of a round, and costs no action."""

from functools import partial

from game.engine.fight.figures import spec_of
from game.engine.fight.foes import settle
from game.engine.fight.quick import Settle
from game.engine.forecasts import Stakes
from game.engine.outcomes import stakes_of, survivable
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.fate.aspects import points_for_conceding


def standing_offers(play: Play) -> list[Offer]:
    fight = play.fight
    targets = [
        Offer(
            Option("target", str(number), spec_of(play, foe).name),
            partial(setattr, fight, "target", number),
        )
        for number, foe in enumerate(fight.combatants)
        if foe.foe and not foe.out and number != fight.target
    ]
    quickly = Offer(Option("settle", locked=_no_quarter(play)), partial(play.push, Settle()))
    return [*targets, quickly, concede_offer(play)]


def _no_quarter(play: Play) -> str | None:
    return "There is no quarter in this fight" if play.fight.terms == "no-quarter" else None


def withdraw_offer(play: Play) -> Offer:
    """A place cannot give chase."""
    return Offer(Option("withdraw"), partial(settle, play, "fled"))


def concede_offer(play: Play) -> Offer:
    def foresee() -> Stakes:
        points = points_for_conceding(play.fight.consequences)
        return stakes_of(play, survivable(play, spec_of(play, play.fight.lead).conceded), points)

    option = Option("concede", locked=_no_quarter(play))
    return Offer(option, partial(settle, play, "conceded"), foresee)
