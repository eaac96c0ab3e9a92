"""What can be spent on a roll: free invokes, a fate point, goods and money."""

from collections.abc import Callable
from functools import partial

from game.engine import numbers
from game.engine.checks import Check
from game.engine.events import Gained
from game.engine.forecasts import Modifier, Odds
from game.engine.play import Play
from game.engine.record import record
from game.engine.seats.turns import people
from game.engine.state import Officer
from game.engine.yard.building import aspects_of_build
from game.fate.aspects import INVOKE_BONUS, Advantage, Aspect, fits

FREE, FATE = "free", "fate"
# With a seat's number: that seat's fate point, for another's roll.
HELP = "help-"
# Tags of an advantage: one that is not the ship's own doing, and one that lasts only the round.
OUTSIDE, FLEETING = "outside", "fleeting"


@record
class Source:
    key: str
    name: str
    uses: int
    spend: Callable[[], object]
    price: int = 0
    payer: Officer | None = None


def sources(play: Play, check: Check, paid: bool) -> list[Source]:
    """One of each sort: two aspects that give the same +2 at the same price are not a choice."""
    state, found = play.state, []
    sorts: dict[str, list[Advantage]] = {}
    for each in _fitting(play, check):
        lifts_cap = check.cap is not None and OUTSIDE in each.tags
        sorts.setdefault(OUTSIDE if lifts_cap else FREE, []).append(each)
    for key, free in sorts.items():
        first, uses = min(free, key=_worth_keeping), sum(each.invokes for each in free)
        found.append(Source(key, first.name, uses, partial(spend_free, play, first)))
    if not paid and (payment := _fate_payment(play, check)):
        payer, aspect = payment
        found.append(Source(FATE, aspect.name, 1, partial(_pay, payer), payer=payer))
    found += [] if paid or play.secrets.confiding else _help(play, check)
    for good, units in state.cargo.items():
        if units and fits(play.content.good[good].tags, check.tags):
            spend = partial(numbers.change, play, f"cargo.{good}", -1)
            found.append(Source(f"cargo.{good}", play.content.good[good].name, units, spend))
    bribe = play.rules.fate.bribe
    if "bribe" in check.tags and state.echoes >= bribe:
        spend = partial(numbers.change, play, "echoes", -bribe)
        found.append(Source("echoes", "a bribe", state.echoes // bribe, spend, bribe))
    return found


def backed_odds(play: Play, check: Check, spoken_for: Advantage | None = None) -> Odds:
    """`spoken_for` is about to lose an invoke to something else."""
    fitting = _fitting(play, check) if check.steps else []
    free = sum(each.invokes - (each is spoken_for) for each in fitting)
    if not (free := min(free, play.rules.fate.invokes_a_roll)):
        return check.odds()
    bonus = Modifier("from free invokes", free * INVOKE_BONUS)
    return check.odds(check.odds(plus=bonus, capped=all(OUTSIDE not in a.tags for a in fitting)))


def gain(play: Play, name: str, tags: list[str], invokes: int = 1, boost: bool = False) -> None:
    advantages = play.state.advantages
    advantage = next((a for a in advantages if a.name == name and a.boost == boost), None)
    if advantage is None:
        advantages.append(advantage := Advantage(name, list(tags), 0, boost))
    advantage.invokes = min(advantage.invokes + invokes, play.rules.fate.invokes_an_aspect)
    play.emit(Gained(name, invokes, boost))


def gain_boost(play: Play, name: str) -> None:
    gain(play, name, ["any"], boost=True)


def gain_opening(play: Play, name: str = "An Opening") -> None:
    """A boost that comes of the foe's plight."""
    gain(play, name, ["any", OUTSIDE], boost=True)


def spend_free(play: Play, advantage: Advantage) -> None:
    advantage.invokes -= 1
    if not advantage.invokes:
        play.state.advantages.remove(advantage)


def action_buyer(play: Play) -> Advantage | None:
    """The officer's advantage whose invoke would buy the ship another action."""
    made = [advantage for advantage in play.state.advantages if not advantage.boost]
    return min(made, key=_worth_keeping) if made else None


def _fitting(play: Play, check: Check) -> list[Advantage]:
    return [each for each in play.state.advantages if fits(each.tags, check.tags)]


def _worth_keeping(advantage: Advantage) -> tuple[bool, bool, int, int]:
    lasts = FLEETING not in advantage.tags
    return lasts, not advantage.boost, len(advantage.tags), -advantage.invokes


def _fate_payment(play: Play, check: Check) -> tuple[Officer, Aspect] | None:
    state = play.state
    owner = state.officer(check.post)
    # The seat has left in the middle of a private story, and its officer is another's now.
    if play.secrets.confiding not in (None, owner.seat):
        return None
    # Fate points are personal, so only the deciding seat's officers pay for the ship.
    shipmates = [officer for officer in state.fit_officers if officer.seat == owner.seat]
    return _best_payer(play, check, shipmates if check.by_ship else [owner])


def _help(play: Play, check: Check) -> list[Source]:
    state, found = play.state, []
    for seat in (each for each in people(state) if each != state.officer(check.post).seat):
        if payment := _best_payer(play, check, [o for o in state.fit_officers if o.seat == seat]):
            payer, aspect = payment
            name = f"{state.seat(seat).name}'s {aspect.name}"
            found.append(Source(f"{HELP}{seat}", name, 1, partial(_pay, payer), payer=payer))
    return found


def _best_payer(play: Play, check: Check, payers: list[Officer]) -> tuple[Officer, Aspect] | None:
    ship = play.state.ship
    shared = [ship.concept, *ship.aspects, *aspects_of_build(play.content, ship)]
    for payer in sorted(payers, key=lambda officer: -officer.fate_points):
        aspects = (payer.concept, payer.aspect, *payer.earned, *shared)
        aspect = next((each for each in aspects if fits(each.tags, check.tags)), None)
        if payer.fate_points and aspect:
            return payer, aspect
    return None


def _pay(officer: Officer) -> None:
    officer.fate_points -= 1
