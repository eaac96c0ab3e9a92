"""The careful captain in port and at zee."""

from game.bots.advice import Advice
from game.bots.cargo import Basket
from game.bots.outfitting import spare_echoes, wanted_officer
from game.bots.passages import RESERVE, basket_for_the_aim, best_plan
from game.engine.game import Situation
from game.engine.port.harbour import heard_lately
from game.engine.prompts import Option
from game.engine.yard.shipyard import called_lately

_WORTH_A_LOOK = 25


def in_port(situation: Situation, browses: bool = True) -> Advice:
    view = situation.view
    for option in situation.prompt.options:
        is_a_door = option.verb in ("yard", "wardroom")
        if option.enabled and (browses or not is_a_door) and _is_wanted(situation, option):
            return Advice(option.id)
    aim = view.aim
    basket = basket_for_the_aim(view) if view.state.port == aim.port and aim.wanting else None
    if basket and (deal := basket.next_deal(situation, aim.port)):
        return deal
    plan = best_plan(situation)
    return plan.basket.next_deal(situation, plan.port) or Advice(plan.option.id, plan.port)


def at_zee(situation: Situation) -> Advice:
    plan = best_plan(situation)
    return Advice(plan.option.id, plan.port)


def _is_wanted(situation: Situation, option: Option) -> bool:
    view, state = situation.view, situation.view.state
    match option.verb:
        case "reports":
            return True
        case "story" | "ambition" if heard_lately(state, option.target):
            return False
        case "story":
            return _is_worth_hearing(situation, option.target)
        case "ambition":
            return basket_for_the_aim(view) is not None
        case "yard":
            return not called_lately(state, option.target) and spare_echoes(view) >= _WORTH_A_LOOK
        case "wardroom":
            return bool(state.milestones or wanted_officer(view))
        case "repair" if state.ship.founders_at is not None:
            return True
        case "gang" if state.crew <= view.content.hull[state.ship.design].least_crew + 2:
            reserve = RESERVE
        case "repair" | "surgeon":
            reserve = RESERVE
        case "repay":
            reserve = 3 * RESERVE
        case "hire" if state.crew < 11:
            reserve = RESERVE if state.crew < 8 else 3 * RESERVE
        case "leave" if state.terror >= 4:
            reserve = RESERVE // 2 if state.terror >= 6 else 2 * RESERVE
        case _:
            return False
    return Basket(view).echoes - option.price >= reserve


def _is_worth_hearing(situation: Situation, story_id: str) -> bool:
    """A standing offer is left alone until it can be afforded."""
    story, echoes = situation.view.content.story[story_id], situation.view.state.echoes
    price = max(choice.costs.get("echoes", 0) for choice in story.choice)
    return not (story.repeats and price) or echoes >= price + RESERVE
