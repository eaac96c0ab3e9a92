"""The prompt's options as rows, for whichever panel shows them."""

from game.engine.prompts import Invoking, Option
from game.narration import words
from game.narration.forecasts import brief, detail
from game.narration.lines import passing
from game.narration.options import label
from game.narration.questions import question_lines
from game.ui.desk import Desk
from game.ui.menu import Item, item_rows, scrolled_to
from game.ui.modes import other_way
from game.ui.pictures import dice_rows
from game.ui.rows import Row, Said, blank, clickable, narration


def item_of(desk: Desk, option: Option) -> Item:
    margin = brief(desk.situation, option)
    if desk.mode == "plot" and (other := other_way(desk.situation, option)):
        margin += f" or {brief(desk.situation, other).split()[-1]}"
    return Item(name_of(desk, option), margin, option.enabled)


def name_of(desk: Desk, option: Option) -> str:
    """Its label, marked as its place is on the chart."""
    is_course = option.verb in ("course", "seek")
    aimed = option.verb == "ambition" or is_course and option.target == desk.view.aim.port
    errand = option.verb == "deliver" or (
        is_course and any(each.at == option.target for each in desk.view.state.matters.values())
    )
    star = f"{desk.looks.glyph('aim' if aimed else 'matter').strip()} " if aimed or errand else ""
    # A yard's name alone does not say what it is.
    return star + ("Shipyard" if option.verb == "yard" else label(option))


def numbered_rows(desk: Desk, number: int, item: Item, width: int) -> list[Row]:
    cursor = desk.cursor
    rows = item_rows(desk.looks, item, cursor.keys[number : number + 1], number == cursor.at, width)
    return [clickable(row, f"pick:{number}") for row in rows]


def choice_rows(desk: Desk, head: list[Row], width: int, height: int, foot: list[Row]) -> list[Row]:
    """The menu between `head` and `foot`."""
    room = max(height - len(head) - len(foot) - 1, 4)

    def block(number: int) -> list[Row]:
        return numbered_rows(desk, number, item_of(desk, desk.options[number]), width)

    menu = scrolled_to(desk.looks, block, len(desk.options), desk.cursor.at, room)
    return head + menu + blank() + foot


def detail_rows(desk: Desk, width: int) -> list[Row]:
    return narration(desk.looks, detail(desk.situation, desk.shown) if desk.shown else [], width)


def asked(desk: Desk) -> list[Said]:
    """The question, with its dice as they lie just now."""
    lines = question_lines(desk.situation)
    if not desk.tumbles:
        return [*lines]
    fallen, falling = words.dice(desk.dice), words.dice(desk.faces)
    return [passing(line.kind, line.text.replace(fallen, falling)) for line in lines]


def invoke_dice(desk: Desk) -> list[Row]:
    is_invoking = isinstance(desk.situation.prompt.question, Invoking)
    return dice_rows(desk.looks, desk.faces) if is_invoking else []
