"""A foe's turn. The players roll, as the defence, so that they can invoke."""

from game.content.schema.foes import Move
from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.company import with_names
from game.engine.events import Rolled
from game.engine.fight import calamities, gauge
from game.engine.fight.blows import beats_ward, defence_check
from game.engine.fight.boarding.action import Boarding
from game.engine.fight.events import Attacked, FoeMoved
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import (
    enlist,
    harm_foe,
    is_over,
    lose_tail,
    opposed_by,
    put_out,
    skill_of,
    turned,
)
from game.engine.fight.intent import intended_moves
from game.engine.fight.overboard import lose_overboard
from game.engine.fight.state import Combatant
from game.engine.harm import TakeHarm, expose
from game.engine.invokes import gain_opening
from game.engine.outcomes import befall
from game.engine.perks import uses_left
from game.engine.play import Frame, Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled, throw_dice
from game.fate.actions import STYLE, SUCCESS, result_of


@record
class FoeTurn(Frame):
    foe: int = 1

    def advance(self, play: Play) -> None:
        foe = play.fight.combatants[self.foe]
        moves = [] if foe.out or is_over(play) else intended_moves(play, foe)
        if not moves:
            foe.stung = 0
            play.finish()
            return
        move = spec_of(play, foe).move[moves[0]]
        foe.used_moves.append(moves[0])
        foe.used_skills += [] if move.free else [move.skill]
        play.emit(FoeMoved(str(foe.foe), with_names(play, move.label)))
        if move.does == "attack":
            play.push(Defend(move, self.foe))
            return
        foe.charge = 0 if move.releases else foe.charge
        if move.does in ("dive", "board"):
            lose_tail(play, foe)
        if move.does in ("climb", "tail", "shake", "grip", "board"):
            play.push(HoldPosition(move, self.foe))
        else:
            _do_unopposed(play, foe, move)


def _do_unopposed(play: Play, foe: Combatant, move: Move) -> None:
    vessel, ward = play.state.vessel_of(foe), spec_of(play, foe).ward
    match move.does:
        case "leave" | "surrender":
            put_out(play, foe, "left" if move.does == "leave" else "taken")
        case "dive":
            gauge.move_to(play, foe, play.fight.ship.rung)
        case "wind-up":
            foe.charge += 1
            turned(play, "wound-up", foe)
        case "hide":
            foe.hidden, foe.tailed = True, False
            turned(play, "hidden", foe)
        case "mend":
            boxes = min(move.mends, vessel.filled)
            vessel.filled -= boxes
            turned(play, "mended", foe, str(boxes))
        case "ward" if ward:
            foe.ward = ward.stability
            turned(play, "foe-ward-up", foe)
        case "call":
            newcomer = enlist(play, str(move.calls))
            newcomer.rung = foe.rung
            turned(play, "joined", newcomer)


@record
class HoldPosition(Attempt):
    """Opposing a move that is not an attack. A tie goes to the foe."""

    move: Move
    foe: int = 1

    def check(self, play: Play) -> Check:
        move, foe = self.move, play.fight.combatants[self.foe]
        tags = ["block", "repel"] if move.does == "board" else ["block"]
        check = make_check(play, "overcome", move.against, skill_of(play, foe, move.skill), tags)
        evading = "evade" in play.fight.stances and move.does in ("tail", "grip", "board")
        check.add("evading", play.rules.fight.evade * evading)
        return opposed_by(play, check, foe, [SUCCESS])

    def resolve(self, play: Play, roll: Settled) -> None:
        foe = play.fight.combatants[self.foe]
        if roll.margin >= SUCCESS:
            return
        match self.move.does:
            case "climb":
                gauge.move_to(play, foe, foe.rung + gauge.rungs_climbed(-roll.margin))
            case "tail":
                foe.tailing = True
                turned(play, "tailed", foe)
            case "shake":
                foe.tailed = False
                turned(play, "tail-lost", foe)
            case "grip":
                gauge.leave_tails(play)
                gauge.move_to(play, play.fight.ship, foe.rung)
                foe.gripping, foe.hidden = True, False
                turned(play, "gripped", foe)
            case "board":
                foe.hidden = False
                play.push(Boarding(self.foe, attacking=False, surprise=-roll.margin >= STYLE))


@record
class Defend(Attempt):
    move: Move
    foe: int = 1

    def check(self, play: Play) -> Check:
        return defence_check(play, play.fight.combatants[self.foe], self.move)

    def begin(self, play: Play) -> None:
        foe = play.fight.combatants[self.foe]
        foe.invokes, foe.hidden = max(foe.invokes - 1, 0), False
        foe.charge = 0 if self.move.releases else foe.charge

    def advance(self, play: Play) -> None:
        check = self.check(play)
        self.begin(play)
        if check.ward is None:
            play.push(throw_dice(play, check))
            return
        dice = play.dice.roll()
        total, name = check.against + sum(dice), spec_of(play, play.fight.combatants[self.foe]).name
        result = result_of(total - check.bonus)
        play.emit(Rolled(name, "attack", self.move.skill, dice, total, check.bonus, result, []))
        self.receive(play, Settled(check, check.bonus, check.bonus - total, False))

    def resolve(self, play: Play, roll: Settled) -> None:
        move, fight, foe = self.move, play.fight, play.fight.combatants[self.foe]
        harm = 0 if self._hits_decoy(play, roll.harm) else roll.harm
        kinds = move.calamities or spec_of(play, foe).calamities
        zones = calamities.zones_struck(play, calamities.zones_open_to(play, kinds), harm)
        play.emit(Attacked("foe", harm, move.harms, zones, str(foe.foe)))
        if beats_ward(roll.check, roll.margin):
            fight.ship.ward = None
            turned(play, "ward-down", foe)
        if roll.hit.defender_boost or gauge.foe_is_desperate(play, foe):
            gain_opening(play)
        if roll.hit.attacker_boost:
            expose(play, foe)
        if harm:
            self._suffer(play, foe, harm)
        for zone in zones:
            calamities.strike_ship(play, zone, kinds)
        if roll.margin <= 0:
            harm_foe(play, foe, move.recoil, own_doing=True)

    def _hits_decoy(self, play: Play, harm: int) -> bool:
        ship = play.state.ship
        breaks = self.move.harms == "hull" and harm > ship.free_boxes + ship.free_cosmetic
        if not (breaks and uses_left(play, "decoys") > 0):
            return False
        play.fight.spent.append("decoys")
        turned(play, "decoy", play.fight.combatants[self.foe])
        return True

    def _suffer(self, play: Play, foe: Combatant, harm: int) -> None:
        if self.move.hit:
            befall(play, self.move.hit)
        if self.move.harms == "hull":
            play.push(TakeHarm(harm))
        elif self.move.harms == "crew":
            lose_overboard(play, harm)
        else:
            numbers.change(play, "terror", harm)
        if foe.tailed:
            foe.tailed = False
            turned(play, "tail-lost", foe)
        if foe.held:
            foe.held = False
            turned(play, "loosed", foe)
