"""Telling a key that is meant from one that is only still held down."""

import time
from dataclasses import dataclass
from typing import Literal

# What a key does: one that answers a question is never meant to be held.
Use = Literal["steers", "repeats", "answers", "other"]

# A repeat that waited longer than this is from a key already let go.
STALE_SECONDS = 0.07
# Longer than the pause before a keyboard starts to repeat.
REPEAT_SECONDS = 0.7
# A keyboard repeats faster than any finger, and slower than keys that were typed ahead arrive.
_REPEAT_GAPS = (0.01, 0.045)


@dataclass
class Held:
    _key: str = ""
    _time: float = 0
    _is_barred: bool = False

    def bar(self) -> None:
        """The last key has led to a new question, which it must be let go to answer."""
        self._is_barred = True

    def is_unmeant(self, key: str, when: float, use: Use) -> bool:
        gap, is_again = when - self._time, key == self._key
        self._key, self._time = key, when
        self._is_barred &= is_again and gap < REPEAT_SECONDS
        if self._is_barred:
            return True
        if use == "answers":
            return is_again and _REPEAT_GAPS[0] < gap < _REPEAT_GAPS[1]
        can_run_on = use == "steers" or use == "repeats" and is_again
        return can_run_on and time.monotonic() - when > STALE_SECONDS
