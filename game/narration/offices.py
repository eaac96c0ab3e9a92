"""The shipyard and the wardroom: their questions, their events, and a ship beside a ship."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine import events as ev
from game.engine import prompts
from game.engine.forecasts import Refit
from game.engine.state import Officer
from game.engine.stations import rating_of
from game.engine.vessels import Ship
from game.engine.view import View
from game.engine.yard.building import free_bays, free_upgrades, stunt_slots
from game.fate.harm import EXTREME
from game.narration import sheets, words
from game.narration.lines import Line, passing

_WANTED = {
    "name": "What is the officer's name?",
    "aspect": "The aspect, in your own words",
    "trouble": "The trouble, in your own words",
    "tag": "{}: pick two skills that it helps",
    "trouble-tag": "{}: what sort of story compels it?",
    "skill": "Which skill is at {}?",
    "stunt": "A stunt for {}",
    "heir": "What is the heir's name?",
    "player": "What is the player's name?",
    "log": "A line for the log",
    "compel": "How does the trouble go wrong? In your own words",
    "price": "What would it cost the ship, if {} gives in?",
    "post": "For which post?",
}
_DEALS = {
    "hull": "The {ship} has a new hull: {name}.",
    "keep-prize": "The prize is renamed the {ship}, and her old crew have your old ship.",
    "unfit": "Taken out: {name}.",
    "unstunt": "Taken out: {name}.",
}


def office_question(view: View, question: prompts.Question) -> list[str]:
    content = view.content
    match question:
        case prompts.InYard(name):
            yard = content.yard[name]
            up, down = (
                content.station[zone].name for zone in (yard.style.raises, yard.style.lowers)
            )
            return [
                yard.name,
                view.named(yard.text),
                f"{yard.style.name}: her hulls have {up} +1 and {down} -1.",
            ]
        case prompts.Drafting(officer):
            return [f"Your own {officer.post}", "Change any line. The last one signs on."]
        case prompts.Advancing(officer):
            return [f"A milestone for {officer.name}"]
        case prompts.Picking(what, subject):
            return [_WANTED[what].format(subject)]
        case prompts.Writing(what, now):
            return [_WANTED[what], f"It is now: {now}" * bool(now)]
    milestones = view.state.milestones
    aboard = (f"{words.surname(each.name)} ({each.post})" for each in view.state.officers)
    return [
        "Officers",
        f"Aboard: {words.listed(aboard)}.",
        f"You have {words.counted(milestones, 'milestone')} to spend." * bool(milestones),
    ]


def office_lines(view: View, event: ev.Event) -> Iterator[Line]:
    match event:
        case ev.Refitted(deal, name):
            yield Line(
                "good",
                _DEALS.get(deal, "The yard fits: {name}.").format(
                    ship=view.state.ship.name, name=name
                ),
            )
        case ev.Joined(officer, post, replaces):
            instead = f", in place of {replaces}" if replaces and replaces != officer else ""
            yield Line("good", f"{officer} signs on as {post}{instead}.")
        case ev.Deserved():
            yield passing("good", "A milestone: in any port, an officer can advance.")
        case ev.Advanced(officer, gain):
            yield Line("good", f"{officer} gains {gain}.")


def officer_lines(view: View, officer: Officer, replaces: Officer | None = None) -> list[Line]:
    aspects = (officer.concept, officer.aspect, *officer.earned)
    return [
        *displaced(replaces),
        passing("note", f"{sheets.skills(officer.skills)}."),
        *(passing("aside", f"{each.name} ({', '.join(each.tags)}).") for each in aspects),
        passing("aside", f"Trouble: {officer.trouble.name}."),
        *(passing("roll", sheets.stunt(view, stunt)) for stunt in officer.stunts),
    ]


def displaced(officer: Officer | None) -> list[Line]:
    return [passing("bad", f"{officer.name} would go ashore for good.")] if officer else []


class Figure(NamedTuple):
    name: str
    now: str
    then: str
    # Above 0 if it gets better.
    change: int


def comparison(view: View, refit: Refit) -> list[Figure]:
    now, then = _figures(view, refit.now), _figures(view, refit.then)
    return [Figure(name, now[name][0], text, n - now[name][1]) for name, (text, n) in then.items()]


def left_behind(view: View, refit: Refit) -> list[str]:
    content, now, then = view.content, refit.now, refit.then
    return [
        *(content.fitting[name].name for name in now.fittings if name not in then.fittings),
        *(content.ship_stunt[name].name for name in now.stunts if name not in then.stunts),
        *(content.upgrade[name].name for name in now.upgrades if name not in then.upgrades),
    ]


def warnings(view: View, refit: Refit) -> list[str]:
    lost, least = left_behind(view, refit), view.content.hull[refit.then.design].least_crew
    is_new = (refit.now.design, refit.now.yard) != (refit.then.design, refit.then.yard)
    return [
        *([f"Left behind: {words.listed(lost)}."] if lost and is_new else []),
        *(
            [f"She needs {least} hands, and would have {refit.crew}."]
            if is_new and refit.crew < least
            else []
        ),
    ]


def differences(view: View, refit: Refit) -> str:
    changes = [f"{f.name} {f.now} to {f.then}" for f in comparison(view, refit) if f.now != f.then]
    return " ".join(
        [f"{'; '.join(changes) or 'Her figures stay as they are'}.", *warnings(view, refit)]
    )


def _figures(view: View, ship: Ship) -> dict[str, tuple[str, int]]:
    """Each as it is shown, and as a number that is higher when it is better."""
    content, hull = view.content, view.content.hull[ship.design]
    rated = {skill.capitalize(): n for skill, n in ship.skills.items()}
    rated |= {"Scale": ship.scale, "Quality": hull.quality}
    counted = {"Weapon": ship.weapon, "Armor": ship.armor, "Hull boxes": ship.boxes + ship.cosmetic}
    counted |= {
        "Damage cap": sum(slot for slot in ship.slots if slot < EXTREME),
        "Cargo": ship.hold,
        "Bays free": free_bays(content, ship),
        "Upgrades free": free_upgrades(content, ship),
        "Stunts free": stunt_slots(ship) - len(ship.stunts),
    }
    stations = {s.name: rating_of(content, ship, zone) for zone, s in content.station.items()}
    return {
        **{name: (f"{n:+}", n) for name, n in rated.items()},
        **{name: (str(n), n) for name, n in counted.items()},
        "Min crew": (str(hull.least_crew), -hull.least_crew),
        **{name: ("-" if n is None else f"{n:+}", n or 0) for name, n in stations.items()},
    }
