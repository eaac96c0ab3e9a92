"""What goes on in the world besides stories: factions, commissions, news, roamers and legacies."""

from typing import Annotated, Literal, Self

from game.content.schema.fields import (
    AnyCase,
    FactionId,
    FoeId,
    GoodId,
    Line,
    Needs,
    PortId,
    Positive,
    Prose,
    Rating,
    RegionId,
    StoryId,
    Table,
    whole_table_rule,
)
from game.content.schema.stories import Outcome


class Faction(Table):
    name: Line
    text: Prose


class Commission(Table):
    title: Line
    text: Prose
    at: PortId
    to: PortId
    faction: FactionId | None = None
    needs: Needs = []
    errand: Line
    delivered: Outcome

    @whole_table_rule
    def _goes_somewhere(self) -> Self:
        if self.at == self.to:
            raise ValueError('a commission\'s "to" is another port than its "at"')
        return self


class News(Table):
    text: Prose
    port: PortId
    good: GoodId
    price: Rating
    days: Positive
    needs: Needs = []


class Roamer(Table):
    name: Line
    text: Prose
    # With none listed, it roams anywhere that has regions.
    regions: list[RegionId] = []
    needs: Needs = []
    hunts: bool = False
    foe: FoeId | None = None
    story: StoryId | None = None

    @whole_table_rule
    def _can_be_met(self) -> Self:
        if (self.foe is None) == (self.story is None):
            raise ValueError('a roamer has either a "foe" or a "story"')
        return self


class Legacy(Table):
    name: Line
    text: Line
    needs: Needs = []
    keeps: Annotated[
        Literal["ship", "fittings", "officer", "favour", "crew"], AnyCase
    ] | None = None
    result: Outcome
