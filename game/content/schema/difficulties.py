"""How hard a campaign is. Each figure adjusts a rule, so a mod's own rules keep their effect."""

from typing import Annotated

from pydantic import Field

from game.content.schema.fields import Count, Line, Prose, Rating, Table
from game.content.schema.stories import Outcome


class Difficulty(Table):
    """How hard a campaign is. Each figure adjusts a rule, so a mod's own keep their effect."""

    name: Line
    """As the player picks it."""
    text: Prose
    """What it changes."""
    time_percent: Annotated[int, Field(ge=10, le=1000)] = 100
    """Of the days that the ambition allows."""
    echoes: Count = 0
    """Added to the first purse."""
    fate_points: Rating = 0
    """Added to the fate points that each officer recovers at a time."""
    stories: Rating = 0
    """Added to the opposition in every story."""
    foes: Rating = 0
    """Added to every skill of every foe."""
    weariness: Rating = 0
    """Added to `weary_most`, the highest that the least Terror rises to."""
    way_back_percent: Annotated[int, Field(ge=0, le=100)] = 0
    """The share of the time allowed that each going back costs, besides its price."""
    way_back: Outcome | None = None
    """With this, a lost ship can go back to her last port, and this is the price."""
