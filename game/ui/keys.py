"""From a key to a command, and from a command to the controls of the mode."""

from collections.abc import Callable

from game.engine.prompts import Option
from game.narration.options import label
from game.ui.controls import ashore, fights, helm, menus
from game.ui.desk import Desk
from game.ui.keymap import ARROWS
from game.ui.modes import STEERING, Mode

# On the chart these steer as a keypad does, with or without its number lock.
_KEYPAD = {
    key: command
    for command, keys in zip(
        STEERING,
        ("up 8", "pageup 9", "right 6", "pagedown 3", "down 2", "end 1", "left 4", "home 7"),
        strict=True,
    )
    for key in keys.split()
}
_ON_THE_CHART = ("chart", "look")
_SCROLLS = {"pageup": 5, "pagedown": -5}
_WITH_TEXT_TO_SCROLL = ("story", "page", "orders", "fight", "exits", "ending", "ask", "office")
_CONTROLS: dict[Mode, Callable[[Desk, str], None]] = {
    "page": menus.on_a_page,
    "port": ashore.in_port,
    "chart": helm.on_the_chart,
    "look": helm.looking,
    "overview": helm.in_the_overview,
    "plot": helm.plotting,
    "warning": helm.warned,
    "orders": fights.in_a_fight,
    "fight": fights.in_a_fight,
    "order": fights.changing_an_order,
    "office": menus.in_an_office,
    "ending": menus.at_the_end,
}


def command_for(desk: Desk, key: str) -> str:
    if desk.mode in _ON_THE_CHART:
        return _KEYPAD.get(key) or desk.kit.keymap.command(key)
    if not desk.beat and (number := desk.cursor.numbered(key)) is not None:
        return f"pick:{number}"
    command = desk.kit.keymap.command(key)
    return ARROWS.get(command, command)


def press(desk: Desk, key: str) -> None:
    obey(desk, command_for(desk, key))


def obey(desk: Desk, command: str) -> None:
    if desk.mode == "passage":
        desk.next_beat()
    elif desk.mode in _WITH_TEXT_TO_SCROLL and command in _SCROLLS:
        desk.scrolled += _SCROLLS[command]
    elif not desk.beat and (aside := asides(desk).get(command)):
        if desk.take(aside.id) and aside.verb == "next":
            desk.notice = f"{label(aside)}."
    else:
        _CONTROLS.get(desk.mode, menus.in_a_menu)(desk, command)


def asides(desk: Desk) -> dict[str, Option]:
    """By command. Of the officers who could go next it gives the last, so that it goes round."""
    options = desk.table.situation.prompt.asides
    return {"speak" if each.verb == "table" else "pass": each for each in options}
