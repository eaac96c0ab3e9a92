"""Stunts, fittings and upgrades: all that bends the rules for one ship or one officer."""

from typing import Annotated, Literal, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    Bounds,
    Count,
    FittingId,
    GoodId,
    Line,
    Needs,
    NumberName,
    OfficerSkill,
    Positive,
    Rating,
    Scale,
    ShipSkill,
    Table,
    Word,
    whole_table_rule,
)

# Each is read by one rule. docs/modding-fights.md says what it does there.
Knack = Literal[
    "cloak",
    "commands",
    "decoys",
    "free-actions",
    "high-start",
    "lamp",
    "lifeboats",
    "marines",
    "nimble",
    "patch",
    "prize",
    "prow",
    "rations",
    "ready",
    "refresh",
    "repair",
    "stress",
    "thrift",
    "tough",
    "turret",
    "ward",
]
Figure = Literal[ShipSkill, "weapon", "armor", "hold", "boxes", "cosmetic", "mild"]
Figures = dict[Annotated[Figure, AnyCase], Rating]
Maximized = Annotated[int, Field(ge=0, le=4)]


class Perk(Table):
    """Changes rolls that have a tag in `when` and every tag in `also`, while `needs` hold."""

    name: Line
    """As the player picks it."""
    text: Line
    """Say exactly what it does."""
    when: list[Word] = []
    """It changes a roll with any of these tags."""
    also: list[Word] = []
    """The roll must have every one of these too."""
    needs: Needs = []
    """All must hold, for its knacks as well."""
    bonus: Rating = 0
    """Added to the roll."""
    per: NumberName | None = None
    """A named number that the bonus is multiplied by."""
    maximize: Maximized = 0
    """So many of the worst dice turn to plus. The first is worth about +1.8."""
    weapon: Rating = 0
    """Added to an attack's Weapon."""
    armor: Rating = 0
    """Added to a defence's Armor."""
    knacks: dict[Annotated[Knack, AnyCase], Annotated[int, Field(ge=1, le=1000)]] = {}
    """Points in the rules that it bends."""


class Stunt(Perk):
    """Something that an officer can learn, which changes that officer's rolls."""

    skill: Annotated[OfficerSkill, AnyCase] | None = None
    """Rolled in place of the usual skill, if the officer is better at it."""
    for_ship: bool = False
    """It changes the ship's rolls, for as long as the officer is fit, and not the officer's own."""


class ShipStunt(Perk):
    """Something that a yard teaches a ship, which changes any roll aboard."""

    price: Count
    """At a yard."""
    adds: Figures = {}
    """Changes to the ship's figures. `cosmetic` boxes cost nothing to mend, and `mild` is damage
    slots."""


class Arm(Table):
    """A special weapon, which is a ship's action of its own."""

    label: Line
    """What the action is called."""
    skill: Annotated[ShipSkill, AnyCase] = "iron"
    """What is rolled."""
    scale: Scale | None = None
    """What it is built for. Foes down to that scale get nothing for being small. Each step above
    the ship's costs a bay, and adds 1 Weapon against foes that large."""
    gap: Bounds
    """The least and most that it likes of the foe's rung less yours. Each rung off is -2."""
    weapon: Count = 0
    """In place of the ship's."""
    maximize: Maximized = 0
    """So many of the worst dice turn to plus."""
    spends: GoodId | None = None
    """A good used by each shot."""
    spread: bool = False
    """It hits every foe on the target's rung, and whole flights and swarms."""
    pierces: bool = False
    """It halves Armor."""
    holds: bool = False
    """A hit holds the foe until it hurts you: its Veils suffer, and it cannot climb, dive, tail,
    shake, hide or leave."""


class Fitting(ShipStunt):
    """Equipment that fills a ship's bays, and changes any roll aboard."""

    bays: Annotated[int, Field(ge=1, le=9)] = 1
    """How many it fills."""
    least_scale: Scale = -2
    """The smallest ship that can take it."""
    requires: FittingId | None = None
    """Another fitting that must be aboard."""
    arm: Arm | None = None
    """Makes it a weapon."""


class Upgrade(Table):
    """A lasting improvement to one hull. Every yard sells every one."""

    name: Line
    """As the yard shows it."""
    text: Line
    """Say exactly what it does."""
    price: Count
    """For each."""
    takes: Positive = 1
    """How many of those that the hull's quality allows it takes up."""
    adds: Figures
    """Changes to the ship's figures."""
    most: Positive = 1
    """How many a ship can have."""
    last_needs_scale: Scale = -2
    """The scale that a ship needs for the last of them."""

    @whole_table_rule
    def _adds_something(self) -> Self:
        if not self.adds:
            raise ValueError("an upgrade adds something, like adds = { weapon = 1 }")
        return self
