"""The numbers that can be tuned, as `[rules.SECTION]` tables."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field

from game.content.schema.fields import (
    AnyCase,
    AspectSpec,
    Bounds,
    ChartId,
    Count,
    EndingId,
    GoodId,
    HullId,
    Line,
    Names,
    OfficerId,
    Positive,
    Rating,
    StationId,
    StoryId,
    Table,
    TerrainId,
    Word,
    whole_table_rule,
)
from game.content.schema.foes import Rank
from game.content.schema.stories import Outcome


class StartRules(Table):
    """What a new captain has."""

    chart: ChartId
    """The chart, unless the player picks another."""
    hull: HullId
    """The first ship's design."""
    ship: Line
    """Her name, unless the player gives another."""
    concept: AspectSpec
    """The aspect that sums her up."""
    trouble: AspectSpec
    """The aspect that stories compel."""
    skills: Annotated[list[Rating], Field(min_length=3, max_length=3)]
    """Shared out over Iron, Veils and Hearts, in the order that the player picks."""
    officers: Annotated[list[OfficerId], Field(min_length=1)]
    """The first officers, the captain first."""
    echoes: Count
    """The first purse."""
    crew: Positive
    """The hands aboard."""
    competence: Rating
    """Their skill."""
    cargo: dict[GoodId, Count]
    """The units of each good in the hold."""
    difficulty: Annotated[Word, Names("difficulty")] = "standard"
    """The difficulty, unless the player picks another."""


class FateRules(Table):
    """Invokes, aspects and stress."""

    invokes_a_roll: Positive
    """The most that one roll takes."""
    invokes_an_aspect: Positive
    """The most free invokes that one aspect holds."""
    earned_aspects: Positive
    """The most that the ship keeps from stories."""
    stress: Positive
    """An officer's stress boxes."""
    bribe: Positive
    """The money that makes one invoke, on a roll tagged `bribe`."""
    recovered: Count = 3
    """The fate points that an officer gets back, up to 3, at home and at each ambition step."""


class VoyageRules(Table):
    """What a league costs, and how far can be seen."""

    food: GoodId
    """The good that is eaten."""
    fuel: GoodId
    """The good that is burnt."""
    food_a_league: Count
    """Units eaten."""
    fuel_a_league: Count
    """Units burnt."""
    days_a_league: Positive
    """Days gone."""
    open_water: TerrainId
    """What ports stand in, and what islands are stamped into."""
    home_waters: Count
    """Ports within so many leagues of home are charted from the start."""
    lamp: Annotated[int, Field(ge=1, le=50)]
    """The tiles that can be seen with the lamp lit."""
    doused_lamp: Annotated[int, Field(ge=1, le=50)]
    """The tiles that can be seen with it doused."""
    opposition: Rating
    """Of a journey's Navigation check, before distance and hazards."""
    leagues_a_step: Positive
    """That check is 1 harder for every so many leagues."""
    tie: Outcome
    """Played when it ties."""
    hunger: Outcome
    """Played for a league with no food."""
    no_fuel: StoryId
    """Played when a league's fuel is not there."""
    scout_reach: Count
    """The leagues within which the scout finds a port."""
    roamer_odds: Positive
    """A roamer comes in sight in one league of so many."""

    @whole_table_rule
    def _has_two_stores(self) -> Self:
        if self.food == self.fuel:
            raise ValueError('"food" and "fuel" are two goods; to do without one, use 0 a league')
        return self


class Dread(AspectSpec):
    """An aspect that the ship has while Terror is high."""

    at: Positive
    """The Terror at which it comes."""


class TerrorRules(Table):
    """How Terror rises and falls."""

    most: Positive
    """At this the crew mutinies."""
    dark_league: Count
    """Gained in a league begun far from any light."""
    doused_league: Count
    """Gained in a league with the lamp doused."""
    light_reaches: Annotated[int, Field(ge=0, le=50)]
    """A league is dark unless it begins within so many tiles of a port or lit terrain."""
    port_relief: Count
    """Lost on docking."""
    home_relief: Count
    """Lost on docking at home."""
    aspects: list[Dread]
    """The troubles that it brings."""
    mutiny: StoryId
    """Played when it reaches the most."""
    after_mutiny: Count
    """What it is brought down to then."""
    weary_leagues: Positive = 15
    """After every so many leagues, the least that Terror can be eased to rises by 1."""
    weary_most: Count = 0
    """The highest that this floor goes."""
    weariness: Outcome | None = None
    """Played each time that the floor rises."""

    def aspects_at(self, terror: int) -> list[Dread]:
        return [dread for dread in self.aspects if terror >= dread.at]


class PortRules(Table):
    """Markets, reports, services, news, customs and commissions."""

    pricey_from: Positive
    """A good with this baseline or more is pricey: it is scarcer, and its price strays further."""
    stock: Positive
    """The units of a good that a port has. It will buy as many again."""
    pricey_stock: Positive
    """The same, for a pricey good."""
    refill_days: Positive
    """How long a market takes to recover."""
    first_report: Count
    """Paid at home for the first report on a port."""
    report_a_league: Count
    """Added for each league that the port is from home."""
    report_stale_days: Positive
    """After so long, a port is worth reporting on again."""
    later_report_share: Positive
    """A later report pays one part in so many of the first."""
    hull_box: Count
    """The price of mending one."""
    damage_a_shift: Count
    """The price of mending a station, for each shift."""
    wound_a_shift: Count
    """The price of healing a wound, for each shift."""
    hand: Count
    """The price of hiring one."""
    leave: Count
    """The price of shore leave."""
    leave_relief: Count
    """The Terror that it takes away."""
    news_odds: Positive
    """There is news at one call in so many."""
    news_travels: Count
    """It is of a port within so many leagues."""
    overworked_sales: Positive
    """So many large sales of one good at one port draw rivals."""
    overworked_units: Positive
    """The units that make a sale large."""
    overworked_leagues: Positive
    """The leagues within which those sales count."""
    rivals_cut: Count
    """What rivals take off the price."""
    rivals: list[StoryId]
    """The stories that tell of them."""
    duty_share: Positive
    """Duty is one part in so many of a good's baseline."""
    units_a_step: Positive
    """Hiding goods is 1 harder for every so many units."""
    commissions: Positive
    """The most that can be held at once."""
    commission: Count
    """The fee for one, before distance."""
    commission_a_league: Count
    """Added to the fee for each league."""
    commission_days: Count
    """The time allowed, before distance."""
    commission_days_a_league: Count
    """Added to the time for each league."""
    most_favour: Positive
    """How far favour can go, either way."""


class FightRules(Table):
    """The figures of a fight. Each modifier is added to a roll, so a penalty is below 0."""

    rungs: Annotated[int, Field(ge=2, le=9)]
    """The height of the gauge."""
    opposition: Rating
    """Of an officer's order."""
    no_quarter: Rating = 0
    """Added to every skill of a foe in a fight with no quarter."""
    desperate: Rating
    """For attacking from below, or with a foe on the tail."""
    doused: Rating
    """For seeing a foe first, with the lamp doused."""
    shorthanded: Rating
    """For the ship, with fewer than her least crew."""
    ram_weapon: Count
    """A ram's Weapon."""
    ram_recoil: Count
    """The harm that a ram does to your own ship."""
    powder: GoodId
    """The good that an officer can strike with."""
    powder_weapon: Count
    """Its Weapon."""
    shifts_a_hand: Positive
    """An attack on the crew puts a hand in the water for every so many shifts."""
    shifts_a_terror: Positive
    """An attack on its nerve costs a Terror for every so many."""
    calamity_worst: Positive
    """The step at which a Calamity is at its worst."""
    longest: Positive
    """After so many rounds the two sides drift apart."""
    on_the_run: Rating
    """For preparing at a station just taken."""
    evade: Rating
    """For Veils' defence, while evading."""
    steady: Rating
    """For both sides' shots while she is held steady, and against hers while evading."""
    steam: Rating
    """For the skill that steam is rerouted to."""
    drain: Rating
    """For the skill that it is taken from."""
    tail: Rating
    """For attacking from a tail."""
    ambush: Rating
    """For a hidden foe's attack."""
    held: Rating
    """For the Veils of a foe that a weapon holds."""
    studied: Rating
    """For reading a foe that was read in an earlier fight."""
    plain_weakness: Rating
    """For attacking a foe that has been read and has no `weakness`."""
    breaks_a_grip: Positive
    """The harm that makes a foe let go."""
    spoils_a_wind_up: Positive
    """The harm that clears a foe's wind-up."""


class BoardingRules(Table):
    """Crews fighting deck by deck."""

    objective: StationId
    """Boarders alone here have the ship."""
    units: Positive
    """Your crew is split into so many, unless the foe's would then be over `most_units`."""
    most_units: Positive
    """The most that the foe's is split into."""
    exchanges: Positive
    """The most that a boarding lasts."""
    stride: Positive
    """The doors that a group goes through in one move."""
    weapon: Count
    """The Weapon of every blow."""
    shooting: Rating
    """Added to a shot for each door."""
    rally: Rating
    """The opposition to rallying a hurt unit."""
    saved_a_shift: Positive
    """The fallen hands that each shift of surgery saves."""


class QuickRules(Table):
    """Settling a fight quickly."""

    opposition: Rating
    """Added to the foe's best skill."""
    ranks: dict[Rank, Rating]
    """Added as well, by the foe's rank."""
    harm: Count
    """To the ship, for each exchange lost."""


class Quality(AspectSpec):
    """One grade of hull, and the aspect that it gives."""

    upgrades: Count
    """How many it allows."""
    penalised: Annotated[int, Field(ge=0, le=3)] = 0
    """So many of the ship's skills, the worst first, are at -1."""


class ShipRules(Table):
    """Yards and repairs."""

    qualities: Annotated[list[Quality], Field(min_length=6, max_length=6)]
    """The grades, from quality -1 to +4."""
    great_scale: Rating
    """A ship of this scale or more has the aspect `great_size`."""
    great_size: AspectSpec
    """That aspect."""
    trade_in_share: Positive
    """A yard allows one part in so many of the price, for a hull or anything taken out."""
    drill: Count
    """The price of drilling the crew, for each step above the least competence."""
    competence: Bounds
    """The least and the most that a crew can have."""
    repair_minutes: Annotated[list[Positive], Field(min_length=3, max_length=3)]
    """For a step of mild, moderate and severe damage."""
    repair_skill: Positive
    """The Engineering at which repairs take that long."""
    minutes_a_league: Count
    """What each league spares for repairs."""
    founders_after: Count
    """The leagues that a ship lasts with extreme damage."""


class OfficerRules(Table):
    """Making and advancing officers."""

    pyramid: Annotated[list[Rating], Field(min_length=1, max_length=10)]
    """The skills of an officer of the player's own making, best first."""
    most_skill: Rating
    """The highest that a skill can be raised."""
    most_stunts: Positive
    """The most that one officer can learn."""
    most_helpers: Count
    """The most that teamwork adds."""
    fee: Count
    """The price of making one."""


class GenerationRules(Table):
    """What `--chart random` is made of."""

    land: TerrainId
    """The terrain of its land."""
    land_percent: Annotated[int, Field(ge=1, le=50)]
    """How much of it is land."""
    patches: list[TerrainId]
    """Spread in patches, where a region has no `hazards` of its own."""
    spots: list[TerrainId]
    """Dotted about, a tile at a time."""
    currents: list[TerrainId]
    """Laid in streams."""


class TableRules(Table):
    """Several players at one keyboard."""

    officers: list[OfficerId]
    """For seats beyond the first officers."""
    turn: Positive
    """What is nobody's in particular stays with one seat for so many decisions."""
    ballot: Annotated[int, Field(ge=1, le=8)]
    """The destinations on a ballot."""
    overrule: Outcome
    """Played when the captain overrules a vote."""
    first_confidence: Positive
    """The league from which aims' stories are told."""
    leagues_a_round: Positive
    """Each seat is told one in every so many leagues."""
    understudies: Annotated[list[Line], Field(min_length=1)]
    """Names for those who step into a fallen officer's place."""


class EndingRules(Table):
    """The endings that the rules themselves bring about."""

    sunk: EndingId
    """The ship sinks."""
    no_crew: EndingId
    """The last hand is lost."""
    no_captain: EndingId
    """The captain dies."""
    retired: EndingId
    """The captain retires at home."""
    retire_after: Count
    """The leagues before that is allowed."""


class WordRules(Table):
    """Other words for the game's own. What mods and players write is left as it is."""

    say: dict[Annotated[Line, AnyCase], Line] = {}
    """What to say in place of each whole word or phrase, like `zee = "sea"`. The longest that fits
    is taken, and a capital is kept."""


@dataclass(frozen=True)
class Rules:
    start: StartRules
    fate: FateRules
    voyage: VoyageRules
    terror: TerrorRules
    port: PortRules
    fight: FightRules
    boarding: BoardingRules
    quick: QuickRules
    ships: ShipRules
    officers: OfficerRules
    generation: GenerationRules
    table: TableRules
    endings: EndingRules
    words: WordRules
