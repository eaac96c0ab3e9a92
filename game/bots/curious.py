"""A captain who is careful of the ship, but wants to see everything that can be reached."""

from game.bots.advice import Advice, Bot
from game.bots.cargo import RESERVE
from game.bots.ports import at_zee, in_port
from game.bots.worth import EVERYTHING, worth
from game.engine.game import Situation
from game.engine.officers.wardroom import for_hire
from game.engine.prompts import AtZee, Inheriting, InPort, InStory, InWardroom, Option
from game.engine.view import View
from game.fate.dice import Dice

# It turns to its ambition when one of these shares of its time is gone.
_WANDERS_FOR = (0.3, 0.5, 1.0)
_ONE_IN_SO_MANY_RETIRES = 60


def curious(careful: Bot, dice: Dice) -> Bot:
    # One place at a time, held until it is reached, so that the hold is filled for one journey.
    bound_for: list[str | None] = [None]
    wanders_for = dice.pick(_WANDERS_FOR)

    def bot(situation: Situation) -> Advice:
        view, prompt = situation.view, situation.prompt
        if isinstance(prompt.question, InStory | Inheriting):
            return Advice(dice.pick(_not_ruinous(situation)))
        if isinstance(prompt.question, InWardroom) and not view.state.milestones:
            return Advice(_a_new_face(situation) or "back")
        if not isinstance(prompt.question, InPort | AtZee):
            return careful(situation)
        for option in prompt.options:
            if option.enabled and _is_a_whim(view, option, dice):
                return Advice(option.id)
        if bound_for[0] in (None, view.state.port):
            has_time = view.aim.days_left >= (1 - wanders_for) * view.days_allowed
            bound_for[0] = _somewhere_new(view, dice) if has_time else None
        return (
            in_port(situation, goal=bound_for[0])
            if view.state.port
            else at_zee(situation, bound_for[0])
        )

    return bot


def _not_ruinous(situation: Situation) -> list[str]:
    open_ones = [each.id for each in situation.prompt.options if each.enabled]
    worths = {each: worth(situation.view, situation.forecast(each)) for each in open_ones}
    # An ending is worth seeing, now and then, even a bad one.
    floor = max(worths.values()) - (EVERYTHING * 3 if situation.view.state.day % 7 == 0 else 45)
    return [each for each in open_ones if worths[each] >= floor]


def _hopefuls(view: View) -> list[str]:
    """It never puts ashore an officer whom it hired."""
    state = view.state
    hired = {each.post for each in state.officers if each.origin in state.hired}
    waiting = for_hire(view.content, state, state.port).items()
    return [
        name
        for name, spec in waiting
        if spec.post not in hired and spec.fee + 2 * RESERVE <= state.echoes
    ]


def _a_new_face(situation: Situation) -> str | None:
    hopefuls = _hopefuls(situation.view)
    return (
        f"engage-officer:{hopefuls[situation.view.state.day % len(hopefuls)]}" if hopefuls else None
    )


def _is_a_whim(view: View, option: Option, dice: Dice) -> bool:
    """Each is settled by the day, so that it holds for as long as the captain is in port."""
    today = dice.fork(str(view.state.day))
    match option.verb:
        case "wardroom":
            return bool(_hopefuls(view)) and today.one_in(3)
        case "hunt":
            return not (view.roamer and view.content.roamer[view.roamer.name].foe)
        case "retire":
            return today.one_in(_ONE_IN_SO_MANY_RETIRES)
    return False


def _somewhere_new(view: View, dice: Dice) -> str | None:
    state, charted = view.state, view.charted
    errands = {each.at for each in state.matters.values() if each.at and not each.commission}
    pulls = {
        port: charted.leagues_apart(state.position, at)
        + 1.5 * state.visits.get(port, 0)
        - 4 * (port in errands)
        for port, at in charted.ports.items()
        if port != state.port
    }
    return dice.pick(sorted(pulls, key=pulls.__getitem__)[:2]) if pulls else None
