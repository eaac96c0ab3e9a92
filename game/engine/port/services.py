"""Repairs, hands, the surgeon, shore leave and debts."""

from collections.abc import Callable
from functools import partial

from game.engine import numbers
from game.engine.events import Served
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.recovery import mend_in_dock

_LEAVE_TAKEN = "leave"


def service_offers(play: Play, port: str) -> list[Offer]:
    """One that is not wanted stays in the list, locked, so that the menu's numbers hold still."""
    offers = [_SERVICES[service](play) for service in play.content.port[port].services]
    if "crew" in play.content.port[port].services and _gang_size(play) > 1:
        offers.append(_take_on(play, "gang", _gang_size(play)))
    if port == play.world.home and play.state.debt:
        price = max(min(play.state.debt, play.state.echoes), 1)
        offers.append(_offer(play, "repay", price, partial(numbers.change, play, "debt", -price)))
    return offers


def _offer(
    play: Play, verb: str, price: int, work: Callable[[], object], unwanted: str | None = None
) -> Offer:
    def take() -> None:
        numbers.change(play, "echoes", -price, quietly=True)
        play.emit(Served(verb, price))
        work()

    locked = unwanted or numbers.why_not_pay(play, {"echoes": price})
    return Offer(Option(verb, price=0 if unwanted else price, locked=locked), take)


def _repair(play: Play) -> Offer:
    """The worst station that the purse allows; then as many hull boxes."""
    ship, rules = play.state.ship, play.rules.port
    affordable = [d for d in ship.damage if d.shifts * rules.damage_a_shift <= play.state.echoes]
    if affordable or (ship.damage and not ship.filled):
        worst = max(affordable or ship.damage, key=lambda damage: damage.shifts)
        mend = partial(mend_in_dock, play, worst)
        offer = _offer(play, "repair", worst.shifts * rules.damage_a_shift, mend)
        offer.option.subject = play.content.station[worst.zone].name
        return offer
    boxes = max(min(ship.filled, play.state.echoes // max(rules.hull_box, 1)), 1)
    work = partial(numbers.change, play, "hull", boxes)
    return _offer(
        play, "repair", boxes * rules.hull_box, work, None if ship.filled else "She is sound"
    )


def _hire(play: Play) -> Offer:
    return _take_on(play, "hire", 1)


def _gang_size(play: Play) -> int:
    """A large ship's berths would take all day to fill one at a time."""
    return play.content.hull[play.state.ship.design].least_crew // 4


def _take_on(play: Play, verb: str, hands: int) -> Offer:
    hands = numbers.within_limits(play, "crew", hands)
    work = partial(numbers.change, play, "crew", hands, quietly=True)
    price = hands * play.rules.port.hand
    offer = _offer(play, verb, price, work, None if hands else "Every berth is full")
    offer.option.subject = f"{hands or 'more'} hands" if verb == "gang" else ""
    return offer


def _surgeon(play: Play) -> Offer:
    patient = max(play.state.officers, key=lambda officer: max(officer.consequences, default=0))
    worst = max(patient.consequences, default=0)
    work = partial(patient.consequences.remove, worst)
    price = worst * play.rules.port.wound_a_shift
    offer = _offer(play, "surgeon", price, work, None if worst else "Nobody is hurt")
    offer.option.subject = patient.name if worst else ""
    return offer


def _leave(play: Play) -> Offer:
    state, rules = play.state, play.rules.port

    def carouse() -> None:
        state.done_lately.append(_LEAVE_TAKEN)
        numbers.change(play, "terror", -rules.leave_relief)

    unwanted = None if state.terror else "The crew's nerve is whole"
    if state.terror and not numbers.within_limits(play, "terror", -1):
        unwanted = "They have seen too much for leave to ease"
    if _LEAVE_TAKEN in state.done_lately:
        unwanted = "They have had their leave"
    return _offer(play, "leave", rules.leave, carouse, unwanted)


_SERVICES = {"repair": _repair, "crew": _hire, "surgeon": _surgeon, "leave": _leave}
