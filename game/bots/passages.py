"""Where the careful captain goes next, and with what aboard."""

from dataclasses import dataclass

from game.bots.cargo import Basket
from game.bots.worth import FATE_POINT, can_be_bought, change_worth, wants
from game.engine.forecasts import Course
from game.engine.game import Situation
from game.engine.port.reports import report_fee
from game.engine.prompts import Option
from game.engine.view import View
from game.engine.voyage.league import stores_a_league
from game.fate.aspects import REFRESH

# What is kept back for stores when paying for anything else.
RESERVE = 12
_GOING_SHORT = 22
_A_LEAGUE_NEARER_THE_AIM = 18
_A_NEW_PORT = 15
_AN_ERRAND = 8
_WAYS_WEIGHED = 8


@dataclass(frozen=True)
class Plan:
    option: Option
    port: str | None
    basket: Basket
    score: float


def best_plan(situation: Situation, goal: str | None = None) -> Plan:
    view, prompt = situation.view, situation.prompt
    ways = [each for each in prompt.with_verb("resume", "course", "seek") if each.enabled]
    goal = goal or _goal(view)
    # Only the nearest are weighed, so that a wide chart costs no more thought than a small one.
    ways.sort(key=lambda way: 0 if way.target in ("", goal) else _apart(view, way.target))
    ways = ways[:_WAYS_WEIGHED] or [
        each for each in prompt.with_verb("explore", "steer") if each.enabled
    ]
    return max((_plan(situation, way, goal) for way in ways), key=lambda plan: plan.score)


def basket_for_the_aim(view: View) -> Basket | None:
    """Just what the ambition's next step asks for, if it can all be had here and now."""
    if not all(map(can_be_bought, view.aim.unmet)):
        return None
    basket, wanted = Basket(view), wants(view)
    money = wanted.pop("echoes", 0)
    for good, units in wanted.items():
        basket.fill_to(good, units)
    complete = all(basket.has(good) >= units for good, units in wanted.items())
    return basket if complete and basket.echoes >= money + RESERVE * bool(money) else None


def _goal(view: View) -> str | None:
    """The port that would bring the ambition nearer, once it can be afforded."""
    if not all(map(can_be_bought, view.aim.unmet)):
        return None
    state, wanted, basket = view.state, wants(view), Basket(view)
    money = wanted.pop("echoes", 0)
    fortune = basket.echoes - sum(
        units * view.content.good[good].baseline for good, units in wanted.items()
    )
    if money and fortune < money + 2 * RESERVE:
        home_would_do = fortune + sum(state.reports.values()) >= money + 4 * RESERVE
        return view.charted.home if home_would_do and _apart(view, view.charted.home) < 3 else None
    for good, units in wanted.items():
        basket.fill_to(good, units)
        if basket.has(good) < units:
            sellers = [p for p, seen in state.ledger.items() if good in seen and p != state.port]
            detours = {p: _apart(view, p) + _apart(view, view.aim.port, p) for p in sellers}
            return min(detours, key=detours.__getitem__) if detours else None
    return view.aim.port


def _apart(view: View, port: str, other: str | None = None) -> float:
    """Leagues as the bat flies, from `other` or else from the ship."""
    ports = view.charted.ports
    start = ports[other] if other else view.state.position
    return view.charted.leagues_apart(start, ports[port]) if port in ports else 0


def _plan(situation: Situation, option: Option, goal: str | None) -> Plan:
    view, state = situation.view, situation.view.state
    course = situation.forecast(option.id)
    assert isinstance(course, Course)
    port = option.target if option.verb in ("course", "seek") else None
    port = state.heading.port if option.verb == "resume" and state.heading else port
    basket = Basket(view)
    if goal == view.aim.port:
        for good, units in wants(view).items():
            basket.fill_to(good, units)
    gain = -_load_stores(view, basket, course, port)
    if port:
        gain += _load_cargo(view, basket, port) + _call_worth(view, port, course)
        if goal:
            nearer = _apart(view, goal) - _apart(view, goal, port) + (port == goal)
            gain += _A_LEAGUE_NEARER_THE_AIM * nearer
    # Terror grows on a long passage, with no port to ease it.
    gain += change_worth(view, "terror", max(course.leagues - 1, 0)) / 2
    # A loss is not spread over the leagues, or the longest bad trip would look the best.
    score = gain / max(course.leagues, 1) if gain > 0 else gain
    return Plan(option, port, basket, score)


def _load_stores(view: View, basket: Basket, course: Course, port: str | None) -> float:
    """Loads what the passage needs, and returns their cost and risk."""
    stores, cost = stores_a_league(view.rules), 0.0
    for leagues in range(1, course.leagues + 1):
        for good, units in stores.items():
            basket.fill_to(good, leagues * units)
    visited = port in view.state.ledger
    for good, units in stores.items():
        onward = course.resupply[good] if visited or not port else 0
        # A port not yet seen may sell none, so take what it would need to get back, within reason.
        margin = max(onward, 1) if visited else min(max(course.resupply[good], 1), 2)
        basket.fill_to(good, (course.leagues + margin) * units)
        spare = basket.has(good) - course.leagues * units
        price = basket.market[good].price if good in basket.market else 3
        cost += course.leagues * units * price + _GOING_SHORT * max(-spare, 0)
        cost += _GOING_SHORT / 3 * max(onward * units - max(spare, 0), 0)
    return cost


def _load_cargo(view: View, basket: Basket, port: str) -> float:
    """Fills the rest of the hold, and returns the profit."""
    there = view.state.ledger.get(port)
    margins = {}
    for good, here in basket.market.items():
        if there is None:
            # What is cheap has more room to rise than to fall.
            hope = view.content.good[good].baseline - here.price + (here.price <= 2)
            margins[good] = 0 if good in stores_a_league(view.rules) else hope / 2
        elif good in there:
            margins[good] = there[good].price - here.price
    profit = 0.0
    for good in sorted(margins, key=lambda good: -margins[good]):
        if margins[good] > 0:
            demand = _demand(view, port, good) if there else 4
            profit += margins[good] * basket.fill_to(good, basket.has(good) + demand)
    # What cannot be sold here is better carried to where it can.
    carried = [good for good in there or {} if good not in basket.market]
    return profit + sum(view.state.held(good) * 2 for good in carried)


def _demand(view: View, port: str, good: str) -> int:
    seen = view.state.ledger[port][good]
    depth = (seen.stock + seen.demand) // 2
    recovered = depth * (view.state.day - seen.day) // view.rules.port.refill_days
    return max(seen.demand, min(seen.demand + recovered, depth))


def _call_worth(view: View, port: str, course: Course) -> float:
    state, rules = view.state, view.rules
    gain: float = 0 if port in state.visits else _A_NEW_PORT
    if port == view.charted.home:
        spent = sum(max(REFRESH - officer.fate_points, 0) for officer in state.officers)
        gain += sum(state.reports.values()) * 0.6 + spent * FATE_POINT / 2
        gain += change_worth(view, "terror", -rules.terror.home_relief)
    else:
        gain += report_fee(rules.port, state, port, course.home) / 2
    gain += sum(
        each.fee / 2 + _AN_ERRAND
        for each in state.matters.values()
        if each.at == port and each.commission
    )
    services = view.content.port[port].services if port in state.visits else []
    if "repair" in services:
        gain += 2 * (state.ship.filled + sum(damage.shifts for damage in state.ship.damage))
    if "crew" in services:
        gain += 4 * max(7 - state.crew, 0)
    return gain
