"""The prompt's options as rows, for whichever pane shows them."""

from game.engine.prompts import Option
from game.narration.forecasts import brief, detail
from game.narration.options import label
from game.narration.questions import question_lines
from game.ui.desk import Desk
from game.ui.menu import Item, menu_rows
from game.ui.rows import Row, blank, narration
from game.ui.widgets.pane import DeskPane


def item_of(desk: Desk, option: Option) -> Item:
    aimed = option.verb == "ambition" or (
        option.verb in ("course", "seek") and option.target == desk.view.aim.port
    )
    star = f"{desk.looks.glyph('aim')} " if aimed else ""
    return Item(star + label(option), brief(desk.situation, option), option.enabled)


def choice_rows(desk: Desk, head: list[Row], width: int, height: int, foot: list[Row]) -> list[Row]:
    """The menu between `head` and the detail of the option pointed at, or else `foot`."""
    items = [item_of(desk, option) for option in desk.options]
    menu = menu_rows(desk.looks, items, desk.cursor.at, width)
    if desk.pointed_at:
        lines = detail(desk.situation, desk.pointed_at)
        foot = narration(desk.looks, lines, width)
        # In a fight the margin has the odds already, so the detail gives way to the menu.
        if desk.mode == "fight" and len(head) + len(menu) + len(foot) > height:
            foot = narration(desk.looks, lines[:1], width)
    room = max(height - len(head) - len(foot), 4)
    menu = menu_rows(desk.looks, items, desk.cursor.at, width, room)
    return head + menu + blank(len(menu) < room) + foot


class ChoicePane(DeskPane):
    def draw(self, width: int, height: int) -> list[Row]:
        head = narration(self.looks, question_lines(self.desk.situation), width)
        return choice_rows(self.desk, head, width, height, [])
