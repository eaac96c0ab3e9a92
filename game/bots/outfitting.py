"""The careful captain at the yard and in the wardroom."""

from game.bots.advice import Advice
from game.bots.cargo import RESERVE
from game.bots.worth import leagues_in_hand, refit_worth, wants, worth
from game.content.text import POSTS
from game.engine.forecasts import Refit, Stakes
from game.engine.game import Situation
from game.engine.officers.wardroom import for_hire
from game.engine.prompts import InWardroom, Option
from game.engine.view import View
from game.engine.yard.building import rehulled
from game.engine.yard.shipyard import working_crew

# What is kept back for a cargo, for each unit of the hold.
_CAPITAL = 3
_WORTH_A_LOOK = 20
# The ship comes before what the ambition asks for, in a campaign so long and with so much in hand.
_LEAGUES_IN_ALL, _LEAGUES_TO_REPAY = 60, 38


def _has_time_to_invest(view: View) -> bool:
    is_long = view.days_allowed >= _LEAGUES_IN_ALL * view.rules.voyage.days_a_league
    return is_long and leagues_in_hand(view) >= _LEAGUES_TO_REPAY


def spare_echoes(view: View) -> int:
    state = view.state
    asked = 0 if _has_time_to_invest(view) else wants(view).get("echoes", 0)
    return state.echoes - state.debt - _CAPITAL * state.ship.hold - asked


def is_worth_a_look(view: View) -> bool:
    return spare_echoes(view) >= _WORTH_A_LOOK


def berth_for_a_larger_ship(view: View, fortune: int, is_needed: bool) -> str | None:
    """The nearest known yard at which she could be traded up, if it is time for that."""
    content, state, charted = view.content, view.state, view.charted
    if not (is_needed or _is_outgrown(view)):
        return None
    allowed = content.hull[state.ship.design].price // view.rules.ships.trade_in_share
    fees = sum(state.reports.values())

    def is_a_bargain(yard: str, design: str) -> bool:
        hull, at_home = content.hull[design], content.yard[yard].port == charted.home
        hands = max(working_crew(hull) - state.crew, 0) * view.rules.port.hand
        price = hull.price + hands - allowed
        # With a little over, for the passage there.
        spare = fortune + fees * at_home - state.debt - _CAPITAL * state.ship.hold - 2 * RESERVE
        if hull.scale <= state.ship.scale or price > spare:
            return False
        then = rehulled(content, state.ship, design, yard)
        return refit_worth(view, Refit(state.ship, then, state.crew)) > price + 2 * _WORTH_A_LOOK

    ports = [
        yard.port
        for name, yard in content.yard.items()
        if yard.port in state.visits and yard.port != state.port
        if any(is_a_bargain(name, design) for design in yard.hulls)
    ]
    distances = {port: charted.leagues_apart(state.position, charted.ports[port]) for port in ports}
    return min(distances, key=distances.__getitem__) if distances else None


def _is_outgrown(view: View) -> bool:
    first = view.content.hull[view.rules.start.hull]
    return view.state.ship.scale <= first.scale and _has_time_to_invest(view)


def in_yard(situation: Situation) -> Advice:
    view, spare = situation.view, spare_echoes(situation.view)

    def profit(option: Option) -> float:
        drill = Stakes({"competence": 1}) if option.verb == "drill" else None
        return worth(view, drill or situation.forecast(option.id)) - option.price

    profits = {
        each.id: profit(each)
        for each in situation.prompt.options
        if each.enabled and 0 < each.price <= spare
        # An upgrade would stay behind in the old hull.
        and not (each.verb == "upgrade" and _is_outgrown(view))
    }
    best = max(profits, key=profits.__getitem__, default="back")
    # Once a larger hull is in sight, small gains are passed over to save for it.
    return Advice(
        best if profits.get(best, 0) > (_WORTH_A_LOOK if _is_outgrown(view) else 0) else "back"
    )


def wanted_officer(view: View) -> str | None:
    filled = {officer.post for officer in view.state.officers}
    if len(filled) == len(POSTS):
        return None
    hopefuls = for_hire(view.content, view.state, view.state.port).items()
    return next(
        (n for n, s in hopefuls if s.post not in filled and s.fee <= spare_echoes(view)), None
    )


def in_wardroom(situation: Situation) -> Advice:
    view, prompt = situation.view, situation.prompt
    if promotions := prompt.with_verb("promote"):
        weakest = min(
            promotions,
            key=lambda each: max(view.state.officer(each.target).skills.values(), default=0),
        )
        return Advice(weakest.id)
    if isinstance(prompt.question, InWardroom) and (name := wanted_officer(view)):
        return Advice(f"engage-officer:{name}")
    ways = (each.id for each in prompt.with_verb("raise", "earn", "sign") if each.enabled)
    return Advice(next(ways, "back"))
