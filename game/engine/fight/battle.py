"""A fight from first sight to last: the rounds, and how it ends."""

from typing import Literal

from game.engine.company import CREW, with_names
from game.engine.ending import End
from game.engine.fight import calamities, gauge
from game.engine.fight.detection import Detect
from game.engine.fight.events import FightBegan, FightEnded, RoundBegan
from game.engine.fight.figures import spec_of
from game.engine.fight.foe_turn import FoeTurn
from game.engine.fight.foes import enlist, settle
from game.engine.fight.orders.turn import OfficerTurn
from game.engine.fight.overboard import pick_up
from game.engine.fight.ship_turn import ShipTurn
from game.engine.fight.spoils import spoils_of
from game.engine.fight.state import Combatant, Fight, FightResult, Terms
from game.engine.invokes import FLEETING, gain
from game.engine.perks import knack
from game.engine.play import Frame, Play
from game.engine.record import record
from game.fate.aspects import points_for_conceding


@record
class Battle(Frame):
    """Finishes with the `FightResult`."""

    phase = "fight"
    foe: str
    stage: Literal["meet", "officers", "vessels", "round-over", "spoils"] = "meet"
    result: FightResult | None = None
    terms: Terms = "open"

    def advance(self, play: Play) -> None:
        if self.stage == "meet":
            self._meet(play)
        elif self.stage == "spoils":
            play.finish(self.result)
        elif not play.state.crew:
            play.push(End(play.rules.endings.no_crew))
        elif play.fight.result:
            self._conclude(play, play.fight.result)
        elif self.stage == "officers":
            self._begin_round(play)
        elif self.stage == "vessels":
            self._let_vessels_act(play)
        else:
            self._end_round(play)

    def _meet(self, play: Play) -> None:
        self.stage = "officers"
        spec, state = play.content.foe[self.foe], play.state
        state.fight = Fight([Combatant()], state.ship.filled, terms=self.terms)
        for name in (self.foe, *spec.escort):
            enlist(play, name)
        play.emit(FightBegan(self.foe, with_names(play, spec.text)))
        if not spec.gather:
            play.push(Detect())

    def _begin_round(self, play: Play) -> None:
        self.stage = "vessels"
        if not play.fight.round and (ready := knack(play, "ready")):
            gain(play, "Cleared for Action", ["any"], ready)
        play.fight.round += 1
        play.emit(RoundBegan(play.fight.round))
        play.push(*(OfficerTurn(each.post) for each in play.state.officers), OfficerTurn(CREW))

    def _let_vessels_act(self, play: Play) -> None:
        """The highest first, and the ship on a tie."""
        self.stage = "round-over"
        ranked = sorted(enumerate(play.fight.combatants), key=lambda each: -each[1].rung)
        play.push(*(FoeTurn(n) if n else ShipTurn() for n, each in ranked if not each.out))

    def _end_round(self, play: Play) -> None:
        self.stage = "officers"
        fight, state = play.fight, play.state
        gauge.slip(play)
        fight.stances.clear()
        fight.ship.used_skills.clear()
        state.advantages[:] = [each for each in state.advantages if FLEETING not in each.tags]
        for foe in fight.foes:
            moves = spec_of(play, foe).move
            foe.used_skills.clear()
            foe.used_moves = [n for n in foe.used_moves if n < len(moves) and moves[n].once]
        calamities.fester(play)
        if fight.round >= play.rules.fight.longest:
            settle(play, "left")

    def _conclude(self, play: Play, result: FightResult) -> None:
        self.stage, self.result = "spoils", result
        state, fight = play.state, play.fight
        points = points_for_conceding(fight.consequences) if result == "conceded" else 0
        state.captain.fate_points += points
        play.emit(FightEnded(self.foe, result, fight.round + fight.exchanges, points))
        pick_up(play, knack(play, "lifeboats") * max(state.ship.scale + 1, 1), "lifeboats")
        state.fight = None
        if result == "slipped":
            return
        state.advantages.clear()
        for officer in state.officers:
            officer.stress = 0
        if state.heading:  # After a fight, the captain may want another port.
            state.heading.halted = True
        play.push(*spoils_of(fight, result))
