"""The careful captain in a fight."""

from game.bots.advice import Advice
from game.engine.forecasts import Odds
from game.engine.game import Situation
from game.engine.prompts import GivingOrders, Option, ShipActing
from game.engine.view import View


def choose_action(situation: Situation) -> Advice:
    """Each option is scored in invokes, and one invoke is about two harm."""
    options = [option for option in situation.prompt.options if option.enabled]
    return Advice(max(options, key=lambda option: _score(situation, option)).id)


def _danger(view: View) -> int:
    """0 while the fight is worth having, 1 when it is time to run, 2 when it is too late."""
    state, fight = view.state, view.fight
    foe, ours = view.foe_vessel, state.ship.endurance
    moves = view.foe.move
    at_hull = any(move.does == "attack" and move.harms == "hull" for move in moves)
    if state.crew <= 3 or state.terror >= view.rules.terror.most - 1 or fight.round > 9:
        return 2
    if at_hull and ours <= 4 and foe.endurance >= ours - 1:
        return 2
    return int(at_hull and ours <= 6 and foe.endurance > ours)


def _score(situation: Situation, option: Option) -> float:
    view, question, odds = situation.view, situation.prompt.question, situation.forecast(option.id)
    danger = _danger(view)
    if option.verb == "concede":
        can_walk_away = view.foe.gather
        return 5 if danger == 2 and not can_walk_away else -5
    if option.verb == "withdraw":
        return 6 if danger or view.state.terror >= 6 or not view.state.room else -1
    if not isinstance(odds, Odds):
        return 0
    if isinstance(question, GivingOrders):
        return _order_score(view, option, odds, question.station, danger)
    assert isinstance(question, ShipActing)
    return _action_score(view, option, odds, danger) - (0.8 if question.extra else 0)


def _order_score(view: View, option: Option, odds: Odds, station: str, danger: int) -> float:
    fight, state = view.fight, view.state
    gain = odds.holds + odds.chances["style"]
    match option.verb:
        case "prepare":
            name = view.content.station[station].advantage.name
            stocked = sum(each.invokes for each in state.advantages if each.name == name)
            return gain / (1 + stocked**2 / 3)
        case "climb":
            return gain * (1.5 if 0 <= fight.gap <= 1 else 1.0 if fight.gap == 2 or danger else 0.4)
        case "patch":
            return odds.holds * (1.3 if danger else 0.7)
        case "clear":
            severity = fight.ship.calamities[option.target].severity
            return odds.holds * (0.5 + 0.5 * severity + 0.4 * (option.target == station))
    finishing = (odds.mean_harm or 0) > view.foe_vessel.endurance
    return (odds.mean_harm or 0) / 2 + finishing - (0.4 if option.verb == "blast" else 0)


def _action_score(view: View, option: Option, odds: Odds, danger: int) -> float:
    fight, backed = view.fight, odds.at_best
    match option.verb:
        case "flee":
            return 3 + backed.holds if danger and backed.holds > 0.5 else -1
        case "manoeuvre":
            return odds.holds * (1.5 if 0 <= fight.gap <= 1 else 0.3)
        case "muster":
            return odds.holds * 0.45 * sum(each.severity for each in fight.ship.calamities.values())
        case "gather":
            return 2
    prices = {"ram": 0.5 * backed.holds, "board": 0.6 * (1 - backed.holds)}
    # The invokes are partly paid for: they could have been kept for the defence.
    harm = (3 * (backed.mean_harm or 0) + (odds.mean_harm or 0)) / 4
    return harm / 2 - prices.get(option.verb, 0.3 * (fight.gap > 0))
