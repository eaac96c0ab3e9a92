"""Ships and beasts that come in sight, to be hunted or slipped past. One roams at a time."""

from math import dist

import numpy as np

from game.chart.geometry import BEARINGS, Point, bearing
from game.chart.routes import can_step
from game.chart.sight import lamp_light
from game.engine import numbers
from game.engine.events import Eluded, Sighted
from game.engine.outcomes import Sequel
from game.engine.play import Play
from game.engine.state import Heading, Roaming
from game.engine.story.decks import deal_card, is_open
from game.engine.voyage.movement import lamp_radius

# A hunter loses one step in so many, and anything else takes only that one.
_PACE = 3
_STEPS_BEFORE_IT_TIRES = 20
_TILES_BEYOND_THE_LAMP = 3


def in_sight(play: Play) -> Roaming | None:
    roamer = play.secrets.roamer
    if roamer is None:
        return None
    return roamer if roamer.at in _lit_water(play, lamp_radius(play)) else None


def way_to(play: Play, roamer: Roaming) -> list[Point]:
    reach = 2 * (lamp_radius(play) + _TILES_BEYOND_THE_LAMP)
    return play.charted.way_within(play.state.position, roamer.at, reach)


def stir(play: Play) -> None:
    """As a league begins, something may come to the edge of the lamplight."""
    region, here, rules = (
        play.world.region_at(play.state.position),
        play.state.position,
        play.rules.voyage,
    )
    is_roamed = region or any(not spec.regions for spec in play.content.roamer.values())
    if play.secrets.roamer or not is_roamed or not play.dice.one_in(rules.roamer_odds):
        return
    about = [
        name
        for name, spec in play.content.roamer.items()
        if (region in spec.regions or not spec.regions)
        and numbers.hold(play, spec.needs)
        and (spec.story is None or is_open(play, spec.story))
    ]
    edge = [at for at in _lit_water(play, rules.lamp) if dist(at, here) > rules.lamp - 1]
    if edge and (name := deal_card(play, "roamers", about)):
        play.secrets.roamer = Roaming(name, play.dice.pick(edge))
        watch(play, play.state.heading)


def roam(play: Play, heading: Heading) -> bool:
    """Follows each step of the ship's. Returns whether they have met."""
    roamer, here = play.secrets.roamer, play.state.position
    if roamer is None or here in play.world.port_at:
        return False
    spec = play.content.roamer[roamer.name]
    roamer.steps += 1
    _move(play, roamer, spec.hunts)
    if can_step(play.world.costs, here, roamer.at) and dist(here, roamer.at) < 2:
        play.secrets.roamer = None
        _give_up_the_hunt(play, heading)
        play.push(Sequel(spec.foe, spec.story))
        return True
    far = dist(here, roamer.at) > play.rules.voyage.lamp + _TILES_BEYOND_THE_LAMP
    if far or roamer.steps > _STEPS_BEFORE_IT_TIRES:
        play.secrets.roamer = None
        _give_up_the_hunt(play, heading)
        play.events += [Eluded(roamer.name)] * roamer.sighted
    elif heading.hunting:
        heading.route = way_to(play, roamer)
    else:
        watch(play, heading)
    return False


def _give_up_the_hunt(play: Play, heading: Heading) -> None:
    heading.route = [] if heading.hunting else heading.route


def _move(play: Play, roamer: Roaming, hunts: bool) -> None:
    here, (x, y) = play.state.position, roamer.at
    steps = [(x + dx, y + dy) for dx, dy in BEARINGS.values()]
    steps = [at for at in steps if can_step(play.world.costs, roamer.at, at)] or [roamer.at]
    chasing = hunts and (play.state.lamp_lit or dist(here, roamer.at) <= lamp_radius(play))
    if chasing and roamer.steps % _PACE:
        roamer.at = min(steps, key=lambda at: dist(at, here))
    elif not chasing and not roamer.steps % _PACE:
        roamer.at = play.dice.pick(steps)


def watch(play: Play, heading: Heading | None) -> None:
    roamer = in_sight(play)
    if roamer and not roamer.sighted:
        roamer.sighted = True
        play.emit(Sighted(roamer.name, bearing(play.state.position, roamer.at)))
        if heading and heading.route:
            heading.halted = True


def _lit_water(play: Play, radius: int) -> list[Point]:
    (rows, columns), lit = lamp_light(play.world.clear, play.state.position, radius)
    water = np.argwhere(lit & (play.world.costs[rows, columns] > 0)).tolist()
    return [(x + columns.start, y + rows.start) for y, x in water]
