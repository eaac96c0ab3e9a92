"""Setting the scene for a trial: where the ship is, what is so, and how the dice will fall."""

from dataclasses import field

from game.content.expressions import Effect, is_changeable
from game.content.references import named_by
from game.content.schema.stories import ZEE
from game.content.text import did_you_mean
from game.engine import numbers
from game.engine.beginning import SetupError
from game.engine.play import Play
from game.engine.port.market import open_market
from game.engine.record import record
from game.engine.state import Journey
from game.engine.voyage.movement import hear_of, look_around
from game.fate.actions import Result


@record
class Staging:
    # A port, or "zee". Blank is wherever the story belongs.
    at: str = ""
    settings: list[Effect] = field(default_factory=list)
    forced: Result | None = None


def stage(play: Play, staging: Staging, usual_place: str | None) -> None:
    place, places = staging.at.lower(), [*play.world.ports, ZEE]
    if place and place not in places:
        raise SetupError(f'There is no port "{place}" on this chart{did_you_mean(place, places)}')
    place = place or (usual_place if usual_place in places else None) or play.world.home
    if place == ZEE:
        _stand_off(play)
    elif place != play.world.home:
        _moor(play, place)
    look_around(play)
    for setting in staging.settings:
        _set(play, setting)
    play.forced = staging.forced
    play.events.clear()


def _stand_off(play: Play) -> None:
    """Halfway to the nearest port, so that a tow has somewhere to go."""
    world, state = play.world, play.state
    ways = [way for at in world.ports.values() if len(way := world.from_home.path(at)) > 1]
    way = min(ways, key=len, default=[])
    for point in way[: len(way) // 2]:
        state.position = point
        look_around(play)
    if state.position not in world.port_at:
        state.port, state.journey = None, Journey(world.home, opposition=0, total=0)


def _moor(play: Play, port: str) -> None:
    state = play.state
    state.port, state.position, state.visits[port] = port, play.world.ports[port], 1
    hear_of(play, port)
    open_market(play, port)


def _set(play: Play, setting: Effect) -> None:
    name, (kind, member) = setting.name, named_by(setting.name)
    if kind not in (None, "flag") and member not in (known := getattr(play.content, str(kind))):
        raise SetupError(f'There is no {kind} "{member}"{did_you_mean(member, known)}')
    now = numbers.read(play, name)
    wanted = setting.applied_to(now)
    if not is_changeable(name):
        play.pretended[name] = wanted
    elif (reached := now + numbers.change(play, name, wanted - now)) != wanted:
        bound = "most" if reached < wanted else "least"
        raise SetupError(f'"{name}" cannot be {wanted} on this ship; the {bound} is {reached}')
