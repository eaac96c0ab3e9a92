"""A boarding from the first over the rail to the surgeon. The ships do nothing meanwhile."""

from itertools import cycle, islice
from math import ceil
from typing import Literal

from game.engine import numbers
from game.engine.checks import Check, add_teamwork, make_check
from game.engine.events import Party
from game.engine.fight import calamities
from game.engine.fight.boarding.ours import GroupTurn
from game.engine.fight.boarding.theirs import let_a_group_act
from game.engine.fight.boarding.units import enemy, harm_group, melee_of, muster_units
from game.engine.fight.events import BoardingBegan, BoardingEnded, ExchangeBegan, Saved
from game.engine.fight.figures import hands_of, spec_of
from game.engine.fight.foes import is_over, put_out, settle
from game.engine.fight.state import Melee, Unit
from game.engine.play import Frame, Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.fate.actions import SUCCESS


@record
class Boarding(Frame):
    foe: int
    attacking: bool
    # The defenders are caught with a unit already hurt.
    surprise: bool
    stage: Literal["form-up", "attackers", "defenders", "reckoning"] = "form-up"

    def advance(self, play: Play) -> None:
        if self.stage == "form-up":
            self._form_up(play)
            return
        melee = melee_of(play)
        if melee.result or is_over(play):
            self._conclude(play, melee)
        elif self.stage == "reckoning":
            self._end_exchange(play, melee)
        elif (self.stage == "attackers") == self.attacking:
            self._pass_the_turn()
            play.push(*map(GroupTurn, melee.zones_held(True)))
        elif not let_a_group_act(play):
            self._pass_the_turn()
            # They are made ready now, so that a stagger costs them their next action.
            _make_ready(melee, ours=False)

    def _pass_the_turn(self) -> None:
        self.stage = "defenders" if self.stage == "attackers" else "reckoning"

    def _form_up(self, play: Play) -> None:
        fight, foe = play.fight, play.fight.combatants[self.foe]
        if is_over(play) or foe.out:
            play.finish()
            return
        spec, objective = spec_of(play, foe), play.rules.boarding.objective
        deck = (spec.deck if self.attacking else None) or play.content.hull[
            play.state.ship.design
        ].deck
        met, unmet = calamities.zones_struck(
            play, [z for z in play.content.station if z != objective], 1
        )
        size, ours, theirs = muster_units(play, foe)
        posts = {self.attacking: [met, unmet], not self.attacking: [met, objective]}
        units = [
            Unit(side, zone)
            for side, count in ((True, ours), (False, theirs))
            for zone in islice(
                cycle(posts[side] if side == self.attacking else posts[side][::-1]), count
            )
        ]
        foe.persuaded = 0 if self.attacking else foe.persuaded
        led = spec.leader and not foe.leaderless
        foe_leader = (objective if self.attacking else met) if led else None
        fight.melee = melee = Melee(self.foe, self.attacking, deck, size, units, {}, foe_leader)
        fighters = sorted(play.state.fit_officers, key=lambda officer: -officer.skill("combat"))
        zones = [zone for zone in posts[True] if melee.group(True, zone)]
        melee.officers = dict(zip((each.post for each in fighters), cycle(zones)))
        play.emit(BoardingBegan(str(foe.foe), self._boarders, ours, theirs, size))
        if self.surprise:
            harm_group(play, not self.attacking, melee.zones_held(not self.attacking)[-1], 1)
        self._begin_exchange(play, melee)

    @property
    def _boarders(self) -> Party:
        return "ship" if self.attacking else "foe"

    def _begin_exchange(self, play: Play, melee: Melee) -> None:
        self.stage = "attackers"
        melee.exchange += 1
        play.fight.exchanges += 1
        _make_ready(melee, ours=True)
        play.emit(ExchangeBegan(melee.exchange))

    def _end_exchange(self, play: Play, melee: Melee) -> None:
        objective = play.rules.boarding.objective
        if melee.group(self.attacking, objective) and not melee.group(
            not self.attacking, objective
        ):
            melee.result = "won" if self.attacking else "lost"
        elif melee.exchange >= play.rules.boarding.exchanges:
            melee.result = "parted"
        else:
            self._begin_exchange(play, melee)

    def _conclude(self, play: Play, melee: Melee) -> None:
        play.finish()
        foe, result = enemy(play), melee.result or "parted"
        play.fight.melee = None
        play.emit(BoardingEnded(self._boarders, result))
        foe.lost_hands += melee.fallen(False) * melee.hands_a_unit
        fallen = min(melee.fallen(True) * melee.hands_a_unit, max(play.state.crew - 1, 0))
        # Those who fall on a deck that is then lost are beyond any surgeon.
        if self.attacking and result == "lost":
            numbers.change(play, "crew", -fallen)
        elif fallen:
            play.push(Surgery(fallen, melee.hands_a_unit))
        if result == "won" and (self.attacking or not hands_of(play, foe)):
            put_out(play, foe, "taken")
        elif result == "lost" and not self.attacking:
            settle(play, "beaten")


def _make_ready(melee: Melee, ours: bool) -> None:
    for unit in melee.units:
        unit.acted = unit.acted and unit.ours != ours


@record
class Surgery(Attempt):
    fallen: int
    hands_a_unit: int

    def check(self, play: Play) -> Check:
        surgeon = next((each for each in play.state.fit_officers if each.post == "surgeon"), None)
        check = make_check(play, "overcome", "medicine", 0, ["surgery", "bandage"], surgeon)
        add_teamwork(play, check)
        check.steps = list(range(SUCCESS, ceil(self.fallen / self._saved_a_shift(play)) + 1))
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        saved = min(max(roll.margin, 0) * self._saved_a_shift(play), self.fallen)
        play.emit(Saved("surgeon", saved, self.fallen))
        numbers.change(play, "crew", saved - self.fallen)

    def _saved_a_shift(self, play: Play) -> int:
        return min(play.rules.boarding.saved_a_shift, self.hands_a_unit)
