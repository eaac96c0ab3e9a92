"""A question put to the modder: a list to choose from, a line to type, or a list to search."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from game.content.text import normal, one_line, printable
from game.ui.editor.errors import RefusalError

Action = Callable[[], object]
NUMBERS = "123456789"
_LONGEST_ANSWER = 60
_MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "pageup": -8, "pagedown": 8}


@dataclass
class Choice:
    label: str
    act: Action
    margin: str = ""


@dataclass
class Question:
    title: str
    text: str = ""
    choices: list[Choice] = field(default_factory=list)
    # Typing narrows the list. If not, and nothing is to be typed, the choices are numbered.
    searched: bool = False
    # What to do with what is typed. In a list it is the last choice, which `offer` labels.
    answer: Callable[[str], object] | None = None
    offer: str = ""
    # Stands until something is typed.
    default: str = ""
    typed: str = ""
    at: int = 0
    error: str = ""

    @property
    def takes_text(self) -> bool:
        return self.searched or self.answer is not None

    @property
    def shown(self) -> list[Choice]:
        typed, answer = normal(one_line(self.typed)), self.answer
        found = [each for each in self.choices if typed.casefold() in each.label.casefold()]
        found.sort(key=lambda each: each.label.casefold() != typed.casefold())
        if answer and self.offer and typed:
            found.append(Choice(f"{self.offer} {typed}", partial(answer, typed)))
        return found

    def press(self, key: str) -> Action | None:
        """What is to be done, if this key settles the question."""
        shown, answer, self.error = self.shown, self.answer, ""
        if key == "enter" and answer and not self.searched:
            return partial(answer, one_line(self.typed) or self.default)
        if key == "enter" and shown:
            return shown[self.at].act
        if key in _MOVES:
            self.at = max(min(self.at + _MOVES[key], len(shown) - 1), 0)
        elif key in ("backspace", "ctrl+h", "ctrl+u"):
            self.typed, self.at = "" if key == "ctrl+u" else self.typed[:-1], 0
        elif self.takes_text:
            self.type(" " if key == "space" else key * (len(key) == 1))
        elif len(key) == 1 and key in NUMBERS[: len(shown)]:
            return shown[NUMBERS.index(key)].act
        return None

    def type(self, text: str) -> None:
        if self.takes_text and (text := printable(text.replace("\r", " ").replace("\n", " "))):
            self.typed, self.at = (self.typed + text)[:_LONGEST_ANSWER], 0


def numbers_in(text: str, many: int, least: int, most: int, example: str) -> list[int]:
    """Anything but a minus or a point may stand between them: "40x30", "40 by 30", "1 to 3"."""
    words = "".join(each if each.isdecimal() or each == "." else " " for each in text).split()
    whole = [int(word) for word in words if word.isdecimal()]
    fits = all(least <= number <= most for number in whole) and not text.startswith("-")
    if len(words) != many or len(whole) != many or not fits:
        what = "a whole number" if many == 1 else "two whole numbers"
        raise RefusalError(f"Type {what} from {least} to {most}, like {example}.")
    return whole
