"""Errands for a fee: half on taking one, and half on delivery."""

from functools import partial
from itertools import islice
from math import ceil

from game.engine import numbers
from game.engine.company import deserve_milestone, with_names
from game.engine.events import Commissioned
from game.engine.forecasts import Errand
from game.engine.matters import open_matter
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.state import Matter

_OFFERED_AT_ONCE = 2


def commission_offers(play: Play, port: str) -> list[Offer]:
    state = play.state
    due = [each for each in state.matters.values() if each.commission and each.at == port]
    on_offer = (
        name
        for name in play.recall(("commissions", port), None, _given_at, play, port)
        if name not in state.commissions_taken
        and numbers.hold(play, play.content.commission[name].needs)
    )
    held = sum(each.commission is not None for each in state.matters.values())
    return [
        *(_delivery(play, str(matter.commission), matter) for matter in due),
        *(
            play.recall(("commission", name), (held, state.day), _taking, play, name, held)
            for name in islice(on_offer, _OFFERED_AT_ONCE)
        ),
    ]


def _given_at(play: Play, port: str) -> list[str]:
    every = play.content.commission.items()
    return [name for name, spec in every if spec.at == port and spec.to in play.world.ports]


def _taking(play: Play, name: str, held: int) -> Offer:
    state, rules, spec = play.state, play.rules.port, play.content.commission[name]
    leagues = ceil(play.world.leagues_apart(play.world.ports[spec.at], play.world.ports[spec.to]))
    fee = rules.commission + rules.commission_a_league * leagues
    days = rules.commission_days + rules.commission_days_a_league * leagues

    def take() -> None:
        errand = with_names(play, spec.errand)
        matter = Matter(errand, spec.to, state.day + days, commission=name, fee=fee)
        state.commissions_taken.append(name)
        numbers.change(play, "echoes", fee // 2, quietly=True)
        play.emit(Commissioned(name, "taken", fee // 2))
        open_matter(play, f"commission/{name}", matter)

    busy = f"You have {held} commissions already" if held >= rules.commissions else None
    option = Option("commission", name, with_names(play, spec.title), -(fee // 2), busy, spec.text)
    return Offer(option, take, partial(Errand, spec.to, leagues, days, fee, spec.delivered.costs))


def _delivery(play: Play, name: str, matter: Matter) -> Offer:
    spec, rest = play.content.commission[name], matter.fee - matter.fee // 2

    def take() -> None:
        del play.state.matters[f"commission/{name}"]
        play.state.commissions += 1
        numbers.change(play, "echoes", rest, quietly=True)
        play.emit(Commissioned(name, "delivered", rest))
        befall(play, spec.delivered)
        deserve_milestone(play)

    locked = numbers.why_not_pay(play, spec.delivered.costs)
    option = Option("deliver", name, with_names(play, spec.title), -rest, locked)
    return Offer(option, take, partial(stakes_of, play, spec.delivered))
