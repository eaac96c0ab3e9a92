"""Massive things, and the Calamities that they cause."""

from typing import Annotated, Literal, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    CalamityId,
    Count,
    GoodId,
    Line,
    Needs,
    OfficerSkill,
    Prose,
    Rating,
    ShipSkill,
    StationId,
    Table,
    Trait,
    Word,
    whole_table_rule,
)
from game.content.schema.ships import Slots
from game.content.schema.stories import Outcome

Harms = Literal["hull", "crew", "terror"]


class Move(Table):
    """A foe makes the first of its moves whose needs hold and whose skill is still unused."""

    label: Line
    does: Annotated[Literal["attack", "climb", "leave"], AnyCase] = "attack"
    skill: Word
    needs: Needs = []
    against: Annotated[ShipSkill, AnyCase] = "veils"
    harms: Annotated[Harms, AnyCase] = "hull"
    recoil: Count = 0
    free: bool = False
    once: bool = False
    calamities: Annotated[list[CalamityId], Field(min_length=1)] | None = None


class Gather(Table):
    good: GoodId
    against: Word


class Foe(Table):
    name: Line
    aspect: Line
    text: Prose
    manner: Line
    scale: Annotated[int, Field(ge=-2, le=5)]
    skills: dict[Word, Rating]
    weapon: Count = 0
    armor: Count = 0
    slots: Slots = []
    actions: Annotated[int, Field(ge=1, le=4)] = 1
    zones: Annotated[list[Line], Field(min_length=2)]
    calamities: Annotated[list[CalamityId], Field(min_length=1)]
    # A foe that is gathered from is a place: it has no gauge, and shot is wasted on it.
    gather: Gather | None = None
    trait: list[Trait] = []
    move: Annotated[list[Move], Field(min_length=1)]
    won: Outcome
    fled: Outcome
    conceded: Outcome
    left: Outcome | None = None

    @whole_table_rule
    def _uses_its_own_skills(self) -> Self:
        used = [move.skill for move in self.move]
        used += [self.gather.against] if self.gather else ["veils", "mirrors"]
        if missing := [skill for skill in used if skill not in self.skills]:
            raise ValueError(f'this foe needs the skill "{missing[0]}"; add it to "skills"')
        if self.left is None and any(move.does == "leave" for move in self.move):
            raise ValueError('a foe that can leave needs a "left" outcome')
        return self


class Calamity(Table):
    name: Line
    skills: Annotated[list[Annotated[OfficerSkill, AnyCase]], Field(min_length=1)]
    stations: list[StationId] = []
    # An attack on everyone in the zone, when it strikes.
    wounds: Count = 0
    # Played each round once it is at its worst. With none, it strikes and is over.
    worst: Outcome | None = None
