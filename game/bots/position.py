"""How the careful captain sizes up a fight. Everything is reckoned in points of harm."""

from functools import cached_property
from math import exp

from game.engine.fight.blows import Way
from game.engine.fight.state import Combatant, Fight
from game.engine.fight.view import Threat
from game.engine.forecasts import Odds, Stakes
from game.engine.game import Situation
from game.engine.prompts import ShipActing
from game.engine.vessels import Vessel
from game.engine.view import View
from game.fate.harm import SEVERE

WAYS: tuple[Way, ...] = ("fire", "ram", "board")
# What a foe's move is likely to cost, where it is not an attack whose odds are shown.
_A_SECRET = 3.0
_DEEDS = {"board": 4.0, "grip": 2.0, "wind-up": 2.0, "call": 3.0, "tail": 1.5, "ward": 2.0}
_DEEDS |= {"climb": 0.7, "hide": 1.5, "mend": 1.5, "leave": 2.0}
_A_POINT_OF = {"hull": 1.0, "crew": 1.0, "terror": 1.3}


def invokes_in_hand(view: View) -> int:
    return sum(each.invokes for each in view.state.advantages)


def price_of(stakes: Stakes | None) -> float:
    if stakes is None:
        return 0.0
    changes = stakes.changes
    lost = changes.get("terror", 0) - changes.get("crew", 0) - changes.get("hull", 0)
    goods = -sum(by for name, by in changes.items() if name.startswith("cargo."))
    return stakes.harm + stakes.wound / 3 + lost + goods / 2


def chance_on_her_deck(view: View, foe: Combatant) -> float:
    """Of winning a boarding, once the crew is across."""
    fight, state = view.fight, view.state
    ours, theirs = fight.odds_of_boarding(foe)
    skill = max(state.ship.skills["hearts"], *(each.skill("combat") for each in state.officers))
    spending = min(invokes_in_hand(view) + 1, 5) + min(view.status.fate_points, 4)
    lead = skill - fight.skill(foe, "hearts") + 0.9 * (ours - theirs) + 0.45 * spending
    return 1 / (1 + exp(-0.8 * lead))


def attack_worth(view: View, foe: Combatant, way: str, odds: Odds) -> float:
    to_finish, price = view.fight.to_finish(foe), price_of(odds.costs)
    price += odds.holds * (way == "ram") + 0.8 * (1 - odds.holds) * (way == "board")
    if odds.mean_harm is None:
        wins = chance_on_her_deck(view, foe)
        return odds.holds * (wins * (to_finish + 2) - (1 - wins) * 5) - price
    return min(odds.mean_harm, to_finish + 1) - price


def offence(view: View, foe: Combatant, invokes: int) -> float:
    """The best attack, and part of the next best, which an invoke can buy."""
    attacks = ((way, view.fight.attack(foe, way, invokes)) for way in WAYS)
    worths = sorted(
        (attack_worth(view, foe, way, odds) for way, odds in attacks if odds), reverse=True
    )
    best, second = [*worths, 0.0, 0.0][:2]
    return max(best, 0) + 0.15 * max(second, 0)


def threat_cost(threat: Threat) -> float:
    if threat.move is None:
        return _A_SECRET
    if threat.mean_harm is None:
        return _DEEDS.get(threat.move.does, 0.0)
    # Even one that does no harm leaves a Calamity.
    return 0.7 + _A_POINT_OF[threat.move.harms] * sum(threat.mean_harm) / 2


class Position:
    """The round as it stands, against which each change is weighed."""

    def __init__(self, situation: Situation) -> None:
        view = situation.view
        self.view, self.fight = view, view.fight
        self.target = self.fight.state.foe
        # Orders still to be given will make some more; after that there is only a fate point.
        has_acted = isinstance(situation.prompt.question, ShipActing)
        to_come = min(view.state.captain.fate_points, 1) if has_acted else 2
        self._invokes = min(invokes_in_hand(view) + to_come, view.rules.fate.invokes_a_roll)

    @cached_property
    def offence(self) -> float:
        return offence(self.view, self.target, self._invokes)

    @cached_property
    def threats(self) -> list[Threat]:
        return self.fight.threats()

    @cached_property
    def rounds_to_win(self) -> float:
        left = sum(map(self.fight.to_finish, self.fight.state.foes))
        return left / max(self.offence + 1, 2)

    @cached_property
    def fear(self) -> float:
        """How much more a point of harm taken matters than one dealt."""
        left = sum(map(self.fight.to_finish, self.fight.state.foes))
        return min(max(left / (self.view.state.ship.endurance + 1), 0.5), 1.8)

    @cached_property
    def _standing(self) -> float:
        return self.offence - self.fear * sum(map(threat_cost, self.threats))

    def gain_if(self, subject: Combatant | Fight | Vessel, **changes: object) -> float:
        before = self._standing
        with self.fight.supposing(subject, **changes):
            attack = offence(self.view, self.target, self._invokes)
            return attack - self.fear * sum(map(threat_cost, self.fight.threats())) - before

    def gain_by_climbing(self, odds: Odds) -> float:
        ship, top = self.fight.state.ship, self.view.rules.fight.rungs
        style = odds.chances["style"]
        rungs = [min(ship.rung + n, top) for n in (1, 2)]
        gains = {n: self.gain_if(ship, rung=n) if n != ship.rung else 0 for n in set(rungs)}
        one, two = (gains[rung] for rung in rungs)
        # A rung that changes nothing yet is still a step toward one that will.
        nearer = 0.5 * (self.fight.state.gap(self.target) >= 0) * (two >= 0)
        return (odds.holds - style) * one + style * two + odds.holds * nearer

    @cached_property
    def harm_coming(self) -> float:
        """To the hull, in a round, if some invokes are spent against it."""
        return sum(
            threat_cost(each) if each.move is None else each.mean_harm[1] if each.mean_harm else 0
            for each in self.threats
            if each.move is None or each.move.harms == "hull"
        )

    @cached_property
    def is_losing(self) -> bool:
        lasts = (self.view.state.ship.endurance + 1) / max(self.harm_coming, 0.5)
        return lasts < 2.5 and self.rounds_to_win > lasts + 1.2

    @cached_property
    def is_lost(self) -> bool:
        """One more round would risk the ship herself."""
        state, fight = self.view.state, self.fight.state
        at_the_crew = [
            t.mean_harm[0]
            for t in self.threats
            if t.mean_harm and t.move and t.move.harms == "crew"
        ]
        if state.crew <= 2 + sum(at_the_crew) + len(fight.ship.calamities) / 2:
            return True
        if state.ship.founders_at is not None or (
            SEVERE in state.captain.consequences and state.captain.stress
        ):
            return True
        festering = sum(each.severity > 1 for each in fight.ship.calamities.values())
        margin = state.ship.endurance - self.harm_coming - festering / 2
        is_nearly_won = self.offence >= sum(map(self.fight.to_finish, fight.foes)) and all(
            fight.gap(foe) <= 0 for foe in fight.foes
        )
        return bool(self.threats) and margin < (-2 if is_nearly_won else 1.5)
