"""Harm to the ship and her officers."""

from dataclasses import dataclass
from functools import partial

from game.engine import numbers
from game.engine.ending import End
from game.engine.events import Damaged, Exposed, Mended, Wounded
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, PlacingDamage
from game.engine.state import Damage, Officer
from game.fate.harm import CONSEQUENCES, MILD, MODERATE, absorb


@dataclass
class TakeHarm(Frame):
    shifts: int

    def advance(self, play: Play) -> None:
        play.finish()
        ship = play.state.ship
        taken = absorb(self.shifts, ship.free_boxes, ship.free_slots)
        numbers.change(play, "hull", -taken.stress)
        if taken.taken_out:
            play.push(End(play.rules.endings.sunk))
        else:
            play.push(*(PlaceDamage(shifts, play.dice.face()) for shifts in taken.slots))


@dataclass
class PlaceDamage(Frame):
    """A Fate die has picked a pair of stations, and the captain picks one."""

    shifts: int
    die: int

    def advance(self, play: Play) -> Ask:
        offers = [
            Offer(Option("damage", zone, station.name), partial(self._place, play, zone))
            for zone, station in play.content.station.items()
            if station.die == self.die
        ]
        return Ask(PlacingDamage(self.shifts), offers)

    def _place(self, play: Play, zone: str) -> None:
        play.finish()
        play.state.ship.damage.append(Damage(zone, self.shifts))
        play.emit(Damaged("ship", zone, self.shifts))
        if play.state.fight:
            play.fight.broken += 1
            _suffer_consequences(play, 1)
        wound_zone(play, zone, self.shifts // 2)


def expose(play: Play) -> None:
    """Gives the foe a free invoke."""
    foe = play.fight.foe
    foe.invokes = min(foe.invokes + 1, play.rules.fate.invokes_an_aspect)
    play.emit(Exposed())


def wound_zone(play: Play, zone: str, shifts: int) -> None:
    for officer in play.state.fit_officers:
        if shifts and officer.post == play.content.station[zone].post:
            wound(play, officer, shifts)


def wound(play: Play, officer: Officer, shifts: int) -> None:
    free_slots = [slot for slot in CONSEQUENCES if slot not in officer.consequences]
    taken = absorb(shifts, play.rules.fate.stress - officer.stress, free_slots)
    officer.stress += taken.stress
    officer.consequences = sorted([*officer.consequences, *taken.slots])
    officer.laid_up |= taken.taken_out
    play.emit(Wounded(officer.name, taken.stress, list(taken.slots), taken.taken_out))
    if play.state.fight:
        _suffer_consequences(play, len(taken.slots))
    if taken.taken_out and officer is play.state.captain:
        play.push(End(play.rules.endings.no_captain))


def mend_at_zee(play: Play) -> None:
    """A league is time enough for one step of repair, on the lightest damage."""
    ship = play.state.ship
    damage = min(ship.damage, key=lambda each: each.shifts, default=None)
    if damage is None or damage.shifts > MODERATE:
        return
    eased = damage.shifts - MILD
    if eased in ship.free_slots:
        damage.shifts = eased
    else:
        ship.damage.remove(damage)
    play.emit(Mended(damage.zone, ship.damage_at(damage.zone)))


def _suffer_consequences(play: Play, count: int) -> None:
    play.fight.consequences += count
    for _ in range(count):
        expose(play)
