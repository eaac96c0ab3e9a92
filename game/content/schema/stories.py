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
    """A story that comes due further on."""

    story: StoryId
    """It takes the place of a league's draw."""
    leagues: Positive
    """How many leagues from now."""


class Note(Table):
    """An open matter in the journal. A later note with the same id takes its place."""

    id: Word
    """Your own name for the matter, which `settles` closes."""
    text: Line
    """Its next step."""
    at: PortId | None = None
    """The port that it marks on the chart."""
    days: Positive | None = None
    """After so many it lapses."""
    late: StoryId | None = None
    """The story that is queued if it lapses."""


class Outcome(Table):
    """What comes of something, played in the order of these keys."""

    text: Prose
    """What happens."""
    effects: Effects = []
    """Changes to named numbers, like `"terror += 1"`. They stop at a number's limits, and cargo
    that does not fit asks what to jettison."""
    aspect: AspectSpec | None = None
    """The ship earns it. If she has all that she can hold, it replaces the oldest."""
    reveal: PortId | None = None
    """Marks a port on the chart. The way there must still be found."""
    later: Later | None = None
    """Queues a story for a later league."""
    note: Note | None = None
    """Opens a matter in the journal, or moves one on."""
    settles: Word | None = None
    """Closes the note with that id."""
    recruit: OfficerId | None = None
    """That officer joins, and whoever had the post goes ashore."""
    wound: Count = 0
    """Shifts of harm to `{officer}`."""
    harm: Count = 0
    """Shifts of harm to the ship. Unlike `"hull -= 1"`, this can break stations and sink her."""
    tow: bool = False
    """Takes the ship to the nearest visited port that sells fuel."""
    milestone: bool = False
    """Lets an officer advance."""
    ending: EndingId | None = None
    """Ends the campaign."""
    fight: FoeId | None = None
    """Starts a fight with that foe. It cannot be slipped if it comes of a compel, or in port."""
    no_quarter: bool = False
    """That fight cannot be slipped, conceded or settled quickly: the ship wins, runs or sinks."""
    goto: StoryId | None = None
    """The story that follows at once; after a fight, only if it was won."""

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
    """A roll of four Fate dice and a skill."""

    skill: Annotated[Skill, AnyCase]
    """`iron`, `veils` and `hearts` are the ship's. Any other is rolled by the best aboard."""
    against: Rating | None = None
    """The number to tie or beat. It can be left out only with `gather`."""
    gather: GoodId | None = None
    """Success adds one unit of this good, and style two. `against` defaults to its baseline."""
    tags: list[Word] = []
    """Aspects, stunts and goods with one of these can help. `bribe` lets money be spent."""
    teamwork: bool = False
    """The other officers help."""

    @whole_table_rule
    def _has_opposition(self) -> Self:
        if self.against is None and self.gather is None:
            raise ValueError("a check needs a number to beat, like against = 3")
        return self


class Choice(Table):
    """One thing that the player can do: a sure `result`, or a roll with `success` and `failure`."""

    label: Line
    """What the player picks."""
    needs: Needs = []
    """Unless all hold, it is shown locked. So is a `result` that spends money or cargo that is not
    there."""
    locked: Line | None = None
    """Why it is locked, in your own words. Worth writing when it tests a flag."""
    hidden: bool = False
    """While its needs fail it is not shown at all."""
    result: Outcome | None = None
    """What comes of a choice with no roll."""
    check: Check | None = None
    """One roll."""
    contest: Check | None = None
    """In place of `check`: opposed rolls, until one side has three victories."""
    challenge: Annotated[list[Check], Field(min_length=2, max_length=5)] | None = None
    """In place of `check`: a roll each on several skills. Most of them done is a success."""
    success: Outcome | None = None
    """The roll is made."""
    failure: Outcome | None = None
    """The roll is missed."""
    tie: Outcome | None = None
    """In place of `success`, on a tie."""
    style: Outcome | None = None
    """In place of `success`, when it is made by 3 or more."""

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
    """A tag of a trouble, the ship's or an officer's."""
    text: Prose
    """What the trouble would do. It may name `{aspect}` and `{officer}`."""
    accept: Outcome
    """What comes of it, for a fate point. Refusing costs one."""


class Recall(Table):
    """A passage that remembers earlier play."""

    needs: Needs
    """All must hold."""
    text: Prose
    """Added to the story's."""


class Story(Table):
    """A scene with choices: at zee, in a port, or reached from another."""

    title: Line
    """Its heading."""
    text: Prose
    """The scene."""
    where: Word | None = None
    """`"zee"`, or a port's id. Leave it out of a story that something else leads to, such as a
    `goto`."""
    side: Annotated[Side, AnyCase] | None = None
    """At zee: `internal` happens aboard, and `external` comes from outside."""
    tier: Annotated[int, Field(ge=1, le=4)] | None = None
    """At zee: how rare and grave it is. 1 is the commonest."""
    needs: Needs = []
    """All must hold for it to be dealt or offered."""
    repeat: bool | None = None
    """A zee story returns when its pile is spent, unless this is `false`. A port's is played once,
    or once a visit if this is `true`; a choice whose result is only text does not use up the
    visit."""
    arrival: bool = False
    """At a port: it is played on docking, and not offered. One is played at each call."""
    recall: list[Recall] = []
    """The first whose needs hold is added to the text."""
    post: Annotated[Post, AnyCase] = "captain"
    """Whose decision it is. Left out, with several players, it goes to whoever's turn it is."""
    compel: Compel | None = None
    """How a trouble may take over."""
    choice: Annotated[list[Choice], Field(min_length=1)]
    """What can be done."""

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
    """A few words with no choice, for the lesser side of a league's dice."""

    side: Annotated[Side, AnyCase]
    """`internal` happens aboard, and `external` comes from outside."""
    text: Prose
    """What is seen or heard."""
    needs: Needs = []
    """All must hold for it to be dealt."""
    effects: Effects = []
    """Changes to named numbers."""


class Complication(Table):
    """Trouble that a player may invite, for a fate point."""

    label: Line
    """What the player picks."""
    tag: Word
    """It is offered while a trouble aboard has this tag."""
    result: Outcome
    """What comes of it."""


class Step(Table):
    """One stage of an ambition."""

    text: Line
    """What to do, as the journal puts it."""
    at: PortId | None = None
    """The port where it is done. Left out, it is home."""
    needs: Needs = []
    """All must hold for its story to be played."""
    story: StoryId
    """It moves on with the effect `"ambition += 1"`. The last step's has an `ending`."""


class Ambition(Table):
    """What a campaign is played to win. The first that suits the chart is the usual one."""

    name: Line
    """Shown when it is picked, and in the journal."""
    text: Prose
    """Told as the campaign begins."""
    days: Positive
    """The time allowed."""
    too_late: EndingId
    """The ending when that runs out."""
    length: Annotated[Literal["full", "short"], AnyCase] = "full"
    """`short` is for `--length short`."""
    step: Annotated[list[Step], Field(min_length=1)]
    """Its stages, in order."""


class Ending(Table):
    """How a campaign closes."""

    title: Line
    """Its heading."""
    text: Prose
    """The last page."""
    won: bool = False
    """It is a victory."""
