"""Telling a key that is meant from one that is only still held down."""

import time
from dataclasses import dataclass

# A repeat that waited longer than this is from a key already let go.
STALE_SECONDS = 0.08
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

    def is_unmeant(self, key: str, when: float, repeats: bool, answers: bool) -> bool:
        """`repeats` is for a key that is held to go on, and `answers` for one that never is."""
        gap, is_again = when - self._time, key == self._key
        self._key, self._time = key, when
        self._is_barred &= is_again and gap < REPEAT_SECONDS
        if repeats and time.monotonic() - when > STALE_SECONDS and is_again:
            return True
        return self._is_barred or answers and is_again and _REPEAT_GAPS[0] < gap < _REPEAT_GAPS[1]
