"""A port and its market."""

from game.engine.forecasts import Deal, Quote
from game.engine.port.market import best_quote
from game.ui.rows import MEASURE, Row, blank, fit, paragraph, window_on
from game.ui.widgets.pane import DeskPane

_NAME = 18
_FIGURES = "{:>5} {:>4} "
_SUPPLY = "{:>5} {:>6} "
_ROOM_FOR_SUPPLY = 70


class MarketPane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        desk, state, looks, width = self.desk, self.view.state, self.looks, min(width, MEASURE)
        if desk.mode != "port" or state.port is None:
            return []
        port = self.view.content.port[state.port]
        supply = _SUPPLY.format("Stock", "Wanted") if width >= _ROOM_FOR_SUPPLY else ""
        hold = f"Hold {state.ship.hold - state.room}/{state.ship.hold}"
        if not supply and desk.good.at is not None:
            deal = self._deal(desk.goods[desk.good.at])
            hold = f"Stock {deal.stock}, wanted {deal.demand}. {hold}"
        name = port.name if supply else port.name.removeprefix("The ")
        title = [looks.say("chapter", fit(name, width - len(hold))), looks.say("note", hold)]
        head = " " * (_NAME + 1) + _FIGURES.format("Price", "Held") + supply + "  Best known"
        goods = [self._good(good, n == desk.good.at, width) for n, good in enumerate(desk.goods)]
        goods += [
            self._unsold(good, width)
            for good, n in state.cargo.items()
            if n and good not in desk.goods
        ]
        table = [[looks.say("faint", head if goods else "Nothing is traded here.")]]
        text = paragraph(looks, "setting", self.view.named(port.text), width)[: max(height // 3, 1)]
        text += blank(len(text) + len(goods) + 2 < height)
        room = max(height - len(text) - 2, 3)
        top = min(max((desk.good.at or 0) + 2 - room, 0), max(len(goods) - room, 0))
        return [title, *text, *table, *window_on(looks, goods, top, room, "more")]

    def _deal(self, good: str) -> Deal:
        deal = self.desk.situation.forecast(f"buy:{good}")
        assert isinstance(deal, Deal)
        return deal

    def _unsold(self, good: str, width: int) -> Row:
        best = best_quote(self.view.state, good)
        outlook = f"{best.price:4} {self._place(best, width)}" if best else ""
        figures = _FIGURES.format("-", self.view.state.held(good))
        figures += _SUPPLY.format("", "") if width >= _ROOM_FOR_SUPPLY else ""
        return self._row(good, figures, outlook, width)

    def _good(self, good: str, current: bool, width: int) -> Row:
        deal = self._deal(good)
        figures = _FIGURES.format(deal.price, self.view.state.held(good) or "")
        figures += _SUPPLY.format(deal.stock, deal.demand) if width >= _ROOM_FOR_SUPPLY else ""
        margin = deal.margin or 0
        if deal.best is None:
            outlook = f"  usually {deal.baseline}"
        elif margin < 0:
            outlook = f"  best here by {-margin}"
        else:
            outlook = f"{margin:+4} {self._place(deal.best, width)}"
        look = "good" if margin > 0 else "key" if margin and self.view.state.held(good) else "faint"
        return self._row(good, figures, outlook, width, "cursor" if current else "screen", look)

    def _place(self, quote: Quote, width: int) -> str:
        seen = f" ({quote.price}, day {quote.day})" if width >= _ROOM_FOR_SUPPLY else ""
        return self.view.port_name(quote.port).removeprefix("The ") + seen

    def _row(
        self,
        good: str,
        figures: str,
        outlook: str,
        width: int,
        on: str = "screen",
        look: str = "faint",
    ) -> Row:
        cursor = fit(self.looks.glyph("cursor") if on == "cursor" else "", 1)
        left = cursor + fit(self.view.content.good[good].name, _NAME) + figures
        room = width - 1 - _NAME - len(figures)
        return [self.looks.say(on, left), self.looks.say(look, fit(outlook, room), on)]
