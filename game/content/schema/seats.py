"""For games of several seats: private aims, and what becomes of each officer."""

from typing import Annotated

from pydantic import Field

from game.content.schema.fields import Line, Needs, Prose, StoryId, Table


class Goal(Table):
    """One part of an aim, judged at the ending."""

    text: Line
    """As its holder reads it."""
    needs: Annotated[Needs, Field(min_length=1)]
    """All must hold."""
    points: Annotated[int, Field(ge=1, le=9)] = 1
    """What it is worth."""


class Aim(Table):
    """What one of several players privately wants."""

    name: Line
    """Its heading."""
    text: Prose
    """Told to its holder alone."""
    goal: Annotated[list[Goal], Field(min_length=1, max_length=4)]
    """How it is scored."""
    stories: list[StoryId] = []
    """Told to its holder alone, in this order, as the voyage goes on. They cannot use `fight`,
    `goto`, `note`, `aspect`, `ending`, `tow` or `recruit`."""
    achieved: Prose
    """The officer's epilogue, with at least half of the points."""
    missed: Prose
    """The officer's epilogue, with less."""


class Epilogue(Table):
    """What becomes of an officer whom no aim speaks for."""

    text: Prose
    """It may name `{officer}`."""
    won: bool | None = None
    """Whether it is for a victory or a defeat. Left out, it suits either."""
