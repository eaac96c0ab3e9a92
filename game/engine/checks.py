"""What goes into a roll. The roll and its forecast are both made from one `Check`."""

from collections.abc import Iterable
from dataclasses import field
from functools import cache
from math import ceil
from typing import NamedTuple

from game.engine.forecasts import Modifier, Odds
from game.engine.perks import applies, bonus_of, perks_on, stunts_of
from game.engine.play import Play
from game.engine.prompts import Standing
from game.engine.record import record
from game.engine.state import Officer
from game.engine.vessels import weakened
from game.fate import odds
from game.fate.actions import TIE, Action, Hit, attack, attack_on_ward, result_of
from game.fate.aspects import fits
from game.fate.dice import DICE_IN_A_ROLL
from game.fate.harm import MILD, SEVERITIES
from game.fate.odds import Throw

LIMITS_OF_THE_HULL = "limits-of-the-hull"
_NIMBLENESS, _MOST_NIMBLE = 40, 10


class Blow(NamedTuple):
    """All that turns the margin of an attack or a defence into harm."""

    attacking: bool
    weapon: int
    armor: int
    shifts_a_point: int
    most: int | None
    ward: int | None

    def hit(self, margin: int, trade: bool = False) -> Hit:
        margin = margin if self.attacking else -margin
        if self.ward is None:
            return attack(margin, self.weapon, self.armor, trade)
        return attack_on_ward(margin, self.ward, self.weapon)

    def harm(self, margin: int, trade: bool = False) -> int:
        harm = ceil(self.hit(margin, trade).harm / self.shifts_a_point)
        return harm if self.most is None else min(harm, self.most)


@cache
def mean_harm(blow: Blow, throw: Throw) -> float:
    return odds.average(throw, blow.harm)


@cache
def _steps(blow: Blow, most_harm: int) -> list[int]:
    harms = {margin: min(blow.harm(margin), most_harm) for margin in range(-33, 33)}
    return [margin for margin in range(-32, 33) if harms[margin] != harms[margin - 1]]


@record
class Check:
    action: Action
    who: str
    post: str
    by_ship: bool
    skill: str
    rating: int
    modifiers: list[Modifier]
    tags: list[str]
    against: int
    # The opposition rolls dice too.
    opposed: bool = False
    # The margins at which the result gets better. An invoke is offered only if it can reach one.
    steps: list[int] = field(default_factory=lambda: [TIE])
    # In an attack or a defence: the attacker's Weapon, the defender's Armor, and the shifts
    # that make one point of harm.
    weapon: int = 0
    armor: int = 0
    shifts_a_point: int = 1
    harms: str = "hull"
    may_trade: bool = False
    most_harm: int | None = None
    # Against a ward, `against` is its stability, and this is how far above that its rating is.
    ward: int | None = None
    maximized: int = 0
    # The most that the total can be, unless an aspect from outside the ship is invoked.
    cap: int | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def bonus(self) -> int:
        return self.rating + sum(modifier.bonus for modifier in self.modifiers)

    @property
    def is_violent(self) -> bool:
        return self.action in ("attack", "defend")

    @property
    def blow(self) -> Blow:
        figures = self.weapon, self.armor, self.shifts_a_point, self.most_harm, self.ward
        return Blow(self.action == "attack", *figures)

    def add(self, name: str, bonus: int) -> None:
        if bonus:
            self.modifiers.append(Modifier(name, bonus))

    def harm(self, margin: int, trade: bool = False) -> int:
        return self.blow.harm(margin, trade)

    def standing(self, margin: int) -> Standing:
        harm = self.harm(margin) if self.is_violent else None
        return Standing(margin, result_of(margin), harm, self.harms)

    def step_at_each_point(self, most_harm: int) -> None:
        """Every point of harm matters, up to the most that can."""
        self.steps = list(_steps(self.blow, most_harm))

    def throw(self, plus: int = 0, capped: bool = True) -> Throw:
        bonus = self.bonus + plus
        headroom = self.cap - bonus if capped and self.cap is not None else DICE_IN_A_ROLL
        return Throw(bonus - self.against, self.opposed, self.maximized, headroom)

    def odds(
        self, backed: Odds | None = None, plus: Modifier | None = None, capped: bool = True
    ) -> Odds:
        throw = self.throw(plus.bonus if plus else 0, capped)
        return Odds(
            self.who,
            self.skill,
            self.rating,
            [*self.modifiers, plus] if plus else self.modifiers,
            self.against,
            self.opposed,
            odds.chances(throw),
            mean_harm(self.blow, throw) if self.is_violent else None,
            backed,
            self.maximized,
            self.cap if capped else None,
            tuple(self.notes),
        )


def make_check(
    play: Play,
    action: Action,
    skill: str,
    against: int,
    tags: Iterable[str] = (),
    officer: Officer | None = None,
) -> Check:
    """The ship rolls her own skills. For the others, `officer` rolls, or else the best aboard."""
    state, ship = play.state, play.state.ship
    all_tags = [skill, action, *tags]
    if skill in ship.skills:
        check = Check(
            action, ship.name, "captain", True, skill, ship.skills[skill], [], all_tags, against
        )
        check.cap = _limit_of_the_hull(play, skill)
    else:
        able = [officer] if officer else state.fit_officers or state.officers
        choices = [(each, _best_skill(play, each, skill, all_tags)) for each in able]
        officer, skill = max(choices, key=lambda choice: choice[0].skill(choice[1]))
        # A skill that stands in for another brings its own stunts and aspects.
        all_tags[0], rating = skill, officer.skill(skill)
        check = Check(
            action, officer.name, officer.post, False, skill, rating, [], all_tags, against
        )
    for perk in perks_on(play, None if check.by_ship else officer, all_tags):
        check.add(perk.name, bonus_of(play, perk))
        check.maximized = min(check.maximized + perk.maximize, DICE_IN_A_ROLL)
        check.weapon += perk.weapon if action == "attack" else 0
        check.armor += perk.armor if action == "defend" else 0
    _add_hindrances(play, check)
    return check


def add_teamwork(play: Play, check: Check, busy: int = 0) -> None:
    """Any officer can help the ship, and any with the skill another. `busy` of them cannot."""
    helpers = sum(
        check.by_ship or (each.post != check.post and each.skill(check.skill) > 0)
        for each in play.state.fit_officers
    )
    check.add("teamwork", min(max(helpers - busy, 0), play.rules.officers.most_helpers))


def _best_skill(play: Play, officer: Officer, skill: str, tags: list[str]) -> str:
    for stunt in stunts_of(play, officer):
        is_better = stunt.skill and officer.skill(stunt.skill) > officer.skill(skill)
        if is_better and applies(play, stunt, tags):
            skill = str(stunt.skill)
    return skill


def _limit_of_the_hull(play: Play, skill: str) -> int | None:
    if LIMITS_OF_THE_HULL not in play.state.house_rules:
        return None
    bulk = play.state.ship.bulk
    return {"iron": bulk, "veils": min(round(_NIMBLENESS / bulk), _MOST_NIMBLE)}.get(skill)


def _add_hindrances(play: Play, check: Check) -> None:
    content, state, rules = play.content, play.state, play.rules.fight
    strength = max(check.rating, 0)
    for damage in state.ship.damage:
        station = content.station[damage.zone]
        name = f"{SEVERITIES[damage.shifts]} damage to the {station.name}"
        if station.drives == check.skill:
            left = weakened(strength, damage.shifts)
            check.add(name, left - strength)
            strength = left
        elif fits(station.hinders, check.tags):
            check.add(name, -1 if damage.shifts == MILD else -2)
    if check.by_ship and state.crew < content.hull[state.ship.design].least_crew:
        check.add("too few hands", rules.shorthanded)
    if state.fight is None:
        return
    for stricken in state.fight.ship.calamities.values():
        calamity = content.calamity[stricken.calamity]
        if "clear" not in check.tags and fits(calamity.hinders, check.tags):
            check.add(calamity.name, -stricken.severity)
    for fed, drained in (("iron", "veils"), ("veils", "iron")):
        if fed in state.fight.stances:
            check.add(
                "rerouted steam", {fed: rules.steam, drained: rules.drain}.get(check.skill, 0)
            )
