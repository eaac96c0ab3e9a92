"""The ledger: the best trade in each good, and each good's prices from port to port."""

from collections.abc import Callable
from functools import cache, partial
from math import ceil

from rich.cells import cell_len

from game.storage.records import Call
from game.ui.books.book import Book, text_leaf
from game.ui.desk import Desk
from game.ui.pictures import graph
from game.ui.rows import MEASURE, Row, clickable, fit, heading


def ledger_book(desk: Desk) -> Book:
    view, history = desk.view, cache(desk.table.history.prices)
    seen = {good for prices in view.state.ledger.values() for good in prices}
    goods = [good for good in view.content.good if good in seen]
    pages = [("Best trades", text_leaf(partial(_trades, desk, goods)))]
    for good in goods:
        pages.append(
            (view.content.good[good].name, text_leaf(partial(_prices, desk, good, history)))
        )
    return Book(pages, is_indexed=True, spreads=True)


def _quotes(desk: Desk, good: str) -> list[tuple[int, str]]:
    ledger = desk.view.state.ledger
    return sorted((prices[good].price, port) for port, prices in ledger.items() if good in prices)


def _trades(desk: Desk, goods: list[str], width: int) -> list[Row]:
    """Each row is level with its good in the index."""
    view, say, width = desk.view, desk.looks.say, min(width, MEASURE)
    column = min((width - 4) // 2, 30)

    def quote(price: int, port: str) -> str:
        return fit(f"{price:>2} {view.port_name(port).removeprefix('The ')}", column)

    rows = [[say("faint", f"{'Cheapest':{column}}{'Dearest':{column}}Gain")]]
    for number, good in enumerate(goods, 1):
        low, *_, high = quotes = _quotes(desk, good) * 2
        gain = high[0] - low[0]
        dearest = quote(*high) if gain else fit("no other price" * (len(quotes) == 2), column)
        row = [say("note", quote(*low)), say("note" if gain else "faint", dearest)]
        rows.append(clickable([*row, say("good", f"{gain:+4}" * bool(gain))], f"tab:{number}"))
    return rows


def _prices(
    desk: Desk, good: str, history: Callable[[], dict[str, list[Call]]], width: int
) -> list[Row]:
    view, looks, say, width = desk.view, desk.looks, desk.looks.say, min(width, MEASURE)
    spec, quotes = view.content.good[good], _quotes(desk, good)
    names = {port: view.port_name(port).removeprefix("The ") for _, port in quotes}
    column = min(max(map(cell_len, names.values())), width // 3 + 2) + 1
    pasts = {
        port: [call.prices[good] for call in history().get(port, []) if good in call.prices]
        for port in names
    }
    dearest = max(price for past in (*pasts.values(), [quotes[-1][0]]) for price in past)
    # A little short of the top, so that the rows do not touch.
    tallest, calls = ceil(dearest * 7 / 6), max(map(len, pasts.values()))
    rows = [
        heading(looks, spec.name, width, f"usually {spec.baseline}; {view.state.held(good)} held"),
        [say("faint", f"{'':{column}}Price Leagues  Day  History")],
    ]
    for price, port in reversed(quotes):
        far = ceil(view.charted.leagues_apart(desk.position, view.charted.ports[port]))
        day, past = view.state.ledger[port][good].day, pasts[port]
        figures, bars = f" {far or 'here':>7} {day:>4}  ", graph(past, 0, tallest, 1)[0].ljust(
            calls
        )
        room = width - column - 5 - len(figures) - len(bars) - 1
        while len(told := " ".join(map(str, past))) > max(room, 0):
            past = past[1:]
        row = [say("note", fit(names[port], column)), say("title", f"{price:>5}")]
        rows.append([*row, say("faint", figures), say("store", f"{bars} "), say("roll", told)])
    return rows
