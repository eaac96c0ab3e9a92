"""Sends a headless app what a terminal might, and checks each screen that comes of it."""

import asyncio
import re
import string
from collections import deque

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from benchmarks.hostile import NAMES, TAGGED
from game.content.text import printable
from game.ui.keyboard import Keyboard

ENTER, ESC = "\r", "\x1b"
ARROWS = [f"\x1b[{way}" for way in "ABCD"]
_LEADING_ON = [ENTER] * 8 + [*"111223456789"] + ARROWS * 3 + [ESC, ESC, " ", "\t"]
_ANY_KEY = [*string.ascii_lowercase * 2, *string.punctuation, *"0AQXé船🦀\x7f\x7f\x00\x13\x1a"]
_ANY_KEY += [f"\x1b[{number}~" for number in (2, 3, 5, 6, 15, 17)] + [
    f"\x1b[1;2{w}" for w in "ABCD"
]
_ANY_KEY += ["\x1b[Z", "\x1b[H", "\x1b[F", "\x1bOP", "\x1bOQ", "\x1bq", "\x1b[1;3A", "\udcff"]
_PASTES = [*NAMES, "", "two\nlines\r\n", "9" * 5000, "-1", "²", "12 x 9"]
_USUAL_SIZES = [(80, 24), (80, 24), (100, 30), (120, 40), (120, 40), (200, 60)]
_EDGES = [(1, 1), (300, 100), (1, 100), (300, 1), (60, 18), (79, 23)]
# Any screen answers one of these.
_PROBES = ["?", ARROWS[1], ESC, ENTER, "1", "x"]
_AS_MARKUP = re.compile(rf"(?<=[\s\"(])Ж(?![\[%])|Щ{re.escape(TAGGED[:4])}")


class Monkey:
    def __init__(self, app, pilot, chance):
        self.app, self._pilot, self._chance = app, pilot, chance
        self._keyboard = Keyboard()
        self.trail = deque(maxlen=40)
        self.counts = dict.fromkeys(("keys", "clicks", "pastes", "resizes"), 0)

    @property
    def is_running(self):
        return self.app.is_running and not self.app._exit and not self.app.crash

    def act(self):
        chance, roll = self._chance, self._chance.random()
        width, height = self.app.size
        if roll < (0.03 if width >= 80 and height >= 24 else 0.3):
            odd = (chance.randint(1, 300), chance.randint(1, 100)), chance.choice(_EDGES)
            self.resize(chance.choice([*odd, *chance.choices(_USUAL_SIZES, k=2)]))
            kind = "resizes"
        elif roll > 0.97:
            self.send(f"\x1b[200~{chance.choice(_PASTES)}\x1b[201~")
            kind = "pastes"
        elif roll > 0.8:
            self._use_the_mouse(width, height)
            kind = "clicks"
        else:
            self.send(chance.choice(_LEADING_ON if chance.random() < 0.55 else _ANY_KEY))
            kind = "keys"
        self.counts[kind] += 1

    def send(self, text):
        self.trail.append(text[:40])
        keyboard, data = self._keyboard, text.encode(errors="surrogateescape")
        for event in (*keyboard.feed(data), *keyboard.give_up(), *keyboard.give_up()):
            self.app._driver.process_event(event)

    def resize(self, size):
        self.trail.append(size)
        self.app._driver._size = size
        self.app._driver.send_event(events.Resize(Size(*size), Size(*size)))

    async def look(self):
        """Waits until all that was sent has been dealt with, and returns the screen's rows."""
        for _ in range(2):
            # An event takes three turns of the loop to get from the driver to the app.
            for _ in range(3):
                await asyncio.sleep(0)
            if self.is_running:
                await self._pilot._wait_for_screen(timeout=120)
        if not self.is_running:
            return None
        self.app.screen._on_timer_update()
        rows = [strip.text for strip in self.app.screen._compositor.render_strips()]
        for row in rows:
            assert row == printable(row) and "\n" not in row, f"a control character in {row!r}"
            assert cell_len(row) <= self.app.screen.size.width, f"{row!r} is too wide"
            assert not _AS_MARKUP.search(row), f"a name was taken for markup in {row!r}"
        return rows

    async def check_alive(self):
        self.resize((100, 30))
        before = await self.look()
        # A slow job may be holding keys back.
        for pause in (0, 0.1, 1):
            for key in _PROBES:
                self.send(key)
                await asyncio.sleep(pause)
                if not self.is_running or await self.look() != before:
                    return
        raise AssertionError("no key does anything here:\n" + "\n".join(before))

    def _use_the_mouse(self, width, height):
        chance = self._chance

        def report(button, state):
            # A window that is shrinking reports places that are no longer in it.
            x, y = chance.randint(1, width + 2), chance.randint(1, height + 1)
            return f"\x1b[<{button};{x};{y}{state}"

        button = chance.choice([0] * 8 + [1, 2, 35, 64, 65, 69])
        down = report(button, "M")
        if button > 2:
            self.send(down)
        elif chance.random() < 0.8:
            self.send(f"{down}{down[:-1]}m")
        else:
            self.send(down + report(32 + button, "M") + report(button, "m"))
