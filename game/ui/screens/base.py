"""What the game's screens share: one canvas, the key bar, and keys and clicks as commands."""

from rich.color import ColorSystem
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.screen import Screen
from textual.strip import Strip

from game.content.text import one_line
from game.ui.kit import Kit
from game.ui.rows import centred, clickable, paragraph
from game.ui.widgets.bars import Hints, key_bar
from game.ui.widgets.pane import Canvas, Placed

LEAST = (80, 24)
# A window between these two sizes can be played in, by whoever asks to.
CRAMPED = (60, 18)


class GameScreen(Screen[None]):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self.kit = kit
        # Shown in place of the key bar, until the next key.
        self.notice = ""
        self.canvas = Canvas(kit.looks, self.frame)

    def parts(self, area: Region) -> list[Placed]:
        raise NotImplementedError

    def hints(self) -> Hints:
        raise NotImplementedError

    def obey(self, command: str) -> None:
        raise NotImplementedError

    def press(self, key: str) -> None:
        """`key` is the character that it types, or else its name."""
        self.obey(self.kit.keymap.in_a_list(key))

    def click(self, command: str | None, x: int, y: int) -> None:
        if command:
            self.obey(command)

    def wheel(self, by: int) -> None:
        self.obey("up" if by < 0 else "down")

    def paste(self, text: str) -> None:
        """Only some screens are typed into."""

    def resumed(self) -> None:
        """It has come to the top, for the first time or again."""

    def is_unmeant(self, key: str, when: float) -> bool:
        return False

    def back(self) -> None:
        if self.is_current:
            self.app.pop_screen()

    def compose(self) -> ComposeResult:
        yield self.canvas

    def frame(self, width: int, height: int) -> list[Placed]:
        looks = self.canvas.looks = self.kit.looks
        if self.kit.settings.colours != "auto":
            # The looks are in the colours asked for already, and must not be reduced again.
            self.app.console._color_system = ColorSystem.TRUECOLOR
        if self._is_too_small(width, height):
            return [self._plea(width, height)]
        parts = self.parts(Region(0, 0, width, height - 1))
        bar = [looks.say("bar", " "), *key_bar(looks, self.hints(), self.warning(), width - 2)]
        return [*parts, Placed(Region(0, height - 1, width, 1), [bar], "bar")]

    def warning(self) -> str:
        return self.notice

    def show(self) -> None:
        if self.is_current:
            self.canvas.redraw()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.prevent_default()
        # The settings may have been changed on another screen, with another kit.
        self.kit.refresh()
        self.resumed()
        self.canvas.forget()
        self._refresh_layout(self.app.size, full=True)

    def render_lines(self, crop: Region) -> list[Strip]:
        """The canvas covers all of it."""
        return [Strip.blank(crop.width)] * crop.height

    # Textual would send a screen up to five times as it comes to the top. These two make it once.

    def _refresh_layout(
        self, size: Size | None = None, full: bool = False, scroll: bool = False
    ) -> None:
        if not self.canvas.is_drawn or size not in (None, self._compositor.size):
            super()._refresh_layout(size, full or not scroll, scroll)
        if self.app._batch_count:
            # Nothing reached the terminal.
            self.canvas.forget()
            self.refresh(layout=True)

    def _on_timer_update(self) -> None:
        if self.canvas.is_drawn:
            self._repaint_required = False
            self._dirty_widgets.clear()
        super()._on_timer_update()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        is_typed = event.is_printable and event.character != " "
        key = event.character or "" if is_typed else event.key
        if not self.is_unmeant(key, event.time) and self._is_listening(key):
            self.press(key)
            self.show()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()
        button = self.canvas.button_at(event.screen_x, event.screen_y)
        command = "escape" if event.button == 3 else button.command if button else None
        if self._is_listening(command or ""):
            self.click(command, event.screen_x, event.screen_y)
            self.show()

    def on_mouse_scroll_up(self) -> None:
        self._turn_wheel(-1)

    def on_mouse_scroll_down(self) -> None:
        self._turn_wheel(1)

    def on_paste(self, event: events.Paste) -> None:
        if self._is_listening(""):
            self.paste(one_line(event.text))
            self.show()

    def _turn_wheel(self, by: int) -> None:
        if self._is_listening(""):
            self.wheel(by)
            self.show()

    def _is_listening(self, key: str) -> bool:
        """Nothing is answered while it cannot be seen."""
        self.notice = ""
        if not self.is_current or not self._is_too_small(*self.app.size):
            return self.is_current
        if self.kit.keymap.command(key) == "quit":
            self.app.exit()
        elif key == "enter" and _fits(CRAMPED, *self.app.size):
            self.kit.settings.is_cramped = True
            self.show()
        return False

    def _is_too_small(self, width: int, height: int) -> bool:
        return not _fits(CRAMPED if self.kit.settings.is_cramped else LEAST, width, height)

    def _plea(self, width: int, height: int) -> Placed:
        looks, room = self.kit.looks, min(width, 44)
        size = f"The zee needs a window of {LEAST[0]} by {LEAST[1]}. This is {width} by {height}."
        rows = paragraph(looks, "title", "A little more room, please.", room)
        rows += paragraph(looks, "note", f"{size} Everything will keep.", room)
        if _fits(CRAMPED, width, height):
            rows += [[], clickable([looks.say("key", "Enter to play on, cramped")], "enter")]
        quits = looks.say("key", f"{self.kit.keymap.label('quit')} to quit")
        rows += [clickable([quits], self.kit.keymap.label("quit"))]
        top = max((height - len(rows)) // 2, 0)
        return Placed(Region(0, top, width, height - top), centred(looks, rows, width))


def _fits(size: tuple[int, int], width: int, height: int) -> bool:
    return width >= size[0] and height >= size[1]
