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
    """It follows the foe's name: "The Giant Crab *swings a claw*"."""
    does: Annotated[Deed, AnyCase] = "attack"
    """What kind of move it is. One that could do nothing is skipped."""
    skill: Word
    """One of the foe's `skills`."""
    needs: Needs = []
    """All must hold."""
    against: Annotated[ShipSkill, AnyCase] = "veils"
    """The ship's skill that meets it."""
    harms: Annotated[Harms, AnyCase] = "hull"
    """What an attack hurts."""
    weapon: Count = 0
    """Added to the foe's own."""
    recoil: Count = 0
    """Harm to the foe itself, on a hit."""
    free: bool = False
    """It costs no action, and does not use up the skill."""
    once: bool = False
    """It is made once a fight."""
    secret: bool = False
    """It is not shown in advance until the Lookout has read the foe."""
    releases: bool = False
    """It uses up the foe's wind-up."""
    mends: Positive = 1
    """The hull boxes that a `mend` clears."""
    calls: FoeId | None = None
    """The foe that a `call` brings."""
    calamities: Annotated[list[CalamityId], Field(min_length=1)] | None = None
    """In place of the foe's usual ones."""
    hit: Outcome | None = None
    """Played as well, if the attack does harm. It cannot lead to another fight."""

    @whole_table_rule
    def _knows_whom_to_call(self) -> Self:
        if (self.does == "call") != (self.calls is not None):
            raise ValueError('does = "call" and calls = "FOE" go together')
        return self


class Gather(Table):
    """What can be taken from a place. Each unit fills one of its boxes."""

    good: GoodId
    """What is taken."""
    against: Word
    """The place's skill that resists."""
    skill: Annotated[ShipSkill, AnyCase] = "hearts"
    """The ship's skill that is rolled."""


class Guard(Table):
    """What a foe has against one way of attacking it."""

    name: Line
    """As the player is told of it."""
    against: Annotated[list[Word], Field(min_length=1)]
    """The tags of the attacks that it meets."""
    needs: Needs = []
    """All must hold for it to count."""
    armor: Rating = 0
    """Added to the foe's. Below 0 is a soft spot."""
    reprisal: Outcome | None = None
    """Played after each such attack. It cannot lead to another fight."""


class Weakness(Table):
    """What the Lookout finds by reading a foe."""

    name: Line
    """As the player is told of it."""
    when: Annotated[list[Word], Field(min_length=1)]
    """The tags of the rolls that it helps."""
    bonus: Rating = 2
    """Added to them."""


class Ward(Table):
    """A shield, which takes the place of a defence of the hull."""

    stability: Rating
    """An attack under this does no harm."""
    rating: Rating
    """An attack up to this does 1, and one over it breaks the ward."""

    @whole_table_rule
    def _is_within_its_rating(self) -> Self:
        if self.stability > self.rating:
            raise ValueError('a ward\'s "stability" cannot be above its "rating"')
        return self


class Parley(Table):
    """Talking a foe down from the Bridge. Hurting it loses every victory so far."""

    label: Line
    """What the order is called."""
    skill: Annotated[OfficerSkill, AnyCase] = "command"
    """What is rolled."""
    against: Rating
    """The opposition."""
    tags: list[Word] = []
    """Aspects, stunts and goods with one of these can help."""
    victories: Annotated[int, Field(ge=1, le=9)] = 2
    """How many end the fight. A success is one, and style two."""
    result: Outcome
    """Played in place of `won`."""


class Prize(Table):
    """The choice, in place of `won`, when a foe is taken by boarding or surrenders."""

    loot: Outcome
    """What comes of looting her."""
    ransom: Count
    """What is paid to have her back."""
    hull: HullId | None = None
    """With this, she can be kept in place of your own ship."""


class Leader(Table):
    """Who leads a foe's crew in a boarding."""

    name: Line
    """As the player is told of them."""
    combat: Rating
    """Their skill, in a group or a duel."""


class Foe(Table):
    """A ship, a great beast or a dangerous place."""

    name: Line
    """Without "the"."""
    aspect: Line
    """A phrase that sums it up."""
    text: Prose
    """Said when it appears."""
    manner: Line
    """Always on the screen: what it does, and a hint of the answer."""
    lore: Prose = ""
    """Its page in the bestiary, once it has been beaten."""
    portrait: Annotated[str, AfterValidator(_portrait)] = ""
    """Text art, up to 34 columns by 8 rows. Between `'''`, a backslash is only a backslash."""
    rank: Annotated[Rank, AnyCase] = "lesser"
    """The first win over one above `lesser` is a milestone."""
    scale: Scale
    """Its size. It has 3 + scale hull boxes, and at least 1."""
    skills: dict[Word, Rating]
    """Any names. `veils` defends it and `mirrors` sees for it; `hearts`, which a crew needs, meets
    yours."""
    weapon: Count = 0
    """Added to the harm that it does."""
    armor: Count = 0
    """Taken from the harm that it suffers."""
    slots: Slots = []
    """Each takes that much harm beyond its boxes, by breaking a zone."""
    actions: Annotated[int, Field(ge=1, le=4)] = 1
    """Its moves in a round, each with a different skill."""
    zones: Annotated[list[Line], Field(min_length=2)]
    """The names of its parts."""
    drives: dict[Line, Word] = {}
    """The skill that each zone drives. Mild damage halves it, and worse stops its moves."""
    calamities: Annotated[list[CalamityId], Field(min_length=1)]
    """What its attacks leave aboard."""
    gather: Gather | None = None
    """Makes it a place: it has no gauge, and shot is wasted on it."""
    boats: Annotated[int, Field(ge=1, le=9)] = 1
    """Above 1 it is a flight: each boat has the boxes of its scale, and a hit sinks at most one."""
    swarm: bool = False
    """Shot, ram and an officer's blow do at most 1 harm, and the Guns can thin it."""
    escort: Annotated[list[FoeId], Field(max_length=MOST_FOES - 1)] = []
    """Other foes that come with it. Their own escorts stay at home."""
    ward: Ward | None = None
    """It is up from the start."""
    crew: Annotated[int, Field(ge=0, le=10_000)] = 0
    """With hands aboard, it is boarded deck by deck."""
    leader: Leader | None = None
    """Who leads them."""
    deck: DeckId | None = None
    """Where they fight. Left out, it is like your own."""
    prize: Prize | None = None
    """What can be done with it once it is taken."""
    parley: Parley | None = None
    """How it can be talked down."""
    weakness: Weakness | None = None
    """Left out, reading it gives a small bonus to every attack."""
    guard: list[Guard] = []
    """What it has against particular attacks."""
    trait: list[Trait] = []
    """Bonuses to its own rolls."""
    move: Annotated[list[Move], Field(min_length=1)]
    """What it does, in order of preference."""
    won: Outcome
    """Played for each foe that is sunk."""
    fled: Outcome
    """You get away. Like `conceded` and `left`, it is played only for the first foe."""
    conceded: Outcome
    """You give in, or lose the ship to boarders, or lose a quick fight."""
    left: Outcome | None = None
    """It goes away. A foe that can `leave` needs this."""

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
    """Trouble that an attack leaves in one zone of the ship, and that worsens each round."""

    name: Line
    """Thirteen letters fit on the deck plan."""
    text: Prose = ""
    """Said when it strikes."""
    skills: Annotated[list[Annotated[OfficerSkill, AnyCase]], Field(min_length=1)]
    """Any of these clears it."""
    stations: list[StationId] = []
    """Where it can strike. With none listed, it is anywhere."""
    wounds: Count = 0
    """Harm to each officer in the zone, when it strikes."""
    overboard: Count = 0
    """Hands knocked into the water, when it strikes."""
    hinders: list[Word] = []
    """Rolls with these tags suffer by its step, anywhere aboard."""
    enemy: bool = False
    """It fights back: failing to clear it wounds."""
    spreads: bool = False
    """At its worst it takes an adjoining zone as well."""
    worst: Outcome | None = None
    """Played each round at its worst; it cannot lead to a fight. Left out, it strikes and is
    over."""

    @property
    def mid_fight_outcomes(self) -> list[tuple[tuple[str | int, ...], Outcome]]:
        return [(("worst",), self.worst)] if self.worst else []
