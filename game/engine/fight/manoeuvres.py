"""What the ship can do besides attack."""

from dataclasses import replace

from game.engine.checks import Check, make_check
from game.engine.fight import calamities, gauge
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import (
    add_weakness,
    best_skill,
    lose_tail,
    opposed_by,
    settle,
    skill_of,
    turned,
)
from game.engine.fight.state import Combatant
from game.engine.forecasts import Odds
from game.engine.invokes import gain_boost
from game.engine.outcomes import stakes_of, survivable
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.fate.actions import TIE
from game.fate.aspects import Advantage


def _outzail(play: Play, foes: list[Combatant], tag: str, steps: list[int]) -> Check:
    """Against the best of them."""
    foe = max(foes, key=lambda each: skill_of(play, each, "veils"))
    check = make_check(play, "overcome", "veils", skill_of(play, foe, "veils"), [tag, "outrun"])
    return opposed_by(play, check, foe, steps)


@record
class Manoeuvre(Attempt):
    def check(self, play: Play) -> Check:
        return _outzail(play, play.fight.foes, "climb", [TIE])

    def resolve(self, play: Play, roll: Settled) -> None:
        ship = play.fight.ship
        gauge.move_to(play, ship, ship.rung + gauge.rungs_climbed(roll.margin))


def dive(play: Play) -> None:
    gauge.leave_tails(play)
    gauge.move_to(play, play.fight.ship, play.fight.ship.rung - 1)
    gain_boost(play, "A Turn of Speed")


@record
class Flee(Attempt):
    def check(self, play: Play) -> Check:
        return _outzail(play, play.fight.foes, "flee", [TIE])

    def foresee(self, play: Play, spoken_for: Advantage | None = None) -> Odds:
        price = stakes_of(play, survivable(play, spec_of(play, play.fight.lead).fled))
        return replace(super().foresee(play, spoken_for), brings=price)

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            settle(play, "fled")


@record
class Shake(Attempt):
    def check(self, play: Play) -> Check:
        return _outzail(play, [foe for foe in play.fight.foes if foe.tailing], "shake", [TIE])

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            _lose_pursuers(play)


def _lose_pursuers(play: Play) -> None:
    for foe in play.fight.foes:
        lose_tail(play, foe)


@record
class Cut(Attempt):
    """The crew takes axes to whatever has hold of the ship."""

    def check(self, play: Play) -> Check:
        foe = self._foe(play)
        against = play.rules.fight.opposition + play.state.vessel_of(foe).scale - 1
        check = make_check(play, "overcome", "hearts", against, ["cut"])
        add_weakness(play, check, foe)
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            foe = self._foe(play)
            foe.gripping = False
            turned(play, "freed", foe)

    def _foe(self, play: Play) -> Combatant:
        return next(foe for foe in play.fight.foes if foe.gripping)


@record
class Vanish(Attempt):
    def check(self, play: Play) -> Check:
        check = make_check(play, "overcome", "veils", best_skill(play, "mirrors"), ["vanish"])
        check.opposed = True
        return check

    def begin(self, play: Play) -> None:
        play.fight.spent.append("cloak")

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result == "fail":
            return
        fight = play.fight
        fight.stances.append("vanished")
        fight.ship.ward = None
        turned(play, "vanished", fight.foe)
        _lose_pursuers(play)
        gauge.move_to(play, fight.ship, play.rules.fight.rungs)


@record
class Muster(Attempt):
    """The whole crew turns on the worst Calamity, and with style the next worst too."""

    def check(self, play: Play) -> Check:
        worst = max(each.severity for each in play.fight.ship.calamities.values())
        return make_check(play, "overcome", "hearts", worst, ["muster"])

    def resolve(self, play: Play, roll: Settled) -> None:
        zones = sorted(play.fight.ship.calamities, key=lambda z: -calamities.severity_at(play, z))
        for zone in zones[: {"fail": 0, "style": 2}.get(roll.result, 1)]:
            calamities.clear(play, zone)
