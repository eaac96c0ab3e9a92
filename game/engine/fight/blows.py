"""The figures of an attack, in either direction: scale, the gauge, guards and wards."""

from dataclasses import replace
from typing import Literal

from game.content.schema.foes import Guard, Move
from game.content.schema.perks import Arm
from game.content.schema.stories import Outcome
from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.fight import gauge
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import (
    add_weakness,
    boats_left,
    boxes_at,
    endurance_of,
    is_jammed,
    opposed_by,
    skill_of,
)
from game.engine.fight.state import Combatant
from game.engine.forecasts import Stakes
from game.engine.outcomes import stakes_of
from game.engine.perks import knack
from game.engine.play import Play
from game.fate.aspects import INVOKE_BONUS, fits
from game.fate.dice import DICE_IN_A_ROLL

Way = Literal["fire", "ram", "board", "arm"]

SKILLS = {"fire": "iron", "ram": "veils", "board": "hearts"}
_A_RUNG_OFF = -2


def arm_of(play: Play, fitting: str | None) -> Arm | None:
    return play.content.fitting[fitting].arm if fitting else None


def guards_against(play: Play, foe: Combatant, tags: list[str]) -> list[Guard]:
    guards = spec_of(play, foe).guard
    return [g for g in guards if fits(g.against, tags) and numbers.hold(play, g.needs, foe)]


def add_defences(play: Play, check: Check, foe: Combatant, sweeps: bool = False) -> None:
    """All that stands between an attack and this foe. One that `sweeps` reaches all of many."""
    spec, vessel = spec_of(play, foe), play.state.vessel_of(foe)
    # Hands find their way round armour and wards, and into every corner of a swarm.
    by_hand = "board" in check.tags
    check.armor = 0 if by_hand else vessel.armor
    for guard in guards_against(play, foe, check.tags):
        check.armor += guard.armor
        check.notes.append(guard.name)
    if spec.swarm and not (sweeps or by_hand):
        check.most_harm = 1
    elif spec.boats > 1 and not sweeps:
        check.most_harm = (vessel.free_boxes - 1) % boxes_at(vessel.scale) + 1
    if foe.ward is not None and spec.ward and not by_hand:
        check.against, check.opposed, check.ward = foe.ward, False, spec.ward.rating - foe.ward
    add_weakness(play, check, foe)


def attack_check(play: Play, foe: Combatant, way: Way, fitting: str | None = None) -> Check:
    ship, vessel, arm = play.state.ship, play.state.vessel_of(foe), arm_of(play, fitting)
    skill = arm.skill if arm else SKILLS[way]
    defence = "hearts" if way == "board" and "hearts" in vessel.skills else "veils"
    tags = [way, *([str(fitting)] if arm else [] if way == "ram" else ["blast"])]
    check = make_check(play, "attack", skill, skill_of(play, foe, defence), tags)
    check.opposed = True
    smaller_by = max(ship.scale - vessel.scale, 0)
    if arm:
        built_for = ship.scale if arm.scale is None else arm.scale
        check.weapon += arm.weapon + max(min(built_for, vessel.scale) - ship.scale, 0)
        check.maximized = min(check.maximized + arm.maximize, DICE_IN_A_ROLL)
        gap, (least, most) = play.fight.gap(foe), arm.gap
        check.add("out of its range", _A_RUNG_OFF * max(least - gap, gap - most, 0))
        check.against += max(min(built_for, ship.scale) - vessel.scale, 0)
    else:
        check.weapon += {"fire": ship.weapon, "ram": play.rules.fight.ram_weapon}.get(way, 0)
        check.against += smaller_by
    check.weapon += smaller_by
    _add_position(play, check, foe, way)
    add_defences(play, check, foe, sweeps=bool(arm and arm.spread))
    if arm and arm.pierces:
        check.armor = min(check.armor // 2, check.armor)
    check.step_at_each_point(endurance_of(play, foe) + 1)
    check.may_trade = check.ward is None
    return check


def _add_position(play: Play, check: Check, foe: Combatant, way: Way) -> None:
    rules, stances = play.rules.fight, play.fight.stances
    if way == "fire" and gauge.ship_is_desperate(play, foe):
        check.add("it is on your tail" if foe.tailing else "from below", rules.desperate)
    check.add("on its tail", rules.tail * foe.tailed)
    if way in ("fire", "arm"):
        check.add("held steady", rules.steady * ("steady" in stances))
        check.add("evading", -rules.steady * ("evade" in stances))


def foe_attack(play: Play, foe: Combatant, move: Move) -> int:
    """What it adds to its dice."""
    rules, vessel = play.rules.fight, play.state.vessel_of(foe)
    flight = 0 if is_jammed(play, foe) else min(boats_left(play, foe) - 1, vessel.bulk)
    # A foe spends one free invoke on each attack, as soon as it has one.
    invoked = max(INVOKE_BONUS - knack(play, "tough"), 0) if foe.invokes else 0
    return (
        skill_of(play, foe, move.skill)
        + flight
        + invoked
        + rules.desperate * gauge.foe_is_desperate(play, foe)
        + rules.tail * foe.tailing
        + rules.ambush * foe.hidden
        + rules.steady * ("steady" in play.fight.stances)
    )


def defence_check(play: Play, foe: Combatant, move: Move) -> Check:
    """The players roll, so that they can invoke. Behind a ward, only the foe's dice count."""
    ship, vessel, rules = play.state.ship, play.state.vessel_of(foe), play.rules.fight
    check = make_check(play, "defend", move.against, foe_attack(play, foe, move), [move.harms])
    larger_by, at_hull = max(vessel.scale - ship.scale, 0), move.harms == "hull"
    check.weapon, check.harms = vessel.weapon + move.weapon + larger_by, move.harms
    if at_hull and (stability := play.fight.ship.ward) is not None:
        span = max(ward_rating(play) - stability, 0)
        check = replace(check, skill="ward", rating=stability, modifiers=[], maximized=0, cap=None)
        check.ward, check.steps = span, []
        return check
    check.armor += ship.armor * at_hull
    check.add("smaller", larger_by)
    check.add("evading", rules.evade * ("evade" in play.fight.stances and move.against == "veils"))
    shifts = {"hull": 1, "crew": rules.shifts_a_hand, "terror": rules.shifts_a_terror}
    check.shifts_a_point = shifts[move.harms]
    nerve = play.rules.terror.most - play.state.terror
    most = {"hull": ship.endurance + 1, "crew": play.state.crew, "terror": nerve}
    opposed_by(play, check, foe, []).step_at_each_point(most[move.harms])
    return check


def ward_rating(play: Play) -> int:
    return play.state.ship.bulk + max(knack(play, "ward") - 1, 0)


def beats_ward(check: Check, margin: int) -> bool:
    return check.ward is not None and (margin if check.action == "attack" else -margin) > check.ward


def reprisals(play: Play, foe: Combatant, check: Check) -> list[Outcome]:
    """Of the guards noted on the check: making the attack can change which of them hold."""
    met = [g for g in spec_of(play, foe).guard if g.name in check.notes]
    return [guard.reprisal for guard in met if guard.reprisal and fits(guard.against, check.tags)]


def reprisal_stakes(play: Play, foe: Combatant, check: Check) -> Stakes | None:
    if not (outcomes := reprisals(play, foe, check)):
        return None
    if len(outcomes) == 1:
        return stakes_of(play, outcomes[0])
    effects = [effect for outcome in outcomes for effect in outcome.effects]
    harm, wound = sum(o.harm for o in outcomes), sum(o.wound for o in outcomes)
    return stakes_of(
        play, Outcome(text="", harm=harm, wound=wound).model_copy(update={"effects": effects})
    )
