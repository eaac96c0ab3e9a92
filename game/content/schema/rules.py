"""The numbers that can be tuned, as `[rules.SECTION]` tables."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.content.schema.fields import (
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
)
from game.content.schema.foes import Rank
from game.content.schema.stories import Outcome


class StartRules(Table):
    chart: ChartId
    hull: HullId
    ship: Line
    concept: AspectSpec
    trouble: AspectSpec
    skills: Annotated[list[Rating], Field(min_length=3, max_length=3)]
    officers: Annotated[list[OfficerId], Field(min_length=1)]
    echoes: Count
    crew: Positive
    competence: Rating
    cargo: dict[GoodId, Count]
    difficulty: Annotated[Word, Names("difficulty")] = "standard"


class FateRules(Table):
    invokes_a_roll: Positive
    invokes_an_aspect: Positive
    earned_aspects: Positive
    stress: Positive
    bribe: Positive
    recovered: Count = 3


class VoyageRules(Table):
    food: GoodId
    fuel: GoodId
    food_a_league: Count
    fuel_a_league: Count
    days_a_league: Positive
    open_water: TerrainId
    home_waters: Count
    lamp: Annotated[int, Field(ge=1, le=50)]
    doused_lamp: Annotated[int, Field(ge=1, le=50)]
    opposition: Rating
    leagues_a_step: Positive
    tie: Outcome
    hunger: Outcome
    no_fuel: StoryId
    scout_reach: Count
    roamer_odds: Positive


class Dread(AspectSpec):
    at: Positive


class TerrorRules(Table):
    most: Positive
    dark_league: Count
    doused_league: Count
    light_reaches: Count
    port_relief: Count
    home_relief: Count
    aspects: list[Dread]
    mutiny: StoryId
    after_mutiny: Count

    def aspects_at(self, terror: int) -> list[Dread]:
        return [dread for dread in self.aspects if terror >= dread.at]


class PortRules(Table):
    pricey_from: Positive
    stock: Positive
    pricey_stock: Positive
    refill_days: Positive
    first_report: Count
    report_a_league: Count
    report_stale_days: Positive
    later_report_share: Positive
    hull_box: Count
    damage_a_shift: Count
    wound_a_shift: Count
    hand: Count
    leave: Count
    leave_relief: Count
    news_odds: Positive
    news_travels: Count
    overworked_sales: Positive
    overworked_units: Positive
    overworked_leagues: Positive
    rivals_cut: Count
    rivals: list[StoryId]
    duty_share: Positive
    units_a_step: Positive
    commissions: Positive
    commission: Count
    commission_a_league: Count
    commission_days: Count
    commission_days_a_league: Count
    most_favour: Positive


class FightRules(Table):
    rungs: Annotated[int, Field(ge=2, le=9)]
    opposition: Rating
    desperate: Rating
    doused: Rating
    shorthanded: Rating
    ram_weapon: Count
    ram_recoil: Count
    powder: GoodId
    powder_weapon: Count
    shifts_a_hand: Positive
    shifts_a_terror: Positive
    calamity_worst: Positive
    longest: Positive
    on_the_run: Rating
    evade: Rating
    steady: Rating
    steam: Rating
    drain: Rating
    tail: Rating
    ambush: Rating
    held: Rating
    studied: Rating
    plain_weakness: Rating
    breaks_a_grip: Positive
    spoils_a_wind_up: Positive


class BoardingRules(Table):
    objective: StationId
    units: Positive
    most_units: Positive
    exchanges: Positive
    stride: Positive
    weapon: Count
    shooting: Rating
    rally: Rating
    saved_a_shift: Positive


class QuickRules(Table):
    opposition: Rating
    ranks: dict[Rank, Rating]
    harm: Count


class Quality(AspectSpec):
    upgrades: Count
    penalised: Annotated[int, Field(ge=0, le=3)] = 0


class ShipRules(Table):
    # From -1 to +4.
    qualities: Annotated[list[Quality], Field(min_length=6, max_length=6)]
    great_scale: Rating
    great_size: AspectSpec
    trade_in_share: Positive
    drill: Count
    competence: Bounds
    # For mild, moderate and severe damage.
    repair_minutes: Annotated[list[Positive], Field(min_length=3, max_length=3)]
    repair_skill: Positive
    minutes_a_league: Count
    founders_after: Count


class OfficerRules(Table):
    pyramid: Annotated[list[Rating], Field(min_length=1, max_length=10)]
    most_skill: Rating
    most_stunts: Positive
    most_helpers: Count
    fee: Count


class GenerationRules(Table):
    land: TerrainId
    land_percent: Annotated[int, Field(ge=1, le=50)]
    patches: list[TerrainId]
    spots: list[TerrainId]
    currents: list[TerrainId]


class TableRules(Table):
    # For seats beyond the first officers.
    officers: list[OfficerId]
    turn: Positive
    ballot: Annotated[int, Field(ge=1, le=8)]
    overrule: Outcome
    first_confidence: Positive
    leagues_a_round: Positive
    understudies: Annotated[list[Line], Field(min_length=1)]


class EndingRules(Table):
    sunk: EndingId
    no_crew: EndingId
    no_captain: EndingId
    retired: EndingId
    retire_after: Count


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
