"""What to buy for a course, and whether the ship should leave without it."""

from bisect import bisect

from game.engine.forecasts import Course
from game.engine.prompts import Option
from game.engine.view import View

_FARTHEST = 255


def stores_wanted(view: View, course: Course) -> dict[str, int]:
    """To arrive, and then to reach the nearest port known to sell more."""
    wanted = {
        good: view.lacking(course.leagues + onward).get(good, 0)
        for good, onward in course.resupply.items()
    }
    return {good: units for good, units in wanted.items() if units}


def short_of(view: View, option: Option, course: Course) -> dict[str, int]:
    """What to warn of. Exploring ends far from any market, so it needs stores for the way back."""
    return stores_wanted(view, course) if option.verb == "explore" else course.lacking


def stores_to_buy(view: View, course: Course) -> list[str]:
    """Option ids for `Table.trade`. Once the ship has what she wants, those for getting home."""
    needed, wanted = course.lacking, stores_wanted(view, course) or course.lacking_home
    spare = {good: units - needed.get(good, 0) for good, units in wanted.items()}
    return [*_by_turns(needed), *_by_turns(spare)]


def why_not_buy(view: View, stores: dict[str, int]) -> str | None:
    state = view.state
    if state.port is None:
        return "There is nothing to be bought at zee."
    market = state.ledger[state.port]
    for good, units in stores.items():
        if good not in market or market[good].stock < units:
            return f"There is not enough {view.content.good[good].name.lower()} for sale here."
    if sum(stores.values()) > state.room:
        return f"The hold has room for {state.room or 'no'} more."
    if sum(market[good].price * units for good, units in stores.items()) > state.echoes:
        return "You have not the money."
    return None


def _by_turns(units: dict[str, int]) -> list[str]:
    """So that a small purse or hold is not all spent on one of them."""
    most = max(units.values(), default=0)
    return [f"buy:{good}" for unit in range(most) for good in units if unit < units[good]]


def leagues_in_store(view: View) -> int:
    """How many more the stores will pay for."""
    return bisect(range(_FARTHEST + 1), False, key=lambda n: bool(view.lacking(n))) - 1
