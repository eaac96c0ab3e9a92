"""The foe's groups. They fight where they stand, and otherwise make for the Bridge and hold it."""

from functools import partial
from typing import Literal

from game.engine.checks import Check
from game.engine.fight.boarding.units import (
    as_a_blow,
    enemy_strength,
    group_check,
    harm_group,
    leader_of,
    melee_of,
    move_units,
    reach,
    shared_out,
    way_between,
)
from game.engine.fight.events import UnitsActed
from game.engine.fight.state import DOWN, HURT, Unit
from game.engine.forecasts import Casualties
from game.engine.harm import wound
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, SharingHarm
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.state import Officer
from game.fate.harm import MILD


def next_step(play: Play, zone: str) -> tuple[Literal["advance", "brawl", "shoot"], str]:
    """What the group there would do, and to which zone."""
    melee, objective = melee_of(play), play.rules.boarding.objective
    if melee.group(True, zone):
        return "brawl", zone
    if zone != objective:
        return "advance", reach(play, False, zone, objective)
    return "shoot", min(melee.zones_held(True), key=lambda at: len(way_between(play, zone, at)))


def let_a_group_act(play: Play) -> bool:
    """False when all have acted."""
    melee = melee_of(play)
    waiting = next((u for u in melee.units if not (u.ours or u.acted or u.harm == DOWN)), None)
    if waiting is None:
        return False
    zone = waiting.zone
    movers = [unit for unit in melee.group(False, zone) if not unit.acted]
    action, at = next_step(play, zone)
    play.emit(UnitsActed("foe", action, at))
    if action == "advance":
        move_units(play, movers, zone := at)
    if melee.group(True, at):
        movers = melee.group(False, zone)
        play.push(Withstand(at, zone))
    for unit in movers:
        unit.acted = True
    return True


@record
class Withstand(Attempt):
    zone: str
    source: str

    def check(self, play: Play) -> Check:
        distance = play.rules.boarding.shooting * len(way_between(play, self.source, self.zone))
        against = enemy_strength(play, self.source) + distance
        check = group_check(play, self.zone, "defend", "brawl", against)
        return as_a_blow(play, check, melee_of(play).group(True, self.zone))

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.harm:
            play.push(ShareHarm(self.zone, roll.harm))


@record
class ShareHarm(Frame):
    """Asked only when a unit would fall, and an officer is there to take the blow instead."""

    zone: str
    steps: int

    def advance(self, play: Play) -> Ask | None:
        group, leader = melee_of(play).group(True, self.zone), leader_of(play, self.zone)
        if leader is None or DOWN not in shared_out(group, self.steps):
            self._share(play, None)
            return None
        offers = [
            Offer(
                Option("share", target, officer.name if officer else ""),
                partial(self._share, play, officer),
                partial(self._foresee, group, officer),
            )
            for target, officer in (("hands", None), ("leader", leader))
        ]
        return Ask(SharingHarm(self.zone, self.steps), offers, leader.post)

    def _foresee(self, group: list[Unit], officer: Officer | None) -> Casualties:
        harms = shared_out(group, self.steps - bool(officer))
        return Casualties(harms.count(HURT), harms.count(DOWN), MILD * bool(officer))

    def _share(self, play: Play, officer: Officer | None) -> None:
        play.finish()
        harm_group(play, True, self.zone, self.steps - bool(officer))
        if officer:
            wound(play, officer, MILD)
