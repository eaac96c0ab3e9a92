"""The foe's turn. The players roll, as the defence, so that they can invoke."""

from dataclasses import dataclass

from game.content.schema.foes import Move
from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.company import with_names
from game.engine.events import Attacked, FoeMoved
from game.engine.fight import calamities, field
from game.engine.harm import TakeHarm, expose
from game.engine.invokes import gain_boost
from game.engine.play import Frame, Play
from game.engine.roll import Attempt, Settled
from game.fate.actions import SUCCESS, attack
from game.fate.aspects import INVOKE_BONUS


def intended_moves(play: Play) -> list[int]:
    """What the foe would still do this round if nothing changed, as places in its list."""
    spec, foe = field.foe_spec(play), play.fight.foe
    used, intended = list(foe.used_skills), []
    for number, move in enumerate(spec.move):
        if number in foe.used_moves or not numbers.hold(play, move.needs):
            continue
        if move.free or (len(used) < spec.actions and move.skill not in used):
            intended.append(number)
            used += [] if move.free else [move.skill]
            if move.does == "leave":
                break
    return intended


@dataclass
class FoeTurn(Frame):
    def advance(self, play: Play) -> None:
        moves = intended_moves(play)
        if play.fight.result or not play.state.crew or not moves:
            play.finish()
            return
        foe, move = play.fight.foe, field.foe_spec(play).move[moves[0]]
        foe.used_moves.append(moves[0])
        foe.used_skills += [] if move.free else [move.skill]
        play.emit(FoeMoved(str(foe.foe), with_names(play, move.label)))
        if move.does == "leave":
            field.settle(play, "left")
        else:
            play.push(Defend(move) if move.does == "attack" else HoldPosition(move))


@dataclass
class HoldPosition(Attempt):
    move: Move

    def check(self, play: Play) -> Check:
        against = field.foe_skill(play, self.move.skill)
        check = make_check(play, "overcome", self.move.against, against, ["block"])
        check.opposed, check.steps = True, [SUCCESS]
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        field.climb(play, play.fight.foe, field.rungs_climbed(-roll.margin))


@dataclass
class Defend(Attempt):
    move: Move

    def check(self, play: Play) -> Check:
        move, ship = self.move, play.state.ship
        # A foe spends one free invoke on each attack, as soon as it has one.
        invoked = INVOKE_BONUS if play.fight.foe.invokes else 0
        check = make_check(
            play, "defend", move.against, field.foe_skill(play, move.skill) + invoked
        )
        at_hull = move.harms == "hull"
        field.weigh_attack(play, check, field.foe_vessel(play).weapon, ship.armor if at_hull else 0)
        rules, check.harms = play.rules.fight, move.harms
        shifts = {"hull": 1, "crew": rules.shifts_a_hand, "terror": rules.shifts_a_terror}
        check.shifts_a_point = shifts[move.harms]
        nerve = play.rules.terror.most - play.state.terror
        most = {"hull": ship.endurance + 1, "crew": play.state.crew, "terror": nerve}
        check.step_at_each_point(most[move.harms])
        return check

    def begin(self, play: Play) -> None:
        play.fight.foe.invokes = max(play.fight.foe.invokes - 1, 0)

    def resolve(self, play: Play, roll: Settled) -> None:
        move, check = self.move, roll.check
        hit, harm = attack(-roll.margin, check.weapon, check.armor), check.harm(roll.margin)
        zones = calamities.zones_struck(play, list(play.content.station), harm)
        play.emit(Attacked("foe", harm, move.harms, zones))
        if move.harms != "hull":
            numbers.change(play, move.harms, harm if move.harms == "terror" else -harm)
        elif harm:
            play.push(TakeHarm(harm))
        for zone in zones:
            calamities.strike_ship(play, zone, move.calamities or field.foe_spec(play).calamities)
        if hit.attacker_boost:
            expose(play)
        if hit.defender_boost or play.fight.gap < 0:
            gain_boost(play, "An Opening")
        if move.recoil and roll.margin <= 0:
            field.harm_foe(play, move.recoil)
