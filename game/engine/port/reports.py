"""Port reports: written on docking, and paid for at home."""

from game.content.schema.rules import PortRules
from game.engine import numbers
from game.engine.events import Report, Served
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.state import State


def report_fee(rules: PortRules, state: State, port: str, leagues_from_home: int) -> int:
    """What a report written today would fetch."""
    fee = rules.first_report + rules.report_a_league * leagues_from_home
    if port not in state.reported_on:
        return fee
    stale = state.day - state.reported_on[port] >= rules.report_stale_days
    return fee // rules.later_report_share if stale and port not in state.reports else 0


def write_report(play: Play, port: str) -> None:
    state, world = play.state, play.world
    if port == world.home:
        return
    leagues = play.charted.leagues(world.from_home.distance(world.ports[port]) or 0)
    if fee := report_fee(play.rules.port, state, port, leagues):
        state.reports[port], state.reported_on[port] = fee, state.day
        play.emit(Report(port, fee))


def report_offers(play: Play, port: str) -> list[Offer]:
    if port != play.world.home:
        return []
    fees = sum(play.state.reports.values())

    def hand_in() -> None:
        play.state.reports.clear()
        numbers.change(play, "echoes", fees, quietly=True)
        play.emit(Served("reports", -fees))

    locked = None if fees else "Call at another port to write one"
    return [Offer(Option("reports", price=-fees, locked=locked), hand_in)]
