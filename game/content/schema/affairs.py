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
    """A power that keeps count of its favour, as `favour.ID`."""

    name: Line
    """As the journal shows it."""
    text: Prose
    """What it wants."""


class Commission(Table):
    """An errand between two ports, done once. The fee and deadline come from the distance."""

    title: Line
    """Its heading."""
    text: Prose
    """The offer."""
    at: PortId
    """Where it is offered."""
    to: PortId
    """Where it is delivered."""
    faction: FactionId | None = None
    """Whose favour is lost if it lapses."""
    needs: Needs = []
    """All must hold for it to be offered."""
    errand: Line
    """Its line in the journal."""
    delivered: Outcome
    """Played on delivery. The cargo and money that it spends must be aboard."""

    @whole_table_rule
    def _goes_somewhere(self) -> Self:
        if self.at == self.to:
            raise ValueError('a commission\'s "to" is another port than its "at"')
        return self


class News(Table):
    """A shortage or a glut, heard of in another port."""

    text: Prose
    """What is said."""
    port: PortId
    """Where the price changes."""
    good: GoodId
    """It must be in that port's market."""
    price: Rating
    """The change. Above 0 is a shortage."""
    days: Positive
    """How long it lasts."""
    needs: Needs = []
    """All must hold for it to be heard."""


class Roamer(Table):
    """Something that comes in sight and moves on the chart."""

    name: Line
    """As the chart shows it, without "the"."""
    text: Prose
    """Said when it is sighted."""
    regions: list[RegionId] = []
    """Where it roams. With none listed, it is anywhere."""
    needs: Needs = []
    """All must hold for it to appear."""
    hunts: bool = False
    """It makes for the ship."""
    foe: FoeId | None = None
    """Meeting it is this fight."""
    story: StoryId | None = None
    """Or else, meeting it is this story."""

    @whole_table_rule
    def _can_be_met(self) -> Self:
        if (self.foe is None) == (self.story is None):
            raise ValueError('a roamer has either a "foe" or a "story"')
        return self


class Legacy(Table):
    """What an heir may have from the last captain."""

    name: Line
    """What the player picks."""
    text: Line
    """What it gives."""
    needs: Needs = []
    """All must have held for the last captain."""
    keeps: Annotated[
        Literal["ship", "fittings", "officer", "favour", "crew"], AnyCase
    ] | None = None
    """What passes to the heir."""
    result: Outcome
    """Played as the heir begins."""
