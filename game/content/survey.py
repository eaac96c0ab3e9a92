"""What a chart must have for a campaign on it to be fair."""

from math import ceil

from game.content.catalogue import Content
from game.content.world import World


def first_route_profit(content: Content, world: World) -> int:
    """The best that a first ship can clear, after stores, out to a port in home waters and back."""
    home, profits = _prices(content, world.home), [0]
    for port, at in world.ports.items():
        leagues = ceil((world.from_home.distance(at) or 0) / world.league_length)
        if 0 < leagues <= content.rules.voyage.home_waters:
            profits.append(round_trip_profit(content, home, _prices(content, port), leagues))
    return max(profits)


def round_trip_profit(
    content: Content, home: dict[str, int], there: dict[str, int], leagues: int
) -> int:
    """For a first ship with her first purse, at these prices and so many leagues each way."""
    rules, start = content.rules.voyage, content.rules.start
    stores = {rules.food: rules.food_a_league, rules.fuel: rules.fuel_a_league}
    a_league = sum(
        units * home.get(good, content.good[good].baseline) for good, units in stores.items()
    )
    cost = 2 * leagues * a_league
    profit = -cost
    # She leaves with the stores for both ways, and comes back with only half of them.
    for seller, buyer, ways in ((home, there, 2), (there, home, 1)):
        room = content.hull[start.hull].hold - ways * leagues * sum(stores.values())
        gains = (
            max(min(room, (start.echoes - cost) // price), 0) * (buyer[good] - price)
            for good, price in seller.items()
            if good in buyer
        )
        profit += max([0, *gains])
    return profit


def _prices(content: Content, port: str) -> dict[str, int]:
    """A price that is rolled is taken at its baseline."""
    market = content.port[port].market.items()
    return {
        good: price if isinstance(price, int) else content.good[good].baseline
        for good, price in market
    }


def shortcomings(content: Content, world: World) -> list[str]:
    found = [f'no water leads to "{port}"' for port in world.cut_off()]
    if len(set(world.ports.values())) < len(world.ports):
        found.append("two ports are in one place")
    if not first_route_profit(content, world):
        found.append("no route in home waters pays")
    return found
