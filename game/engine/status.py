"""The numbers on the status bar."""

from game.engine.record import record
from game.engine.state import State


@record(frozen=True)
class Status:
    day: int
    port: str | None
    echoes: int
    debt: int
    cargo: dict[str, int]
    hold: int
    hull: int
    hull_boxes: int
    damaged: bool
    crew: int
    terror: int
    fate_points: int
    prices: dict[str, int]


def status_of(state: State) -> Status:
    market = state.ledger.get(state.port or "", {})
    return Status(
        day=state.day,
        port=state.port,
        echoes=state.echoes,
        debt=state.debt,
        cargo=dict(state.cargo),
        hold=state.ship.hold,
        hull=state.ship.free_boxes,
        hull_boxes=state.ship.boxes,
        damaged=bool(state.ship.damage),
        crew=state.crew,
        terror=state.terror,
        fate_points=sum(officer.fate_points for officer in state.officers),
        prices={good: sighting.price for good, sighting in market.items()},
    )
