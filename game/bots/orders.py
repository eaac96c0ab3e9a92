"""The careful captain's orders. Each is scored by the harm that it will deal or save."""

from collections.abc import Collection

from game.bots.position import Position, invokes_in_hand, price_of
from game.engine.forecasts import Odds
from game.engine.game import Situation
from game.engine.prompts import STANDING, GivingOrders, Option
from game.engine.vessels import Damage
from game.engine.view import View

# Only one officer at a time can usefully do these.
_NOT_SHARED = ("clear", "move", "read", "jam", "demand", "treat", "rescue")


def choose_order(situation: Situation, planned: Collection[str] = ()) -> str:
    judge = _Judge(situation, planned)
    options = [option for option in situation.prompt.options if option.enabled]
    return max(options, key=judge.score).id


def invoke_worth(view: View) -> float:
    """There are only so many rolls in a round to spend them on."""
    return 1.7 / (1 + (invokes_in_hand(view) / 6) ** 3)


class _Judge:
    def __init__(self, situation: Situation, planned: Collection[str]) -> None:
        self._situation, self._planned = situation, planned
        self._view, self._position = situation.view, Position(situation)
        self._fight = self._position.fight.state

    def score(self, option: Option) -> float:
        if option.verb in STANDING or option.verb == "withdraw":
            return -99
        if option.verb in _NOT_SHARED and option.id in self._planned:
            return -9
        if option.verb == "strike" and len(self._fight.foe.calamities) <= list(self._planned).count(
            "strike"
        ):
            return -9
        if option.verb == "move" and not self._should_move():
            return -1
        odds = self._situation.forecast(option.id)
        if not isinstance(odds, Odds):
            return self._sure(option)
        if option.verb in ("prepare", "move"):
            return self._preparing(option, odds)
        if self._position.fight.is_at_a_place:
            return self._aboard(option, odds) or 0.5 * odds.holds
        return self._aboard(option, odds) or self._outward(option, odds)

    def _should_move(self) -> bool:
        question, prepare = self._situation.prompt.question, self._situation.prompt.option(
            "prepare"
        )
        assert isinstance(question, GivingOrders) and prepare
        return not prepare.enabled or question.station in self._fight.ship.calamities

    def _preparing(self, option: Option, odds: Odds) -> float:
        question, view = self._situation.prompt.question, self._view
        assert isinstance(question, GivingOrders)
        name = view.content.station[option.target or question.station].advantage.name
        room = view.rules.fate.invokes_an_aspect - sum(
            a.invokes for a in view.state.advantages if a.name == name
        )
        gain = odds.holds * (room > 0) + odds.chances["style"] * (room > 1)
        return gain * invoke_worth(view) - 0.4 * (option.verb == "move")

    def _sure(self, option: Option) -> float:
        position, stances = self._position, self._fight.stances
        if option.verb == "command":
            attacks = sum(
                threat.mean_harm is not None or threat.move is None for threat in position.threats
            )
            wanted = 3 * (position.fight.is_at_a_place or position.offence > 1) + 1.5 * attacks
            return 1.5 * min(
                wanted - invokes_in_hand(self._view) - 2, len(self._view.state.fit_officers)
            )
        if option.verb == "wait" or position.fight.is_at_a_place:
            return 0
        stance = option.target or option.verb
        return position.gain_if(self._fight, stances=[*stances, stance]) + 0.5 * (
            stance == "steady" and self._fight.ship.rung > 1
        )

    def _aboard(self, option: Option, odds: Odds) -> float | None:
        state, fight = self._view.state, self._fight
        match option.verb:
            case "clear":
                stricken = fight.ship.calamities[option.target]
                calamity = self._view.content.calamity[stricken.calamity]
                manned = bool(self._position.fight.officers_at(option.target))
                each_round = (
                    0.5 * manned + 0.8 * bool(calamity.hinders) + 0.6 * (stricken.severity - 1)
                )
                rounds = (
                    2.0
                    if self._position.fight.is_at_a_place
                    else min(self._position.rounds_to_win, 2.5)
                )
                return odds.holds * (0.2 + each_round * rounds) - 0.5 * calamity.enemy * (
                    1 - odds.holds
                )
            case "patch":
                return odds.holds * (1.2 if state.ship.endurance > 4 else 1.9)
            case "treat":
                return odds.holds * (3 if any(each.laid_up for each in state.officers) else 0.4)
            case "rescue":
                return odds.holds * min(fight.overboard, 2) * 0.8
        return None

    def _outward(self, option: Option, odds: Odds) -> float:
        position, fight, foe = self._position, self._fight, self._fight.foe
        rounds, succeeds = min(position.rounds_to_win, 3), odds.holds - odds.chances["tie"]
        match option.verb:
            case "climb":
                fleeing = 3 * odds.holds * (position.is_losing and fight.gap(foe) >= 0)
                return 1.4 * position.gain_by_climbing(odds) + fleeing
            case "tail":
                return odds.holds * position.gain_if(foe, tailed=True) * min(rounds, 1.5)
            case "aim":
                return self._aiming(option.subject, odds, rounds)
            case "ward":
                return odds.holds * position.gain_if(fight.ship, ward=odds.bonus) * min(rounds, 1.5)
            case "jam":
                return succeeds * position.gain_if(foe, jammed_in=fight.round, charge=0)
            case "read":
                found = position.gain_if(foe, hidden=False) if foe.hidden else 0
                return odds.holds * (found + 1.1 * rounds * (not foe.read))
            case "thin":
                return odds.holds + succeeds + odds.chances["style"]
            case "demand":
                return odds.holds * (position.fight.to_finish(foe) + 3)
            case "hail":
                return succeeds * (6 if position.is_losing else 0)
        harm = min(odds.mean_harm or 0, position.fight.to_finish(foe) + 1)
        return 0.9 * harm - price_of(odds.costs) - 0.8 * (option.verb == "blast")

    def _aiming(self, part: str, odds: Odds, rounds: float) -> float:
        position, foe = self._position, self._fight.foe
        vessel = position.fight.vessel(foe)
        slots = [slot for slot in vessel.free_slots if slot <= position.offence + 1]
        if foe.aimed_at or not slots or rounds <= 1:
            return 0
        broken = position.gain_if(
            vessel,
            damage=[*vessel.damage, Damage(part, max(slots))],
            boxes=vessel.boxes + max(slots),
        )
        # What it attacks with will matter in every round, whatever it means to do in this one.
        spec = position.fight.spec(foe)
        broken += 0.5 * any(
            m.does == "attack" and m.skill == spec.drives[part] for m in spec.move if not m.secret
        )
        return odds.holds * 0.8 * (broken * (rounds - 0.7) + 1) + odds.chances["style"]
