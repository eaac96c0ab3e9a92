"""The frame at the bottom of every campaign: in port, or at zee between two."""

from functools import partial
from itertools import pairwise

from game.chart.routes import can_step
from game.engine import numbers
from game.engine.ending import End
from game.engine.events import Halted, Lamp
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.port.harbour import dock, port_offers
from game.engine.prompts import AtZee, InPort, Option
from game.engine.record import record
from game.engine.state import Heading
from game.engine.story.complications import complication_offers
from game.engine.story.scene import Tell
from game.engine.voyage.courses import course_offers, lacking
from game.engine.voyage.league import begin_league, waters_here
from game.engine.voyage.movement import lamp_radius, look_around, move_to, note_region
from game.engine.voyage.navigation import Navigate, hazards_on, journey_of, leagues_to_pay
from game.engine.voyage.roamers import roam, watch
from game.engine.voyage.scout import scout_offers


@record
class Voyage(Frame):
    def advance(self, play: Play) -> Ask | None:
        state, heading = play.state, play.state.heading
        if crisis := _crisis(play):
            play.push(crisis)
        elif state.port:
            offers = [*port_offers(play, state.port), *_offers_anywhere(play)]
            return Ask(InPort(state.port), offers)
        elif journey_of(play).total is None:
            play.push(Navigate())
        elif state.paid < 0:
            begin_league(play)
        elif heading and heading.route and not heading.halted:
            _zail(play, heading)
        elif state.position in play.world.port_at:
            dock(play, play.world.port_at[state.position])
        elif heading and not heading.route:
            state.heading = None
        else:
            return Ask(AtZee(), _offers_anywhere(play), "navigator")
        return None


def _offers_anywhere(play: Play) -> list[Offer]:
    lamp = Offer(Option("douse" if play.state.lamp_lit else "light"), partial(_trim_lamp, play))
    return [*course_offers(play), *scout_offers(play), lamp, *complication_offers(play)]


def _crisis(play: Play) -> Frame | None:
    state, rules = play.state, play.rules
    ambition = play.content.ambition[state.ambition]
    if not state.crew:
        return End(rules.endings.no_crew)
    if play.days_left < 0:
        return End(ambition.too_late)
    if state.terror >= rules.terror.most:
        # Eased first, so that no outcome of the mutiny can start another at once.
        calmer = min(rules.terror.after_mutiny, rules.terror.most - 1)
        numbers.change(play, "terror", calmer - state.terror, quietly=True)
        return Tell(rules.terror.mutiny)
    return None


def _zail(play: Play, heading: Heading) -> None:
    """Goes on until a league falls due or there is something to decide."""
    state, journey = play.state, journey_of(play)
    if not heading.warned and lacking(play, leagues_to_pay(play, heading.route)):
        heading.warned = heading.halted = True
        play.emit(Halted("stores"))
    while heading.route and state.paid >= 0 and not heading.halted:
        move_to(play, heading.route.pop(0))
        heading.halted = look_around(play)
        note_region(play)
        if hazards := hazards_on(play, [state.position]):
            journey.hazards = sorted({*journey.hazards, *hazards})
        if (waters := waters_here(play)) not in journey.waters:
            journey.waters.append(waters)
        if heading.dark and _runs_aground(play, heading):
            _find_another_way(play, heading)
        if roam(play, heading) or _meets_terrain(play):
            return


def _meets_terrain(play: Play) -> bool:
    story, met = play.world.terrain_at(play.state.position).story, journey_of(play).met
    if story is None or story in met:
        return False
    met.append(story)
    play.push(Tell(story))
    return True


def _runs_aground(play: Play, heading: Heading) -> bool:
    ahead = heading.route[: 2 * lamp_radius(play) + 1]
    costs, steps = play.charted.costs(dark=True), [play.state.position, *ahead]
    return not all(can_step(costs, start, end) for start, end in pairwise(steps))


def _find_another_way(play: Play, heading: Heading) -> None:
    heading.route = play.charted.way(play.state.position, heading.route[-1], dark=True)
    if not heading.route:
        play.emit(Halted("land"))


def _trim_lamp(play: Play) -> None:
    play.state.lamp_lit = not play.state.lamp_lit
    play.emit(Lamp(play.state.lamp_lit))
    look_around(play)
    watch(play, play.state.heading)
