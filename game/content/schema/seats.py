"""For games of several seats: private aims, and what becomes of each officer."""

from typing import Annotated

from pydantic import Field

from game.content.schema.fields import Line, Needs, Prose, StoryId, Table


class Goal(Table):
    text: Line
    needs: Annotated[Needs, Field(min_length=1)]
    points: Annotated[int, Field(ge=1, le=9)] = 1


class Aim(Table):
    name: Line
    text: Prose
    goal: Annotated[list[Goal], Field(min_length=1, max_length=4)]
    # Told to its holder alone, in this order, as the voyage goes on.
    stories: list[StoryId] = []
    # The officer's epilogue, with at least half of the points and with less.
    achieved: Prose
    missed: Prose


class Epilogue(Table):
    text: Prose
    # Of the ending; with none given, it suits either.
    won: bool | None = None
