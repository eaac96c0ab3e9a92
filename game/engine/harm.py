"""Harm to the ship and her officers."""

from functools import partial

from game.engine import numbers
from game.engine.ending import End
from game.engine.events import Damaged, Foundering, Wounded
from game.engine.fight.events import Exposed
from game.engine.fight.state import Combatant
from game.engine.perks import own_knack
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, PlacingDamage
from game.engine.record import record
from game.engine.seats.understudies import step_up
from game.engine.state import Officer
from game.engine.stations import officers_at
from game.engine.vessels import Damage
from game.fate.harm import CONSEQUENCES, EXTREME, absorb


@record
class TakeHarm(Frame):
    shifts: int

    def advance(self, play: Play) -> None:
        play.finish()
        ship = play.state.ship
        scuffs = min(self.shifts, ship.free_cosmetic)
        ship.scuffed += scuffs
        taken = absorb(self.shifts - scuffs, ship.free_boxes, ship.open_slots)
        numbers.change(play, "hull", -taken.stress)
        if taken.taken_out:
            play.push(End(play.rules.endings.sunk))
        else:
            play.push(*(PlaceDamage(shifts, play.dice.face()) for shifts in taken.slots))


@record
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
        return Ask(PlacingDamage(self.shifts), offers, "captain")

    def _place(self, play: Play, zone: str) -> None:
        play.finish()
        state = play.state
        state.ship.damage.append(Damage(zone, self.shifts))
        play.emit(Damaged("ship", zone, self.shifts))
        if self.shifts == EXTREME and state.ship.founders_at is None:
            state.ship.founders_at = state.leagues + play.rules.ships.founders_after
            play.emit(Foundering(play.rules.ships.founders_after))
        if state.fight:
            play.fight.broken += 1
            _suffer_consequences(play, 1)
        wound_zone(play, zone, self.shifts // 2)


def expose(play: Play, foe: Combatant | None = None) -> None:
    """Gives a foe a free invoke: by default, the ship's target."""
    foe = foe or play.fight.foe
    foe.invokes = min(foe.invokes + 1, play.rules.fate.invokes_an_aspect)
    play.emit(Exposed())


def wound_zone(play: Play, zone: str, shifts: int) -> None:
    for officer in officers_at(play, zone) if shifts else []:
        wound(play, officer, shifts)


def stress_boxes(play: Play, officer: Officer) -> int:
    return play.rules.fate.stress + own_knack(play, officer, "stress")


def wound(play: Play, officer: Officer, shifts: int) -> None:
    free_slots = [slot for slot in CONSEQUENCES if slot not in officer.consequences]
    taken = absorb(shifts, max(stress_boxes(play, officer) - officer.stress, 0), free_slots)
    officer.stress += taken.stress
    officer.consequences = sorted([*officer.consequences, *taken.slots])
    officer.laid_up |= taken.taken_out
    play.emit(Wounded(officer.name, taken.stress, list(taken.slots), taken.taken_out))
    if play.state.fight:
        _suffer_consequences(play, len(taken.slots))
    if taken.taken_out and not step_up(play, officer) and officer is play.state.captain:
        play.push(End(play.rules.endings.no_captain))


def _suffer_consequences(play: Play, count: int) -> None:
    play.fight.consequences += count
    for _ in range(count):
        expose(play)
