"""The screen that a campaign is played on."""

from collections.abc import Callable

from textual.geometry import Offset, Region
from textual.timer import Timer

from game.table.table import Table
from game.ui import keys
from game.ui.controls import helm, menus
from game.ui.desk import Desk
from game.ui.held import Held, Use
from game.ui.hints import hints
from game.ui.kit import Kit
from game.ui.layout import Layout
from game.ui.menu import MOVES, picked
from game.ui.modes import STEERING
from game.ui.screens.base import GameScreen
from game.ui.widgets.bars import Hints
from game.ui.widgets.pane import Placed

_SECONDS_A_TILE, _SECONDS_A_TUMBLE = 0.035, 0.07
_OPEN_OVER = ("ship", "journal", "bestiary", "prices", "log", "help", "search", "settings")
# They answer nothing, so they can follow an animation that they have cut short.
_ASIDE = (*_OPEN_OVER, "quit", "f5", "f6", "course", "chart", "look")
_REPEATING = (*STEERING, *MOVES, "left", "right", "buy", "sell", "pageup", "pagedown")
_UNDER_THE_MOUSE = ("port", "chart", "look", "overview", "plot")


class PlayScreen(GameScreen):
    def __init__(
        self,
        table: Table,
        leave: Callable[[], None],
        kit: Kit | None = None,
        reload: Callable[[bool], None] | None = None,
    ) -> None:
        self.desk = Desk(table, kit)
        super().__init__(self.desk.kit)
        self._leave, self._reload = leave, reload
        self._panels = Layout(self.desk)
        self._held = Held()
        self._next_frame: Timer | None = None

    def parts(self, area: Region) -> list[Placed]:
        return self._panels.parts(area)

    def hints(self) -> Hints:
        return hints(self.desk)

    def warning(self) -> str:
        unsaved = self.desk.table.unsaved
        why = f"NOT SAVED: {str(unsaved).rpartition(': ')[2]}  " if unsaved else ""
        return f"{why}{self.desk.notice or self.notice}".rstrip()

    def on_mount(self) -> None:
        self.notice = next(iter(self.kit.settings.faults.values()), "")

    def on_saving_changed(self) -> None:
        super().show()

    def resumed(self) -> None:
        self.desk.fit_keys()

    def is_unmeant(self, key: str, when: float) -> bool:
        desk = self.desk
        is_held = self._held.is_unmeant(key, when, self._use_of(keys.command_for(desk, key)))
        if is_held and desk.is_covered:
            desk.notice = "Hand over the keyboard first, and then press 1."
            self.show()
        return is_held

    def press(self, key: str) -> None:
        desk = self.desk
        desk.notice = ""
        if desk.mode == "write":
            menus.type_in(desk, key, " " if key == "space" else key * (len(key) == 1))
            return
        if self._is_spent_on_skipping(key):
            return
        command = keys.command_for(desk, key)
        is_steering = desk.mode == "chart" and command in STEERING
        self.obey(command)
        # Nor must the key that hid one player's secret, if it bounces, uncover the next.
        if is_steering and desk.mode != "chart" or key == "1" and desk.is_covered:
            self._held.bar()

    def click(self, command: str | None, x: int, y: int) -> None:
        desk = self.desk
        desk.notice = ""
        if self._is_spent_on_skipping(""):
            return
        if command and desk.mode == "write":
            menus.type_in(desk, command, "")
        elif command:
            self.obey(self._second_click(command))
        elif desk.mode in _UNDER_THE_MOUSE and (tile := self._panels.tile_at(x, y)):
            helm.touch_the_chart(desk, tile)
        else:
            from game.ui.screens.asides import explain_play

            explain_play(self, desk, Offset(x, y))

    def wheel(self, by: int) -> None:
        desk = self.desk
        if desk.mode in ("port", "plot", "office", "order", "trouble"):
            keys.obey(desk, "up" if by < 0 else "down")
        elif not desk.is_animating:
            desk.scrolled = max(desk.scrolled - by, 0)

    def paste(self, text: str) -> None:
        if self.desk.mode == "write":
            menus.type_in(self.desk, "", text)

    def obey(self, command: str) -> None:
        desk = self.desk
        is_finished = not desk.beat and (desk.table.trial_is_over or desk.is_at_the_last_page)
        if command == "quit" or is_finished and command == "enter":
            self._leave()
        elif self._reload and (command == "f5" or command == "f6" and desk.table.is_trial):
            self._reload(command == "f6")
        elif command in _OPEN_OVER:
            from game.ui.screens.asides import open_over

            open_over(self, desk, command)
        elif desk.beat or not desk.table.trial_is_over:
            keys.obey(desk, command)

    def show(self) -> None:
        super().show()
        if self._next_frame:
            self._next_frame.stop()
        seconds = _SECONDS_A_TILE if self.desk.mode == "passage" else _SECONDS_A_TUMBLE
        self._next_frame = (
            self.set_timer(seconds, self._play_on) if self.desk.is_animating else None
        )

    def _play_on(self) -> None:
        self._next_frame = None
        self.desk.animate()
        self.show()

    def _use_of(self, command: str) -> Use:
        mode = self.desk.mode
        if mode == "write":
            return "other"
        if mode == "chart" and command in STEERING:
            return "steers"
        # With no terminal there is no keyboard to repeat.
        if not self.app.is_headless and (command == "enter" or picked(command) is not None):
            return "answers"
        return "repeats" if command in _REPEATING else "other"

    def _is_spent_on_skipping(self, key: str) -> bool:
        """A key ends any animation, and then counts, unless it would answer something unseen."""
        desk = self.desk
        hid_what_follows = desk.is_animating and desk.beat is not None
        desk.skip_animation()
        command = keys.command_for(desk, key) if key else ""
        is_harmless = command in _ASIDE or desk.mode == "chart" and command != "enter" and key
        return hid_what_follows and not is_harmless

    def _second_click(self, command: str) -> str:
        """On what has been pointed at already, it is Enter."""
        desk = self.desk
        if desk.options and desk.cursor.moved and command == f"pick:{desk.cursor.at}":
            return "enter"
        return command
