"""Compels that a player proposes."""

from functools import partial

from game.content.schema.stories import Complication
from game.engine import numbers
from game.engine.company import Trouble, trouble_with, with_names
from game.engine.events import Compelled
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.fate.aspects import COMPEL_POINTS

_DONE = "complication"


def complication_offers(play: Play) -> list[Offer]:
    if _DONE in play.state.done_lately:
        return []
    return [
        Offer(
            Option(
                "compel",
                name,
                with_names(play, complication.label, trouble.post),
                locked=_lock(play, complication),
            ),
            partial(_invite, play, complication, trouble),
            partial(stakes_of, play, complication.result, COMPEL_POINTS),
        )
        for name, complication in play.content.complication.items()
        if (trouble := trouble_with(play, complication.tag))
    ]


def _lock(play: Play, complication: Complication) -> str | None:
    return numbers.why_not_pay(play, complication.result.costs)


def _invite(play: Play, complication: Complication, trouble: Trouble) -> None:
    officer = play.state.officer(trouble.post)
    officer.fate_points += COMPEL_POINTS
    play.state.done_lately.append(_DONE)
    play.emit(Compelled(officer.name, trouble.aspect, accepted=True))
    befall(play, complication.result, trouble.post)
