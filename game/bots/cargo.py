"""Filling the hold.

A port buys and sells at one price, so a `Basket` starts by counting all that can be sold as sold.
What it then picks does not change as the deals are made, and a bot with no memory keeps to it.
"""

from game.bots.advice import Advice
from game.engine.game import Situation
from game.engine.view import View


class Basket:
    def __init__(self, view: View) -> None:
        state = view.state
        self._state = state
        self.market = state.ledger[state.port] if state.port else {}
        self.goods = dict(state.cargo)
        self.echoes = state.echoes
        for good, seen in self.market.items():
            sold = min(state.held(good), seen.demand)
            self.goods[good] = state.held(good) - sold
            self.echoes += sold * seen.price
        self.room = state.ship.hold - sum(self.goods.values())

    def has(self, good: str) -> int:
        return self.goods.get(good, 0)

    def fill_to(self, good: str, units: int) -> int:
        """Returns how many more it took."""
        seen = self.market.get(good)
        if seen is None:
            return 0
        supply = self._state.held(good) + seen.stock - self.has(good)
        more = max(min(units - self.has(good), supply, self.room, self.echoes // seen.price), 0)
        self.goods[good] += more
        self.echoes -= more * seen.price
        self.room -= more
        return more

    def next_deal(self, situation: Situation, toward: str | None) -> Advice | None:
        """Sales come first, to make the room and the money."""
        held = situation.view.state.held
        sales = [f"sell:{good}" for good in self.market if held(good) > self.has(good)]
        purchases = [f"buy:{good}" for good in self.market if held(good) < self.has(good)]
        return next((Advice(deal, toward) for deal in sales + purchases), None)
