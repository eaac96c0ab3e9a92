"""What both sides of a fight share: the foe's figures, the gauge, and scale."""

from functools import partial

from game.content.schema.foes import Foe
from game.engine.checks import Check, trait_bonus
from game.engine.events import Climbed, Damaged, Party
from game.engine.forecasts import Modifier, Stakes
from game.engine.invokes import gain_boost
from game.engine.outcomes import stakes_of, survivable
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.state import Combatant, Damage, FightResult, Vessel
from game.fate.actions import create_advantage
from game.fate.aspects import points_for_conceding
from game.fate.harm import absorb


def foe_spec(play: Play) -> Foe:
    return play.content.foe[str(play.fight.foe.foe)]


def foe_vessel(play: Play) -> Vessel:
    return play.state.vessel_of(play.fight.foe)


def foe_skill(play: Play, skill: str) -> int:
    bonus = sum(trait_bonus(play, trait, [skill]) for trait in foe_spec(play).trait)
    return foe_vessel(play).skills[skill] + bonus


def weigh_attack(play: Play, check: Check, weapon: int, armor: int) -> None:
    """Adds scale and the gauge to the ship's attack or defence, whichever `check` is."""
    attacking = check.action == "attack"
    ship_is_larger_by = play.state.ship.scale - foe_vessel(play).scale
    size = max(ship_is_larger_by if attacking else -ship_is_larger_by, 0)
    below = play.fight.gap > 0 if attacking else play.fight.gap < 0
    desperate = play.rules.fight.desperate if below else 0
    check.opposed, check.weapon, check.armor = True, weapon + size, armor
    ours, theirs = (desperate, size) if attacking else (size, desperate)
    check.against += theirs
    if ours:
        check.modifiers.append(Modifier("from below" if attacking else "smaller", ours))


def rungs_climbed(margin: int) -> int:
    """One, or two with style."""
    return create_advantage(margin, existing=True).invokes


def climb(play: Play, combatant: Combatant, rungs: int) -> None:
    if rungs:
        combatant.rung = min(combatant.rung + rungs, play.rules.fight.rungs)
        who: Party = "foe" if combatant.foe else "ship"
        play.emit(Climbed(who, combatant.rung))


def why_not_climb(play: Play) -> str | None:
    return (
        "Already at the top of the gauge"
        if play.fight.ship.rung >= play.rules.fight.rungs
        else None
    )


def why_not_alongside(play: Play) -> str | None:
    return "Needs you level on the gauge" if play.fight.gap else None


def harm_foe(play: Play, shifts: int) -> None:
    vessel = foe_vessel(play)
    taken = absorb(shifts, vessel.free_boxes, vessel.free_slots)
    vessel.filled += taken.stress
    if taken.taken_out:
        settle(play, "won")
    for slot in taken.slots:
        zone = play.dice.pick(foe_spec(play).zones)
        vessel.damage.append(Damage(zone, slot))
        play.emit(Damaged("foe", zone, slot))
        gain_boost(play, f"Damaged {zone}")


def settle(play: Play, result: FightResult) -> None:
    play.fight.result = play.fight.result or result


def withdraw_offer(play: Play) -> Offer:
    """A place cannot give chase."""
    return Offer(Option("withdraw"), partial(settle, play, "fled"))


def concede_offer(play: Play) -> Offer:
    def foresee() -> Stakes:
        points = points_for_conceding(play.fight.consequences)
        return stakes_of(play, survivable(play, foe_spec(play).conceded), points)

    return Offer(Option("concede"), partial(settle, play, "conceded"), foresee)
