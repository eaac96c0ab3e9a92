"""Compels that a player proposes."""

from dataclasses import replace
from functools import partial

from game.content.schema.stories import Complication
from game.engine import numbers
from game.engine.company import Trouble, trouble_with, with_names
from game.engine.events import Compelled
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.fate.aspects import COMPEL_POINTS, REFRESH

_DONE = "complication"


def complication_offers(play: Play) -> list[Offer]:
    if _DONE in play.state.done_lately:
        return []
    state, offers = play.state, []
    aboard = (
        state.terror,
        state.ship.name,
        state.ship.trouble,
        [(each.name, each.post, each.trouble) for each in state.fit_officers],
    )
    for offer, post, costs in play.recall("complications", aboard, _invitations, play):
        # Or trouble that the next port would ease for nothing could be turned into a hoard.
        is_flush = state.officer(post).fate_points >= REFRESH
        locked = (
            f"Only for an officer with under {REFRESH} fate points"
            if is_flush
            else numbers.why_not_pay(play, costs)
        )
        offers.append(play.recall(offer.option.id, (offer, locked), _locked, offer, locked))
    return offers


def _locked(offer: Offer, reason: str | None) -> Offer:
    return replace(offer, option=replace(offer.option, locked=reason))


def _invitations(play: Play) -> list[tuple[Offer, str, dict[str, int]]]:
    return [
        (
            Offer(
                Option("compel", name, with_names(play, complication.label, trouble.post)),
                partial(_invite, play, complication, trouble),
                partial(stakes_of, play, complication.result, COMPEL_POINTS),
            ),
            trouble.post,
            complication.result.costs,
        )
        for name, complication in play.content.complication.items()
        if (trouble := trouble_with(play, complication.tag))
    ]


def _invite(play: Play, complication: Complication, trouble: Trouble) -> None:
    officer = play.state.officer(trouble.post)
    officer.fate_points += COMPEL_POINTS
    play.state.done_lately.append(_DONE)
    play.emit(Compelled(officer.name, trouble.aspect, accepted=True))
    befall(play, complication.result, trouble.post, is_owed=True)
