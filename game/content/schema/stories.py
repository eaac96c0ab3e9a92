"""Stories, and the outcomes that they share with foes, Calamities and the rules."""

from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    AspectSpec,
    Count,
    Effects,
    EndingId,
    FoeId,
    GoodId,
    Line,
    Needs,
    OfficerId,
    PortId,
    Positive,
    Post,
    Prose,
    Rating,
    Side,
    Skill,
    StoryId,
    Table,
    Word,
    whole_table_rule,
)
from game.fate.actions import Result

ZEE = "zee"


class Later(Table):
    story: StoryId
    leagues: Positive


class Note(Table):
    """An open matter in the journal. A later note with the same id takes its place."""

    id: Word
    text: Line
    at: PortId | None = None
    days: Positive | None = None
    late: StoryId | None = None


class Outcome(Table):
    """What comes of something, played in the order of these keys."""

    text: Prose
    effects: Effects = []
    aspect: AspectSpec | None = None
    reveal: PortId | None = None
    later: Later | None = None
    note: Note | None = None
    settles: Word | None = None
    recruit: OfficerId | None = None
    wound: Count = 0
    harm: Count = 0
    tow: bool = False
    milestone: bool = False
    ending: EndingId | None = None
    fight: FoeId | None = None
    goto: StoryId | None = None

    @property
    def is_only_words(self) -> bool:
        return not any(value for key, value in self if key != "text")

    @property
    def costs(self) -> dict[str, int]:
        """The money and cargo that must be there for it to be chosen."""
        spent: dict[str, int] = {}
        for effect in self.effects:
            if effect.name == "echoes" or effect.name.startswith("cargo."):
                spent[effect.name] = spent.get(effect.name, 0) - min(effect.change, 0)
        return {name: amount for name, amount in spent.items() if amount}

    def leads_to_fight(self, stories: Mapping[str, "Story"]) -> bool:
        """At once, or by any run of `goto`s."""
        ahead, seen = [self], set()
        while ahead:
            outcome = ahead.pop()
            if outcome.fight:
                return True
            if outcome.goto and outcome.goto in stories and outcome.goto not in seen:
                seen.add(outcome.goto)
                ahead += stories[outcome.goto].outcomes
        return False


class Check(Table):
    skill: Annotated[Skill, AnyCase]
    against: Rating | None = None
    gather: GoodId | None = None
    tags: list[Word] = []
    teamwork: bool = False

    @whole_table_rule
    def _has_opposition(self) -> Self:
        if self.against is None and self.gather is None:
            raise ValueError("a check needs a number to beat, like against = 3")
        return self


class Choice(Table):
    label: Line
    needs: Needs = []
    locked: Line | None = None
    # While its needs fail it is not shown at all.
    hidden: bool = False
    result: Outcome | None = None
    check: Check | None = None
    contest: Check | None = None
    challenge: Annotated[list[Check], Field(min_length=2, max_length=5)] | None = None
    success: Outcome | None = None
    failure: Outcome | None = None
    tie: Outcome | None = None
    style: Outcome | None = None

    @whole_table_rule
    def _is_certain_or_rolled(self) -> Self:
        ways = [way for way in (self.check, self.contest, self.challenge) if way]
        rolled = ways or self.success or self.failure or self.tie or self.style
        if self.result and rolled:
            raise ValueError('a choice has either "result" or a "check", not both')
        if not (self.result or (ways and self.success and self.failure)):
            raise ValueError('a choice needs "result", or "check" with "success" and "failure"')
        if len(ways) > 1:
            raise ValueError('a choice has only one of "check", "contest" and "challenge"')
        series = self.challenge or ([self.contest] if self.contest else [])
        if any(check.gather for check in series):
            raise ValueError('only a plain "check" can gather')
        if len({check.skill for check in series}) < len(series):
            raise ValueError("each check of a challenge needs a different skill")
        return self

    @property
    def costs(self) -> dict[str, int]:
        return self.result.costs if self.result else {}

    def outcome(self, result: Result) -> Outcome:
        special = {"fail": self.failure, "tie": self.tie, "style": self.style}.get(result)
        found = special or self.success or self.result
        assert found is not None
        return found

    @property
    def outcomes(self) -> list[Outcome]:
        every = (self.result, self.success, self.failure, self.tie, self.style)
        return [outcome for outcome in every if outcome]


class Compel(Table):
    """Offered before the choices, if a trouble aboard has the tag. Accepting replaces them."""

    tag: Word
    text: Prose
    accept: Outcome


class Recall(Table):
    needs: Needs
    text: Prose


class Story(Table):
    title: Line
    text: Prose
    where: Word | None = None
    side: Annotated[Side, AnyCase] | None = None
    tier: Annotated[int, Field(ge=1, le=4)] | None = None
    needs: Needs = []
    repeat: bool | None = None
    # At a port: it is played on docking, and not offered.
    arrival: bool = False
    # The first whose needs hold is added to the text.
    recall: list[Recall] = []
    post: Annotated[Post, AnyCase] = "captain"
    compel: Compel | None = None
    choice: Annotated[list[Choice], Field(min_length=1)]

    @whole_table_rule
    def _has_a_pile_at_zee(self) -> Self:
        if self.where == ZEE and not (self.side and self.tier):
            raise ValueError('a zee story needs "side" (internal or external) and "tier" (1 to 4)')
        if self.where != ZEE and (self.side or self.tier):
            mend = 'add where = "zee"'
            if self.where:
                mend = f'remove them, or change "where" from "{self.where}" to "zee"'
            raise ValueError(f'"side" and "tier" belong to zee stories; {mend}')
        if self.arrival and self.where in (None, ZEE):
            raise ValueError('"arrival" belongs to a story whose "where" is a port')
        return self

    @property
    def repeats(self) -> bool:
        return self.where == ZEE if self.repeat is None else self.repeat

    @property
    def outcomes(self) -> list[Outcome]:
        outcomes = [outcome for choice in self.choice for outcome in choice.outcomes]
        return outcomes + ([self.compel.accept] if self.compel else [])

    @property
    def reveals(self) -> list[str]:
        """The ports that it sends the player to."""
        notes = [outcome.note.at for outcome in self.outcomes if outcome.note]
        return [port for port in (*(each.reveal for each in self.outcomes), *notes) if port]


class Vignette(Table):
    side: Annotated[Side, AnyCase]
    text: Prose
    needs: Needs = []
    effects: Effects = []


class Complication(Table):
    """Trouble that a player may invite, for a fate point."""

    label: Line
    tag: Word
    result: Outcome


class Step(Table):
    text: Line
    at: PortId | None = None
    needs: Needs = []
    story: StoryId


class Ambition(Table):
    name: Line
    text: Prose
    days: Positive
    too_late: EndingId
    length: Annotated[Literal["full", "short"], AnyCase] = "full"
    step: Annotated[list[Step], Field(min_length=1)]


class Ending(Table):
    title: Line
    text: Prose
    won: bool = False
