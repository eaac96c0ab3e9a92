"""Filling the hold.

A port buys and sells at one price, so a `Basket` starts by counting all that can be sold as sold.
What it then picks does not change as the deals are made, and a bot with no memory keeps to it.
"""

from game.bots.advice import Advice
from game.engine.game import Situation
from game.engine.view import View

# What is kept back for stores when paying for anything else.
RESERVE = 12


class Basket:
    def __init__(self, view: View) -> None:
        state = view.state
        self._state = state
        self.market = state.ledger[state.port] if state.port else {}
        self.goods = {good: units for good, units in state.cargo.items() if units}
        self.echoes, self.spent = state.echoes, 0
        for good in self.goods.keys() & self.market.keys():
            sold = min(self.goods[good], self.market[good].demand)
            self.goods[good] -= sold
            self.echoes += sold * self.market[good].price
        self.room = state.ship.hold - sum(self.goods.values())

    def copy(self) -> "Basket":
        other = object.__new__(Basket)
        vars(other).update(vars(self), goods=dict(self.goods))
        return other

    def has(self, good: str) -> int:
        return self.goods.get(good, 0)

    def fill_to(self, good: str, units: int) -> int:
        """Returns how many more it took."""
        seen, has = self.market.get(good), self.goods.get(good, 0)
        if seen is None or units <= has:
            return 0
        supply = self._state.held(good) + seen.stock - has
        more = max(min(units - has, supply, self.room, self.echoes // seen.price), 0)
        self.goods[good] = has + more
        self.echoes -= more * seen.price
        self.spent += more * seen.price
        self.room -= more
        return more

    def next_sale(self, situation: Situation, toward: str | None) -> Advice | None:
        held = situation.view.state.cargo
        for good in self.market:
            if held.get(good, 0) > self.goods.get(good, 0):
                return Advice(f"sell:{good}", toward)
        return None

    def next_deal(self, situation: Situation, toward: str | None) -> Advice | None:
        """Sales come first, to make the room and the money."""
        held = situation.view.state.cargo
        short = (good for good in self.market if held.get(good, 0) < self.goods.get(good, 0))
        return self.next_sale(situation, toward) or next(
            (Advice(f"buy:{good}", toward) for good in short), None
        )
