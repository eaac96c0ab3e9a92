"""Moving the ship, and what she sees and hears of."""

from game.chart.geometry import Point, bearing
from game.chart.routes import step_cost
from game.engine import numbers
from game.engine.events import Entered, Found, Zailed
from game.engine.perks import knack
from game.engine.play import Play
from game.engine.status import status_of


def lamp_radius(play: Play) -> int:
    rules = play.rules.voyage
    return rules.lamp + knack(play, "lamp") if play.state.lamp_lit else rules.doused_lamp


def move_to(play: Play, point: Point) -> None:
    state = play.state
    if not (play.events and isinstance(play.events[-1], Zailed)):
        play.emit(Zailed(state.position, [], status_of(state)))
    passage = play.events[-1]
    assert isinstance(passage, Zailed)
    passage.path.append(point)
    state.paid -= step_cost(play.world.costs, state.position, point)
    state.position = point


def look_around(play: Play) -> bool:
    """Returns whether a port that nobody had heard of came in sight."""
    if not play.charted.look(play.state.position, lamp_radius(play)):
        return False
    known, heard = play.charted.fog.known, play.charted.ports
    seen = [port for port, (x, y) in play.world.ports.items() if port not in heard and known[y, x]]
    news = [port for port in seen if hear_of(play, port, seen=True)]
    return bool(news)


def note_region(play: Play) -> None:
    region = play.world.region_at(play.state.position)
    if region and region not in play.state.regions:
        play.state.regions.append(region)
        play.emit(Entered(region))


def hear_of(play: Play, port: str, seen: bool = False) -> bool:
    """Returns whether it was news."""
    state = play.state
    if port in state.known_ports or port not in play.world.ports:
        return False
    state.known_ports.append(port)
    play.emit(Found(port, bearing(state.position, play.world.ports[port]), seen))
    return True


def suppliers(play: Play, good: str) -> list[Point]:
    """Where the ledger says that it is sold; home, if nowhere."""
    ports = [port for port, prices in play.state.ledger.items() if good in prices]
    return [play.world.ports[port] for port in ports or [play.world.home]]


def nearest_tow(play: Play) -> tuple[str, int]:
    """The port, and the days that it takes."""
    here, rules = play.state.position, play.rules.voyage
    distance, at = min((play.charted.distance(here, at), at) for at in suppliers(play, rules.fuel))
    return play.world.port_at[at], play.charted.leagues(distance) * rules.days_a_league


def tow(play: Play) -> None:
    state = play.state
    if state.port:
        return
    port, days = nearest_tow(play)
    numbers.change(play, "day", days)
    for point in play.charted.way(state.position, play.world.ports[port]):
        move_to(play, point)
    state.heading, state.paid = None, 0
