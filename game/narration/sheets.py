"""The state of things in words, for front ends that draw no pictures."""

from collections.abc import Iterator

from game.chart.geometry import STRAIGHT, bearing
from game.engine.prompts import Over
from game.engine.state import Officer
from game.engine.stations import rating_of
from game.engine.vessels import Vessel
from game.engine.view import View
from game.engine.yard.building import aspects_of_build
from game.fate.aspects import fits
from game.fate.harm import SEVERITIES
from game.narration import words
from game.narration.lines import Line, passing


def skills(ratings: dict[str, int]) -> str:
    ranked = sorted(ratings.items(), key=lambda each: -each[1])
    return ", ".join(f"{name.replace('-', ' ').title()} {rating:+}" for name, rating in ranked)


def ratings(vessel: Vessel) -> str:
    arms = (("Weapon", vessel.weapon), ("Armor", vessel.armor))
    return ", ".join([skills(vessel.skills), *(f"{name}:{n}" for name, n in arms if n)])


def damage(view: View) -> str:
    stations = view.content.station
    each = (f"{stations[d.zone].name} ({SEVERITIES[d.shifts]})" for d in view.state.ship.damage)
    return ", ".join(each)


def condition(view: View, officer: Officer) -> str:
    parts = [
        words.counted(officer.fate_points, "fate point"),
        f"stress {officer.stress}/{view.stress_boxes(officer)}",
        *(f"{SEVERITIES[shifts]} wound" for shifts in officer.consequences),
    ]
    return ", ".join(parts + ["laid up"] * officer.laid_up)


def ship_aspects(view: View) -> list[str]:
    ship, dreads = view.state.ship, view.rules.terror.aspects_at(view.state.terror)
    built = aspects_of_build(view.content, ship)
    names = [aspect.name for aspect in (ship.concept, ship.trouble, *built, *ship.aspects)]
    return names + [dread.name for dread in dreads]


def invokes_by_skill(view: View) -> tuple[int, str]:
    """How many, and how many of them each of the ship's skills can use."""
    held = view.state.advantages
    usable = (
        f"{skill.capitalize()} {sum(each.invokes for each in held if fits(each.tags, [skill]))}"
        for skill in view.state.ship.skills
    )
    return sum(each.invokes for each in held), ", ".join(usable)


def invokes_in_hand(view: View) -> str:
    total, usable = invokes_by_skill(view)
    return f"{words.counted(total, 'free invoke')} (usable on {usable})"


def stunt(view: View, stunt_id: str) -> str:
    spec = view.content.stunt[stunt_id]
    return f"{spec.name}: {view.named(spec.text)}"


def equipment(view: View) -> Iterator[tuple[str, str]]:
    content, ship = view.content, view.state.ship
    rated = ((s.name, rating_of(content, ship, zone)) for zone, s in content.station.items())
    if ratings := ", ".join(f"{name} {n:+}" for name, n in rated if n is not None):
        yield "Stations", f"{ratings}."
    yield "Crew competence", f"{words.rated(view.state.competence)}."
    if ship.upgrades:
        yield "Upgrades", f"{', '.join(content.upgrade[name].name for name in ship.upgrades)}."
    for perk in (
        *(content.fitting[f] for f in ship.fittings),
        *(content.ship_stunt[s] for s in ship.stunts),
    ):
        yield perk.name, view.named(perk.text)


def reckoning(view: View) -> Iterator[Line]:
    """How far the stores will go, and whether that is home."""
    state = view.state
    if state.port:
        yield passing("note", "Steer to cast off.")
    else:
        tiles = words.counted(state.paid // STRAIGHT, "tile")
        yield passing("note", f"The next league begins in {tiles}.")
    if state.journey and not state.port and not state.journey.on_course:
        yield passing("bad", "Off course: events are worse.")
    if roamer := view.roamer:
        spec = view.content.roamer[roamer.name]
        way = words.COMPASS[bearing(state.position, roamer.at)]
        hunts = ", making for your lamp" if spec.hunts and state.lamp_lit else ""
        yield passing("bad" if spec.hunts else "good", f"{spec.name} to the {way}{hunts}.")
    if not state.lamp_lit:
        yield passing("bad", "The lamp is out.")
    home, leagues = view.port_name(view.charted.home), view.leagues_home
    if state.port != view.charted.home:
        enough = not view.lacking(leagues)
        far = f"{words.counted(leagues, 'more league')}" if leagues else "within what is paid for"
        yield passing(
            "good" if enough else "bad", f"{home}: {far}{'' if enough else ', beyond your stores'}."
        )


def epitaph(view: View, over: Over) -> Iterator[Line]:
    state = view.state
    days = words.counted(state.day - state.began_on, "day")
    yield passing("good" if over.won else "bad", "You have won." if over.won else "You have lost.")
    yield passing(
        "note",
        f"{state.captain.name} of the {state.ship.name}: {days}, "
        f"{words.counted(state.leagues, 'league')}, {words.counted(len(state.visits), 'port')}.",
    )
