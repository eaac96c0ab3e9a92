"""Massive things, as plain data. Changing a field here changes the save format."""

from dataclasses import field

from game.engine.record import record
from game.fate.aspects import Aspect
from game.fate.harm import EXTREME, MILD


@record
class Damage:
    zone: str
    shifts: int
    # Minutes of work already done on its next step of repair.
    worked: int = 0


@record
class Vessel:
    """Anything massive: the ship, a beast or a place."""

    name: str
    scale: int
    skills: dict[str, int]
    weapon: int
    armor: int
    boxes: int
    slots: list[int]
    filled: int
    damage: list[Damage]

    @property
    def free_boxes(self) -> int:
        return self.boxes - self.filled

    @property
    def open_slots(self) -> list[int]:
        free = list(self.slots)
        for damage in self.damage:
            free.remove(damage.shifts)
        return free

    @property
    def free_slots(self) -> list[int]:
        """Those that it can use and stay afloat."""
        return [slot for slot in self.open_slots if slot < EXTREME]

    @property
    def endurance(self) -> int:
        """The most harm that it can take in one blow and stay afloat."""
        return self.free_boxes + sum(self.free_slots)

    @property
    def full_endurance(self) -> int:
        return self.boxes + sum(slot for slot in self.slots if slot < EXTREME)

    @property
    def bulk(self) -> int:
        return max(2 * self.scale + 4, 1)

    def damage_at(self, zone: str) -> int:
        return max((damage.shifts for damage in self.damage if damage.zone == zone), default=0)


@record
class Ship(Vessel):
    design: str
    hold: int
    concept: Aspect
    trouble: Aspect
    aspects: list[Aspect] = field(default_factory=list)
    # The yard whose house style she has.
    yard: str | None = None
    # What the hull adds to her skills. The rest goes with the company to the next ship.
    traits: dict[str, int] = field(default_factory=dict)
    upgrades: list[str] = field(default_factory=list)
    fittings: list[str] = field(default_factory=list)
    stunts: list[str] = field(default_factory=list)
    cosmetic: int = 0
    scuffed: int = 0
    # With extreme damage, the last league that she will float for.
    founders_at: int | None = None

    @property
    def free_cosmetic(self) -> int:
        return max(self.cosmetic - self.scuffed, 0)

    @property
    def endurance(self) -> int:
        return super().endurance + self.free_cosmetic


def weakened(strength: int, shifts: int) -> int:
    """What is left of a skill or a rating when its station takes this damage."""
    return strength // 2 if shifts == MILD else 0
