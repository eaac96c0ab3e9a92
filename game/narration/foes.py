"""Foes in words: how one stands in a fight, and its page of the bestiary."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.schema.foes import Foe, Guard
from game.engine.fight.foes import vessel_of
from game.engine.fight.state import Combatant
from game.engine.fight.view import Threat
from game.engine.game import Situation
from game.engine.prompts import GivingOrders, LeadingGroup
from game.engine.state import Acquaintance
from game.engine.view import View
from game.fate.harm import MILD
from game.narration import sheets, words
from game.narration.boarding import boarding_sheet
from game.narration.lines import Line, passing

_WAYS = {
    "fire": "shot",
    "ram": "the ram",
    "board": "the crew",
    "strike": "blows",
    "arm": "special weapons",
}
_HARMS = {"hull": "harm", "crew": "crew", "terror": "Terror"}
_DEEDS = {"wind-up": "winds up", "leave": "leaves", "call": "calls help", "ward": "wards itself"}
_STANCES = {
    "evade": "evading",
    "steady": "steady",
    "iron": "steam to Iron",
    "veils": "steam to Veils",
    "vanished": "unseen",
}


def _ways(tags: list[str]) -> str:
    return words.listed(_WAYS.get(tag, tag) for tag in tags)


def weakness(view: View, spec: Foe, named: bool = True) -> str:
    if spec.weakness is None:
        return f"{view.rules.fight.plain_weakness:+} to attack it"
    effect = f"{spec.weakness.bonus:+} to {_ways(spec.weakness.when)}"
    return f"{spec.weakness.name} ({effect})" if named else effect


def guard(spec: Guard, named: bool = True) -> str:
    effects = [f"Armor {spec.armor:+}"] * bool(spec.armor) + ["hits back"] * bool(spec.reprisal)
    effect = f"{words.listed(effects)} against {_ways(spec.against)}"
    return f"{spec.name} ({effect})" if named else effect


def figures(view: View, foe: Combatant) -> str:
    """Its skills as they are now, after damage and traits."""
    fight, vessel = view.fight, view.fight.vessel(foe)
    return sheets.ratings(
        replace(vessel, skills={name: fight.skill(foe, name) for name in vessel.skills})
    )


def conditions(view: View, foe: Combatant) -> list[str]:
    fight, spec = view.fight, view.fight.spec(foe)
    found = (
        (spec.boats > 1, f"{fight.boats(foe)} of {spec.boats} left"),
        (spec.swarm, "a swarm"),
        (spec.crew, f"{fight.hands(foe)} hands"),
        (foe.hidden, "hidden"),
        (foe.ward is not None, f"ward {foe.ward}-{spec.ward.rating if spec.ward else 0}"),
        (foe.gripping, "gripping you"),
        (foe.tailing, "on your tail"),
        (foe.tailed, "tailed"),
        (foe.held, "held"),
        (foe.charge, "wound up"),
        (fight.is_jammed(foe), "jammed"),
        (foe.aimed_at, f"{foe.aimed_at} in your sights"),
        (foe.invokes, f"holds {words.counted(foe.invokes, 'invoke')}"),
        (foe.persuaded, f"parley {foe.persuaded}/{spec.parley.victories if spec.parley else 0}"),
    )
    return [text for present, text in found if present]


def defences(view: View, foe: Combatant, named: bool = True) -> list[str]:
    """Its guards as they stand, its broken parts, and its weak point once that is known."""
    fight = view.fight
    broken = [
        f"{each.zone} {'damaged' if each.shifts == MILD else 'broken'}"
        for each in fight.vessel(foe).damage
    ]
    weak = [f"weak point: {weakness(view, fight.spec(foe), named)}"] * foe.read
    return [*(guard(each, named) for each in fight.guards(foe)), *weak, *broken]


def intent(view: View, foe: Combatant) -> str:
    return (
        ", ".join(_threat(view, each) for each in view.fight.threats(foe))
        or "nothing more this round"
    )


def _threat(view: View, threat: Threat) -> str:
    if (move := threat.move) is None:
        return "something secret"
    if threat.mean_harm:
        harm = f"about {threat.mean_harm[0]:.1f} {_HARMS[move.harms]}"
        return f"{view.named(move.label)} ({harm})"
    deed = _DEEDS.get(move.does, f"{move.does}s")
    return view.named(move.label) + ("" if deed in move.label else f" ({deed})")


def ship_conditions(view: View) -> list[str]:
    fight = view.fight.state
    ward = [] if fight.ship.ward is None else [f"ward {fight.ship.ward}"]
    swimmers = [f"{fight.overboard} overboard"] * bool(fight.overboard)
    return [*ward, *swimmers, *(_STANCES[stance] for stance in dict.fromkeys(fight.stances))]


def who_has(view: View, situation: Situation) -> str:
    """The name on a line of the order sheet."""
    match situation.prompt.question:
        case GivingOrders(_, _, who):
            return words.surname(who)
        case LeadingGroup(zone):
            return view.content.station[zone].name
    return ""


def fight_sheet(view: View, introduce: bool) -> Iterator[str]:
    if view.state.fight is None:
        return
    fight, state = view.fight, view.fight.state
    if state.melee:
        yield from boarding_sheet(view, state.melee)
    for foe in [] if state.melee else state.foes:
        spec = fight.spec(foe)
        if introduce:
            yield f"{spec.name}: {spec.aspect}. {figures(view, foe)}. {view.named(spec.manner)}"
        notes = "".join(
            f" {words.sentence(each)}." for each in (*conditions(view, foe), *defences(view, foe))
        )
        if spec.gather:
            yield f"{fight.to_finish(foe)} left to gather.{notes} Next: {intent(view, foe)}."
        elif state.round:
            target = ", your target," if foe is state.foe and len(state.foes) > 1 else ""
            rungs = f"is on rung {foe.rung} and you are on rung {state.ship.rung}"
            left = f"{fight.to_finish(foe)} harm will finish it"
            yield f"The {spec.name}{target} {rungs}. {left}.{notes} Next: {intent(view, foe)}."
    if aboard := ship_conditions(view):
        yield f"The ship: {', '.join(aboard)}."
    if view.state.advantages:
        yield f"In hand: {sheets.invokes_in_hand(view)}."


def foes_met(view: View) -> list[str]:
    """One whose mod has dropped it is left out."""
    return [name for name in view.state.bestiary if name in view.content.foe]


def bestiary_entry(view: View, name: str) -> list[Line]:
    spec, known = view.content.foe[name], view.state.bestiary.get(name, Acquaintance(met=1))
    drives = ", ".join(f"{part} ({skill.capitalize()})" for part, skill in spec.drives.items())
    record = f"Met {known.met}, beaten {known.beaten}."
    weak = (
        f"Weak point: {weakness(view, spec)}." if known.read else "The Lookout has not yet read it."
    )
    return [
        passing("title", f"{spec.name}: {spec.aspect}"),
        passing(
            "note",
            f"{spec.rank.capitalize()}, scale {spec.scale:+}. {record}",
        ),
        passing("roll", f"{sheets.ratings(vessel_of(spec))}."),
        passing("note", view.named(spec.manner)),
        *([passing("note", f"Parts: {drives}.")] if drives else []),
        *(
            passing("bad", f"{guard(each)}{', at times' * bool(each.needs)}.")
            for each in spec.guard
        ),
        passing("good" if known.read else "aside", weak),
        *([passing("prose", view.named(spec.lore))] if known.beaten and spec.lore else []),
    ]


def bestiary_sheet(view: View) -> Iterator[str]:
    met = foes_met(view)
    yield f"You have met {len(met)} of {words.counted(len(view.content.foe), 'foe')}."
    for name in met:
        title, *rest = bestiary_entry(view, name)
        yield " ".join([f"{title.text}.", *(line.text for line in rest)])
