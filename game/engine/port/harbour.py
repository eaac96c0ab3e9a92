"""Arriving in port, and all that is on offer there."""

from functools import partial

from game.engine import numbers
from game.engine.company import refresh, with_names
from game.engine.ending import End
from game.engine.events import Docked
from game.engine.matters import lapse_matters
from game.engine.officers.wardroom import wardroom_offers
from game.engine.play import Offer, Play
from game.engine.port.commissions import commission_offers
from game.engine.port.customs import CustomsHouse, dutiable
from game.engine.port.market import market_offers, open_market
from game.engine.port.news import hear_news, settle_prices
from game.engine.port.reports import report_offers, write_report
from game.engine.port.services import service_offers
from game.engine.prompts import Option
from game.engine.state import State
from game.engine.story.decks import open_among
from game.engine.story.scene import Tell
from game.engine.voyage.movement import look_around
from game.engine.voyage.navigation import journey_of
from game.engine.yard.shipyard import yard_offers
from game.fate.harm import MILD


def dock(play: Play, port: str) -> None:
    state, journey = play.state, journey_of(play)
    # Stepping out of harbour and in again earns no rest, no new prices and no Navigation check.
    turned_back = port == journey.origin and journey.leagues < 2
    rested = state.leagues > state.rested_at.get(port, 0) and not turned_back
    first = port not in state.visits
    state.port, state.heading, state.lamp_lit = port, None, True
    look_around(play)
    state.paid = min(state.paid, play.charted.league_length - 1)
    play.emit(Docked(port, state.day, first))
    if rested or first:
        state.visits[port] = state.visits.get(port, 0) + 1
    if not turned_back:
        state.lanes += [waters for waters in journey.waters if waters not in state.lanes]
        state.journey = None
        state.advantages.clear()
    play.secrets.roamer = None
    lapse_matters(play)
    if not turned_back:
        settle_prices(play, port)
    open_market(play, port)
    write_report(play, port)
    if rested:
        state.rested_at[port] = state.leagues
        _rest(play, at_home=port == play.world.home)
        hear_news(play, port)
    if rested or first:
        _meet_on_the_quay(play, port)
    if not turned_back and dutiable(play):
        play.push(CustomsHouse())


def _meet_on_the_quay(play: Play, port: str) -> None:
    stories = open_among(play, play.content.stories_at.get(port, []))
    waiting = (each for each in stories if play.content.story[each].arrival)
    if story := next(waiting, None):
        play.push(Tell(story))


def port_offers(play: Play, port: str) -> list[Offer]:
    return [
        *report_offers(play, port),
        *service_offers(play, port),
        *yard_offers(play, port),
        *wardroom_offers(play, port),
        *_ambition_offers(play, port),
        *(
            _story_offer(play, "story", story)
            for story in open_among(play, play.content.stories_at.get(port, []))
            if not play.content.story[story].arrival and not _is_spent(play, story)
        ),
        *commission_offers(play, port),
        *_retirement_offers(play, port),
        *market_offers(play, port),
    ]


def _rest(play: Play, at_home: bool) -> None:
    state, terror = play.state, play.rules.terror
    state.done_lately.clear()
    state.ship.scuffed = 0
    state.declined.clear()
    for officer in state.officers:
        officer.stress, officer.laid_up = 0, False
        officer.consequences = [shifts for shifts in officer.consequences if shifts != MILD]
    numbers.change(play, "terror", -(terror.home_relief if at_home else terror.port_relief))
    if at_home:
        refresh(play)


def _ambition_offers(play: Play, port: str) -> list[Offer]:
    state = play.state
    step = play.content.ambition[state.ambition].step[state.steps_done]
    if port != (step.at or play.world.home):
        return []
    tried = "Come back after another journey" if _is_spent(play, step.story) else None
    return [_story_offer(play, "ambition", step.story, tried or numbers.why_not(play, step.needs))]


def _retirement_offers(play: Play, port: str) -> list[Offer]:
    rules = play.rules.endings
    if port != play.world.home or play.state.leagues < rules.retire_after:
        return []
    return [Offer(Option("retire"), partial(play.push, End(rules.retired)))]


def _story_offer(play: Play, verb: str, story: str, locked: str | None = None) -> Offer:
    title = with_names(play, play.content.story[story].title)
    return Offer(Option(verb, story, title, locked=locked), partial(_hear, play, story))


def heard_lately(state: State, story: str) -> bool:
    return f"story:{story}" in state.done_lately


def _is_spent(play: Play, story: str) -> bool:
    return heard_lately(play.state, story) and story not in play.state.declined


def _hear(play: Play, story: str) -> None:
    state = play.state
    state.done_lately += [] if heard_lately(state, story) else [f"story:{story}"]
    state.declined = [each for each in state.declined if each != story]
    play.push(Tell(story))
