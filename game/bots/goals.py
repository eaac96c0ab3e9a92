"""Where the careful captain means to get to, however many calls it takes."""

from dataclasses import dataclass, field

from game.bots.cargo import RESERVE, Basket
from game.bots.outfitting import berth_for_a_larger_ship
from game.bots.worth import EVERYTHING, can_be_bought, leagues_in_hand, wants, worth
from game.engine.forecasts import Forecast, Stakes
from game.engine.view import View

# In echoes, for each league nearer.
_PRESSING, _IN_PASSING = 20, 4
_LEAGUES_OUT_OF_THE_WAY = 3
_LEAGUES_TO_MEND = 18


@dataclass(frozen=True)
class Goal:
    port: str
    pull: float = _PRESSING
    # The goods to keep aboard for it.
    goods: dict[str, int] = field(default_factory=dict)


def goal_of(view: View) -> Goal | None:
    state, aim, goods, basket = view.state, view.aim, wants(view), Basket(view)
    money = goods.pop("echoes", 0)
    fortune = basket.echoes - sum(
        (units - basket.has(good)) * view.content.good[good].baseline
        for good, units in goods.items()
    )
    is_needed = any(need.any_of[0].name.startswith("ship.") for need in aim.unmet)
    yard = berth_for_a_larger_ship(view, fortune, is_needed)
    if yard and (is_needed or apart(view, yard) <= _LEAGUES_OUT_OF_THE_WAY):
        return Goal(yard)
    if not all(map(can_be_bought, aim.unmet)):
        return None
    if money and fortune < money + RESERVE:
        home, fees = view.charted.home, sum(state.reports.values())
        detour = apart(view, home) + apart(view, aim.port, home) - apart(view, aim.port)
        if fortune + fees >= money + 3 * RESERVE and detour * RESERVE < fees:
            return Goal(home)
        return Goal(aim.port, _IN_PASSING)
    for good, units in goods.items():
        basket.fill_to(good, units)
        if basket.has(good) < units:
            sellers = [p for p, seen in state.ledger.items() if good in seen and p != state.port]
            detours = {p: apart(view, p) + apart(view, aim.port, p) for p in sellers}
            return Goal(min(detours, key=detours.__getitem__), goods=goods) if detours else None
    return Goal(aim.port, goods=goods)


def basket_for_the_aim(view: View) -> Basket | None:
    """Just what the ambition's next step asks for, if it can all be had here and now."""
    if not all(map(can_be_bought, view.aim.unmet)):
        return None
    basket, wanted = Basket(view), wants(view)
    money = wanted.pop("echoes", 0)
    for good, units in wanted.items():
        basket.fill_to(good, units)
    complete = all(basket.has(good) >= units for good, units in wanted.items())
    is_last = view.state.steps_done == len(view.ambition.step) - 1
    kept_back = RESERVE if money and not is_last else 0
    return basket if complete and basket.echoes >= money + kept_back else None


def is_the_next_step(view: View, title: str) -> bool:
    return title == view.named(view.content.story[view.step.story].title)


def step_worth(view: View, forecast: Forecast | None) -> float:
    """To walk away from the ambition is worth it only to have the ship mended first."""
    if forecast != Stakes():
        return worth(view, forecast)
    can_wait = view.state.ship.damage and leagues_in_hand(view) > _LEAGUES_TO_MEND
    return -EVERYTHING * (0.15 if can_wait else 0.99)


def apart(view: View, port: str, other: str | None = None) -> float:
    """Leagues as the bat flies, from `other` or else from the ship."""
    ports = view.charted.ports
    start = ports[other] if other else view.state.position
    return view.charted.leagues_apart(start, ports[port]) if port in ports else 0
