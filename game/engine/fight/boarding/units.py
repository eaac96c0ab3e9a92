"""Units, groups and their leaders."""

from math import ceil

from game.engine.checks import Check, make_check
from game.engine.fight.events import UnitsActed, UnitsHarmed
from game.engine.fight.figures import hands_of, spec_of
from game.engine.fight.foes import opposed_by, skill_of
from game.engine.fight.state import DOWN, HURT, Combatant, Melee, Unit
from game.engine.perks import knack
from game.engine.play import Play
from game.engine.state import Officer
from game.fate.actions import TIE, Action
from game.fate.harm import MILD


def melee_of(play: Play) -> Melee:
    assert play.fight.melee is not None
    return play.fight.melee


def enemy(play: Play) -> Combatant:
    return play.fight.combatants[melee_of(play).foe]


def way_between(play: Play, start: str, end: str) -> tuple[str, ...]:
    return play.content.deck[melee_of(play).deck].way(start, end)


def muster_units(play: Play, foe: Combatant) -> tuple[int, int, int]:
    """The hands in a unit, and then how many units each side has: the ship's first."""
    rules, crew, theirs = play.rules.boarding, play.state.crew, hands_of(play, foe)
    seats = len({officer.seat for officer in play.state.officers})
    size = max(crew // max(rules.units, seats), ceil(theirs / rules.most_units), 1)
    ours = max(crew // size, min(seats, crew), 1) + knack(play, "marines")
    return size, ours, max(round(theirs / size), 1)


def officers_with(play: Play, zone: str) -> list[Officer]:
    posts = melee_of(play).officers
    return [officer for officer in play.state.fit_officers if posts.get(officer.post) == zone]


def leader_of(play: Play, zone: str) -> Officer | None:
    there = officers_with(play, zone)
    return max(there, key=lambda officer: officer.skill("combat")) if there else None


def leaders_checks(
    play: Play, zone: str, action: Action, skill: str, against: int, tags: list[str]
) -> list[Check]:
    """The best first. Whoever would do it best takes the lead."""
    checks = (
        make_check(play, action, skill, against, tags, each) for each in officers_with(play, zone)
    )
    return sorted(checks, key=lambda check: -check.bonus)


def group_check(play: Play, zone: str, action: Action, tag: str, against: int) -> Check:
    """The hands fight with Hearts, unless their leader would do better."""
    skill, tags = "gunnery" if tag == "shoot" else "combat", ["melee", tag]
    checks = [make_check(play, action, "hearts", against, tags)]
    checks += leaders_checks(play, zone, action, skill, against, ["hearts", *tags])
    check = max(checks, key=lambda each: each.bonus)
    check.add("further units", len(melee_of(play).group(True, zone)) - 1)
    return opposed_by(play, check, enemy(play), [TIE])


def enemy_strength(play: Play, zone: str) -> int:
    melee, foe = melee_of(play), enemy(play)
    skills, leader = [skill_of(play, foe, "hearts")], spec_of(play, foe).leader
    skills += [leader.combat] if leader and melee.foe_leader == zone else []
    return max(skills) + len(melee.group(False, zone)) - 1


def as_a_blow(play: Play, check: Check, struck: list[Unit]) -> Check:
    """Each step from fresh to hurt to down takes a mild consequence's worth of shifts."""
    check.weapon += play.rules.boarding.weapon
    check.shifts_a_point, check.harms = MILD, "units"
    check.most_harm = sum(DOWN - unit.harm for unit in struck)
    check.step_at_each_point(check.most_harm)
    return check


def shared_out(group: list[Unit], steps: int) -> list[int]:
    """Each unit's harm afterwards. The hurt recover, so nobody falls while anyone is fresh."""
    harms = [unit.harm for unit in group]
    for _ in range(steps):
        if (least := min(harms)) < DOWN:
            harms[harms.index(least)] += 1
    return harms


def harm_group(play: Play, ours: bool, zone: str, steps: int) -> None:
    melee = melee_of(play)
    if not (steps and (group := melee.group(ours, zone))):
        return
    harms = shared_out(group, steps)
    hurt = sum(unit.harm < harm == HURT for unit, harm in zip(group, harms, strict=True))
    for unit, harm in zip(group, harms, strict=True):
        unit.harm = harm
    play.emit(UnitsHarmed("ship" if ours else "foe", zone, hurt, harms.count(DOWN)))
    if not melee.group(ours, zone) and not ours and melee.foe_leader == zone:
        fell_leader(play)
    elif not melee.group(ours, zone) and ours and (others := melee.zones_held(True)):
        _bring_officers(melee, zone, others[0])
    if melee.is_broken(ours):
        melee.result = melee.result or ("lost" if ours else "won")


def fell_leader(play: Play) -> None:
    melee = melee_of(play)
    play.emit(UnitsActed("foe", "leader-down", str(melee.foe_leader)))
    melee.foe_leader, enemy(play).leaderless = None, True


def move_units(play: Play, units: list[Unit], end: str) -> None:
    """Leaders go with them."""
    melee, ours, start = melee_of(play), units[0].ours, units[0].zone
    for unit in units:
        unit.zone = end
    if melee.group(ours, start):
        return
    if ours:
        _bring_officers(melee, start, end)
    elif melee.foe_leader == start:
        melee.foe_leader = end


def _bring_officers(melee: Melee, start: str, end: str) -> None:
    melee.officers = {post: end if zone == start else zone for post, zone in melee.officers.items()}


def reach(play: Play, ours: bool, start: str, end: str) -> str:
    """How far a group gets toward `end`. Nobody bars the way in, but it stops at any enemy."""
    way = way_between(play, start, end)[: play.rules.boarding.stride]
    return next((zone for zone in way if melee_of(play).group(not ours, zone)), (start, *way)[-1])
