"""The careful captain's choice of action for the ship, and of when to give up."""

from game.bots.orders import invoke_worth
from game.bots.position import Position, attack_worth, offence, threat_cost
from game.engine.fight.state import Combatant
from game.engine.forecasts import Odds
from game.engine.game import Situation
from game.engine.prompts import STANDING, GivingOrders, Option, ShipActing

_ATTACKS = ("fire", "ram", "board", "use")
# Another target must be this much the better, or the captain would never settle on one.
_BETTER = 1.2


def way_out(situation: Situation) -> str | None:
    view, prompt = situation.view, situation.prompt
    state, fight = view.state, view.fight
    if fight.state.melee:
        return None
    if fight.is_at_a_place:
        enough = state.terror >= 6 or not state.room or state.crew <= 6 or state.ship.endurance <= 5
        return "withdraw" if enough and prompt.option("withdraw") else None
    question = prompt.question
    # The moment to give up is just before a foe acts, or the ship's turn if none has yet.
    foe_is_first = any(fight.state.gap(foe) > 0 for foe in fight.state.foes)
    is_first_order = isinstance(question, GivingOrders) and question.post == state.captain.post
    if not (isinstance(question, ShipActing) or (is_first_order and foe_is_first)):
        return None
    position, flee = Position(situation), prompt.option("flee")
    can_concede = fight.state.terms != "no-quarter"
    if flee and flee.enabled and (position.is_lost or position.is_losing):
        odds = situation.forecast("flee")
        least = 0.8 if position.is_lost and can_concede else 0.4
        if isinstance(odds, Odds) and odds.at_best.holds > least:
            return "flee"
    return "concede" if position.is_lost and can_concede else None


def choose_action(situation: Situation) -> str:
    view, question = situation.view, situation.prompt.question
    assert isinstance(question, ShipActing)
    if not question.extra and (target := _better_target(situation)):
        return target
    position, price = Position(situation), 0.8 * invoke_worth(view)
    options = [o for o in situation.prompt.options if o.enabled and o.verb not in STANDING]
    scores = {option.id: _score(situation, position, option) for option in options}
    attack = max((scores[option.id] for option in options if option.verb in _ATTACKS), default=0)
    can_buy = any(not each.boost for each in view.state.advantages)
    for option in options:
        if question.bought and option.verb != "wait":
            scores[option.id] -= price
        elif not question.extra and can_buy and option.verb in ("manoeuvre", "shake", "cut"):
            # It is done first, since it helps the attack that an invoke will then buy.
            scores[option.id] += attack - price if scores[option.id] > price else 0
    return max(scores, key=scores.__getitem__)


def _better_target(situation: Situation) -> str | None:
    view, fight = situation.view, situation.view.fight
    if len(fight.state.foes) < 2:
        return None

    def urgency(foe: Combatant) -> float:
        # A stunt's needs read the target, so each is judged as one, or two could take turns.
        with fight.supposing(fight.state, target=fight.state.number_of(foe)):
            menace = 1 + sum(map(threat_cost, fight.threats(foe)))
            return menace * min(offence(view, foe, 2) / fight.to_finish(foe), 1)

    best = max(fight.state.foes, key=urgency)
    is_better = urgency(best) > _BETTER * urgency(fight.state.foe)
    return f"target:{fight.state.number_of(best)}" if is_better else None


def _score(situation: Situation, position: Position, option: Option) -> float:
    view, fight, odds = situation.view, position.fight.state, situation.forecast(option.id)
    if option.verb == "dive":
        # From below, it only makes the climb back longer.
        boost = 0.8 if fight.gap(fight.foe) <= 0 else -0.5
        return position.gain_if(fight.ship, rung=fight.ship.rung - 1) + boost
    if not isinstance(odds, Odds):
        return 0 if option.verb == "wait" else -1
    foes = fight.foes
    match option.verb:
        case "gather":
            return 3
        case "flee":
            return -1
        case "muster":
            return odds.holds * 0.6 * sum(each.severity for each in fight.ship.calamities.values())
        case "manoeuvre":
            return position.gain_by_climbing(odds) + 2 * position.is_losing * odds.holds
        case "shake":
            return (
                odds.holds
                * 1.5
                * position.gain_if(next(f for f in foes if f.tailing), tailing=False)
            )
        case "cut":
            return odds.holds * (
                1 + position.gain_if(next(f for f in foes if f.gripping), gripping=False)
            )
        case "vanish":
            return odds.holds * sum(map(threat_cost, position.threats))
    # The invokes are partly paid for: they could have been kept for the defence.
    plain, backed = (
        attack_worth(view, fight.foe, option.verb, each) for each in (odds, odds.at_best)
    )
    exposed = option.verb == "fire" and fight.gap(fight.foe) > 0
    closing = option.verb in ("ram", "board") and fight.gap(fight.foe) < 0
    lost_height = position.gain_if(fight.ship, rung=fight.foe.rung) if closing else 0
    return (plain + 4 * backed) / 5 - 0.8 * exposed + min(lost_height, 0) + 0.8
