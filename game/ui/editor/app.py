"""The editor in a terminal: it passes on the keys and the mouse, and keeps slow work off them."""

import asyncio
import gc
import sys
from collections import deque
from functools import partial
from math import prod

from textual import events
from textual.app import ComposeResult

from game.chart.geometry import Point
from game.ui.editor import keys
from game.ui.editor.layout import Layout
from game.ui.editor.questions import Action
from game.ui.editor.session import Session
from game.ui.editor.survey import survey
from game.ui.kit import Kit
from game.ui.rows import Row
from game.ui.running import TerminalApp
from game.ui.widgets.pane import Pane

_LEFT, _RIGHT = 1, 3
_WHEEL = 3
_FRAME_SECONDS = 1 / 60
# A chart of more tiles is surveyed in a lull, so as not to compete with a run of keys.
_LARGE_TILES, _LULL_SECONDS = 60_000, 0.15
_DRAFT_SECONDS = 3


class Sheet(Pane, can_focus=True):
    DEFAULT_CSS = "Sheet { height: 1fr; }"
    inset = 0

    def __init__(self, session: Session) -> None:
        super().__init__(Kit.of(session.workshop.content).looks)
        self._session, self._page = session, Layout(self.looks, session)
        self._inbox: deque[Action] = deque()
        self._changed = asyncio.Event()
        self._dragging = self._working = False

    def draw(self, width: int, height: int) -> list[Row]:
        return self._page.draw(width, height)

    def on_mount(self) -> None:
        self.focus()
        self.run_worker(self._keep_surveying())
        self.run_worker(self._keep_drafting())

    def on_blur(self) -> None:
        # Textual takes the focus away, and the keys with it, when the mouse leaves the window.
        self.focus()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        is_named = not event.is_printable or event.key == "space"
        self._take(partial(self._key, event.key if is_named else event.character or ""))

    def on_paste(self, event: events.Paste) -> None:
        if question := self._session.question:
            self._take(partial(question.type, event.text))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._take(partial(self._button_down, event))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._take(partial(self._mouse_moved, event))

    def on_mouse_up(self) -> None:
        self._take(self._let_go)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._take(partial(self._wheel, event, 1))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._take(partial(self._wheel, event, -1))

    def _take(self, *inputs: Action) -> None:
        """In the order that they came, even when one has to wait for a slow job."""
        session = self._session
        self._inbox.extend(inputs)
        if self._working:
            return
        while self._inbox and not (session.job or session.over):
            self._inbox.popleft()()
        if session.over:
            self.app.exit()
            return
        self.redraw()
        self._changed.set()
        if session.job:
            self._working = True
            self.run_worker(self._work())

    def _key(self, key: str) -> None:
        canvas, self._page.pointer = self._page.canvas, None
        # After the wheel, the view comes back for any key that works at the cursor.
        canvas.follows |= not keys.only_chooses(key)
        keys.press(self._session, key, canvas.zoom, canvas.zoom * max(min(canvas.cells) - 4, 1))

    def _button_down(self, event: events.MouseDown) -> None:
        session, page, tile = self._session, self._page, self._tile(event)
        if event.button == _LEFT and (action := page.action_at(event.x, event.y)):
            if isinstance(action, str):
                self._key(action)
            else:
                page.canvas.follows = True
                session.do(action)
        elif tile and event.button in (_LEFT, _RIGHT):
            page.canvas.follows, page.pointer = False, None
            self._dragging = event.button == _LEFT and not session.overview
            session.do(partial(keys.click, session, tile, event.button == _RIGHT))

    def _mouse_moved(self, event: events.MouseMove) -> None:
        canvas = self._page.canvas
        if self._dragging and event.button == _LEFT and not self._session.question:
            (across, down), x, y = canvas.cells, event.x // 2, event.y - 1
            # Dragging past an edge scrolls by a tile at a time.
            canvas.scroll((x >= across) - (x <= 0), (y >= down) - (y < 0))
            self._session.bench.move_to(
                canvas.tile_at(min(x, across - 1), min(max(y, 0), down - 1))
            )
        else:
            # A button may have been let go outside the window.
            self._let_go()
            self._page.pointer = self._tile(event)

    def _let_go(self) -> None:
        if self._dragging:
            self._dragging = False
            self._session.bench.finish()

    def _wheel(self, event: events.MouseEvent, way: int) -> None:
        if self._tile(event):
            sideways, far = event.shift or event.ctrl, way * _WHEEL
            self._page.canvas.scroll(far * sideways, far * (not sideways))
            self._page.pointer = None
        else:
            self._key("tab" if way > 0 else "shift+tab")

    def _tile(self, event: events.MouseEvent) -> Point | None:
        session, canvas, x, y = self._session, self._page.canvas, event.x // 2, event.y - 1
        if session.question or not (0 <= x < canvas.cells[0] and 0 <= y < canvas.cells[1]):
            return None
        return tile if session.bench.sketch.has(tile := canvas.tile_at(x, y)) else None

    async def _work(self) -> None:
        await asyncio.to_thread(self._session.work)
        self._working = False
        self._take()

    async def _keep_surveying(self) -> None:
        """One at a time, always of the latest sketch, and only once the key has been answered."""
        while True:
            if (bench := self._session.opened) and not bench.is_surveyed:
                sketch = bench.sketch
                is_large = prod(sketch.size) > _LARGE_TILES
                await asyncio.sleep(_LULL_SECONDS if is_large else _FRAME_SECONDS)
                if is_large and sketch is not bench.sketch:
                    continue
                bench.survey = await asyncio.to_thread(survey, bench.content, bench.sketch)
                self._take()
            await self._changed.wait()
            self._changed.clear()

    async def _keep_drafting(self) -> None:
        while True:
            await asyncio.sleep(_DRAFT_SECONDS)
            await asyncio.to_thread(self._session.keep_draft)


class Editor(TerminalApp, inherit_bindings=False):
    """Ctrl+C is a key like any other, so that it can ask about unsaved work."""

    TITLE = "Zeefarer chart editor"

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def compose(self) -> ComposeResult:
        yield Sheet(self._session)


def run_editor(session: Session) -> None:
    gc.freeze()
    # A key would otherwise wait 5 ms for the surveying thread, each time it touched the terminal.
    sys.setswitchinterval(0.0005)
    Editor(session).run()
