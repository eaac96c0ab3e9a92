"""A fight's question: the order sheet, one line of it, or a menu."""

from dataclasses import replace
from math import ceil

from rich.cells import cell_len

from game.engine.prompts import Option
from game.narration.fight_options import STANDING_ORDER_NAMES
from game.narration.foes import who_has
from game.narration.forecasts import brief, detail
from game.narration.options import label
from game.narration.words import sentence
from game.table.orders import Slot
from game.ui.desk import Desk
from game.ui.menu import Item
from game.ui.panels.choices import asked, detail_rows, invoke_dice, item_of, numbered_rows
from game.ui.rows import (
    Row,
    beside,
    blank,
    clickable,
    fit,
    flow,
    heading,
    narration,
    paragraph,
    window_on,
    wrap,
)

_LONGEST_NAME = 9


def order_rows(desk: Desk, width: int, height: int) -> list[Row]:
    """As full as the height allows. It is more than `height` rows only if it cannot be less."""
    if desk.mode == "orders":
        return _sheet(desk, width)
    head = narration(desk.looks, asked(desk), width)
    if desk.mode == "exits":
        head = [heading(desk.looks, "Ways out", width)]
        if len(rows := head + _with_details(desk, width)) <= height:
            return rows
    if desk.mode == "order":
        foot = detail_rows(desk, width)
        menu = _in_two_columns(desk, width)
        return head + menu + blank(len(head + menu + foot) < height) + foot
    menus = [_menu(desk, width, says_why) for says_why in (True, False)]
    foot, dice = detail_rows(desk, width), invoke_dice(desk)
    ways = (
        dice + head + menus[0] + blank() + foot,
        head + menus[0] + blank() + foot,
        head + menus[0] + foot,
        # The feed has the detail, once the player points at something.
        *(head + menu for menu in menus if not dice),
    )
    return next((rows for rows in ways if len(rows) <= height), ways[-1])


def around_the_cursor(desk: Desk, rows: list[Row], height: int) -> list[Row]:
    """For a window too small for the whole of them."""
    wanted = f"pick:{desk.cursor.at or 0}"
    found = (n for n, row in enumerate(rows) if wanted in (getattr(s, "command", "") for s in row))
    top = min(max(next(found, 0) + 3 - height, 0), max(len(rows) - height, 0))
    return window_on(desk.looks, rows, top, height, "more")


def _bare(option: Option) -> str:
    """Its label, less the skill or the place in brackets."""
    return label(option).partition(" (")[0]


def _menu(desk: Desk, width: int, says_why: bool) -> list[Row]:
    rows: list[Row] = []
    for number, option in enumerate(desk.options):
        item = item_of(desk, option)
        if says_why and (why := option.locked):
            item = Item(f"{_bare(option)}: {why[:1].lower()}{why[1:]}", enabled=False)
        rows += numbered_rows(desk, number, item, width)
    return rows


def _in_two_columns(desk: Desk, width: int) -> list[Row]:
    each = width // 2 - 1
    blocks = [numbered_rows(desk, n, item_of(desk, o), each) for n, o in enumerate(desk.options)]
    half, left, right = ceil(sum(map(len, blocks)) / 2), list[Row](), list[Row]()
    for block in blocks:
        (left if len(left) < half else right).extend(block)
    return beside(desk.looks, left, each + 2, right)


def _with_details(desk: Desk, width: int) -> list[Row]:
    rows: list[Row] = []
    for number, option in enumerate(desk.options):
        notes = flow(desk.looks, detail(desk.situation, option), width, 2)
        rows += numbered_rows(desk, number, replace(item_of(desk, option), notes=notes), width)
    return rows


def _name_on_the_sheet(desk: Desk, slot: Slot) -> str:
    """An officer whose name is too long goes by their post."""
    name = who_has(desk.view, slot.situation).removeprefix("The ")
    post = getattr(slot.situation.prompt.question, "post", name)
    return sentence(name if cell_len(name) <= _LONGEST_NAME else post)


def _sheet(desk: Desk, width: int) -> list[Row]:
    looks, view, sheet, key = desk.looks, desk.view, desk.table.order_sheet, desk.kit.keymap.label
    # A group is named for its zone, and "Hold Charge the Guns" would read as one order.
    colon = ":" * bool(view.fight.state.melee)
    names = [_name_on_the_sheet(desk, slot) + colon for slot in sheet]
    column = min(max(map(cell_len, names)), _LONGEST_NAME)
    standing = f"{STANDING_ORDER_NAMES[desk.table.label.standing_order]} ({key('invokes')})"
    rows = [clickable(heading(looks, "Orders", width, standing), "invokes")]
    for number, (name, slot) in enumerate(zip(names, sheet, strict=True)):
        margin = f" {brief(slot.situation, slot.option, plain=True)}"
        room, look = width - column - 3 - cell_len(margin), "title" if slot.changed else "screen"
        order = label(slot.option)
        first, *rest = wrap(order if cell_len(order) <= room else _bare(slot.option), room)
        row = [
            looks.say("key", f"{number + 1}{'*' if slot.changed else ' '}"),
            looks.say("note", f"{fit(name, column)} "),
            looks.say(look, fit(first, room)),
            looks.say("roll", margin),
        ]
        more = ([looks.say(look, " " * (column + 3) + line)] for line in rest)
        rows += [clickable(each, f"pick:{number}") for each in (row, *more)]
    advice = desk.table.suggestion
    out = desk.situation.prompt.option(advice.option) if advice else None
    if out and out.verb in ("concede", "withdraw"):
        rows += paragraph(looks, "bad", f"Advised: {label(out).lower()} ({key('explore')}).", width)
    return rows
