"""What a ship would be after some work. Nothing here changes the one that is afloat."""

from copy import copy
from functools import reduce

from game.content.catalogue import Content
from game.content.schema.fields import AspectSpec
from game.content.schema.perks import Figures
from game.content.schema.rules import Quality
from game.engine.vessels import Ship
from game.fate.aspects import Aspect
from game.fate.harm import MILD

LOWEST_QUALITY = -1
_STUNTS_AT_SCALE_0 = 2


def aspect_of(spec: AspectSpec) -> Aspect:
    return Aspect(spec.name, list(spec.tags))


def quality_of(content: Content, design: str) -> Quality:
    return content.rules.ships.qualities[content.hull[design].quality - LOWEST_QUALITY]


def aspects_of_build(content: Content, ship: Ship) -> list[Aspect]:
    """Quality gives one, and great size another."""
    rules = content.rules.ships
    great = [rules.great_size] if ship.scale >= rules.great_scale else []
    return [aspect_of(spec) for spec in (quality_of(content, ship.design), *great)]


def launch(
    content: Content,
    design: str,
    name: str,
    skills: dict[str, int],
    concept: Aspect,
    trouble: Aspect,
) -> Ship:
    """`skills` are the company's own. The aspects serve if the hull has none."""
    hull = content.hull[design]
    worst = sorted(skills, key=skills.__getitem__)[: quality_of(content, design).penalised]
    bonuses = {str(skill): bonus for skill, bonus in hull.skills.items()}
    traits = {skill: bonuses.get(skill, 0) - (skill in worst) for skill in skills}
    return Ship(
        name=name,
        scale=hull.scale,
        skills={skill: rating + traits[skill] for skill, rating in skills.items()},
        weapon=hull.weapon,
        armor=hull.armor,
        boxes=hull.boxes,
        slots=[int(slot) for slot in hull.slots],
        filled=0,
        damage=[],
        design=design,
        hold=hull.hold,
        concept=aspect_of(hull.concept) if hull.concept else concept,
        trouble=aspect_of(hull.trouble) if hull.trouble else trouble,
        traits=traits,
    )


def changed(ship: Ship, adds: Figures, times: int = 1, **lists: list[str]) -> Ship:
    """`times` is -1 to take something out."""
    # A yard makes one of these for all that it sells, so only what is changed in place is copied.
    old, ship = ship, object.__new__(Ship)
    vars(ship).update(
        vars(old), skills=dict(old.skills), damage=[copy(d) for d in old.damage], **lists
    )
    for figure, by in adds.items():
        by *= times
        if figure in ship.skills:
            ship.skills[figure] += by
        elif figure == "mild":
            count = max(ship.slots.count(MILD) + by, 0)
            ship.slots = [MILD] * count + [slot for slot in ship.slots if slot != MILD]
        else:
            setattr(ship, figure, getattr(ship, figure) + by)
    return ship


def with_fitting(content: Content, ship: Ship, name: str) -> Ship:
    return changed(ship, content.fitting[name].adds, fittings=[*ship.fittings, name])


def with_stunt(content: Content, ship: Ship, name: str) -> Ship:
    return changed(ship, content.ship_stunt[name].adds, stunts=[*ship.stunts, name])


def rehulled(content: Content, old: Ship, design: str, yard: str | None) -> Ship:
    """Fittings and stunts go across as far as there is room. Upgrades are part of the old hull."""
    built_in = [
        *(content.upgrade[name].adds for name in old.upgrades),
        *(content.fitting[name].adds for name in old.fittings),
        *(content.ship_stunt[name].adds for name in old.stunts),
    ]
    bare = reduce(lambda ship, adds: changed(ship, adds, -1), built_in, old)
    skills = {skill: rating - old.traits.get(skill, 0) for skill, rating in bare.skills.items()}
    start = content.rules.start
    ship = launch(
        content, design, old.name, skills, aspect_of(start.concept), aspect_of(start.trouble)
    )
    ship.yard, ship.aspects = yard, list(old.aspects)
    return refitted_from(content, ship, old)


def refitted_from(content: Content, ship: Ship, old: Ship) -> Ship:
    for name in old.fittings:
        ship = ship if why_not_fit(content, ship, name) else with_fitting(content, ship, name)
    for name in old.stunts[: stunt_slots(ship)]:
        ship = with_stunt(content, ship, name)
    return ship


def bays_for(content: Content, ship: Ship, name: str) -> int:
    fitting = content.fitting[name]
    built_for = fitting.arm.scale if fitting.arm else None
    return fitting.bays + (0 if built_for is None else max(built_for - ship.scale, 0))


def free_bays(content: Content, ship: Ship) -> int:
    return content.hull[ship.design].bays - sum(bays_for(content, ship, f) for f in ship.fittings)


def stunt_slots(ship: Ship) -> int:
    return max(ship.scale + _STUNTS_AT_SCALE_0, 0)


def free_upgrades(content: Content, ship: Ship) -> int:
    taken = sum(content.upgrade[name].takes for name in ship.upgrades)
    return quality_of(content, ship.design).upgrades - taken


def why_not_fit(content: Content, ship: Ship, name: str) -> str | None:
    fitting, bays = content.fitting[name], bays_for(content, ship, name)
    if ship.scale < fitting.least_scale:
        return f"Needs a ship of scale {fitting.least_scale:+}"
    if fitting.requires and fitting.requires not in ship.fittings:
        return f"Needs the {content.fitting[fitting.requires].name}"
    if bays > (free := free_bays(content, ship)):
        return f"Needs {bays} free {'bay' if bays == 1 else 'bays'} (she has {free})"
    return None


def why_not_upgrade(content: Content, ship: Ship, name: str) -> str | None:
    upgrade = content.upgrade[name]
    # Weapon and Armor that she came by some other way count toward the most.
    ratings = [getattr(ship, figure) for figure in ("weapon", "armor") if figure in upgrade.adds]
    has = max([ship.upgrades.count(name), *ratings])
    if has >= upgrade.most:
        return "She has all that she can take"
    if has == upgrade.most - 1 and ship.scale < upgrade.last_needs_scale:
        return f"Needs a ship of scale {upgrade.last_needs_scale:+}"
    if upgrade.takes > (free := free_upgrades(content, ship)):
        return (
            f"Takes {upgrade.takes} of the upgrades that her quality allows (she has {free} left)"
        )
    return None
