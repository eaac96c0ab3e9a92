"""Playing an outcome, whether of a story, a fight, a Calamity or the rules."""

from collections.abc import Iterable

from game.content.expressions import Effect
from game.content.schema.stories import Outcome
from game.engine import numbers
from game.engine.company import deserve_milestone, refresh, with_names
from game.engine.ending import End
from game.engine.events import Earned, Milestone, Told
from game.engine.fight.state import Terms
from game.engine.forecasts import Stakes
from game.engine.harm import TakeHarm, wound
from game.engine.matters import open_matter, queue_story
from game.engine.officers.berths import recruit, take_aboard
from game.engine.play import Frame, Play
from game.engine.record import record
from game.engine.state import Matter
from game.engine.stowage import Stow
from game.engine.voyage.movement import hear_of, nearest_tow, tow
from game.fate.aspects import Aspect


@record
class Sequel(Frame):
    """The fight and the story that follow an outcome."""

    fight: str | None
    goto: str | None
    terms: Terms = "open"

    def advance(self, play: Play) -> None:
        # Outcomes lead to fights and stories, and both lead to outcomes.
        from game.engine.fight.battle import Battle
        from game.engine.story.scene import Tell

        if self.fight:
            play.push(Battle(self.fight, terms=self.terms))
            self.fight = None
            return
        play.finish()
        if self.goto:
            play.push(Tell(self.goto))

    def receive(self, play: Play, result: str) -> None:
        if result != "won":
            self.goto = None


def befall(play: Play, outcome: Outcome, post: str = "captain", is_owed: bool = False) -> None:
    """`post` is the officer whom it concerns. What `is_owed` has earned a fate point."""
    state = play.state
    # What comes last is pushed first.
    if outcome.fight or outcome.goto:
        usual: Terms = "cornered" if is_owed or state.port else "open"
        play.push(
            Sequel(outcome.fight, outcome.goto, "no-quarter" if outcome.no_quarter else usual)
        )
    if outcome.ending:
        play.push(End(outcome.ending))
    if outcome.harm:
        play.push(TakeHarm(outcome.harm))
    if outcome.text:
        play.emit(Told(with_names(play, outcome.text, post)))
    apply_effects(play, outcome.effects)
    if outcome.aspect and all(each.name != outcome.aspect.name for each in state.ship.aspects):
        earned = [*state.ship.aspects, Aspect(outcome.aspect.name, list(outcome.aspect.tags))]
        state.ship.aspects = earned[-play.rules.fate.earned_aspects :]
        play.emit(Earned(outcome.aspect.name))
    if outcome.reveal:
        hear_of(play, outcome.reveal)
    if outcome.later:
        queue_story(play, outcome.later.story, outcome.later.leagues)
    if outcome.settles:
        state.matters.pop(outcome.settles, None)
    if note := outcome.note:
        due = state.day + note.days if note.days else None
        open_matter(
            play, note.id, Matter(with_names(play, note.text, post), note.at, due, note.late)
        )
    if outcome.recruit and (officer := recruit(play, outcome.recruit)):
        take_aboard(play, officer)
    if outcome.wound:
        wound(play, state.officer(post), outcome.wound)
    if outcome.tow:
        tow(play)
    if outcome.milestone:
        deserve_milestone(play)


def survivable(play: Play, outcome: Outcome) -> Outcome:
    """The same, but stopping short of the last hand and of sinking the ship."""
    spared = [
        Effect("crew", "=", 1)
        if each.name == "crew" and each.applied_to(play.state.crew) < 1
        else each
        for each in outcome.effects
    ]
    harm = min(outcome.harm, play.state.ship.endurance)
    return outcome.model_copy(update={"effects": spared, "harm": harm})


def apply_effects(play: Play, effects: Iterable[Effect], may_ask: bool = True) -> None:
    for effect in effects:
        by = _wanted_change(play, effect)
        done = numbers.change(play, effect.name, by)
        if may_ask and effect.name.startswith("cargo.") and done < by:
            play.push(Stow(effect.name.partition(".")[2], by - done))
        if effect.name == "ambition" and done > 0:
            _reach_milestone(play)


def stakes_of(play: Play, outcome: Outcome, fate_points: int = 0) -> Stakes:
    changes: dict[str, int] = {}
    for effect in outcome.effects:
        if numbers.is_visible(effect.name):
            changes[effect.name] = changes.get(effect.name, 0) + _wanted_change(play, effect)
    for name, by in changes.items():
        # Cargo that does not fit is still gained, since something else can go over the side.
        if by < 0 or not name.startswith("cargo."):
            changes[name] = numbers.within_limits(play, name, by)
    towed_to = None
    if outcome.tow and not play.state.port:
        towed_to, days = nearest_tow(play)
        changes["day"] = changes.get("day", 0) + days
    return Stakes(
        changes={name: by for name, by in changes.items() if by},
        harm=outcome.harm,
        wound=outcome.wound,
        fate_points=fate_points,
        fight=outcome.fight,
        no_quarter=outcome.no_quarter,
        aspect=outcome.aspect.name if outcome.aspect else None,
        reveals=outcome.reveal is not None and outcome.reveal not in play.state.known_ports,
        tow=towed_to,
        overflows=sum(by for name, by in changes.items() if name.startswith("cargo."))
        > play.state.room,
        advances=any(each.name == "ambition" and each.change > 0 for each in outcome.effects),
        milestone=outcome.milestone,
        errand=outcome.note is not None,
        recruit=recruit(play, outcome.recruit) if outcome.recruit else None,
        continues=outcome.goto is not None,
        wins=play.content.ending[outcome.ending].won if outcome.ending else None,
    )


def _wanted_change(play: Play, effect: Effect) -> int:
    now = numbers.read(play, effect.name)
    return effect.applied_to(now) - now


def _reach_milestone(play: Play) -> None:
    step = play.content.ambition[play.state.ambition].step[play.state.steps_done]
    play.emit(Milestone(with_names(play, step.text)))
    refresh(play)
    deserve_milestone(play)
    if step.at:
        hear_of(play, step.at)
