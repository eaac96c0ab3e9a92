"""What a chart must have for a campaign on it to be fair."""

from math import ceil

from game.content.catalogue import Content
from game.content.world import World


def first_route_profit(content: Content, world: World) -> int:
    """The best that a first ship can clear, after stores, out to a port in home waters and back."""
    rules, start = content.rules.voyage, content.rules.start
    home, best = _prices(content, world.home), 0
    for port, at in world.ports.items():
        leagues = ceil((world.from_home.distance(at) or 0) / world.league_length)
        if not 0 < leagues <= rules.home_waters:
            continue
        there, stores = _prices(content, port), {
            rules.food: rules.food_a_league,
            rules.fuel: rules.fuel_a_league,
        }
        cost = (
            2
            * leagues
            * sum(
                units * home.get(good, content.good[good].baseline)
                for good, units in stores.items()
            )
        )
        profit = -cost
        # She leaves with the stores for both ways, and comes back with only half of them.
        for seller, buyer, ways in ((home, there, 2), (there, home, 1)):
            room = content.hull[start.hull].hold - ways * leagues * sum(stores.values())
            units = {
                good: max(min(room, (start.echoes - cost) // price), 0)
                for good, price in seller.items()
            }
            profit += max(
                [
                    0,
                    *(
                        units[good] * (buyer[good] - seller[good])
                        for good in seller
                        if good in buyer
                    ),
                ]
            )
        best = max(best, profit)
    return best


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
