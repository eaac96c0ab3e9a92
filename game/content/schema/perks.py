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
    text: Line
    when: list[Word] = []
    also: list[Word] = []
    needs: Needs = []
    bonus: Rating = 0
    per: NumberName | None = None
    maximize: Maximized = 0
    weapon: Rating = 0
    armor: Rating = 0
    knacks: dict[Annotated[Knack, AnyCase], Annotated[int, Field(ge=1, le=1000)]] = {}


class Stunt(Perk):
    """An officer's."""

    # Rolled in place of the usual skill, if the officer is better at it.
    skill: Annotated[OfficerSkill, AnyCase] | None = None
    # It changes the ship's rolls, for as long as the officer is fit, and not the officer's own.
    for_ship: bool = False


class ShipStunt(Perk):
    price: Count
    adds: Figures = {}


class Arm(Table):
    """A special weapon."""

    label: Line
    skill: Annotated[ShipSkill, AnyCase] = "iron"
    scale: Scale | None = None
    gap: Bounds
    weapon: Count = 0
    maximize: Maximized = 0
    spends: GoodId | None = None
    spread: bool = False
    pierces: bool = False
    holds: bool = False


class Fitting(ShipStunt):
    bays: Annotated[int, Field(ge=1, le=9)] = 1
    least_scale: Scale = -2
    requires: FittingId | None = None
    arm: Arm | None = None


class Upgrade(Table):
    name: Line
    text: Line
    price: Count
    # How many of those that the hull's quality allows it takes up.
    takes: Positive = 1
    adds: Figures
    most: Positive = 1
    # The scale that a ship needs for the last of them.
    last_needs_scale: Scale = -2

    @whole_table_rule
    def _adds_something(self) -> Self:
        if not self.adds:
            raise ValueError("an upgrade adds something, like adds = { weapon = 1 }")
        return self
