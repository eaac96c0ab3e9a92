"""Ships and those who work them."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    AspectSpec,
    Count,
    DeckId,
    Line,
    OfficerSkill,
    Positive,
    Post,
    Rating,
    Skill,
    StationId,
    StuntId,
    Table,
    Trait,
)
from game.content.schema.places import Gridded

Slots = Annotated[list[Literal[2, 4, 6, 8]], Field(max_length=8)]


class Hull(Table):
    name: Line
    scale: Rating
    hold: Positive
    boxes: Annotated[int, Field(ge=1, le=20)]
    slots: Slots
    least_crew: Positive
    full_crew: Positive
    weapon: Count = 0
    armor: Count = 0
    deck: DeckId


class Deck(Gridded):
    """A picture of the ship, in which each station is a block of its own symbol."""

    stations: dict[str, StationId]


class Station(Table):
    name: Line
    post: Annotated[Post, AnyCase]
    skill: Annotated[OfficerSkill, AnyCase]
    drives: Annotated[Skill, AnyCase]
    die: Literal[-1, 0, 1]
    order: Line
    advantage: AspectSpec
    orders: list[Literal["climb", "patch"]] = []


class Stunt(Trait):
    name: Line
    text: Line


class Officer(Table):
    name: Line
    post: Annotated[Post, AnyCase]
    concept: AspectSpec
    trouble: AspectSpec
    aspect: AspectSpec
    skills: dict[Annotated[OfficerSkill, AnyCase], Rating]
    stunts: list[StuntId] = []
