"""Where the careful captain goes next, and with what aboard."""

from dataclasses import dataclass
from math import ceil, dist

from game.bots.cargo import RESERVE, Basket
from game.bots.goals import Goal, apart, goal_of
from game.bots.worth import FATE_POINT, change_worth
from game.engine.game import Situation
from game.engine.port.reports import report_fee
from game.engine.prompts import Option
from game.engine.voyage.league import stores_a_league
from game.fate.aspects import REFRESH

_GOING_SHORT = 22
_A_NEW_PORT = 15
_AN_ERRAND = 8
_PORTS_WEIGHED = 6
_DETOURS = 1.15
# The share of a better price elsewhere that is counted for goods that the next port will not buy.
_SOME_DAY = 0.3


@dataclass(frozen=True)
class Plan:
    option: str
    port: str | None
    basket: Basket
    score: float


def best_plan(situation: Situation, bound_for: str | None = None) -> Plan:
    """`bound_for` is a port to make for, whatever the ambition wants."""
    if (key := (Plan, bound_for)) not in situation.notes:
        goal = Goal(bound_for) if bound_for else goal_of(situation.view)
        situation.notes[key] = _Planner(situation, goal).best()
    plan: Plan = situation.notes[key]
    return plan


class _Planner:
    def __init__(self, situation: Situation, goal: Goal | None) -> None:
        self._view = view = situation.view
        self._prompt, self._goal, self._state = situation.prompt, goal, view.state
        self._stores, self._basket = stores_a_league(view.rules), Basket(view)
        for good, units in goal.goods.items() if goal else ():
            self._basket.fill_to(good, units)
        self._dearest = dict.fromkeys(self._basket.market, 0)
        for prices in self._state.ledger.values() if self._dearest else ():
            for good in prices.keys() & self._dearest.keys():
                self._dearest[good] = max(self._dearest[good], prices[good].price)

    def best(self) -> Plan:
        view, goal = self._view, self._goal
        ways: dict[str, list[Option]] = {}
        for way in self._prompt.with_verb("course", "seek"):
            if way.enabled:
                ways.setdefault(way.target, []).append(way)
        # Only the nearest are weighed, so that a wide chart costs no more thought than a small one.
        here, places, bound_for = self._state.position, view.charted.ports, goal and goal.port
        ports = sorted(ways, key=lambda port: 0 if port == bound_for else dist(here, places[port]))
        plans = [self._plan(way) for port in ports[:_PORTS_WEIGHED] for way in ways[port]]
        if plans:
            return max(plans, key=lambda plan: plan.score)
        self._load_stores(self._basket, view.rules.voyage.home_waters + 1, None)
        blind = self._prompt.with_verb("resume", "explore", "steer")
        return Plan(next(way.id for way in blind if way.enabled), None, self._basket, 0)

    def _plan(self, way: Option) -> Plan:
        view, state, port, goal = self._view, self._state, way.target, self._goal
        is_dark, basket = way.verb == "seek", self._basket.copy()
        if state.journey and state.journey.by_hand and not state.port:
            # Advice follows every key of the helm, which leaves no time to search the chart.
            distance = round(_DETOURS * apart(view, port) * view.charted.league_length)
        else:
            distance = view.charted.distance(state.position, view.charted.ports[port], is_dark)
        # The dark is seldom all open water.
        leagues = view.charted.leagues(distance + is_dark * distance // 6 - state.paid)
        gain = -self._load_stores(basket, leagues, port)
        gain += self._load_cargo(basket, port) + self._call_worth(port, basket)
        if goal:
            nearer = apart(view, goal.port) - apart(view, goal.port, port) + (port == goal.port)
            gain += goal.pull * nearer
        gain += self._nerve_worth(port, leagues, basket)
        # A loss is not spread over the leagues, or the longest bad trip would look the best.
        score = gain / max(distance / view.charted.league_length, 1) if gain > 0 else gain
        heading = state.heading
        is_under_way = heading and (heading.port, heading.dark) == (port, is_dark)
        return Plan("resume" if is_under_way else way.id, port, basket, score)

    def _load_stores(self, basket: Basket, leagues: int, port: str | None) -> float:
        """Loads what the passage needs, and returns their cost and risk."""
        there, cost = self._state.ledger.get(port or ""), 0.0
        is_tight = basket.room < leagues * len(self._stores) or basket.echoes < 3 * RESERVE
        for so_far in range(1, leagues + 1) if is_tight else (leagues,):
            for good, units in self._stores.items():
                basket.fill_to(good, so_far * units)
        for good, units in self._stores.items():
            onward = self._to_a_seller(good, port) if port and there and good not in there else 0
            # A port not yet seen may sell none, so take enough to get on from it.
            basket.fill_to(good, (leagues + (max(onward, 1) if there else 2)) * units)
            spare = basket.has(good) - leagues * units
            price = basket.market[good].price if good in basket.market else 3
            cost += leagues * units * price + _GOING_SHORT * max(-spare, 0)
            cost += _GOING_SHORT / 3 * max(onward * units - max(spare, 0), 0)
        return cost

    def _to_a_seller(self, good: str, port: str) -> int:
        sellers = (each for each, seen in self._state.ledger.items() if good in seen)
        return ceil(min((apart(self._view, each, port) for each in sellers), default=0))

    def _load_cargo(self, basket: Basket, port: str) -> float:
        """Fills the rest of the hold, and returns the profit."""
        view, there = self._view, self._state.ledger.get(port)
        margins: dict[str, float] = {}
        for good, here in basket.market.items():
            if there and good in there:
                margins[good] = there[good].price - here.price
            elif good not in self._stores:
                # What is cheap has more room to rise than to fall.
                hope = max(self._dearest[good], view.content.good[good].baseline + 1) - here.price
                margins[good] = _SOME_DAY * (hope - 2)
        profit = 0.0
        for good in sorted(margins, key=margins.__getitem__, reverse=True):
            if margins[good] <= 0 or not basket.room:
                break
            wanted = self._demand(port, good) if there and good in there else 4 - basket.has(good)
            profit += margins[good] * basket.fill_to(good, basket.has(good) + wanted)
        # What cannot be sold here is better carried to where it can.
        for good, units in self._basket.goods.items():
            if units and there and good in there and good not in basket.market:
                profit += units * max(there[good].price - view.content.good[good].baseline / 2, 1)
        return profit

    def _demand(self, port: str, good: str) -> int:
        seen = self._state.ledger[port][good]
        depth = (seen.stock + seen.demand) // 2
        recovered = depth * (self._state.day - seen.day) // self._view.rules.port.refill_days
        return max(seen.demand, min(seen.demand + recovered, depth))

    def _services(self, port: str) -> list[str]:
        return list(self._view.content.port[port].services) if port in self._state.visits else []

    def _nerve_worth(self, port: str, leagues: int, basket: Basket) -> float:
        """Terror grows on a long passage, and a port eases it."""
        view, rules = self._view, self._view.rules
        fright = max(leagues - 1, 0) * rules.terror.dark_league
        relief = rules.terror.home_relief if port == view.charted.home else rules.terror.port_relief
        if "leave" in self._services(port) and basket.echoes + basket.spent >= rules.port.leave:
            relief += rules.port.leave_relief * (self._state.terror >= 4)
        # Stories add to it, so the danger is reckoned from a little higher.
        worst, end = (change_worth(view, "terror", by) for by in (fright + 1, fright - relief))
        return (worst - change_worth(view, "terror", 1) + end) / 2

    def _call_worth(self, port: str, basket: Basket) -> float:
        view, state, rules = self._view, self._state, self._view.rules
        gain: float = 0 if port in state.visits else _A_NEW_PORT
        if port == view.charted.home:
            spent = sum(max(REFRESH - officer.fate_points, 0) for officer in state.officers)
            gain += sum(state.reports.values()) * 0.6 + spent * FATE_POINT / 2
        else:
            from_home = ceil(apart(view, view.charted.home, port))
            gain += report_fee(rules.port, state, port, from_home) / 2
        for each in state.matters.values():
            gain += each.fee / 2 + _AN_ERRAND if each.at == port and each.commission else 0
        services, ship = self._services(port), state.ship
        if "repair" in services:
            gain += 3 * ship.filled + 4 * sum(damage.shifts for damage in ship.damage)
            gain += 200 * (ship.founders_at is not None)
        if "crew" in services:
            gain += 4 * min(max(view.content.hull[ship.design].least_crew + 3 - state.crew, 0), 8)
        return gain
