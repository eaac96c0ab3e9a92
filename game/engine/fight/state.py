"""A fight, as plain data. Changing a field here changes the save format."""

from dataclasses import field
from typing import Literal

from game.engine.record import record
from game.engine.vessels import Vessel

# A ship that is cornered cannot slip away unseen. With no quarter, she cannot give up either.
Terms = Literal["open", "cornered", "no-quarter"]
FightResult = Literal["won", "fled", "conceded", "left", "slipped", "parleyed", "beaten"]
Fate = Literal["sunk", "taken", "left"]
# As the players see it.
MeleeResult = Literal["won", "lost", "parted"]
Stance = Literal["evade", "steady", "iron", "veils", "vanished"]

FRESH, HURT, DOWN = range(3)


@record
class Stricken:
    calamity: str
    severity: int = 1
    fresh: bool = True


@record
class Combatant:
    # None for the players' side, whose vessel outlives the fight as `State.ship`.
    foe: str | None = None
    vessel: Vessel | None = None
    rung: int = 1
    used_skills: list[str] = field(default_factory=list)
    used_moves: list[int] = field(default_factory=list)
    calamities: dict[str, Stricken] = field(default_factory=dict)
    # A foe's free invokes. The ship's are `State.advantages`.
    invokes: int = 0
    # The stability of a ward that is up.
    ward: int | None = None
    # The rest is only for foes.
    out: Fate | None = None
    tailing: bool = False
    tailed: bool = False
    gripping: bool = False
    held: bool = False
    hidden: bool = False
    read: bool = False
    aimed_at: str | None = None
    jammed_in: int | None = None
    charge: int = 0
    stung: int = 0
    persuaded: int = 0
    lost_hands: int = 0
    leaderless: bool = False


@record
class Unit:
    ours: bool
    zone: str
    harm: int = FRESH
    acted: bool = False


@record
class Melee:
    foe: int
    # Whether it is the players who have boarded.
    attacking: bool
    deck: str
    hands_a_unit: int
    units: list[Unit]
    # Where each officer in it is, by post.
    officers: dict[str, str]
    foe_leader: str | None
    exchange: int = 0
    result: MeleeResult | None = None

    def group(self, ours: bool, zone: str) -> list[Unit]:
        return [u for u in self.units if u.ours == ours and u.zone == zone and u.harm < DOWN]

    def zones_held(self, ours: bool) -> list[str]:
        return list(dict.fromkeys(u.zone for u in self.units if u.ours == ours and u.harm < DOWN))

    def fallen(self, ours: bool) -> int:
        return sum(unit.ours == ours and unit.harm == DOWN for unit in self.units)

    def is_broken(self, ours: bool) -> bool:
        return 2 * self.fallen(ours) > sum(unit.ours == ours for unit in self.units)


@record
class Fight:
    combatants: list[Combatant]
    patchable_to: int
    round: int = 0
    gathered: int = 0
    broken: int = 0
    consequences: int = 0
    result: FightResult | None = None
    target: int = 1
    # Officers who have left their own stations, by post.
    stands: dict[str, str] = field(default_factory=dict)
    # How the ship is being handled this round.
    stances: list[Stance] = field(default_factory=list)
    # Each use of something that can be used only so often in a fight.
    spent: list[str] = field(default_factory=list)
    fired_in: int | None = None
    overboard: int = 0
    melee: Melee | None = None
    exchanges: int = 0
    terms: Terms = "open"

    @property
    def ship(self) -> Combatant:
        return self.combatants[0]

    @property
    def lead(self) -> Combatant:
        """The foe that the fight is named for."""
        return self.combatants[1]

    @property
    def foe(self) -> Combatant:
        """The ship's target."""
        return self.combatants[self.target]

    @property
    def foes(self) -> list[Combatant]:
        return [each for each in self.combatants[1:] if not each.out]

    def number_of(self, foe: Combatant) -> int:
        return next(number for number, each in enumerate(self.combatants) if each is foe)

    def gap(self, foe: Combatant) -> int:
        """How far it is above the ship on the gauge."""
        return foe.rung - self.ship.rung
