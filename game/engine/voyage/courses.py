"""The ways that the ship can be sent, and what each would cost."""

from collections.abc import Callable
from functools import partial

from game.chart.geometry import BEARINGS, Point, bearing
from game.chart.routes import can_step
from game.engine.events import Departed
from game.engine.forecasts import Course
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.seats.turns import pass_the_log
from game.engine.state import Heading, Journey
from game.engine.voyage.league import stores_for
from game.engine.voyage.movement import suppliers
from game.engine.voyage.navigation import hazards_on, leagues_to_pay, navigation_check, opposition
from game.engine.voyage.roamers import in_sight, way_to


def course_offers(play: Play) -> list[Offer]:
    state, charted = play.state, play.charted
    # Where she is bound can be worked out later, so a step at zee keeps the same offers.
    key = (
        play.world.port_at.get(state.position),
        state.port,
        charted.fog.edition,
        len(charted.ports),
    )
    plotted = play.recall("courses", key, _ways_from_here, play)
    by_hand = play.recall("steering", state.position, _steerings, play)
    resumed, hunts = [], []
    if state.heading:
        heading = state.heading
        name = play.content.port[heading.port].name if heading.port else ""
        resumed = [_offer(play, Option("resume", subject=name), lambda: heading)]
    if (quarry := in_sight(play)) and (route := way_to(play, quarry)):
        option = Option("hunt", subject=play.content.roamer[quarry.name].name)
        hunts = [_offer(play, option, partial(Heading, route, hunting=True))]
    return [*resumed, *plotted, *hunts, *by_hand]


def _ways_from_here(play: Play) -> list[Offer]:
    here, charted, offers = play.state.position, play.charted, []
    # Short cuts are sought only in port, so that a step at zee needs no search from the ship.
    both = [charted.routes(here, dark) for dark in (False, True) if play.state.port]
    to_home = charted.to_home
    for port, at in charted.ports.items():
        if at == here:
            continue
        # The ship has come from home, so she can reach any port that has a way there.
        if is_charted := to_home.distance(at) is not None:
            saved = (both[0].distance(at) or 0) - (both[1].distance(at) or 0) if both else 0
            worth_trying = saved >= charted.league_length
        else:
            worth_trying = _may_be_reached(play, at)
        offers.append(play.recall(("course", port), is_charted, _course, play, port))
        if worth_trying:
            offers.append(play.recall(("seek", port), None, _seek, play, port))
    explored = None if charted.has_unknown_water() else "There is no unknown water left"
    offers.append(_offer(play, Option("explore", locked=explored), partial(_exploring, play)))
    return offers


def _steerings(play: Play) -> list[Offer]:
    return [_steering(play, direction) for direction in BEARINGS]


def lacking(play: Play, leagues: int) -> dict[str, int]:
    short = {
        good: units - play.state.held(good) for good, units in stores_for(play, leagues).items()
    }
    return {good: units for good, units in short.items() if units > 0}


_NO_CHANNEL = "No charted channel leads there"


def _may_be_reached(play: Play, goal: Point) -> bool:
    """A true way is a way through the dark too, and that saves a search."""
    return play.world.from_home.distance(goal) is not None or bool(
        play.charted.way(play.state.position, goal, dark=True)
    )


def _course(play: Play, port: str) -> Offer:
    is_charted = play.charted.to_home.distance(play.world.ports[port]) is not None
    name, locked = play.content.port[port].name, None if is_charted else _NO_CHANNEL
    option = Option("course", port, name, locked=locked)
    return _offer(play, option, partial(_heading_for, play, port, dark=False))


def _seek(play: Play, port: str) -> Offer:
    option = Option("seek", port, play.content.port[port].name)
    return _offer(play, option, partial(_heading_for, play, port, dark=True))


def _heading_for(play: Play, port: str, dark: bool) -> Heading:
    return Heading(play.charted.way(play.state.position, play.world.ports[port], dark), port, dark)


def _exploring(play: Play) -> Heading:
    route = play.charted.way_into_the_dark(play.state.position, play.rules.voyage.lamp)
    return Heading(route, dark=True)


def _steering(play: Play, direction: str) -> Offer:
    (x, y), (dx, dy) = play.state.position, BEARINGS[direction]
    # The lamp always shows the tiles alongside, so this gives nothing away.
    open_water = can_step(play.world.costs, (x, y), (x + dx, y + dy))
    option = Option("steer", direction, locked=None if open_water else "There is no way through")
    return _offer(play, option, lambda: Heading([(x + dx, y + dy)], by_hand=True))


def _offer(play: Play, option: Option, plan: Callable[[], Heading]) -> Offer:
    foresee = (lambda: _foresee(play, plan())) if option.enabled else None
    return Offer(option, lambda: _set_out(play, plan()), foresee)


def _set_out(play: Play, heading: Heading) -> None:
    state = play.state
    leagues = leagues_to_pay(play, heading.route)
    against = opposition(play, leagues, hazards_on(play, heading.route))
    if state.port:
        play.emit(Departed(state.port, heading.port))
        if state.journey is None and state.leagues:
            pass_the_log(play)
        state.journey = state.journey or Journey(state.port, against)
        state.port = None
    assert state.journey is not None
    state.journey.opposition, state.journey.by_hand = against, heading.by_hand
    heading.halted, heading.warned = False, bool(lacking(play, leagues))
    state.heading = heading


def _foresee(play: Play, heading: Heading) -> Course:
    state, charted, route = play.state, play.charted, heading.route
    leagues, hazards = leagues_to_pay(play, route), hazards_on(play, route)
    against = opposition(play, leagues, hazards)
    total = state.journey.total if state.journey else None
    length = charted.length(state.position, route)
    left_over = max(state.paid + leagues * charted.league_length - length, 0)

    def onward(goals: list[Point]) -> int:
        distance = charted.distance_to_nearest(route[-1], goals, heading.dark)
        return charted.leagues(distance - left_over)

    home, stores = onward([charted.ports[charted.home]]), stores_for(play, leagues)
    return Course(
        route=route,
        bearing=bearing(state.position, route[-1]),
        leagues=leagues,
        food=stores[play.rules.voyage.food],
        fuel=stores[play.rules.voyage.fuel],
        days=leagues * play.rules.voyage.days_a_league,
        hazards=hazards,
        unknown_tiles=sum(not charted.fog.known[y, x] for x, y in route),
        odds=navigation_check(play, against).odds() if total is None else None,
        on_course=total is not None and total >= against,
        against=against,
        home=home,
        resupply={good: onward(suppliers(play, good)) for good in stores},
        lacking=lacking(play, leagues),
        lacking_home=lacking(play, leagues + home),
    )
