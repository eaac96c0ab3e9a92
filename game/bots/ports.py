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


# What a captain can do in port and still be ready to leave.
OPTIONAL = ("yard", "wardroom", "commission", "scout")
_LEAGUES_FOR_A_COMMISSION = 3


def in_port(situation: Situation, browses: bool = True, goal: str | None = None) -> Advice:
    """`goal` is a port to make for, whatever the ambition wants."""
    view = situation.view
    for option in sorted(situation.prompt.options, key=lambda each: each.verb != "deliver"):
        if (
            option.enabled
            and (browses or option.verb not in OPTIONAL)
            and _is_wanted(situation, option)
        ):
            return Advice(option.id)
    aim = view.aim
    basket = basket_for_the_aim(view) if view.state.port == aim.port and aim.wanting else None
    if basket and (deal := basket.next_deal(situation, aim.port)):
        return deal
    plan = best_plan(situation, goal)
    return plan.basket.next_deal(situation, plan.port) or Advice(plan.option.id, plan.port)


def at_zee(situation: Situation, goal: str | None = None) -> Advice:
    plan = best_plan(situation, goal)
    return Advice(plan.option.id, plan.port)


def _is_wanted(situation: Situation, option: Option) -> bool:
    view, state = situation.view, situation.view.state
    match option.verb:
        case "reports" | "deliver":
            return True
        case "commission":
            spec = view.content.commission[option.target]
            rules = view.rules.port
            near = (
                -2 * option.price
                <= rules.commission + rules.commission_a_league * _LEAGUES_FOR_A_COMMISSION
            )
            return near and not spec.delivered.costs
        case "scout":
            food = state.ledger[str(state.port)].get(view.rules.voyage.food)
            return (
                state.port != view.charted.home
                and state.visits.get(str(state.port)) == 1
                and bool(food and food.stock and state.echoes > RESERVE)
            )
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
