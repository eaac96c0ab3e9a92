"""The careful captain on a crowded deck."""

from functools import partial

from game.bots.advice import Advice
from game.engine.forecasts import Odds
from game.engine.game import Situation
from game.engine.prompts import LeadingGroup, Option
from game.fate.harm import MILD


def lead_group(situation: Situation) -> str:
    options = [option for option in situation.prompt.options if option.enabled]
    return max(options, key=partial(_score, situation)).id


def _score(situation: Situation, option: Option) -> float:
    view, question = situation.view, situation.prompt.question
    melee, objective = view.fight.state.melee, view.rules.boarding.objective
    assert melee is not None and isinstance(question, LeadingGroup)
    odds = situation.forecast(option.id)
    best = odds.at_best if isinstance(odds, Odds) else None
    on_it, way = question.zone == objective, view.content.deck[melee.deck].way
    # Whoever has the Bridge to themselves must not be tempted off it.
    leaving = 9 * (on_it and option.verb in ("advance", "charge"))
    match option.verb:
        case "brawl" | "shoot" | "charge" if best:
            at = option.target or question.zone
            fleeing = option.verb == "charge" and bool(melee.group(False, question.zone))
            saves = at == objective and not (melee.attacking or melee.group(True, at))
            return (
                0.5
                + (best.mean_harm or 0)
                + 0.5 * (at == objective)
                + 9 * saves
                - fleeing
                - leaving
            )
        case "advance":
            nearer = len(way(question.zone, objective)) - len(way(option.target, objective))
            return 0.7 * nearer + 2 * (option.target == objective) - leaving
        case "drive" if best:
            return 6 * best.chances["style"] * (on_it and melee.attacking)
        case "duel" if best:
            units = len(melee.group(False, question.zone))
            return (best.holds - best.chances["tie"]) * (2 + 0.6 * units) - best.chances["fail"]
        case "rally" if best:
            return 0.9 * best.holds
    return 0 if option.verb == "hold" else -99


def share_harm(situation: Situation) -> Advice:
    """An officer takes the blow for as long as it is only stress."""
    leader = situation.view.state.officer(situation.prompt.post)
    has_room = leader.stress + MILD <= situation.view.stress_boxes(leader)
    return Advice("share:leader" if has_room else "share:hands")
