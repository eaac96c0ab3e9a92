"""Massive things, and the Calamities that they cause."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field
from rich.cells import cell_len

from game.content.schema.fields import (
    AnyCase,
    CalamityId,
    Count,
    DeckId,
    FoeId,
    GoodId,
    HullId,
    Line,
    Needs,
    OfficerSkill,
    Positive,
    Prose,
    Rating,
    Scale,
    ShipSkill,
    StationId,
    Table,
    Trait,
    Word,
    whole_table_rule,
)
from game.content.schema.ships import Slots
from game.content.schema.stories import Outcome
from game.content.text import printable

Harms = Literal["hull", "crew", "terror"]
Deed = Literal[
    "attack",
    "board",
    "call",
    "climb",
    "dive",
    "grip",
    "hide",
    "leave",
    "mend",
    "shake",
    "surrender",
    "tail",
    "ward",
    "wind-up",
]
Rank = Literal["lesser", "serious", "dire"]

PORTRAIT_WIDTH, PORTRAIT_HEIGHT = 34, 8
MOST_FOES = 4


def _portrait(drawn: str) -> str:
    rows = [printable(row).rstrip() for row in drawn.expandtabs().split("\n")]
    picture = "\n".join(rows).strip("\n")
    if picture.count("\n") >= PORTRAIT_HEIGHT or max(map(cell_len, rows)) > PORTRAIT_WIDTH:
        raise ValueError(f"it can be at most {PORTRAIT_WIDTH} columns by {PORTRAIT_HEIGHT} rows")
    return picture


class Move(Table):
    """A foe makes the first of its moves whose needs hold and whose skill is still unused."""

    label: Line
    does: Annotated[Deed, AnyCase] = "attack"
    skill: Word
    needs: Needs = []
    against: Annotated[ShipSkill, AnyCase] = "veils"
    harms: Annotated[Harms, AnyCase] = "hull"
    weapon: Count = 0
    recoil: Count = 0
    free: bool = False
    once: bool = False
    # Not shown in advance until the Lookout has read the foe.
    secret: bool = False
    # It uses up the foe's wind-up.
    releases: bool = False
    mends: Positive = 1
    calls: FoeId | None = None
    calamities: Annotated[list[CalamityId], Field(min_length=1)] | None = None
    # Played as well, if the attack does harm.
    hit: Outcome | None = None

    @whole_table_rule
    def _knows_whom_to_call(self) -> Self:
        if (self.does == "call") != (self.calls is not None):
            raise ValueError('does = "call" and calls = "FOE" go together')
        return self


class Gather(Table):
    good: GoodId
    against: Word
    skill: Annotated[ShipSkill, AnyCase] = "hearts"


class Guard(Table):
    """What a foe has against one way of attacking it."""

    name: Line
    against: Annotated[list[Word], Field(min_length=1)]
    needs: Needs = []
    armor: Rating = 0
    reprisal: Outcome | None = None


class Weakness(Table):
    name: Line
    when: Annotated[list[Word], Field(min_length=1)]
    bonus: Rating = 2


class Ward(Table):
    stability: Rating
    rating: Rating

    @whole_table_rule
    def _is_within_its_rating(self) -> Self:
        if self.stability > self.rating:
            raise ValueError('a ward\'s "stability" cannot be above its "rating"')
        return self


class Parley(Table):
    label: Line
    skill: Annotated[OfficerSkill, AnyCase] = "command"
    against: Rating
    tags: list[Word] = []
    victories: Annotated[int, Field(ge=1, le=9)] = 2
    result: Outcome


class Prize(Table):
    loot: Outcome
    ransom: Count
    hull: HullId | None = None


class Leader(Table):
    name: Line
    combat: Rating


class Foe(Table):
    name: Line
    aspect: Line
    text: Prose
    manner: Line
    lore: Prose = ""
    portrait: Annotated[str, AfterValidator(_portrait)] = ""
    rank: Annotated[Rank, AnyCase] = "lesser"
    scale: Scale
    skills: dict[Word, Rating]
    weapon: Count = 0
    armor: Count = 0
    slots: Slots = []
    actions: Annotated[int, Field(ge=1, le=4)] = 1
    zones: Annotated[list[Line], Field(min_length=2)]
    # The skill that each zone drives, and that is lost when the zone is broken.
    drives: dict[Line, Word] = {}
    calamities: Annotated[list[CalamityId], Field(min_length=1)]
    # A foe that is gathered from is a place: it has no gauge, and shot is wasted on it.
    gather: Gather | None = None
    boats: Annotated[int, Field(ge=1, le=9)] = 1
    swarm: bool = False
    escort: Annotated[list[FoeId], Field(max_length=MOST_FOES - 1)] = []
    ward: Ward | None = None
    # A foe with a crew is boarded deck by deck, and can be taken.
    crew: Annotated[int, Field(ge=0, le=10_000)] = 0
    leader: Leader | None = None
    deck: DeckId | None = None
    prize: Prize | None = None
    parley: Parley | None = None
    weakness: Weakness | None = None
    guard: list[Guard] = []
    trait: list[Trait] = []
    move: Annotated[list[Move], Field(min_length=1)]
    won: Outcome
    fled: Outcome
    conceded: Outcome
    left: Outcome | None = None

    @whole_table_rule
    def _uses_its_own_skills(self) -> Self:
        used = [*(move.skill for move in self.move), *self.drives.values()]
        used += [self.gather.against] if self.gather else ["veils", "mirrors"]
        used += ["hearts"] if self.crew else []
        if missing := [skill for skill in used if skill not in self.skills]:
            raise ValueError(f'this foe needs the skill "{missing[0]}"; add it to "skills"')
        if strangers := [zone for zone in self.drives if zone not in self.zones]:
            raise ValueError(f'"{strangers[0]}" is in "drives"; add it to "zones"')
        return self

    @whole_table_rule
    def _has_what_its_moves_need(self) -> Self:
        deeds = {move.does for move in self.move}
        if "leave" in deeds and self.left is None:
            raise ValueError('a foe that can leave needs a "left" outcome')
        for deed, key in (("board", "crew"), ("surrender", "prize"), ("ward", "ward")):
            if deed in deeds and not getattr(self, key):
                raise ValueError(f'a foe with a move that does "{deed}" needs "{key}"')
        if self.gather and (self.escort or not deeds <= {"attack", "wind-up", "leave", "climb"}):
            raise ValueError("a place has no escort, and can only attack, wind up or leave")
        return self

    @property
    def mid_fight_outcomes(self) -> list[tuple[tuple[str | int, ...], Outcome]]:
        """Each with the path of its key."""
        hits = [(("move", n, "hit"), move.hit) for n, move in enumerate(self.move)]
        reprisals = [(("guard", n, "reprisal"), g.reprisal) for n, g in enumerate(self.guard)]
        return [(path, outcome) for path, outcome in (*hits, *reprisals) if outcome]


class Calamity(Table):
    name: Line
    # Said when it strikes.
    text: Prose = ""
    skills: Annotated[list[Annotated[OfficerSkill, AnyCase]], Field(min_length=1)]
    stations: list[StationId] = []
    # An attack on everyone in the zone, when it strikes.
    wounds: Count = 0
    overboard: Count = 0
    # Rolls with these tags suffer by its step, wherever they are made.
    hinders: list[Word] = []
    # An enemy aboard, who fights back.
    enemy: bool = False
    # At its worst it takes an adjoining zone as well.
    spreads: bool = False
    # Played each round once it is at its worst. With none, it strikes and is over.
    worst: Outcome | None = None

    @property
    def mid_fight_outcomes(self) -> list[tuple[tuple[str | int, ...], Outcome]]:
        return [(("worst",), self.worst)] if self.worst else []
