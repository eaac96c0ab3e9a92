"""The prompt's options as rows, for whichever pane shows them."""

from math import ceil

from rich.cells import cell_len

from game.engine.prompts import Option
from game.narration.foes import who_has
from game.narration.forecasts import brief, detail
from game.narration.lines import passing
from game.narration.options import label
from game.narration.questions import question_lines
from game.ui.desk import Desk
from game.ui.menu import Item, menu_rows, one_row
from game.ui.rows import Row, beside, blank, fit, narration, paragraph, window_on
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
    room = max(height - len(head) - len(foot), 4)
    menu = menu_rows(desk.looks, items, desk.cursor.at, width, room)
    return head + menu + blank(len(menu) < room) + foot


def detail_rows(desk: Desk, width: int) -> list[Row]:
    return narration(
        desk.looks, detail(desk.situation, desk.pointed_at) if desk.pointed_at else [], width
    )


class ChoicePane(DeskPane):
    """A fight's question: the order sheet, one line of it, or a menu."""

    def draw(self, width: int, height: int) -> list[Row]:
        desk = self.desk
        if desk.mode == "orders":
            return self._sheet(width, height)
        lines = (
            [passing("title", "Ways out")]
            if desk.mode == "exits"
            else question_lines(desk.situation)
        )
        head = narration(self.looks, lines, width)
        menu = self._menu(width, columns=2 if desk.mode == "order" else 1)
        foot = detail_rows(desk, width)
        if desk.mode != "order" and len(head) + len(menu) + len(foot) > height:
            foot = []  # The feed shows it, once the player points at something.
        room = max(height - len(head) - len(foot), min(len(menu), 4))
        at = (desk.cursor.at or 0) % max(len(menu), 1)
        menu = window_on(self.looks, menu, max(min(at + 2, len(menu)) - room, 0), room, "more")
        return head + menu + blank(len(menu) < room) + foot

    def _menu(self, width: int, columns: int) -> list[Row]:
        desk, each = self.desk, width // columns - (columns - 1)
        rows = [
            one_row(
                self.looks,
                item_of(desk, option),
                desk.cursor.keys[n : n + 1],
                n == desk.cursor.at,
                each,
            )
            for n, option in enumerate(desk.options)
        ]
        half = ceil(len(rows) / columns)
        return beside(self.looks, rows[:half], each + 2, rows[half:]) if columns > 1 else rows

    def _sheet(self, width: int, height: int) -> list[Row]:
        looks, sheet, advice = self.looks, self.desk.table.order_sheet, self.desk.table.suggestion
        names = [
            who_has(self.view, slot.situation).removeprefix("The ").capitalize() for slot in sheet
        ]
        column = min(max(map(cell_len, names)), 8)
        rows = []
        for number, (name, slot) in enumerate(zip(names, sheet, strict=True), 1):
            margin = f" {brief(slot.situation, slot.option, plain=True)}"
            order = fit(label(slot.option), width - column - 3 - cell_len(margin))
            rows.append(
                [
                    looks.say("key", f"{number} "),
                    looks.say("note", f"{fit(name, column)} "),
                    looks.say("title" if slot.changed else "screen", order),
                    looks.say("roll", margin),
                ]
            )
        out = self.desk.situation.prompt.option(advice.option) if advice else None
        if out and out.verb in ("concede", "withdraw"):
            rows += paragraph(looks, "bad", f"Advised: {label(out).lower()} (x).", width)
        return [[looks.say("title", "Orders")], *rows][-height:]
