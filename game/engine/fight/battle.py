"""A fight from first sight to last: detection, the rounds, and what comes of it."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.content.schema.foes import Foe
from game.engine.checks import Check, make_check
from game.engine.company import with_names
from game.engine.ending import End
from game.engine.events import Climbed, FightBegan, FightEnded, RoundBegan
from game.engine.fight import calamities, field
from game.engine.fight.foe_turn import FoeTurn
from game.engine.fight.orders import OfficerTurn
from game.engine.fight.ship_turn import ShipTurn
from game.engine.forecasts import Modifier
from game.engine.outcomes import befall, survivable
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, Unseen
from game.engine.roll import Attempt, Settled
from game.engine.state import Combatant, Fight, FightResult, Vessel
from game.fate.actions import SUCCESS
from game.fate.aspects import points_for_conceding

HULL_AT_SCALE_0 = 3


def vessel_of(foe: Foe) -> Vessel:
    boxes = max(HULL_AT_SCALE_0 + foe.scale, 1)
    skills, slots = dict(foe.skills), [int(slot) for slot in foe.slots]
    return Vessel(foe.name, foe.scale, skills, foe.weapon, foe.armor, boxes, slots, 0, [])


@dataclass
class Battle(Frame):
    """Finishes with the `FightResult`."""

    phase = "fight"
    foe: str
    stage: Literal["meet", "officers", "vessels", "round-over", "spoils"] = "meet"
    result: FightResult | None = None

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
            self.stage = "round-over"
            ship_first = play.fight.gap <= 0
            play.push(*((ShipTurn(), FoeTurn()) if ship_first else (FoeTurn(), ShipTurn())))
        else:
            self._end_round(play)

    def _meet(self, play: Play) -> None:
        self.stage = "officers"
        spec, state = play.content.foe[self.foe], play.state
        state.fight = Fight([Combatant(), Combatant(self.foe, vessel_of(spec))], state.ship.filled)
        play.emit(FightBegan(self.foe, with_names(play, spec.text)))
        if not spec.gather:
            play.push(Detect())

    def _begin_round(self, play: Play) -> None:
        self.stage = "vessels"
        play.fight.round += 1
        play.emit(RoundBegan(play.fight.round))
        play.push(*(OfficerTurn(officer.post) for officer in play.state.officers))

    def _end_round(self, play: Play) -> None:
        self.stage = "officers"
        fight, moves = play.fight, field.foe_spec(play).move
        for combatant in fight.combatants:
            combatant.rung = max(combatant.rung - 1, 1)
            combatant.used_skills.clear()
        fight.foe.used_moves = [n for n in fight.foe.used_moves if n < len(moves) and moves[n].once]
        calamities.fester(play)

    def _conclude(self, play: Play, result: FightResult) -> None:
        self.stage, self.result = "spoils", result
        state, fight, spec = play.state, play.fight, field.foe_spec(play)
        points = points_for_conceding(fight.consequences) if result == "conceded" else 0
        state.captain.fate_points += points
        play.emit(FightEnded(self.foe, result, fight.round, points))
        state.fight = None
        if result == "slipped":
            return
        state.advantages.clear()
        for officer in state.officers:
            officer.stress = 0
        if state.heading:  # After a fight, the captain may want another port.
            state.heading.halted = True
        outcome = getattr(spec, result)
        befall(play, survivable(play, outcome) if result == "conceded" else outcome)


@dataclass
class Detect(Attempt):
    def check(self, play: Play) -> Check:
        check = make_check(play, "overcome", "notice", field.foe_skill(play, "mirrors"), ["detect"])
        check.opposed = True
        check.steps.append(SUCCESS)
        if not play.state.lamp_lit:
            check.modifiers.append(Modifier("lamp doused", play.rules.fight.doused))
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.margin >= SUCCESS:
            play.push(FirstSight())
        else:
            _take_positions(play, play.fight.foe if roll.result == "fail" else None)


@dataclass
class FirstSight(Frame):
    def advance(self, play: Play) -> Ask:
        def answer(engage: bool) -> None:
            play.finish()
            if engage:
                _take_positions(play, play.fight.ship)
            else:
                field.settle(play, "slipped")

        offers = [
            Offer(Option("engage"), partial(answer, True)),
            Offer(Option("slip"), partial(answer, False)),
        ]
        return Ask(Unseen(), offers)


def _take_positions(play: Play, on_top: Combatant | None) -> None:
    """Whoever saw first has the top rung to itself. Veils places the rest."""
    top = play.rules.fight.rungs
    for combatant in play.fight.combatants:
        if combatant is on_top:
            combatant.rung = top
        else:
            ours = make_check(play, "overcome", "veils", 0).bonus
            veils = (field.foe_skill(play, "veils") if combatant.foe else ours) + sum(
                play.dice.roll()
            )
            combatant.rung = min(max(veils, 1), top - 1 if on_top else top)
        play.emit(Climbed("foe" if combatant.foe else "ship", combatant.rung))
