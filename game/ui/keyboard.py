"""A terminal's bytes, as Textual's events.

Textual's parser is given only whole sequences that it knows. Left to itself, it swallows twenty
keys after Alt and a letter, stops at a byte that is not UTF-8, and takes an arrow key that comes
in two parts for Esc, `[` and `A`.
"""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual import events
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._xterm_parser import XTermParser

ESC = "\x1b"
# How long a lone ESC waits, in seconds, in case it is the start of a sequence.
NEAR, FAR = 0.025, 0.15
_REST_OF_A_SEQUENCE = 0.3
_REST_OF_A_PASTE = 1.0
_PASTE, _END_OF_PASTE = "\x1b[200~", "\x1b[201~"

_UNFINISHED = re.compile(r"\x1b(\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O)?\Z", re.DOTALL)
_TOKEN = re.compile(
    r"""\x1b\[M...                  # an old terminal's mouse
      | \x1b\[\[[A-E]               # the Linux console's function keys
      | \x1b\[[0-?]*[ -/]*[@-~]?
      | \x1bO[ -~]
      | \x1b[^\x1b\x03]             # Alt and a key; but nothing hides Ctrl+C
      | .""",
    re.DOTALL | re.VERBOSE,
)
_REPORT = re.compile(r"\x1b\[(<\d{1,3};\d{1,4};\d{1,4}[Mm]|\?\d{1,4};\d\$y)", re.ASCII)
_TAIL = re.compile(r"\[|O[A-Z]")


class Keyboard:
    def __init__(self, escape_wait: float = NEAR) -> None:
        self._escape_wait = escape_wait
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._parser = XTermParser(lambda: False)
        self._waiting = ""
        self._just_escaped = False

    @property
    def patience(self) -> float | None:
        """How many seconds of silence call for `give_up`. None if nothing is awaited."""
        if self._waiting == ESC:
            return self._escape_wait
        if self._waiting.startswith(_PASTE):
            return _REST_OF_A_PASTE
        return _REST_OF_A_SEQUENCE if self._waiting or self._just_escaped else None

    def feed(self, data: bytes) -> Iterator[events.Event]:
        text = self._decode(data)
        if self._just_escaped and _TAIL.match(text):
            # That was no Esc. The line is slower than it seemed, so wait longer from now on.
            self._waiting, self._escape_wait = ESC, FAR
        elif self._waiting == ESC and text and not text.startswith(("[", "O")):
            # Alt and its key come together, so these are two keys.
            yield from self.give_up()
        text, at = self._waiting + text, 0
        while not _UNFINISHED.match(text, at) and (token := _TOKEN.match(text, at)):
            if token[0] != _PASTE:
                yield from self._events(token[0])
                at = token.end()
            elif (end := text.find(_END_OF_PASTE, at)) >= 0:
                yield events.Paste(text[token.end() : end])
                at = end + len(_END_OF_PASTE)
            else:
                break
        self._waiting, self._just_escaped = text[at:], False

    def give_up(self) -> Iterator[events.Event]:
        waiting, self._waiting = self._waiting, ""
        self._just_escaped = waiting == ESC
        if waiting == ESC:
            yield from self._events(ESC)
        elif waiting.startswith(_PASTE):
            yield events.Paste(waiting.removeprefix(_PASTE))

    def _events(self, token: str) -> Iterator[events.Event]:
        # Textual makes two keys of Alt and an arrow, of which the first is Esc.
        is_one_key = len(token) == 1 or len(ANSI_SEQUENCES_KEYS.get(token, ())) == 1
        if is_one_key or _REPORT.fullmatch(token):
            yield from self._parser.feed(token)
