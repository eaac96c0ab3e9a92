"""Bringing an officer aboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.catalogue import Content
from game.engine import numbers
from game.engine.events import Joined
from game.engine.forecasts import Berth
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.seats.turns import least_busy
from game.engine.state import Officer
from game.engine.yard.building import aspect_of
from game.fate.aspects import REFRESH


def officer_from(content: Content, name: str, seat: int) -> Officer:
    spec = content.officer[name]
    aspects = aspect_of(spec.concept), aspect_of(spec.trouble), aspect_of(spec.aspect)
    skills = {str(skill): rating for skill, rating in spec.skills.items()}
    return Officer(
        spec.name, spec.post, seat, *aspects, skills, list(spec.stunts), REFRESH, origin=name
    )


def holder_of(play: Play, post: str) -> Officer | None:
    return next((each for each in play.state.officers if each.post == post), None)


def recruit(play: Play, name: str) -> Officer | None:
    """None for one who has been aboard already, or who would be a second captain."""
    officer = officer_from(play.content, name, play.state.captain.seat)
    has_served = name in play.state.hired or name in play.rules.start.officers
    return None if has_served or officer.post == "captain" else officer


def take_aboard(play: Play, officer: Officer) -> None:
    state, berth = play.state, _berth(play, officer)
    officer, leaving = berth.officer, berth.replaces
    state.officers[:] = [officer if each is leaving else each for each in state.officers]
    state.officers += [] if leaving else [officer]
    state.hired += [officer.origin] if officer.origin else []
    play.emit(Joined(officer.name, officer.post, leaving.name if leaving else None))


def berth_offer(
    play: Play, option: Option, officer: Officer, then: Callable[[], object] = lambda: None
) -> Offer:
    option.locked = numbers.why_not_pay(play, {"echoes": option.price})

    def take() -> None:
        then()
        numbers.change(play, "echoes", -option.price, quietly=True)
        take_aboard(play, officer)

    return Offer(option, take, partial(_berth, play, officer))


def _berth(play: Play, officer: Officer) -> Berth:
    """Whoever has the post goes ashore. The newcomer has no more fate points than they had."""
    if leaving := holder_of(play, officer.post):
        officer = replace(officer, seat=leaving.seat, fate_points=min(leaving.fate_points, REFRESH))
    else:
        officer = replace(officer, seat=least_busy(play.state))
    return Berth(officer, leaving)
