"""When the careful captain spends an invoke."""

from game.bots.advice import Advice
from game.engine.forecasts import Improvement
from game.engine.game import Situation
from game.engine.prompts import Invoking, Option


def choose_invoke(situation: Situation, question: Invoking) -> Advice:
    stake = _stake(situation, question)

    def profit(option: Option) -> float:
        improvement = situation.forecast(option.id)
        if not isinstance(improvement, Improvement):
            return 0.01 if option.verb == "keep" else 0
        return stake * improvement.mean_gain - _price(situation, option)

    return Advice(max(situation.prompt.options, key=profit).id)


def _stake(situation: Situation, question: Invoking) -> float:
    """What one step of improvement is worth, in echoes."""
    state, standing = situation.view.state, question.standing
    if question.action == "defend" and standing.harms != "hull":
        return 4
    if question.action == "defend":
        harm = standing.harm or 0
        return 50 if harm > state.ship.endurance else 4 if harm > state.ship.free_boxes else 2
    if question.action == "attack" and state.fight:
        left = situation.view.foe_vessel.endurance - (standing.harm or 0)
        return 8 if left < 2 else 2
    if standing.result != "fail":
        return 3.5
    return {"story": 40 if state.terror >= 7 else 9, "fight": 3}.get(situation.prompt.phase, 3.5)


def _price(situation: Situation, option: Option) -> float:
    view = situation.view
    if option.target == "free":
        return 0.6
    if option.target == "fate":
        return 3 if view.status.fate_points > 7 else 4.5 if view.status.fate_points > 3 else 7
    if option.price:
        return option.price
    good = option.target.removeprefix("cargo.")
    is_store = good in (view.rules.voyage.food, view.rules.voyage.fuel)
    return view.content.good[good].baseline + (6 if is_store else 1)
