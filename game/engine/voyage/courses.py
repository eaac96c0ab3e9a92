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
    state, charted, offers = play.state, play.charted, []
    if state.heading:
        heading = state.heading
        name = play.content.port[heading.port].name if heading.port else ""
        offers.append(_offer(play, Option("resume", subject=name), lambda: heading))
    for port, at in charted.ports.items():
        if at == state.position:
            continue
        name = play.content.port[port].name
        # The ship has come from home, so she can reach any port that has a way there.
        charted_way = charted.to_home.distance(at) is not None
        option = Option("course", port, name, locked=None if charted_way else _NO_CHANNEL)
        offers.append(_offer(play, option, partial(_heading_for, play, port, dark=False)))
        if _dark_is_worth_trying(play, at, charted_way):
            plan = partial(_heading_for, play, port, dark=True)
            offers.append(_offer(play, Option("seek", port, name), plan))
    explored = None if charted.has_unknown_water() else "There is no unknown water left"
    offers.append(_offer(play, Option("explore", locked=explored), partial(_exploring, play)))
    if (quarry := in_sight(play)) and (route := way_to(play, quarry)):
        option = Option("hunt", subject=play.content.roamer[quarry.name].name)
        offers.append(_offer(play, option, partial(Heading, route, hunting=True)))
    return offers + [_steering(play, direction) for direction in BEARINGS]


def lacking(play: Play, leagues: int) -> dict[str, int]:
    short = {
        good: units - play.state.held(good) for good, units in stores_for(play, leagues).items()
    }
    return {good: units for good, units in short.items() if units > 0}


_NO_CHANNEL = "No charted channel leads there"


def _dark_is_worth_trying(play: Play, goal: Point, charted_way: bool) -> bool:
    state, charted = play.state, play.charted
    # Short cuts are sought only in port, so that a step at zee needs no search from the ship.
    if charted_way and not state.port:
        return False
    if not charted_way:
        return (
            charted.routes([charted.ports[charted.home]], dark=True, inward=True).distance(goal)
            is not None
        )
    known, hoped = (charted.routes([state.position], dark).distance(goal) for dark in (False, True))
    return (known or 0) - (hoped or 0) >= charted.league_length


def _heading_for(play: Play, port: str, dark: bool) -> Heading:
    routes = play.charted.routes([play.state.position], dark)
    return Heading(routes.path(play.world.ports[port]), port, dark)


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
    state.journey.opposition = against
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
        distance = charted.routes(goals, heading.dark, inward=True).distance(route[-1]) or 0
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
