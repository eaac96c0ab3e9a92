"""The order sheet, and the keys that are open throughout a fight."""

from game.engine.prompts import STANDING
from game.narration.fight_options import STANDING_ORDER_TEXTS
from game.ui.controls.menus import in_a_menu
from game.ui.desk import Desk
from game.ui.menu import picked


def in_a_fight(desk: Desk, command: str) -> None:
    prompt, sheet = desk.situation.prompt, desk.table.order_sheet
    if command in ("target", "tab") and (targets := prompt.with_verb("target")):
        later = [each for each in targets if int(each.target) > desk.view.fight.state.target]
        desk.take((later or targets)[0].id)
    elif command == "explore" and prompt.with_verb(*STANDING):
        desk.open("exits")
    elif command == "invokes":
        desk.table.next_standing_order()
        desk.notice = STANDING_ORDER_TEXTS[desk.table.label.standing_order]
    elif desk.mode == "fight":
        in_a_menu(desk, command)
    elif command == "enter":
        desk.take(None)
    elif (number := picked(command)) is not None:
        desk.open("order", sheet[number].option.id, sheet[number])


def changing_an_order(desk: Desk, command: str) -> None:
    number = desk.cursor.at if command == "enter" else picked(command)
    if command == "escape":
        desk.open(None)
    elif number is None:
        desk.cursor.obey(command)
    elif locked := desk.options[number].locked:
        desk.notice = f"{locked}."
    elif desk.slot:
        desk.table.change_order(desk.slot, desk.options[number].id)
        desk.open(None)
