"""What goes into a roll. The roll and its forecast are both made from one `Check`."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from game.content.schema.fields import Trait
from game.content.schema.perks import Perk
from game.engine import numbers
from game.engine.company import best_at
from game.engine.forecasts import Modifier, Odds
from game.engine.play import Play
from game.engine.prompts import Standing
from game.engine.state import Officer
from game.fate import odds
from game.fate.actions import TIE, Action, attack, result_of
from game.fate.harm import MILD, SEVERITIES


@dataclass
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

    @property
    def bonus(self) -> int:
        return self.rating + sum(modifier.bonus for modifier in self.modifiers)

    def harm(self, margin: int, trade: bool = False) -> int:
        attackers = margin if self.action == "attack" else -margin
        return -(-attack(attackers, self.weapon, self.armor, trade).harm // self.shifts_a_point)

    def standing(self, margin: int) -> Standing:
        violent = self.action in ("attack", "defend")
        return Standing(
            margin, result_of(margin), self.harm(margin) if violent else None, self.harms
        )

    def step_at_each_point(self, most_harm: int) -> None:
        """Every point of harm matters, up to the most that can."""

        def harm(margin: int) -> int:
            return min(self.harm(margin), most_harm)

        self.steps = [margin for margin in range(-24, 25) if harm(margin) != harm(margin - 1)]

    def odds(self) -> Odds:
        lead = self.bonus - self.against
        violent = self.standing(0).harm is not None
        return Odds(
            self.who,
            self.skill,
            self.rating,
            self.modifiers,
            self.against,
            self.opposed,
            odds.chances(lead, self.opposed),
            odds.average(lead, self.opposed, self.harm) if violent else None,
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
    ship = play.state.ship
    all_tags = [skill, action, *tags]
    if skill in ship.skills:
        roller, who, post, rating = None, ship.name, "captain", ship.skills[skill]
    else:
        roller = officer or best_at(play, [skill])
        who, post, rating = roller.name, roller.post, roller.skill(skill)
    modifiers = _modifiers(play, roller, skill, rating, all_tags)
    return Check(action, who, post, roller is None, skill, rating, modifiers, all_tags, against)


def trait_bonus(play: Play, trait: Trait | Perk, tags: Collection[str]) -> int:
    if not any(tag in tags for tag in trait.when) or not numbers.hold(play, trait.needs):
        return 0
    return trait.bonus * (numbers.read(play, trait.per) if trait.per else 1)


def _modifiers(
    play: Play, roller: Officer | None, skill: str, rating: int, tags: list[str]
) -> list[Modifier]:
    content, state = play.content, play.state
    stunts = [content.stunt[stunt] for stunt in roller.stunts] if roller else []
    found = [Modifier(stunt.name, trait_bonus(play, stunt, tags)) for stunt in stunts]
    strength = max(rating, 0)
    for damage in state.ship.damage:
        station = content.station[damage.zone]
        if station.drives == skill:
            left = strength // 2 if damage.shifts == MILD else 0
            name = f"{SEVERITIES[damage.shifts]} damage to the {station.name}"
            found.append(Modifier(name, left - strength))
            strength = left
    if roller is None and state.crew < content.hull[state.ship.design].least_crew:
        found.append(Modifier("too few hands", play.rules.fight.shorthanded))
    return [modifier for modifier in found if modifier.bonus]
