"""Settling a fight as a contest or a challenge on the ship's skills."""

from dataclasses import replace
from functools import partial

from game.content.expressions import Effect
from game.content.schema.stories import Outcome
from game.engine.fight.blows import SKILLS, guards_against
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import settle, skill_of
from game.engine.fight.places import take_from_place
from game.engine.fight.state import Combatant
from game.engine.forecasts import Gamble
from game.engine.harm import TakeHarm
from game.engine.outcomes import stakes_of, survivable
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, Settling
from game.engine.record import record
from game.engine.series import Series, Tally, Trial
from game.fate.contests import VICTORIES

_WAYS = {skill: way for way, skill in SKILLS.items()}
# The foe's opposition falls by one for each such part of it that is gone.
_PARTS = 3


@record
class Settle(Frame):
    def advance(self, play: Play) -> Ask:
        gather = spec_of(play, play.fight.lead).gather
        skills: list[str] = [gather.skill] if gather else list(_WAYS)
        ways = {skill: Series("contest", [_trial(play, skill)]) for skill in skills}
        if not gather:
            # Two officers take the further actions, and the rest help with all three.
            trials = [_trial(play, skill, busy=len(skills) - 1) for skill in skills]
            ways["all"] = Series("challenge", trials)
        offers = [
            Offer(
                Option("quick", name, "" if name == "all" else name.capitalize()),
                partial(play.push, series),
                partial(_foresee, play, series),
            )
            for name, series in ways.items()
        ]
        return Ask(Settling(), [*offers, Offer(Option("back"), play.finish)])

    def receive(self, play: Play, result: Tally) -> None:
        play.finish()
        fight, gather = play.fight, spec_of(play, play.fight.lead).gather
        if harm := min(result.lost * _harm(play), play.state.ship.endurance):
            play.push(TakeHarm(harm))
        if result.result == "fail":
            settle(play, "beaten")
        elif gather:
            take_from_place(play, gather.good, play.state.vessel_of(fight.lead).free_boxes)
        else:
            for foe in fight.foes:
                foe.out = "sunk"
            settle(play, "left" if fight.lead.out == "left" else "won")


def _harm(play: Play) -> int:
    """For each victory that the foe scores."""
    rules = play.rules.quick
    return rules.harm + rules.ranks.get(spec_of(play, play.fight.lead).rank, 0)


def _trial(play: Play, skill: str, busy: int = 0) -> Trial:
    against = max(_opposition(play, foe, skill) for foe in play.fight.foes)
    return Trial(skill, against + len(play.fight.foes) - 1, [], teamwork=True, busy=busy)


def _opposition(play: Play, foe: Combatant, skill: str) -> int:
    spec, vessel, rules = spec_of(play, foe), play.state.vessel_of(foe), play.rules.quick
    # Mirrors counts only for a place that has nothing else.
    skills = [name for name in vessel.skills if name != "mirrors"] or ["mirrors"]
    best = max(skill_of(play, foe, name) for name in skills)
    guarded = sum(guard.armor for guard in guards_against(play, foe, [_WAYS[skill]]))
    gone = _PARTS * (vessel.full_endurance - vessel.endurance) // vessel.full_endurance
    larger_by = max(vessel.scale - play.state.ship.scale, 0)
    return (
        best
        + rules.opposition
        + rules.ranks.get(spec.rank, 0)
        + larger_by
        + int(guarded / 2)
        - gone
    )


def _winnings(play: Play) -> Outcome:
    """All that a win would bring, as one outcome. What is made of a prize is chosen later."""
    lead, *others = play.fight.combatants[1:]
    spec = spec_of(play, lead)
    outcomes = [spec.left] if lead.out == "left" and spec.left else []
    outcomes += [
        spec_of(play, foe).won for foe in (lead, *others) if foe.out not in ("left", "taken")
    ]
    effects = [effect for outcome in outcomes for effect in outcome.effects]
    if spec.gather:
        units = play.state.vessel_of(lead).free_boxes
        effects.append(Effect(f"cargo.{spec.gather.good}", "+=", units))
    harm = sum(outcome.harm for outcome in outcomes)
    return outcomes[0].model_copy(update={"effects": effects, "harm": harm})


def _foresee(play: Play, series: Series) -> Gamble:
    """The harm shown is the most that each result can bring."""
    spec, endurance = spec_of(play, play.fight.lead), play.state.ship.endurance
    won, lost = stakes_of(play, _winnings(play)), stakes_of(play, survivable(play, spec.conceded))
    most = (VICTORIES - 1, VICTORIES + 1) if series.form == "contest" else (1, len(series.trials))
    slight, heavy = (min(count * _harm(play), endurance) for count in most)
    scraped = replace(won, harm=won.harm + slight)
    beaten = replace(lost, harm=min(lost.harm + heavy, endurance))
    return series.gamble(play, {"style": won, "success": scraped, "tie": scraped, "fail": beaten})
