"""A port and its market."""

from rich.cells import cell_len

from game.engine.forecasts import Deal, Quote
from game.engine.port.market import best_quote
from game.ui.decor import port_picture
from game.ui.desk import Desk
from game.ui.pictures import picture_rows
from game.ui.rows import (
    Row,
    beside,
    blank,
    centred,
    clickable,
    fit,
    heading,
    paragraph,
    width_of,
    window_on,
)

_LEAST_NAME, _MOST_NAME = 12, 24
_FIGURES = "{:>6} {:>4} "
_SUPPLY = "{:>6} {:>5} "
_ROOM_FOR_SUPPLY = 76
_LEAST_TEXT = 30
_MOST_TEXT, _LEAST_GOODS = 7, 6


class Market:
    """Where `height` is short the picture goes first, and then the list scrolls."""

    def __init__(self, desk: Desk, width: int, height: int) -> None:
        view, stalls = desk.view, _Stalls(desk, width)
        hold = f"Hold {view.state.ship.hold - view.state.room}/{view.state.ship.hold}"
        title = heading(desk.looks, view.port_name(str(view.state.port)), width, hold, "chapter")
        self._desk, self._table, self._foot = desk, stalls.rows(), _deal_heading(desk, width)
        spare = height - len(self._table) - 3
        scene = _scene(desk, width, spare)
        self._head = [title, *scene, *blank(len(scene) < spare), stalls.head()]
        self.height = min(len(self._head) + len(self._table) + 1, height)
        # News may take the rest, and leave the top of the list where it was.
        self.least = min(len(self._head) + _LEAST_GOODS + 1, self.height)

    def rows(self, height: int) -> list[Row]:
        room, table = max(min(height, self.height) - len(self._head) - 1, 3), self._table
        top = min(max((self._desk.good.at or 0) + 2 - room, 0), max(len(table) - room, 0))
        return [*self._head, *window_on(self._desk.looks, table, top, room, "more"), self._foot]


def port_art(desk: Desk) -> list[Row]:
    picture = port_picture(desk.view.content, desk.status.port)
    return picture_rows(desk.looks, picture) if picture else []


def _scene(desk: Desk, width: int, room: int) -> list[Row]:
    looks, art = desk.looks, port_art(desk)
    said = desk.view.named(desk.view.content.port[str(desk.status.port)].text)
    text, margin = paragraph(looks, "setting", said, width), max(map(width_of, art), default=0) + 2
    scene = [*centred(looks, art, width), *text]
    if art and width - margin >= _LEAST_TEXT:
        narrow = paragraph(looks, "setting", said, width - margin)
        scene = beside(looks, art, margin, blank((len(art) - len(narrow)) // 2) + narrow)
    return scene if len(scene) <= room else window_on(looks, text, 0, _MOST_TEXT)


class _Stalls:
    def __init__(self, desk: Desk, width: int) -> None:
        self._desk, self._view, self._width = desk, desk.view, width
        self._has_supply = width >= _ROOM_FOR_SUPPLY
        self._goods = desk.goods
        cargo = desk.view.state.cargo
        self._unsold = [good for good in cargo if cargo[good] and good not in self._goods]
        names = (desk.view.content.good[good].name for good in (*self._goods, *self._unsold))
        self._name = min(max([_LEAST_NAME, *map(cell_len, names)]), _MOST_NAME)

    def head(self) -> Row:
        supply = _SUPPLY.format("Stock", "Buys") * self._has_supply
        head = " " * (self._name + 1) + _FIGURES.format("Price", "Held") + supply + " Best known"
        return [self._desk.looks.say("faint", head if self._goods else "Nothing is traded here.")]

    def rows(self) -> list[Row]:
        rows = [
            clickable(self._for_sale(good, number == self._desk.good.at), f"good:{number}")
            for number, good in enumerate(self._goods)
        ]
        return rows + [self._not_traded(good) for good in self._unsold]

    def _not_traded(self, good: str) -> Row:
        best = best_quote(self._view.state, good)
        figures = _FIGURES.format("-", self._view.state.held(good))
        figures += _SUPPLY.format("", "") * self._has_supply
        return self._row(good, figures, f"{best.price:3} {self._place(best)}" if best else "")

    def _for_sale(self, good: str, is_current: bool) -> Row:
        deal, held = _deal(self._desk, good), self._view.state.held(good)
        figures = _FIGURES.format(deal.price, held or "")
        figures += _SUPPLY.format(deal.stock, deal.demand) * self._has_supply
        margin, look = deal.margin or 0, "faint"
        if deal.best is None:
            outlook = f" usually {deal.baseline}"
            look = "good" if deal.price < deal.baseline else look
        elif margin <= 0:
            outlook, look = (
                " best here" if margin else " no better",
                "key" if held and margin else look,
            )
        else:
            outlook, look = f"{margin:+3} {self._place(deal.best)}", "good"
        on = "cursor" if is_current and not self._desk.pointed_at else "screen"
        return self._row(good, figures, outlook, on, look)

    def _place(self, quote: Quote) -> str:
        seen = f" ({quote.price}, day {quote.day})" * self._has_supply
        return self._view.port_name(quote.port).removeprefix("The ") + seen

    def _row(
        self, good: str, figures: str, outlook: str, on: str = "screen", look: str = "faint"
    ) -> Row:
        looks = self._desk.looks
        cursor = fit(looks.glyph("cursor") if on == "cursor" else "", 1)
        left = cursor + fit(self._view.content.good[good].name, self._name) + figures
        room = self._width - cell_len(left)
        if cell_len(outlook) > room:
            # The line under the list has it in full.
            outlook = outlook.partition(" (")[0]
            outlook = outlook if cell_len(outlook) <= room else outlook[:3]
        return [looks.say(on, left), looks.say(look, fit(outlook, room), on)]


def _deal_heading(desk: Desk, width: int) -> Row:
    """The rule under the market says, of the good pointed at, what its row had no room for."""
    if desk.good.at is None or width >= _ROOM_FOR_SUPPLY:
        return [desk.looks.mark("line", width)]
    deal = _deal(desk, desk.goods[desk.good.at])
    note = f"Stock {deal.stock}; buys {deal.demand}"
    best = f"{deal.best.price} at {desk.view.port_name(deal.best.port)}" if deal.best else ""
    fits = cell_len(note + best) + 2 < width
    return heading(desk.looks, note, width, best * fits, look="faint")


def _deal(desk: Desk, good: str) -> Deal:
    deal = desk.situation.forecast(f"buy:{good}")
    assert isinstance(deal, Deal)
    return deal
