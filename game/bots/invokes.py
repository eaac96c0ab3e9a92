"""When the careful captain spends an invoke."""

from game.bots.advice import Advice
from game.engine.forecasts import Improvement
from game.engine.game import Situation
from game.engine.invokes import FATE, FREE, HELP, OUTSIDE
from game.engine.prompts import Invoking, Option

_STAKES = {"flee": 20, "board": 8, "repel": 8, "hail": 8, "duel": 8, "surgery": 8, "contest": 5}
# An officer keeps one fate point for a roll on which everything hangs.
_THE_LAST_POINT = 10


def choose_invoke(situation: Situation, question: Invoking, with_help: bool = True) -> Advice:
    """`with_help` lets it advise another seat's fate point, which only that seat can agree to."""
    stake = _stake(situation, question)

    def profit(option: Option) -> float:
        improvement = situation.forecast(option.id)
        if not isinstance(improvement, Improvement):
            return 0.01 if option.verb == "keep" else 0
        return stake * improvement.mean_gain - _price(situation, option)

    options = [o for o in situation.prompt.options if with_help or not o.target.startswith(HELP)]
    return Advice(max(options, key=profit).id)


def _stake(situation: Situation, question: Invoking) -> float:
    """What one step of improvement is worth, in echoes."""
    state, standing = situation.view.state, question.standing
    if standing.harms == "units":
        return 3.5
    if question.action == "defend" and standing.harms != "hull":
        return 4
    if question.action == "defend":
        harm = standing.harm or 0
        return 50 if harm > state.ship.endurance else 4 if harm > state.ship.free_boxes else 1.5
    if question.action == "attack" and state.fight:
        fight = situation.view.fight
        left = fight.to_finish(fight.state.foe) - (standing.harm or 0)
        return 8 if left <= 2 else 1.4 if fight.spec(fight.state.lead).rank == "lesser" else 2
    if tag := next((tag for tag in question.tags if tag in _STAKES), None):
        return _STAKES[tag] if standing.result == "fail" or tag == "surgery" else 1
    if standing.result != "fail":
        return 3.5
    is_grave = state.terror >= 7 or "challenge" in question.tags
    return {"story": 40 if is_grave else 9, "fight": 3}.get(situation.prompt.phase, 3.5)


def _price(situation: Situation, option: Option) -> float:
    view = situation.view
    if option.target in (FREE, OUTSIDE):
        return 0.6
    if option.target == FATE:
        found = situation.forecast(option.id)
        is_the_last = (
            isinstance(found, Improvement) and found.payer and found.payer.fate_points == 1
        )
        if is_the_last and not view.state.fight:
            return _THE_LAST_POINT
        return 3 if view.status.fate_points > 7 else 4.5 if view.status.fate_points > 3 else 7
    if option.target.startswith(HELP):
        return 7.5
    if option.price:
        return option.price
    good = option.target.removeprefix("cargo.")
    is_store = good in (view.rules.voyage.food, view.rules.voyage.fuel)
    return view.content.good[good].baseline + (6 if is_store else 1)
