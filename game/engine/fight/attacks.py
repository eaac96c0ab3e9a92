"""The ship's attacks."""

from dataclasses import replace

from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.fight import calamities, gauge
from game.engine.fight.blows import (
    Way,
    arm_of,
    attack_check,
    beats_ward,
    guards_against,
    reprisal_stakes,
    reprisals,
)
from game.engine.fight.boarding.action import Boarding
from game.engine.fight.events import Attacked
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import harm_foe, opposed_by, skill_of, turned
from game.engine.fight.overboard import lose_overboard
from game.engine.fight.state import Combatant, Stricken
from game.engine.forecasts import Odds, Stakes
from game.engine.harm import TakeHarm, expose
from game.engine.invokes import backed_odds, gain_opening
from game.engine.outcomes import befall
from game.engine.perks import knack
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.fate.actions import STYLE, TIE
from game.fate.aspects import Advantage


def recoil(play: Play) -> int:
    return max(play.rules.fight.ram_recoil - knack(play, "prow"), 0)


def come_alongside(play: Play, foe: Combatant) -> None:
    gauge.leave_tails(play)
    gauge.move_to(play, play.fight.ship, foe.rung)


@record
class Attack(Attempt):
    way: Way
    foe: int = 1
    fitting: str | None = None

    def check(self, play: Play) -> Check:
        return attack_check(play, play.fight.combatants[self.foe], self.way, self.fitting)

    def foresee(self, play: Play, spoken_for: Advantage | None = None) -> Odds:
        check = self.check(play)
        harm = recoil(play) if self.way == "ram" else 0
        costs = reprisal_stakes(play, play.fight.combatants[self.foe], check)
        odds = backed_odds(play, check, spoken_for)
        return replace(odds, brings=Stakes(harm=harm) if harm else None, costs=costs)

    def begin(self, play: Play) -> None:
        if self.way in ("ram", "board"):
            come_alongside(play, play.fight.combatants[self.foe])
        elif (arm := arm_of(play, self.fitting)) is None or arm.skill == "iron":
            play.fight.fired_in = play.fight.round
        if (arm := arm_of(play, self.fitting)) and arm.spends:
            numbers.change(play, f"cargo.{arm.spends}", -1)

    def resolve(self, play: Play, roll: Settled) -> None:
        fight, arm = play.fight, arm_of(play, self.fitting)
        foe = fight.combatants[self.foe]
        desperate = self.way == "fire" and gauge.ship_is_desperate(play, foe)
        answers = reprisals(play, foe, roll.check)
        beside = [each for each in fight.foes if each.rung == foe.rung and each is not foe]
        others = [(each, self._against(play, each, roll)) for each in beside if arm and arm.spread]
        for target, its_roll in [(foe, roll), *(pair for pair in others if not pair[0].hidden)]:
            self._land(play, target, its_roll)
        if self.way == "ram" and roll.result != "fail" and (harm := recoil(play)):
            play.push(TakeHarm(harm))
        if self.way == "board" and roll.result == "fail":
            lose_overboard(play, 1)
        for answer in answers:
            befall(play, answer)
        if foe.out:
            return
        if arm and arm.holds and roll.result != "fail" and not foe.held:
            foe.held = True
            turned(play, "held", foe)
        if roll.hit.attacker_boost:
            gain_opening(play)
        if roll.hit.defender_boost or desperate:
            expose(play, foe)

    def _against(self, play: Play, foe: Combatant, roll: Settled) -> Settled:
        """The same shot, against another's defence."""
        check = attack_check(play, foe, self.way, self.fitting)
        against = check.against + sum(play.dice.roll() if check.opposed else [])
        return Settled(check, roll.total, roll.total - against, False)

    def _land(self, play: Play, foe: Combatant, roll: Settled) -> None:
        zones = calamities.zones_struck(play, spec_of(play, foe).zones, roll.harm)
        play.emit(Attacked("ship", roll.harm, "hull", zones, str(foe.foe)))
        foe.calamities |= {zone: Stricken(self.way) for zone in zones}
        wound_foe(play, foe, roll)


def wound_foe(play: Play, foe: Combatant, roll: Settled) -> None:
    if beats_ward(roll.check, roll.margin):
        foe.ward = None
        turned(play, "foe-ward-down", foe)
    harm_foe(play, foe, roll.harm)


@record
class Grapple(Attempt):
    """Getting the crew across to a foe that has one of its own."""

    foe: int

    def check(self, play: Play) -> Check:
        foe = play.fight.combatants[self.foe]
        check = make_check(play, "overcome", "hearts", skill_of(play, foe, "hearts"), ["board"])
        for guard in guards_against(play, foe, check.tags):
            check.add(guard.name, -guard.armor)
            if guard.reprisal:
                check.notes.append(guard.name)
        return opposed_by(play, check, foe, [TIE, STYLE])

    def foresee(self, play: Play, spoken_for: Advantage | None = None) -> Odds:
        check = self.check(play)
        costs = reprisal_stakes(play, play.fight.combatants[self.foe], check)
        return replace(backed_odds(play, check, spoken_for), costs=costs)

    def begin(self, play: Play) -> None:
        come_alongside(play, play.fight.combatants[self.foe])

    def resolve(self, play: Play, roll: Settled) -> None:
        foe = play.fight.combatants[self.foe]
        if roll.result == "fail":
            lose_overboard(play, 1)
        else:
            play.push(Boarding(self.foe, attacking=True, surprise=roll.result == "style"))
        for answer in reprisals(play, foe, roll.check):
            befall(play, answer)
