"""The other side: who they are, what they roll, and what harm does to them."""

from math import ceil

from game.content.schema.foes import Foe
from game.engine import numbers
from game.engine.checks import Check
from game.engine.events import Damaged
from game.engine.fight.events import Turned, Turning
from game.engine.fight.figures import spec_of
from game.engine.fight.state import Combatant, Fate, FightResult
from game.engine.invokes import gain_opening
from game.engine.perks import bonus_of
from game.engine.play import Play
from game.engine.state import Acquaintance
from game.engine.vessels import Damage, Vessel, weakened
from game.fate.aspects import fits
from game.fate.harm import MODERATE, absorb

HULL_AT_SCALE_0 = 3


def boxes_at(scale: int) -> int:
    return max(HULL_AT_SCALE_0 + scale, 1)


def vessel_of(foe: Foe) -> Vessel:
    boxes = boxes_at(foe.scale) * foe.boats
    skills, slots = dict(foe.skills), [int(slot) for slot in foe.slots]
    return Vessel(foe.name, foe.scale, skills, foe.weapon, foe.armor, boxes, slots, 0, [])


def enlist(play: Play, name: str) -> Combatant:
    spec = play.content.foe[name]
    foe = Combatant(name, vessel_of(spec), ward=spec.ward.stability if spec.ward else None)
    play.fight.combatants.append(foe)
    play.state.bestiary.setdefault(name, Acquaintance()).met += 1
    return foe


def turned(play: Play, condition: Turning, foe: Combatant, detail: str = "") -> None:
    play.emit(Turned(condition, str(foe.foe), detail))


def skill_of(play: Play, foe: Combatant, skill: str) -> int:
    spec, vessel = spec_of(play, foe), play.state.vessel_of(foe)
    rating = vessel.skills[skill] + play.difficulty.foes + play.peril
    rating += play.rules.fight.no_quarter * (play.fight.terms == "no-quarter")
    for damage in vessel.damage:
        if spec.drives.get(damage.zone) == skill:
            rating = min(weakened(rating, damage.shifts), rating)
    for trait in spec.trait:
        if skill in trait.when and numbers.hold(play, trait.needs, foe):
            rating += bonus_of(play, trait, foe)
    return rating + (play.rules.fight.held if foe.held and skill == "veils" else 0)


def best_skill(play: Play, skill: str) -> int:
    """Among all the foes still fighting."""
    return max(skill_of(play, foe, skill) for foe in play.fight.foes)


def has_lost(play: Play, foe: Combatant, skill: str) -> bool:
    drives = spec_of(play, foe).drives
    damage = play.state.vessel_of(foe).damage
    return any(each.shifts >= MODERATE and drives.get(each.zone) == skill for each in damage)


def boats_left(play: Play, foe: Combatant) -> int:
    vessel = play.state.vessel_of(foe)
    return ceil(vessel.free_boxes / boxes_at(vessel.scale)) if spec_of(play, foe).boats > 1 else 1


def is_jammed(play: Play, foe: Combatant) -> bool:
    return foe.jammed_in == play.fight.round


def endurance_of(play: Play, foe: Combatant) -> int:
    """A foe is finished by harm that it cannot take; a flight or a swarm, by having none left."""
    spec, vessel = spec_of(play, foe), play.state.vessel_of(foe)
    return vessel.endurance - (spec.swarm or spec.boats > 1)


def add_weakness(play: Play, check: Check, foe: Combatant) -> None:
    if not foe.read:
        return
    if weakness := spec_of(play, foe).weakness:
        check.add(weakness.name, weakness.bonus * fits(weakness.when, check.tags))
    elif check.action == "attack":
        check.add("a weak point", play.rules.fight.plain_weakness)


def opposed_by(play: Play, check: Check, foe: Combatant, steps: list[int]) -> Check:
    check.opposed, check.steps = True, steps
    add_weakness(play, check, foe)
    return check


def harm_foe(play: Play, foe: Combatant, shifts: int, own_doing: bool = False) -> None:
    if not shifts or foe.out:
        return
    vessel, boats = play.state.vessel_of(foe), boats_left(play, foe)
    finished = shifts > endurance_of(play, foe)
    _shake_up(play, foe, shifts, own_doing)
    if foe.aimed_at and (slots := [slot for slot in vessel.free_slots if slot <= shifts]):
        _break(play, foe, foe.aimed_at, max(slots))
        foe.aimed_at, shifts = None, shifts - max(slots)
    taken = absorb(shifts, vessel.free_boxes, vessel.free_slots)
    vessel.filled += taken.stress
    if finished:
        put_out(play, foe, "sunk")
        return
    if (left := boats_left(play, foe)) < boats:
        turned(play, "boat-sunk", foe, str(left))
    for slot in taken.slots:
        _break(play, foe, play.dice.pick(spec_of(play, foe).zones), slot)


def _shake_up(play: Play, foe: Combatant, shifts: int, own_doing: bool) -> None:
    rules = play.rules.fight
    foe.stung += shifts
    if foe.persuaded and not own_doing:
        foe.persuaded = 0
        turned(play, "unpersuaded", foe)
    lose_tail(play, foe)
    if foe.gripping and shifts >= rules.breaks_a_grip:
        foe.gripping = False
        turned(play, "freed", foe)
    if shifts >= rules.spoils_a_wind_up:
        spoil_wind_up(play, foe)


def lose_tail(play: Play, foe: Combatant) -> None:
    """It is no longer on the ship's."""
    if foe.tailing:
        foe.tailing = False
        turned(play, "untailed", foe)


def spoil_wind_up(play: Play, foe: Combatant) -> None:
    if foe.charge:
        foe.charge = 0
        turned(play, "spoiled", foe)


def _break(play: Play, foe: Combatant, zone: str, slot: int) -> None:
    play.state.vessel_of(foe).damage.append(Damage(zone, slot))
    play.emit(Damaged("foe", zone, slot))
    gain_opening(play, f"Damaged {zone}")


def put_out(play: Play, foe: Combatant, fate: Fate) -> None:
    fight = play.fight
    foe.out = fate
    if not fight.foes:
        settle(play, "left" if fight.lead.out == "left" else "won")
        return
    turned(play, fate, foe)
    if fight.foe is foe:
        fight.target = fight.number_of(fight.foes[0])


def settle(play: Play, result: FightResult) -> None:
    play.fight.result = play.fight.result or result


def is_over(play: Play) -> bool:
    return bool(play.fight.result) or not play.state.crew
