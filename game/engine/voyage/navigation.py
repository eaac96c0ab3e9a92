"""The one Navigation check of a journey."""

from collections.abc import Iterable

from game.chart.geometry import Point
from game.engine.checks import Check, make_check
from game.engine.events import Plotted
from game.engine.invokes import gain_boost
from game.engine.outcomes import befall
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.state import Journey
from game.fate.actions import STYLE, SUCCESS, TIE


def journey_of(play: Play) -> Journey:
    assert play.state.journey is not None
    return play.state.journey


def leagues_to_pay(play: Play, route: list[Point]) -> int:
    state = play.state
    owed = play.charted.length(state.position, route) - state.paid
    if owed <= 0:
        return 0
    return max(1, play.charted.leagues(owed - (state.journey.shortcut if state.journey else 0)))


def hazards_on(play: Play, route: Iterable[Point]) -> list[str]:
    terrain = filter(None, map(play.charted.terrain_at, route))
    return sorted({kind.name for kind in terrain if kind.hazard})


def opposition(play: Play, leagues: int = 0, hazards: Iterable[str] = ()) -> int:
    """For the journey so far and this much more. It never falls."""
    rules = play.rules.voyage
    so_far = play.state.journey or Journey("", rules.opposition)
    length = (so_far.leagues + leagues) // rules.leagues_a_step
    return max(so_far.opposition, rules.opposition + length + len({*so_far.hazards, *hazards}))


def navigation_check(play: Play, against: int) -> Check:
    return make_check(play, "overcome", "navigation", against, ["plot"])


@record
class Navigate(Attempt):
    def check(self, play: Play) -> Check:
        check = navigation_check(play, journey_of(play).opposition)
        check.steps = [TIE, SUCCESS, STYLE] if _rounding(play) else [TIE, SUCCESS]
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        journey = journey_of(play)
        journey.total = roll.total
        journey.shortcut = _rounding(play) if roll.result == "style" else 0
        play.emit(Plotted(roll.result, shortened=journey.shortcut > 0))
        if roll.result == "tie":
            befall(play, play.rules.voyage.tie, roll.check.post)
        elif roll.result == "style" and not journey.shortcut:
            gain_boost(play, "A Fair Current")


def _rounding(play: Play) -> int:
    """The distance that rounding down would save. It never rounds below one league."""
    state, league = play.state, play.charted.league_length
    if state.heading is None or state.heading.by_hand:
        return 0
    owed = play.charted.length(state.position, state.heading.route) - state.paid
    return owed % league if owed > league else 0
