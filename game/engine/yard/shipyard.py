"""What a yard offers, and at what price."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from game.content.schema.perks import ShipStunt, Upgrade
from game.content.schema.ships import Hull
from game.engine import numbers
from game.engine.events import Refitted, Served
from game.engine.forecasts import Refit
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import InYard, Option
from game.engine.record import record
from game.engine.state import State
from game.engine.vessels import Ship
from game.engine.yard.building import (
    changed,
    rehulled,
    stunt_slots,
    why_not_fit,
    why_not_upgrade,
    with_fitting,
    with_stunt,
)


def yard_offers(play: Play, port: str) -> list[Offer]:
    return [
        Offer(Option("yard", name, yard.name), partial(_call_at, play, name))
        for name, yard in play.content.yard.items()
        if yard.port == port
    ]


def called_lately(state: State, yard: str) -> bool:
    return f"yard:{yard}" in state.done_lately


def _call_at(play: Play, yard: str) -> None:
    play.state.done_lately += [] if called_lately(play.state, yard) else [f"yard:{yard}"]
    play.push(Shipyard(yard))


@record
class Shipyard(Frame):
    yard: str

    def advance(self, play: Play) -> Ask:
        offers = [*self._hulls(play), *_upgrades(play), *self._fittings(play), *self._stunts(play)]
        return Ask(
            InYard(self.yard),
            [*offers, _drill(play), Offer(Option("back"), play.finish)],
            "engineer",
        )

    def _hulls(self, play: Play) -> Iterator[Offer]:
        content, ship = play.content, play.state.ship
        for design in content.yard[self.yard].hulls:
            hull, then = content.hull[design], rehulled(content, ship, design, self.yard)
            hands = max(working_crew(hull) - play.state.crew, 0)
            price = hull.price + hands * play.rules.port.hand - _trade_in(play, then)
            same = (ship.design, ship.yard) == (design, self.yard)
            option = Option(
                "hull", design, hull.name, price, "She is one" * same or None, hull.text
            )
            yield _refit(play, option, then, hands)

    def _fittings(self, play: Play) -> Iterator[Offer]:
        content, ship = play.content, play.state.ship
        for name in dict.fromkeys([*content.yard[self.yard].fittings, *ship.fittings]):
            spec = content.fitting[name]
            if name not in ship.fittings:
                option = _option("fit", name, spec, spec.price, why_not_fit(content, ship, name))
                yield _refit(play, option, with_fitting(content, ship, name))
                continue
            users = [
                content.fitting[f].name
                for f in ship.fittings
                if content.fitting[f].requires == name
            ]
            locked = f"The {users[0]} would have to go first" if users else None
            then = changed(ship, spec.adds, -1, fittings=[f for f in ship.fittings if f != name])
            yield _refit(
                play, _option("unfit", name, spec, -_allowance(play, spec.price), locked), then
            )

    def _stunts(self, play: Play) -> Iterator[Offer]:
        content, ship = play.content, play.state.ship
        full = "Every stunt slot is full" if len(ship.stunts) >= stunt_slots(ship) else None
        for name in dict.fromkeys([*content.yard[self.yard].stunts, *ship.stunts]):
            spec = content.ship_stunt[name]
            if name not in ship.stunts:
                option = _option("stunt", name, spec, spec.price, full)
                yield _refit(play, option, with_stunt(content, ship, name))
                continue
            then = changed(ship, spec.adds, -1, stunts=[s for s in ship.stunts if s != name])
            yield _refit(play, _option("unstunt", name, spec, -_allowance(play, spec.price)), then)


def prize_offer(play: Play, design: str) -> Offer:
    """The old ship is left to the beaten crew."""
    hull, then = play.content.hull[design], rehulled(play.content, play.state.ship, design, None)
    return _refit(play, Option("keep-prize", "", hull.name, about=hull.text), then)


def _upgrades(play: Play) -> Iterator[Offer]:
    content, ship = play.content, play.state.ship
    for name, spec in content.upgrade.items():
        option = _option("upgrade", name, spec, spec.price, why_not_upgrade(content, ship, name))
        yield _refit(play, option, changed(ship, spec.adds, upgrades=[*ship.upgrades, name]))


def _drill(play: Play) -> Offer:
    least, most = play.rules.ships.competence
    price = play.rules.ships.drill * (play.state.competence + 1 - least)

    def take() -> None:
        numbers.change(play, "echoes", -price, quietly=True)
        play.emit(Served("drill", price))
        numbers.change(play, "competence", 1)

    elite = "They are as good as a crew can be" if play.state.competence >= most else None
    locked = elite or numbers.why_not_pay(play, {"echoes": price})
    return Offer(Option("drill", price=0 if elite else price, locked=locked), take)


def _option(
    verb: str, name: str, spec: ShipStunt | Upgrade, price: int, locked: str | None = None
) -> Option:
    return Option(verb, name, spec.name, price, locked, spec.text)


def working_crew(hull: Hull) -> int:
    """The least, and a few to spare."""
    return min(hull.least_crew + hull.least_crew // 4, hull.full_crew)


def _allowance(play: Play, price: int) -> int:
    return price // play.rules.ships.trade_in_share


def _trade_in(play: Play, then: Ship) -> int:
    """For the old hull, and for whatever stays in it."""
    content, ship = play.content, play.state.ship
    prices = [
        content.hull[ship.design].price,
        *(content.upgrade[name].price for name in ship.upgrades),
        *(content.fitting[name].price for name in ship.fittings if name not in then.fittings),
        *(content.ship_stunt[name].price for name in ship.stunts if name not in then.stunts),
    ]
    return _allowance(play, sum(prices))


def _refit(play: Play, option: Option, then: Ship, hands: int = 0) -> Offer:
    state = play.state
    crew = min(state.crew + hands, play.content.hull[then.design].full_crew)
    unpaid = numbers.why_not_pay(play, {"echoes": option.price})
    option.locked = option.locked or _why_unfit_for_zee(state, then) or unpaid

    def take() -> None:
        numbers.change(play, "echoes", -option.price, quietly=True)
        state.ship, state.crew = then, crew
        play.emit(Refitted(option.verb, option.subject, option.price))

    return Offer(option, take, partial(Refit, state.ship, then, crew))


def _why_unfit_for_zee(state: State, then: Ship) -> str | None:
    if (spare := sum(state.cargo.values()) - then.hold) > 0:
        return f"The hold would be over full by {spare}"
    damaged = Counter(damage.shifts for damage in then.damage) - Counter(then.slots)
    return "She needs repairs first" if damaged or then.boxes < max(then.filled, 1) else None
