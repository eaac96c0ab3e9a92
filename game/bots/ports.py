"""The careful captain in port and at zee."""

from game.bots.advice import Advice
from game.bots.cargo import RESERVE, Basket
from game.bots.goals import apart, basket_for_the_aim
from game.bots.outfitting import is_worth_a_look, wanted_officer
from game.bots.passages import best_plan
from game.bots.worth import fight_worth, leagues_to_go
from game.engine.forecasts import Errand
from game.engine.game import Situation
from game.engine.port.harbour import heard_lately
from game.engine.prompts import Option
from game.engine.yard.shipyard import called_lately

# What a captain can do in port and still be ready to leave.
OPTIONAL = ("yard", "wardroom", "commission", "scout")
_BUSINESS = {"reports", "deliver", "story", "ambition", "repay", "wardroom", "commission", "scout"}
_BUSINESS |= {"repair", "surgeon", "gang", "hire", "leave"}
_LEAGUES_FOR_A_COMMISSION = 3
_WORTH_HUNTING, _WORTH_HIDING_FROM = 4, -15


def in_port(situation: Situation, browses: bool = True, goal: str | None = None) -> Advice:
    """`goal` is a port to make for, whatever the ambition wants."""
    view, options = situation.view, situation.prompt.options
    wanted = [
        each
        for each in options
        if each.verb in _BUSINESS
        and each.locked is None
        and (browses or each.verb not in OPTIONAL)
        and _is_wanted(situation, each)
    ]
    if wanted:
        return Advice(min(wanted, key=lambda each: each.verb != "deliver").id)
    is_there = view.state.port == (view.step.at or view.charted.home)
    if is_there and not heard_lately(view.state, view.step.story) and view.aim.unmet:
        basket = basket_for_the_aim(view)
        if basket and (deal := basket.next_deal(situation, view.state.port)):
            return deal
    plan = best_plan(situation, goal)
    if sale := plan.basket.next_sale(situation, plan.port):
        return sale
    # The yard comes between selling and buying, when the purse is at its fullest.
    for yard in situation.prompt.with_verb("yard") if browses else ():
        if not called_lately(view.state, yard.target) and is_worth_a_look(view):
            return Advice(yard.id)
    return plan.basket.next_deal(situation, plan.port) or Advice(plan.option, plan.port)


def at_zee(situation: Situation, goal: str | None = None) -> Advice:
    view, state = situation.view, situation.view.state
    if answer := _about_a_roamer(situation):
        return Advice(answer)
    if state.heading and state.heading.port and not view.lacking(leagues_to_go(view)):
        strange = (port for port in view.charted.ports if port not in state.visits)
        if all(port == state.heading.port or apart(view, port) > 1 for port in strange):
            return Advice("resume", state.heading.port)
    plan = best_plan(situation, goal)
    return Advice(plan.option, plan.port)


def _about_a_roamer(situation: Situation) -> str | None:
    view, state = situation.view, situation.view.state
    if (roamer := view.roamer) is None:
        return None
    spec, to_go = view.content.roamer[roamer.name], leagues_to_go(view)
    prize = fight_worth(view, view.content.foe[spec.foe]) if spec.foe else _WORTH_HUNTING
    if spec.hunts and prize <= _WORTH_HIDING_FROM:
        return "douse" if state.lamp_lit and state.terror + 2 * to_go < 8 else None
    is_able = situation.prompt.option("hunt") and state.terror < 6 and not view.lacking(to_go + 1)
    return "hunt" if prize >= _WORTH_HUNTING and is_able else None


def _is_wanted(situation: Situation, option: Option) -> bool:
    view, state = situation.view, situation.view.state
    match option.verb:
        case "reports" | "deliver":
            return True
        case "commission":
            if option.id not in situation.notes:
                errand = situation.forecast(option.id)
                assert isinstance(errand, Errand)
                is_near = errand.leagues <= _LEAGUES_FOR_A_COMMISSION
                situation.notes[option.id] = is_near and not errand.wants
            return bool(situation.notes[option.id])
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
        case "wardroom":
            return bool(state.milestones or wanted_officer(view))
        case "repair" if state.ship.founders_at is not None:
            return True
        case "gang" if state.crew <= _least_crew(situation) + 4:
            reserve = RESERVE
        case "repair" | "surgeon":
            reserve = RESERVE
        case "repay":
            reserve = 3 * RESERVE
        case "hire" if (spare := state.crew - _least_crew(situation)) < 7:
            reserve = RESERVE if spare < 4 else 3 * RESERVE
        case "leave" if state.terror >= 4:
            reserve = RESERVE // 2 if state.terror >= 6 else 2 * RESERVE
        case _:
            return False
    return Basket(view).echoes - option.price >= reserve


def _least_crew(situation: Situation) -> int:
    return situation.view.content.hull[situation.view.state.ship.design].least_crew


def _is_worth_hearing(situation: Situation, story_id: str) -> bool:
    """A standing offer is left alone until it can be afforded."""
    story, echoes = situation.view.content.story[story_id], situation.view.state.echoes
    price = max(choice.costs.get("echoes", 0) for choice in story.choice) if story.repeats else 0
    return not price or echoes >= price + RESERVE
