"""In port: the market under the arrows, and the port's menu under the digits."""

from game.engine.prompts import DEALS
from game.ui.controls.helm import from_anywhere
from game.ui.controls.menus import in_a_menu
from game.ui.desk import Desk
from game.ui.menu import LEAPS, MOVES, picked

_TRADES = {"right": "buy", "left": "sell"} | {
    f"{verb}{many}": f"{verb}{many}" for verb in DEALS for many in ("", "-all")
}


def in_port(desk: Desk, command: str) -> None:
    stays_in_the_menu = desk.pointed_at and command in ("enter", *MOVES, *LEAPS)
    if stays_in_the_menu or picked(command) is not None:
        in_a_menu(desk, command)
        return
    was_in_the_menu, desk.cursor.at = desk.pointed_at, None
    if command == "tab" and desk.options and not was_in_the_menu:
        desk.cursor.point_at(0)
    elif (good := picked(command, "good")) is not None:
        desk.good.point_at(good)
    elif command in _TRADES and desk.good.at is not None:
        _trade(desk, _TRADES[command], desk.goods[desk.good.at])
    elif command == "enter" and (advice := desk.table.routine_suggestion):
        verb, _, name = advice.option.partition(":")
        if verb in DEALS:
            desk.good.at = desk.goods.index(name)
        desk.take(advice.option)
    elif command == "chart":
        desk.open("chart")
    elif not desk.good.obey(command):
        from_anywhere(desk, command)


def _trade(desk: Desk, command: str, good: str) -> None:
    verb, _, many = command.partition("-")
    option, state = desk.situation.prompt.option(f"{verb}:{good}"), desk.view.state
    if many and option and option.enabled:
        desk.trade([option.id] * (state.room if verb == "buy" else state.held(good)))
    else:
        desk.take(f"{verb}:{good}")
