"""What each key does in each mode."""

from collections.abc import Callable

from game.content.text import printable
from game.engine.prompts import STANDING, InPort, InYard, Option, Writing
from game.narration.fight_options import STANDING_ORDER_TEXTS
from game.narration.options import label
from game.ui.desk import YARD_TABS, Desk, Mode
from game.ui.menu import Cursor

STEERING = {
    key: direction
    for direction, keys in {
        "n": "up k 8",
        "ne": "pageup u 9",
        "e": "right l 6",
        "se": "pagedown n 3",
        "s": "down j 2",
        "sw": "end b 1",
        "w": "left h 4",
        "nw": "home y 7",
    }.items()
    for key in keys.split()
}
MOVES = {"up": -1, "k": -1, "down": 1, "j": 1}
_DEALS = {"right": "buy", "plus": "buy", "equals_sign": "buy", "left": "sell", "minus": "sell"}
# Their stakes are not on the screen until they are pointed at, so a digit only points.
_SHOWN_FIRST = ("concede", "compel", "retire", "commission")
# In an office, a digit takes these at once.
_HARMLESS = (
    "seat",
    "join",
    "begin",
    "recap",
    "rename",
    "post",
    "detail",
    "propose",
    "pen",
    "my-aim",
    "edit",
    "pick",
    "make",
    "promote",
    "learn",
    "earn",
)
_TABS = {"left": -1, "h": -1, "shift+tab": -1, "right": 1, "l": 1, "tab": 1}
_SCROLLS = {"pageup": 5, "pagedown": -5}


def press(desk: Desk, key: str) -> None:
    if desk.mode != "chart" and key in _SCROLLS:
        desk.scrolled = max(desk.scrolled + _SCROLLS[key], 0)
    elif not desk.beat and (aside := asides(desk).get(key)):
        if desk.take(aside.id) and aside.verb == "next":
            desk.notice = f"{label(aside)}."
    else:
        _HANDLERS.get(desk.mode, _in_a_menu)(desk, key)


def asides(desk: Desk) -> dict[str, Option]:
    """By key. Of the officers who could go next it gives the last, so that it goes round them."""
    options = desk.table.situation.prompt.asides
    return {
        "exclamation_mark" if each.verb == "table" else "greater_than_sign": each
        for each in options
    }


def _on_a_page(desk: Desk, key: str) -> None:
    turns = ("1",) if desk.is_covered else ("enter", "space", "escape")
    if desk.mode == "passage" or key in turns:
        desk.next_beat()


def _in_a_menu(desk: Desk, key: str) -> None:
    number = desk.cursor.numbered(key)
    if key in MOVES:
        desk.cursor.move(MOVES[key])
    elif (
        number is not None
        and number != desk.cursor.at
        and desk.options[number].verb in _SHOWN_FIRST
        and not desk.is_voting
    ):
        desk.cursor.at, desk.cursor.moved = number, True
    elif number is not None:
        desk.take(desk.options[number].id)
    elif key == "h" and desk.table.can_pass_on:
        desk.pass_on()
    elif key == "enter" and desk.pointed_at:
        desk.take(desk.pointed_at.id)
    elif key == "enter":
        desk.notice = "This one is yours to choose: press its number."
    elif key == "escape" and desk.mode in ("plot", "trouble", "exits"):
        desk.open(None)
    elif key == "escape" and desk.situation.prompt.option("back"):
        desk.take("back")


def _in_a_fight(desk: Desk, key: str) -> None:
    prompt, sheet = desk.situation.prompt, desk.table.order_sheet
    if key in ("t", "tab") and (targets := prompt.with_verb("target")):
        later = [each for each in targets if int(each.target) > desk.view.fight.state.target]
        desk.take((later or targets)[0].id)
    elif key == "x" and prompt.with_verb(*STANDING):
        desk.open("exits")
    elif key == "o":
        desk.table.next_standing_order()
        desk.notice = STANDING_ORDER_TEXTS[desk.table.label.standing_order]
    elif desk.mode == "fight":
        _in_a_menu(desk, key)
    elif key == "enter":
        desk.take(None)
    elif (number := Cursor(len(sheet)).numbered(key)) is not None:
        desk.open("order", sheet[number].option.id, sheet[number])


def _changing_an_order(desk: Desk, key: str) -> None:
    number = desk.cursor.at if key == "enter" else desk.cursor.numbered(key)
    if key in MOVES:
        desk.cursor.move(MOVES[key])
    elif key == "escape":
        desk.open(None)
    elif number is not None and (locked := desk.options[number].locked):
        desk.notice = f"{locked}."
    elif number is not None and desk.slot:
        desk.table.change_order(desk.slot, desk.options[number].id)
        desk.open(None)


def _in_an_office(desk: Desk, key: str) -> None:
    """A digit only shows what is on offer, so that nothing is bought unseen."""
    number, question = desk.cursor.numbered(key), desk.situation.prompt.question
    if key in _TABS and isinstance(question, InYard):
        desk.tab = (desk.tab + _TABS[key]) % len(YARD_TABS)
        desk.open(None)
    elif number is not None and desk.options[number].verb not in _HARMLESS and not desk.is_voting:
        desk.cursor.at = number
    else:
        _in_a_menu(desk, key)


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


def _in_port(desk: Desk, key: str) -> None:
    if desk.pointed_at and (key == "enter" or desk.cursor.numbered(key) is not None):
        _in_a_menu(desk, key)
        return
    desk.cursor.at = None
    if key in MOVES:
        desk.good.move(MOVES[key])
    elif key in _DEALS and desk.good.at is not None:
        desk.take(f"{_DEALS[key]}:{desk.goods[desk.good.at]}")
    elif key == "enter" and (advice := desk.table.routine_suggestion):
        verb, _, good = advice.option.partition(":")
        if verb in ("buy", "sell"):
            desk.good.at = desk.goods.index(good)
        desk.take(advice.option)
    elif key == "m":
        desk.open("chart")
    elif not _opens_a_list(desk, key):
        _in_a_menu(desk, key)


def _on_the_chart(desk: Desk, key: str) -> None:
    prompt = desk.situation.prompt
    if key in STEERING:
        desk.take(f"steer:{STEERING[key]}")
    elif key == "enter" and prompt.option("resume"):
        desk.take("resume")
    elif key == "t" and prompt.option("hunt"):
        desk.open("plot", "hunt")
    elif key == "d":
        _trim_lamp(desk)
    elif key == "m":
        desk.overview = not desk.overview
    elif key == "escape":
        desk.overview = False
        desk.open(None)
    else:
        _opens_a_list(desk, key)


def _opens_a_list(desk: Desk, key: str) -> bool:
    if key in ("c", "enter", "x"):
        desk.open("plot", "explore" if key == "x" else None)
    elif key == "v" and desk.situation.prompt.option("scout"):
        desk.take("scout")
    elif key == "v":
        desk.notice = "The scout goes up once a journey, while there are ports to find."
    elif key == "f" and desk.situation.prompt.with_verb("compel"):
        desk.open("trouble")
    elif key == "f":
        desk.notice = "You have invited trouble enough for one journey."
    else:
        return False
    return True


def _plotting(desk: Desk, key: str) -> None:
    """A digit only shows its course, so that nobody commits to one unseen."""
    number, course, pointed_at = desk.cursor.numbered(key), desk.course, desk.pointed_at
    if number is not None:
        desk.cursor.at = number
    elif _DEALS.get(key) == "buy" and course and pointed_at and desk.view.state.port:
        _buy_stores(desk, course.lacking or course.lacking_home)
        if _is_ashore(desk):
            desk.open("plot", pointed_at.id)
    elif key == "d":
        _trim_lamp(desk)
    elif key == "c":
        desk.open(None)
    elif key == "x":
        desk.open("plot", "explore")
    else:
        _in_a_menu(desk, key)


def _trim_lamp(desk: Desk) -> None:
    mode, pointed_at = desk.mode, desk.pointed_at
    desk.take("douse" if desk.view.state.lamp_lit else "light")
    desk.open(mode, pointed_at.id if pointed_at else None)


def _buy_stores(desk: Desk, lacking: dict[str, int]) -> None:
    if not lacking:
        desk.notice = "You have stores enough already."
    # By turns, so that a small purse or hold is not all spent on one of them.
    for unit in range(max(lacking.values(), default=0)):
        for good, units in lacking.items():
            if good not in desk.goods:
                desk.notice = f"{desk.view.content.good[good].name} is not sold here."
            elif unit < units and _is_ashore(desk):
                desk.take(f"buy:{good}")


def _is_ashore(desk: Desk) -> bool:
    return isinstance(desk.situation.prompt.question, InPort)


_HANDLERS: dict[Mode, Callable[[Desk, str], None]] = {
    "page": _on_a_page,
    "passage": _on_a_page,
    "port": _in_port,
    "chart": _on_the_chart,
    "plot": _plotting,
    "orders": _in_a_fight,
    "fight": _in_a_fight,
    "order": _changing_an_order,
    "office": _in_an_office,
}
