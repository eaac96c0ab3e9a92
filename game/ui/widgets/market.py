"""A port and its market."""

from game.engine.forecasts import Deal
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
        hold = f"Hold {state.ship.hold - state.room}/{state.ship.hold}"
        title = [looks.say("chapter", fit(port.name, width - len(hold))), looks.say("note", hold)]
        supply = _SUPPLY.format("Stock", "Wanted") if width >= _ROOM_FOR_SUPPLY else ""
        head = " " * (_NAME + 1) + _FIGURES.format("Price", "Held") + supply + " Best known"
        goods = [self._good(good, n == desk.good.at, width) for n, good in enumerate(desk.goods)]
        goods += [
            self._unsold(good) for good, n in state.cargo.items() if n and good not in desk.goods
        ]
        table = [[looks.say("faint", head if goods else "Nothing is traded here.")]]
        text = paragraph(looks, "setting", self.view.named(port.text), width)[: max(height // 3, 1)]
        text += blank(len(text) + len(goods) + 2 < height)
        room = max(height - len(text) - 2, 3)
        top = min(max((desk.good.at or 0) + 2 - room, 0), max(len(goods) - room, 0))
        return [title, *text, *table, *window_on(looks, goods, top, room, "more")]

    def _unsold(self, good: str) -> Row:
        name = fit(self.view.content.good[good].name, _NAME)
        figures = _FIGURES.format("-", self.view.state.held(good))
        return [self.looks.say("faint", f" {name}{figures}    not traded")]

    def _good(self, good: str, current: bool, width: int) -> Row:
        deal, say = self.desk.situation.forecast(f"buy:{good}"), self.looks.say
        assert isinstance(deal, Deal)
        on, held = "cursor" if current else "screen", self.view.state.held(good)
        name = fit(self.looks.glyph("cursor") if current else "", 1)
        name += fit(self.view.content.good[good].name, _NAME)
        figures = _FIGURES.format(deal.price, held or "")
        figures += _SUPPLY.format(deal.stock, deal.demand) if width >= _ROOM_FOR_SUPPLY else ""
        best = f"    usually {deal.baseline}"
        if deal.best:
            day = f" ({deal.best.price}, day {deal.best.day})" if width >= _ROOM_FOR_SUPPLY else ""
            best = (
                f"{deal.margin:+3} {self.view.port_name(deal.best.port).removeprefix('The ')}{day}"
            )
        look = "good" if (deal.margin or 0) > 0 else "faint"
        return [say(on, name + figures), say(look, fit(best, width - _NAME - 1 - len(figures)), on)]
