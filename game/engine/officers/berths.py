"""Bringing an officer aboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.content.schema.ships import Officer as OfficerSpec
from game.engine import numbers
from game.engine.events import Joined
from game.engine.forecasts import Berth
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.state import Officer
from game.engine.yard.building import aspect_of
from game.fate.aspects import REFRESH


def officer_from(spec: OfficerSpec, seat: int) -> Officer:
    aspects = aspect_of(spec.concept), aspect_of(spec.trouble), aspect_of(spec.aspect)
    skills = {str(skill): rating for skill, rating in spec.skills.items()}
    return Officer(spec.name, spec.post, seat, *aspects, skills, list(spec.stunts), REFRESH)


def holder_of(play: Play, post: str) -> Officer | None:
    return next((each for each in play.state.officers if each.post == post), None)


def berth_offer(play: Play, option: Option, officer: Officer, then: Callable[[], object]) -> Offer:
    """Whoever has the post goes ashore. The newcomer has no more fate points than they had."""
    state, leaving = play.state, holder_of(play, officer.post)
    option.locked = numbers.why_not_pay(play, {"echoes": option.price})
    if leaving:
        officer = replace(officer, seat=leaving.seat, fate_points=min(leaving.fate_points, REFRESH))

    def take() -> None:
        then()
        numbers.change(play, "echoes", -option.price, quietly=True)
        state.officers[:] = [officer if each is leaving else each for each in state.officers]
        state.officers += [] if leaving else [officer]
        play.emit(Joined(officer.name, officer.post, leaving.name if leaving else None))

    return Offer(option, take, partial(Berth, officer, leaving))
