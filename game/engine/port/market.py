"""Prices, stock, and the ledger."""

from functools import partial

from game.content.catalogue import Content
from game.engine import numbers
from game.engine.events import Traded
from game.engine.forecasts import Deal, Quote
from game.engine.play import Offer, Play
from game.engine.prompts import Option
from game.engine.state import Sighting, Stall, State
from game.fate.dice import Dice

ORDINARY_DICE, PRICEY_DICE = 2, 4


def roll_price(content: Content, good: str, dice: Dice) -> int:
    count = PRICEY_DICE if _is_pricey(content, good) else ORDINARY_DICE
    return max(1, content.good[good].baseline + sum(dice.roll(count)))


def open_market(play: Play, port: str) -> None:
    """Brings the stalls up to today, and copies them into the ledger."""
    stalls = play.secrets.markets.setdefault(port, {})
    play.state.ledger[port] = {}
    for good, price in play.content.port[port].market.items():
        if good not in stalls:
            stalls[good] = _new_stall(play, port, good, price)
        _recover(stalls[good], play.state.day, play.rules.port.refill_days)
        _note(play, port, good)


def price_of(play: Play, port: str, good: str) -> int:
    """Swings begin and end only on docking, so a price holds for a whole visit."""
    swing = sum(each.by for each in play.state.swings if (each.port, each.good) == (port, good))
    return max(play.secrets.markets[port][good].price + swing, 1)


def market_offers(play: Play, port: str) -> list[Offer]:
    state, offers, is_full = play.state, [], not play.state.room
    for good, seen in state.ledger[port].items():
        # Most of a campaign's decisions are deals, and each changes only one stall.
        purse = min(state.echoes, seen.price)
        key = (
            port,
            seen.price,
            purse,
            is_full,
            not seen.stock,
            not seen.demand,
            not state.held(good),
        )
        offers += play.recall(("stall", good), key, _stall_offers, play, port, good)
    return offers


def _stall_offers(play: Play, port: str, good: str) -> list[Offer]:
    seen, name = play.state.ledger[port][good], play.content.good[good].name
    buy = Option("buy", good, name, seen.price, _why_not_buy(play, seen))
    sell = Option("sell", good, name, seen.price, _why_not_sell(play.state, good, seen))
    return [
        Offer(option, partial(_trade, play, port, good, units), partial(_deal, play, port, good))
        for option, units in ((buy, 1), (sell, -1))
    ]


def best_quote(state: State, good: str, other_than: str | None = None) -> Quote | None:
    quotes = [
        Quote(port, prices[good].price, prices[good].day)
        for port, prices in state.ledger.items()
        if good in prices and port != other_than
    ]
    return max(quotes, key=lambda quote: quote.price) if quotes else None


def _is_pricey(content: Content, good: str) -> bool:
    return content.good[good].baseline >= content.rules.port.pricey_from


def _new_stall(play: Play, port: str, good: str, price: int | str) -> Stall:
    if isinstance(price, str):
        price = roll_price(play.content, good, play.dice.fork(f"price/{port}/{good}"))
    rules = play.rules.port
    depth = rules.pricey_stock if _is_pricey(play.content, good) else rules.stock
    return Stall(price, depth, depth, play.state.day)


def _recover(stall: Stall, today: int, refill_days: int) -> None:
    units, gap = stall.depth * max(today - stall.day, 0) // refill_days, stall.depth - stall.stock
    if units >= abs(gap):
        stall.stock, stall.day = stall.depth, today
    else:
        stall.stock += units if gap > 0 else -units
        # Days that did not yet make a whole unit are kept for next time.
        stall.day += -(-units * refill_days // stall.depth)


def _note(play: Play, port: str, good: str) -> None:
    stall = play.secrets.markets[port][good]
    demand = 2 * stall.depth - stall.stock
    play.state.ledger[port][good] = Sighting(
        price_of(play, port, good), play.state.day, stall.stock, demand
    )


def _why_not_buy(play: Play, seen: Sighting) -> str | None:
    if not seen.stock:
        return "Sold out"
    if not play.state.room:
        return "The hold is full"
    return numbers.why_not_pay(play, {"echoes": seen.price})


def _why_not_sell(state: State, good: str, seen: Sighting) -> str | None:
    if not state.held(good):
        return "None in the hold"
    return None if seen.demand else "Nobody here wants any more"


def _trade(play: Play, port: str, good: str, units: int) -> None:
    stall = play.secrets.markets[port][good]
    stall.stock, price = stall.stock - units, price_of(play, port, good)
    sales = play.state.sales.setdefault(f"{port}/{good}", {})
    sales[play.state.leagues] = sales.get(play.state.leagues, 0) - units
    numbers.change(play, "echoes", -units * price, quietly=True)
    numbers.change(play, f"cargo.{good}", units, quietly=True)
    _note(play, port, good)
    play.emit(Traded(good, units, price))


def _deal(play: Play, port: str, good: str) -> Deal:
    seen, baseline = play.state.ledger[port][good], play.content.good[good].baseline
    return Deal(seen.price, baseline, seen.stock, seen.demand, best_quote(play.state, good, port))
