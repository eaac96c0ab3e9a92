"""Lists, pages, offices and typing."""

from game.content.text import printable
from game.engine.prompts import InYard, Writing
from game.narration.options import label
from game.ui.desk import Desk
from game.ui.menu import picked, turned
from game.ui.modes import ENDING_TABS, YARD_TABS

# They cannot be undone, and their stakes are not on the screen until they are pointed at.
_SHOWN_FIRST = ("concede", "compel", "retire", "commission")
# In an office, a digit takes these at once.
_HARMLESS = (
    *("seat", "join", "begin", "recap", "rename", "post", "detail", "propose", "pen", "my-aim"),
    *("edit", "pick", "make", "promote", "learn", "earn"),
)


def on_a_page(desk: Desk, command: str) -> None:
    if command in (("1",) if desk.is_covered else ("enter", "space", "escape")):
        desk.next_beat()


def in_a_menu(desk: Desk, command: str) -> None:
    number = picked(command)
    if number is not None:
        is_unseen = number != desk.cursor.at and not desk.is_voting
        if is_unseen and desk.options[number].verb in _SHOWN_FIRST:
            desk.cursor.point_at(number)
        elif not desk.take((option := desk.options[number]).id) and desk.mode == "port":
            # A crowded menu leaves out what is locked, so its key may have been a guess.
            desk.notice = f"{label(option)}: {desk.notice}"
    elif command == "enter" and desk.pointed_at:
        desk.take(desk.pointed_at.id)
    elif command == "enter":
        desk.notice = "This one is yours to choose: press its number."
    elif command == "escape" and desk.mode in ("plot", "trouble", "exits"):
        desk.open(None)
    elif command == "escape" and desk.situation.prompt.option("back"):
        desk.take("back")
    else:
        desk.cursor.obey(command)


def in_an_office(desk: Desk, command: str) -> None:
    """A digit only shows what is on offer, so that nothing is bought unseen."""
    number, tab = picked(command), turned(command, desk.tab, len(YARD_TABS))
    if tab is not None and isinstance(desk.situation.prompt.question, InYard):
        desk.tab = tab
        desk.open(None)
    elif command == "enter" and not desk.options:
        in_a_menu(desk, "escape")
    elif number is not None and desk.options[number].verb not in _HARMLESS and not desk.is_voting:
        desk.cursor.point_at(number)
    else:
        in_a_menu(desk, command)


def at_the_end(desk: Desk, command: str) -> None:
    """Enter goes through the pages, so that one press too many does not leave them unseen."""
    turn = "right" if command == "enter" else command
    if (tab := turned(turn, desk.tab, len(ENDING_TABS))) is not None:
        desk.tab, desk.scrolled = tab, 0
    elif picked(command) == 0 and desk.table.can_pass_on:
        desk.pass_on()


def type_in(desk: Desk, key: str, text: str) -> None:
    """`text` is what the key or the paste would print."""
    question = desk.situation.prompt.question
    assert isinstance(question, Writing)
    if key in ("enter", "escape"):
        desk.take(f"write:{desk.typed}" if key == "enter" else "back")
    elif key == "backspace":
        desk.typed = desk.typed[:-1]
    else:
        typed = desk.typed + printable(text)
        if len(typed) > question.longest:
            desk.notice = f"There is room for only {question.longest} characters."
        desk.typed = typed[: question.longest]
