"""Textual's driver for Unix, made to outlast odd input, signals and a terminal that has closed."""

import os
import select
import signal
import sys
from contextlib import suppress
from typing import TextIO, cast

from textual.drivers.linux_driver import LinuxDriver

from game.ui.keyboard import FAR, NEAR, Keyboard


class _Output:
    """Textual's writer dies of an error, and the app then waits for it for ever."""

    def write(self, text: str) -> None:
        with suppress(OSError):
            sys.__stdout__.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            sys.__stdout__.flush()


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = cast(TextIO, _Output())  # type: ignore[assignment]
        # Writing to this wakes the input thread, which so has no need to poll.
        self._woken, self._wake = os.pipe()
        for ending in (signal.SIGINT, signal.SIGTERM):
            self._loop.add_signal_handler(ending, self._app.exit)
        # This one outlasts the loop: a shell's second hang-up must not cut the last save short.
        signal.signal(signal.SIGHUP, self._hang_up)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def disable_input(self) -> None:
        os.write(self._wake, b".")
        super().disable_input()

    def close(self) -> None:
        super().close()
        os.close(self._woken)
        os.close(self._wake)

    def run_input_thread(self) -> None:
        try:
            self._read_input()
        except Exception as error:
            self._loop.call_soon_threadsafe(self._app._handle_exception, error)

    def _hang_up(self, *_: object) -> None:
        with suppress(RuntimeError):  # The loop has closed already.
            self._loop.call_soon_threadsafe(self._app.exit)

    def _read_input(self) -> None:
        keyboard = Keyboard(FAR if "SSH_CONNECTION" in os.environ else NEAR)
        while True:
            ready = select.select([self.fileno, self._woken], [], [], keyboard.patience)[0]
            if self._woken in ready:
                return
            data = self._read() if ready else None
            if data == b"":
                self._hang_up()
                return
            for event in keyboard.feed(data) if data else keyboard.give_up():
                self.process_event(event)

    def _read(self) -> bytes:
        """Empty once the terminal has closed."""
        try:
            return os.read(self.fileno, 1 << 16)
        except OSError:
            return b""
