"""The screen that a campaign is played on. Its panes come and go with the mode."""

import time
from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widget import Widget

from game.content.text import one_line
from game.table.table import Table
from game.ui import keys, pages
from game.ui.desk import Desk
from game.ui.hints import hints
from game.ui.screens.reader import ReaderScreen
from game.ui.widgets.bars import KeyBar, SeatBanner, StatusBar
from game.ui.widgets.chart import ChartPane
from game.ui.widgets.choices import ChoicePane
from game.ui.widgets.feed import FeedPane
from game.ui.widgets.fight import FightPane
from game.ui.widgets.market import MarketPane
from game.ui.widgets.office import OfficePane
from game.ui.widgets.pane import Pane
from game.ui.widgets.side import SidePane
from game.ui.widgets.tale import TalePane

WIDE, TALL = 118, 36
_SECONDS_A_TILE = 0.035
# A repeat that waited longer than this is from a key already let go.
_STALE_SECONDS = 0.1
# Longer than the pause before a keyboard starts to repeat.
_REPEAT_SECONDS = 0.7

_LAYOUTS = {"port": "port", "story": "tale", "page": "tale", "order": "order"}
_LAYOUTS |= dict.fromkeys(("orders", "fight", "exits"), "fight")
_LAYOUTS |= dict.fromkeys(("office", "write"), "office")
_SHEETS: dict[str, Callable[[Desk], pages.Book]] = {
    "s": pages.ship_book,
    "p": pages.ledger_book,
    "r": pages.log_book,
    "a": pages.journal_book,
    "i": pages.bestiary_book,
    "question_mark": pages.help_for,
}


class PlayScreen(Screen[None]):
    def __init__(self, table: Table, leave: Callable[[], None]) -> None:
        super().__init__()
        self.desk = desk = Desk(table)
        self._leave = leave
        self._held: tuple[str, float] | None = None
        self._layout_shown: tuple[str, int, int, int] | None = None
        self._chart, self._market, self._tale = ChartPane(desk), MarketPane(desk), TalePane(desk)
        self._fight, self._choices = FightPane(desk), ChoicePane(desk)
        self._feed, self._side, self._office = FeedPane(desk), SidePane(desk), OfficePane(desk)
        self._banner = SeatBanner(desk)
        self._lower = Horizontal(self._choices, self._feed)
        self._panes: list[Pane] = [
            *(self._chart, self._market, self._tale, self._fight, self._office),
            *(self._choices, self._feed, self._side),
            *[self._banner] * bool(desk.view.state.seats),
            StatusBar(desk),
            KeyBar(desk.looks, lambda: hints(desk), self._notice),
        ]
        self._animation = self.set_interval(_SECONDS_A_TILE, self._move_along, pause=True)

    def compose(self) -> ComposeResult:
        self._lay_out()
        main = Vertical(
            self._chart, self._fight, self._market, self._tale, self._office, self._lower
        )
        main.styles.width = "1fr"
        if self.desk.view.state.seats:
            yield self._banner
        body = Horizontal(main, self._side)
        body.styles.height = "1fr"
        yield body
        yield from self._panes[-2:]

    def on_resize(self) -> None:
        self._show()

    def on_saving_changed(self) -> None:
        self._show()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        desk, key = self.desk, event.key
        if self._is_unmeant(event):
            return
        desk.notice = ""
        if desk.mode == "write":
            keys.type_in(desk, key, event.character or "" if event.is_printable else "")
            self._show()
            return
        finished = not desk.beat and (desk.table.trial_is_over or not desk.situation.prompt.options)
        if key == "q" or (finished and key == "enter"):
            self._leave()
            return
        if key in _SHEETS and desk.mode != "passage":
            self.app.push_screen(ReaderScreen(desk.looks, _SHEETS[key](desk)))
            return
        steering = desk.mode == "chart" and key in keys.STEERING
        keys.press(desk, key)
        runs_on = (steering and desk.mode != "chart") or (key == "1" and desk.is_covered)
        self._held = (key, event.time) if runs_on else None
        if desk.table.trial_is_over and not desk.beat:
            self._leave()
        else:
            self._show()

    def on_paste(self, event: events.Paste) -> None:
        if self.desk.mode == "write":
            keys.type_in(self.desk, "", one_line(event.text))
            self._show()

    def _is_unmeant(self, event: events.Key) -> bool:
        """A key held down to steer must not run on, or answer the prompt that it zails into.

        Nor must the key that hid one player's secret, if it bounces, uncover the next.
        """
        if (
            self._held
            and self._held[0] == event.key
            and event.time - self._held[1] < _REPEAT_SECONDS
        ):
            self._held = (event.key, event.time)
            if self.desk.is_covered:
                self.desk.notice = "Hand over the keyboard first, and then press 1."
                self._show()
            return True
        steering = self.desk.mode == "chart" and event.key in keys.STEERING
        return steering and time.monotonic() - event.time > _STALE_SECONDS

    def _notice(self) -> str:
        unsaved = self.desk.table.unsaved
        return self.desk.notice or (
            f"NOT SAVED: {str(unsaved).rpartition(': ')[2]}" if unsaved else ""
        )

    def _move_along(self) -> None:
        if self.desk.mode == "passage":
            self.desk.move_along()
        self._show()

    def _show(self) -> None:
        self._lay_out()
        for pane in self._panes:
            pane.redraw()
        if self.desk.mode == "passage":
            self._animation.resume()
        else:
            self._animation.pause()

    def _lay_out(self) -> None:
        layout, (width, height) = _LAYOUTS.get(self.desk.mode, "chart"), self.app.size
        fight = (
            self._fight.height_wanted(height - bool(self.desk.view.state.seats))
            if layout in ("fight", "order")
            else 0
        )
        if self._layout_shown == (layout, width, height, fight):
            return
        self._layout_shown = (layout, width, height, fight)
        wide, tall = width >= WIDE, height >= TALL
        feed = 8 if tall else 5
        layouts: dict[str, dict[Widget, int | str]] = {
            "chart": {self._chart: "1fr", self._lower: feed + 1},
            "port": {self._market: 17 if tall else "1fr", self._lower: 5},
            "tale": {self._tale: 24 if tall else "1fr"},
            "office": {self._office: "1fr"},
            "fight": {self._fight: fight, self._lower: "1fr"},
            "order": {self._fight: fight, self._lower: "1fr"},
        }
        heights = layouts[layout]
        if tall and layout in ("port", "tale"):
            heights[self._chart] = "1fr"
        for widget in (
            self._chart,
            self._market,
            self._tale,
            self._fight,
            self._office,
            self._lower,
        ):
            widget.display = widget in heights
            widget.styles.height = heights.get(widget, 0)
        self._choices.display = self._fight in heights
        self._feed.display = self._lower in heights and layout != "order"
        self._choices.styles.width = self._feed.styles.width = "1fr"
        self._side.display = layout in ("chart", "port") or wide
        self._side.styles.width = 38 if wide else 32
