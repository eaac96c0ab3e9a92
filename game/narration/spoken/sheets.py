"""The ship, her officers, the market and the ledger."""

from collections.abc import Iterator

from game.engine.port.market import best_quote
from game.engine.state import Officer
from game.engine.view import View
from game.narration import sheets, words
from game.narration.offices import officer_lines


def status(view: View) -> list[str]:
    """In sentences, so that only those that have changed need be heard."""
    now, state = view.status, view.state
    return [
        f"Day {now.day}.",
        f"{words.echoes(now.echoes)}{f', debt {now.debt}' * bool(now.debt)}.",
        f"Hold: {words.goods(view.content, now.cargo)}, room for {state.room} more.",
        f"Hull {now.hull} of {now.hull_boxes}.",
        *[f"Damage: {sheets.damage(view)}."] * now.damaged,
        f"Crew {now.crew}.",
        f"Terror {now.terror}.",
        f"Fate points {now.fate_points}.",
    ]


def ship_sheet(view: View) -> Iterator[str]:
    ship = view.state.ship
    yield f"The {ship.name}: {sheets.ratings(ship)}."
    yield " ".join(status(view))
    yield f"Aspects: {'; '.join(sheets.ship_aspects(view))}."
    yield from (f"{name}: {text}" for name, text in sheets.equipment(view))


def officer_line(view: View, officer: Officer) -> str:
    station = view.content.station[view.station_of(officer)].name if view.state.fight else ""
    where = f", at the {station}" * bool(station)
    return f"{officer.name}, {officer.post}{where}: {sheets.condition(view, officer)}."


def officer_sheet(view: View, officer: Officer) -> list[str]:
    return [officer_line(view, officer), *(line.text for line in officer_lines(view, officer))]


def calamities(view: View) -> list[str]:
    content, fight = view.content, view.state.fight
    aboard = [
        f"{content.calamity[each.calamity].name} at the {content.station[zone].name}"
        + f", severity {each.severity}" * (each.severity > 1)
        for zone, each in (fight.ship.calamities if fight else {}).items()
    ]
    return [f"Calamities aboard: {'; '.join(aboard)}."] * bool(aboard)


def stall_line(view: View, port: str, good: str) -> str:
    state, spec = view.state, view.content.good[good]
    seen, best = state.ledger[port][good], best_quote(state, good, port)
    other = f"{best.price} at {view.port_name(best.port)}" if best else f"usually {spec.baseline}"
    notes = [f" You have {state.held(good)}."] * bool(state.held(good))
    notes += [" Sold out."] * (not seen.stock) + [" No more wanted."] * (not seen.demand)
    return f"{spec.name}, {words.echoes(seen.price)}; {other}.{''.join(notes)}"


def prices_at(view: View, port: str) -> str:
    seen = view.state.ledger[port]
    prices = (f"{view.content.good[good].name.lower()} {s.price}" for good, s in seen.items())
    day = max((sighting.day for sighting in seen.values()), default=0)
    return f"{view.port_name(port)}, day {day}: {', '.join(prices) or 'no market'}."


def prices_of(view: View, good: str, history: dict[str, list[int]]) -> Iterator[str]:
    """Dearest first. `history` has its price at each recent call, by port."""
    seen = {port: each[good] for port, each in view.state.ledger.items() if good in each}
    spec = view.content.good[good]
    yield f"{spec.name}, usually {words.echoes(spec.baseline)}."
    for port in sorted(seen, key=lambda port: -seen[port].price):
        earlier = history.get(port, [])[:-1]
        varied = any(price != seen[port].price for price in earlier)
        before = f"; before that {', '.join(map(str, reversed(earlier)))}" * varied
        yield f"{view.port_name(port)}: {seen[port].price} on day {seen[port].day}{before}."


def where_to_sell(view: View) -> Iterator[str]:
    for good, units in view.state.cargo.items():
        if units and (best := best_quote(view.state, good)):
            where = f"{words.echoes(best.price)} at {view.port_name(best.port)}"
            yield f"{view.content.good[good].name}: you have {units}. Best price, {where}."
