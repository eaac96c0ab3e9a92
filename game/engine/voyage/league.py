"""What each league costs, and what happens on the way."""

from game.chart.geometry import window
from game.content.schema.perks import Knack
from game.content.schema.rules import Rules
from game.engine import numbers
from game.engine.events import League
from game.engine.matters import lapse_matters
from game.engine.outcomes import befall
from game.engine.perks import knack
from game.engine.play import Frame, Play
from game.engine.record import record
from game.engine.recovery import founder, mend_at_zee, nurse_at_zee
from game.engine.seats.confidences import confide
from game.engine.story.decks import SIDES, deal_story, play_vignette, take_queued
from game.engine.story.scene import Tell
from game.engine.voyage.navigation import journey_of, opposition
from game.engine.voyage.roamers import stir
from game.fate.dice import Dice

_SAVINGS: tuple[Knack, Knack] = ("rations", "thrift")
# A saving spares so many leagues in each run of this many.
SAVING_SPAN = 12


@record(frozen=True)
class Omen:
    """A league's dice, read. The sides are None where there is nothing to play."""

    story: str | None
    tier: int
    vignette: str | None


def stores_a_league(rules: Rules) -> dict[str, int]:
    voyage = rules.voyage
    return {voyage.food: voyage.food_a_league, voyage.fuel: voyage.fuel_a_league}


def stores_for(play: Play, leagues: int) -> dict[str, int]:
    """What the next so many leagues will use."""
    stores = zip(stores_a_league(play.rules).items(), _SAVINGS, strict=True)
    return {
        good: units * (leagues - _spared(play, saving, leagues)) for (good, units), saving in stores
    }


def _spared(play: Play, saving: Knack, leagues: int) -> int:
    points, zailed = min(knack(play, saving), SAVING_SPAN), play.state.leagues
    return (zailed + leagues) * points // SAVING_SPAN - zailed * points // SAVING_SPAN


def roll_league(dice: Dice, on_course: bool) -> list[int]:
    faces = dice.roll()
    if not on_course and 0 in faces:
        faces[faces.index(0)] = dice.face()
    return faces


def read_dice(faces: list[int], dice: Dice) -> Omen:
    counts = dict(zip(SIDES, (faces.count(-1), faces.count(1)), strict=True))
    tier = max(counts.values())
    if not tier:
        return Omen(None, 0, None)
    larger = [side for side in SIDES if counts[side] == tier]
    story = dice.pick(larger) if len(larger) > 1 else larger[0]
    other = next(side for side in SIDES if side != story)
    return Omen(story, tier, other if counts[other] else None)


def begin_league(play: Play) -> None:
    rules = play.rules.voyage
    play.push(PayLeague())
    if play.state.held(rules.fuel) < stores_for(play, 1)[rules.fuel]:
        play.push(Tell(rules.no_fuel))


@record
class PayLeague(Frame):
    def advance(self, play: Play) -> None:
        play.finish()
        state, rules, journey = play.state, play.rules.voyage, journey_of(play)
        if state.paid >= 0:  # A tow has ended the journey.
            return
        state.paid += play.charted.league_length + journey.shortcut
        journey.shortcut = 0
        wanted = stores_for(play, 1)
        state.leagues += 1
        journey.leagues += 1
        journey.opposition = opposition(play)
        state.day += rules.days_a_league
        food, fuel = (
            -numbers.change(play, f"cargo.{good}", -units, quietly=True)
            for good, units in wanted.items()
        )
        faces, dark = roll_league(play.dice, journey.on_course), _is_dark(play)
        play.emit(League(state.leagues, state.day, faces, journey.on_course, food, fuel, dark))
        terror = play.rules.terror
        fright = terror.dark_league * dark + terror.doused_league * (not state.lamp_lit)
        numbers.change(play, "terror", fright)
        _weary(play)
        mend_at_zee(play)
        nurse_at_zee(play)
        lapse_matters(play)
        confide(play)
        stir(play)
        _play_omen(play, read_dice(faces, play.dice))
        if food < wanted[rules.food]:
            befall(play, rules.hunger)
        founder(play)


def _weary(play: Play) -> None:
    rules, leagues = play.rules.terror, play.state.leagues
    if (floor := play.least_terror(leagues)) > play.least_terror(leagues - 1):
        if rules.weariness:
            befall(play, rules.weariness)
        numbers.change(play, "terror", max(floor - play.state.terror, 0))


def _is_dark(play: Play) -> bool:
    at = play.state.position
    return not play.world.lights[window(at, at, play.rules.terror.light_reaches)].any()


def waters_here(play: Play) -> str:
    """The square between meridians that the ship is in."""
    x, y = play.state.position
    return f"{x // play.world.league},{y // play.world.league}"


def _play_omen(play: Play, omen: Omen) -> None:
    story, vignettes = take_queued(play), [omen.vignette]
    if omen.story and not story:
        familiar = omen.tier == 1 and waters_here(play) in play.state.lanes
        story = None if familiar else deal_story(play, omen.story, omen.tier)
        vignettes += [] if story else [omen.story]
    if story:
        play.push(Tell(story))
    for side in filter(None, vignettes):
        play_vignette(play, side)
