"""The scout, which flies off toward the nearest port that nobody has heard of."""

from functools import partial

from game.engine import numbers
from game.engine.events import Scouted
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.voyage.movement import hear_of

_SENT = "scout"


def scout_offers(play: Play) -> list[Offer]:
    if _SENT in play.state.done_lately or len(play.state.known_ports) == len(play.world.ports):
        return []
    unfed = numbers.why_not_pay(play, {f"cargo.{play.rules.voyage.food}": 1})
    return [Offer(Option("scout", locked=unfed), partial(_send, play))]


def _send(play: Play) -> None:
    state, world = play.state, play.world
    state.done_lately.append(_SENT)
    numbers.change(play, f"cargo.{play.rules.voyage.food}", -1)
    unknown = [port for port in world.ports if port not in state.known_ports]
    leagues, port = min((world.leagues_apart(state.position, world.ports[p]), p) for p in unknown)
    play.emit(Scouted(found := leagues <= play.rules.voyage.scout_reach))
    if found:
        hear_of(play, port)
