"""The ship and the ledger."""

import math
from collections.abc import Iterator

from game.chart.geometry import bearing
from game.engine.view import View
from game.narration import words
from game.narration.questions import aim_line
from game.narration.sheets import (
    condition,
    damage,
    equipment,
    ratings,
    ship_aspects,
    skills,
    status_line,
)


def ship_sheet(view: View) -> Iterator[str]:
    ship = view.state.ship
    yield f"The {ship.name}: {ratings(ship)}. Aspects: {'; '.join(ship_aspects(view))}."
    yield from (f"{name}: {text}" for name, text in equipment(view))
    yield status_line(view) + (f" Damage: {damage(view)}." if ship.damage else "")
    for officer in view.state.officers:
        aspects = "; ".join(
            a.name for a in (officer.concept, officer.trouble, officer.aspect, *officer.earned)
        )
        yield (
            f"{officer.name}, {officer.post}: {condition(view, officer)}. "
            f"{skills(officer.skills)}. {aspects}."
        )
    yield f"Ambition: {aim_line(view)} {words.counted(view.aim.days_left, 'day')} left."


def ledger_sheet(view: View) -> Iterator[str]:
    for port, seen in view.state.ledger.items():
        prices = (f"{view.content.good[good].name.lower()} {s.price}" for good, s in seen.items())
        day = max((sighting.day for sighting in seen.values()), default=0)
        yield f"{view.port_name(port)}, day {day}: {', '.join(prices) or 'no market'}."


def surroundings(view: View) -> Iterator[str]:
    here = view.state.position
    for port, at in view.charted.ports.items():
        if at != here:
            leagues = math.dist(here, at) / view.charted.league
            way = words.COMPASS[bearing(here, at)]
            yield f"{view.port_name(port)} lies {leagues:.1f} leagues {way}."
