"""The real app, headless, read back as text."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from game.engine.campaign import Setup
from game.table.campaigns import start_campaign
from game.ui.app import Zeefarer


class Player:
    def __init__(self, app, pilot):
        self.app = app
        self.pilot = pilot

    @property
    def desk(self):
        return self.app.screen.desk

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        """Quicker than the pilot's own, which waits 40 ms a key."""
        for key in keys:
            self.app.screen.on_key(events.Key(key, key if len(key) == 1 else None))
            await self.settle()

    async def click(self, text, button=1):
        """On the last place where it is on the screen."""
        y, row = [each for each in enumerate(self.text.split("\n")) if text in each[1]][-1]
        await self.click_at(cell_len(row[: row.index(text)]), y, button)

    async def click_at(self, x, y, button=1):
        self.app.screen.on_mouse_down(events.MouseDown(x, y, 0, 0, button, False, False, False))
        await self.settle()

    async def choose(self, *option_ids):
        """Presses the key that each has in the menu."""
        for option_id in option_ids:
            ids = [option.id for option in self.desk.options]
            await self.press(self.desk.cursor.keys[ids.index(option_id)])

    async def text_at(self, size):
        size = Size(*size)
        self.app._driver._size = size
        self.app.post_message(events.Resize(size, size))
        await self.settle()
        await self.settle()
        assert len(self.text.split("\n")) == size.height
        return self.text

    async def settle(self):
        await self.pilot._wait_for_screen()
        if self.app.is_running:
            self.app.screen._on_timer_update()

    async def until(self, has_happened):
        async with asyncio.timeout(20):
            while not (self.app.screen.children and has_happened()):
                await asyncio.sleep(0.01)
                await self.settle()

    async def skip_beats(self):
        while self.desk.beat:
            await self.press("enter")


@asynccontextmanager
async def playing(table, size=(80, 24), animations=False):
    app = Zeefarer(table)
    app.settings.animations &= animations
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(app, pilot)
    if app.table:
        app.table.close()


def campaign(seed=1, **setup):
    return start_campaign("voyage", Setup(seed, **setup))


def words_of(text):
    return " ".join(text.replace("│", " ").split())


def side_of(text):
    return words_of(" ".join(row.partition("│")[2] for row in text.split("\n")))


def chart_of(text):
    return "\n".join(row.partition("│")[0] for row in text.split("\n")[1:17])


def row_with(text, part):
    (row,) = (row for row in text.split("\n") if part in row)
    return words_of(row)
