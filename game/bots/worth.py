"""What the careful captain thinks that things are worth, in echoes."""

from math import exp

from game.content.expressions import Need
from game.content.schema.foes import Foe
from game.content.schema.perks import ShipStunt
from game.engine.forecasts import Forecast, Gamble, Refit, Stakes
from game.engine.vessels import Ship
from game.engine.view import View
from game.engine.voyage.league import SAVING_SPAN
from game.fate import odds
from game.fate.actions import Result
from game.fate.aspects import INVOKE_BONUS
from game.fate.contests import challenge_chances, contest_chances

FATE_POINT = 5.0
EVERYTHING = 1000.0
_WORTH_EVERY_POINT = 100.0
_A_DAY = 1.5
_A_MUTINY = 120.0
_A_SKILL = 60.0
# The figures for a ship suppose that she will be used for so many leagues.
_LEAGUES_OF_USE = 50
_REFITS = {"ship.hold": 14.0, "ship.boxes": 25.0, "ship.weapon": 45.0}


def worth(view: View, forecast: Forecast | None) -> float:
    if isinstance(forecast, Gamble):
        return _gamble_worth(view, forecast)
    if isinstance(forecast, Refit):
        return refit_worth(view, forecast)
    if not isinstance(forecast, Stakes):
        return 0.0
    if forecast.wins is not None:
        return EVERYTHING if forecast.wins else -EVERYTHING
    return (
        sum(change_worth(view, name, by) for name, by in forecast.changes.items())
        - _harm_cost(view, forecast.harm)
        - forecast.wound * (1 + sum(view.state.captain.consequences) / 2)
        + FATE_POINT * forecast.fate_points
        + (fight_worth(view, view.content.foe[forecast.fight]) if forecast.fight else 0)
        - (_risk_of_no_quarter(view, forecast) * EVERYTHING if forecast.no_quarter else 0)
        + 6 * (bool(forecast.aspect) + forecast.reveals + forecast.advances + forecast.milestone)
        + (_tow_worth(view) if forecast.tow else 0)
    )


def _gamble_worth(view: View, gamble: Gamble) -> float:
    by_stakes = {id(each): each for each in gamble.stakes.values()}
    worths = {key: worth(view, each) for key, each in by_stakes.items()}
    chances = gamble.odds.chances
    if worths[id(gamble.stakes["fail"])] < -_WORTH_EVERY_POINT:
        chances = _with_fate_points(view, gamble)
    return sum(chances[result] * worths[id(each)] for result, each in gamble.stakes.items())


def _with_fate_points(view: View, gamble: Gamble) -> dict[Result, float]:
    points = {officer.name: officer.fate_points for officer in view.state.fit_officers}
    points[view.state.ship.name], throws = sum(points.values()), []
    for roll in gamble.rolls or (gamble.odds,):
        # A contest has more rolls than one officer has points.
        backing = bool(points.get(roll.who)) * (1 if roll.opposed else INVOKE_BONUS)
        throws.append(odds.Throw(roll.bonus + backing - roll.against, roll.opposed, roll.maximized))
    if gamble.form == "challenge":
        return challenge_chances([1 - odds.chances(throw)["fail"] for throw in throws])
    return (contest_chances if gamble.form == "contest" else odds.chances)(throws[0])


def _risk_of_no_quarter(view: View, stakes: Stakes) -> float:
    """Of being sunk, or beaten off with it all to do again."""
    if stakes.fight is None:
        return 0
    threat = _threat(view, view.content.foe[stakes.fight]) + view.rules.fight.no_quarter
    margin = view.state.ship.endurance - stakes.harm - 2 * threat
    return 1 / (1 + exp(min(max(margin / 6 + 1.1, -9), 9)))


def change_worth(view: View, name: str, by: int) -> float:
    state = view.state
    family, _, good = name.partition(".")
    match family:
        case "echoes":
            return _purse(max(state.echoes + by, 0)) - _purse(state.echoes)
        case "terror":
            least = min(view.least_terror, state.terror)
            return _dread(view, state.terror) - _dread(view, max(state.terror + by, least))
        case "crew":
            return _hands(view, state.crew + by) - _hands(view, state.crew)
        case "hull":
            return 3.0 * min(max(by, -state.ship.free_boxes), state.ship.filled)
        case "cargo":
            return _cargo_worth(view, good, max(by, -state.held(good)))
        case "favour":
            return 2.0 * by
        case "ship":
            return _REFITS.get(name, _A_SKILL) * by
        case "day":
            return -EVERYTHING if by > view.days_left else -_A_DAY * by
    return {"debt": -0.8, "competence": 20.0}.get(name, 0.0) * by


def refit_worth(view: View, refit: Refit) -> float:
    """A better ship repays her price by the league, so she is worth less as time runs out."""
    gain = _ship_worth(view, refit.then) - _ship_worth(view, refit.now)
    asked = sum(_serves(refit.then, need) - _serves(refit.now, need) for need in view.step.needs)
    return gain * min(0.5 + leagues_in_hand(view) / _LEAGUES_OF_USE, 1.5) + EVERYTHING / 4 * asked


def _serves(ship: Ship, need: Need) -> bool:
    figures = {f"ship.{name}": n for name, n in (vars(ship) | ship.skills).items()}
    return any(each.name in figures and each.holds(figures.__getitem__) for each in need.any_of)


def leagues_in_hand(view: View) -> float:
    return max(view.days_left, 0) / view.rules.voyage.days_a_league


def _ship_worth(view: View, ship: Ship) -> float:
    """A fitting or a stunt that changes no figure is taken to be worth its price."""
    content = view.content
    perks = [
        *map(content.fitting.__getitem__, ship.fittings),
        *map(content.ship_stunt.__getitem__, ship.stunts),
    ]
    figures = {
        "hold": ship.hold,
        "boxes": ship.full_endurance / 2,
        "weapon": ship.weapon,
        "armor": ship.armor,
    }
    return (
        sum(
            _REFITS.get(f"ship.{name}", _A_SKILL) * n for name, n in (figures | ship.skills).items()
        )
        + _REFITS["ship.boxes"] * ship.cosmetic
        + _A_SKILL * ship.scale
        + sum(
            _perk_worth(perk) for perk in perks if not perk.adds and not getattr(perk, "arm", None)
        )
    )


def _perk_worth(perk: ShipStunt) -> float:
    savings = perk.knacks.get("rations", 0) * 3 + perk.knacks.get("thrift", 0) * 2
    return max(1.1 * perk.price, savings * _LEAGUES_OF_USE / SAVING_SPAN)


def fight_worth(view: View, foe: Foe) -> float:
    ship = view.state.ship
    spoils = sum(change_worth(view, effect.name, effect.change) for effect in foe.won.effects)
    lost = ship.full_endurance - ship.endurance
    return min(spoils, 50) / 2 - _threat(view, foe) * (3 + lost) - 20 * (view.state.crew < 6)


def _threat(view: View, foe: Foe) -> int:
    """About how many steps on the ladder it has over the ship."""
    ship = view.state.ship
    theirs = max(foe.skills.values()) + view.peril + view.difficulty.foes + foe.scale
    theirs += foe.actions + len(foe.escort) + 1 + 4 * (foe.rank == "dire")
    return theirs - max(ship.skills.values()) - ship.scale - (ship.weapon + ship.armor) // 2


def _purse(echoes: int) -> float:
    # The last few echoes are the ones that buy stores.
    return echoes + min(echoes, 12)


def _dread(view: View, terror: int) -> float:
    short_of_mutiny = max(view.rules.terror.most - terror, 0)
    return terror + 0.3 * terror**2 + _A_MUTINY * exp(-1.1 * short_of_mutiny)


def _hands(view: View, crew: int) -> float:
    hull = view.content.hull[view.state.ship.design]
    if crew <= 0:
        return -EVERYTHING
    return 2.5 * min(crew, hull.full_crew) + 5 * min(crew, hull.least_crew + 2)


def _harm_cost(view: View, harm: int) -> float:
    ship = view.state.ship
    return EVERYTHING if harm > ship.endurance else 3 * harm + 3 * max(harm - ship.free_boxes, 0)


def leagues_to_go(view: View) -> int:
    """In port, a short journey is assumed."""
    state = view.state
    if state.heading is None:
        return 2 if state.port else view.leagues_home
    return view.charted.leagues(
        view.charted.length(state.position, state.heading.route) - state.paid
    )


def _cargo_worth(view: View, good: str, by: int) -> float:
    held, rules = view.state.held(good), view.rules.voyage
    needed = leagues_to_go(view) if good in (rules.food, rules.fuel) else wants(view).get(good, 0)
    return view.content.good[good].baseline * by + 10 * (min(held + by, needed) - min(held, needed))


def _tow_worth(view: View) -> float:
    return 6.0 * leagues_to_go(view)


def wants(view: View) -> dict[str, int]:
    """The goods, and under "echoes" the money, that the ambition's next step asks for."""
    needs = filter(can_be_bought, view.step.needs)
    firsts = (need.any_of[0] for need in needs)
    return {each.name.removeprefix("cargo."): each.value + (each.sign == ">") for each in firsts}


def can_be_bought(need: Need) -> bool:
    first = need.any_of[0]
    return first.sign in (">=", ">") and first.name.partition(".")[0] in ("cargo", "echoes")
