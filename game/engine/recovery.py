"""Repairs and healing, at zee and in dock."""

from math import ceil

from game.content.schema.rules import Rules
from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.company import best_at
from game.engine.ending import End
from game.engine.events import Foundering, Healed, Mended
from game.engine.perks import knack
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.state import Officer
from game.engine.vessels import Damage
from game.fate.actions import SUCCESS
from game.fate.harm import EXTREME, MILD, MODERATE, SEVERE

_MINUTES_A_DAY = 24 * 60


def minutes_for_a_step(rules: Rules, shifts: int, skill: int) -> int:
    """Extreme damage takes as long again as severe."""
    minutes = rules.ships.repair_minutes[min(shifts, SEVERE) // MILD - 1]
    return ceil(minutes * rules.ships.repair_skill / max(skill, 1))


def mend_at_zee(play: Play) -> None:
    """The lightest damage goes first, since the next needs its slot to be eased into."""
    ship = play.state.ship
    skill = max(best_at(play, ["engineering"]).skill("engineering"), play.state.competence)
    minutes = play.rules.ships.minutes_a_league + knack(play, "repair")
    while mendable := [damage for damage in ship.damage if damage.shifts <= MODERATE]:
        damage = min(mendable, key=lambda each: each.shifts)
        minutes -= minutes_for_a_step(play.rules, damage.shifts, skill) - damage.worked
        if minutes < 0:
            damage.worked = minutes_for_a_step(play.rules, damage.shifts, skill) + minutes
            return
        if damage.shifts - MILD in ship.free_slots:
            damage.shifts, damage.worked = damage.shifts - MILD, 0
        else:
            ship.damage.remove(damage)
        play.emit(Mended(damage.zone, ship.damage_at(damage.zone)))


def days_in_dock(rules: Rules, shifts: int) -> int:
    """To the nearest day."""
    steps = range(MILD, shifts + 1, MILD)
    minutes = sum(minutes_for_a_step(rules, step, rules.ships.repair_skill) for step in steps)
    return round(minutes / _MINUTES_A_DAY)


def mend_in_dock(play: Play, damage: Damage) -> None:
    ship = play.state.ship
    ship.damage.remove(damage)
    if all(each.shifts < EXTREME for each in ship.damage):
        ship.founders_at = None
    play.emit(Mended(damage.zone, ship.damage_at(damage.zone)))
    numbers.change(play, "day", days_in_dock(play.rules, damage.shifts))


def founder(play: Play) -> None:
    """Called as each league begins."""
    state = play.state
    if state.ship.founders_at is None:
        return
    if state.leagues > state.ship.founders_at:
        play.push(End(play.rules.endings.sunk))
    else:
        play.emit(Foundering(state.ship.founders_at - state.leagues))


def nurse_at_zee(play: Play) -> None:
    """Each league, the best at medicine tries to ease each officer's lightest wound."""
    play.push(*(Nurse(each.post) for each in play.state.officers if each.consequences))


@record
class Nurse(Attempt):
    post: str

    def check(self, play: Play) -> Check:
        wound = min(play.state.officer(self.post).consequences, default=0)
        check = make_check(play, "overcome", "medicine", wound, ["recover"])
        # It comes round every league, so it is not worth a question.
        check.steps = []
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.margin >= SUCCESS:
            ease_wound(play, play.state.officer(self.post))


def ease_wound(play: Play, officer: Officer) -> None:
    """The lightest, by one step."""
    if officer.consequences:
        eased = officer.consequences.pop(0) - MILD
        officer.consequences[:0] = [eased] if eased else []
        play.emit(Healed(officer.name, eased))
