"""The prompt's options as rows, for whichever pane shows them."""

from dataclasses import replace
from math import ceil

from rich.cells import cell_len

from game.engine.prompts import Option
from game.narration.fight_options import STANDING_ORDER_NAMES
from game.narration.foes import who_has
from game.narration.forecasts import brief, detail
from game.narration.lines import passing
from game.narration.options import label
from game.narration.questions import question_lines
from game.narration.words import sentence
from game.ui.desk import Desk
from game.ui.menu import Item, item_rows, menu_rows, one_row, scrolled_to
from game.ui.rows import Row, beside, blank, fit, flow, narration, paragraph, window_on
from game.ui.widgets.pane import DeskPane

_SERVICES = ("reports", "repair", "hire", "gang", "surgeon", "leave", "repay")


def item_of(desk: Desk, option: Option) -> Item:
    aimed = option.verb == "ambition" or (
        option.verb in ("course", "seek") and option.target == desk.view.aim.port
    )
    errand = option.verb == "deliver" or (
        option.verb in ("course", "seek")
        and any(m.at == option.target for m in desk.view.state.matters.values())
    )
    star = f"{desk.looks.glyph('aim' if aimed else 'matter')} " if aimed or errand else ""
    # A yard's name alone does not say what it is.
    name = "Shipyard" if option.verb == "yard" else label(option)
    return Item(star + name, brief(desk.situation, option), option.enabled)


def _bare(option: Option) -> str:
    """Its label, less the skill or the place in brackets."""
    return label(option).partition(" (")[0]


def choice_rows(desk: Desk, head: list[Row], width: int, height: int, foot: list[Row]) -> list[Row]:
    """The menu between `head` and the detail of the option pointed at, or else `foot`."""
    foot = detail_rows(desk, width) if desk.shown else foot
    room, cursor = max(height - len(head) - len(foot), 4), desk.cursor

    def block(n: int) -> list[Row]:
        item = item_of(desk, desk.options[n])
        return item_rows(desk.looks, item, cursor.keys[n : n + 1], n == cursor.at, width)

    menu = scrolled_to(desk.looks, block, len(desk.options), cursor.at, room)
    return head + menu + blank(len(menu) < room) + foot


def port_menus(desk: Desk, width: int) -> list[list[Row]]:
    """In full; without the services that are no use just now; and with one row for each."""
    full: list[Row] = []
    useful: list[Row] = []
    terse: list[Row] = []
    first_offer = next((each for each in desk.options if each.verb == "commission"), None)
    for n, option in enumerate(desk.options):
        item, key = item_of(desk, option), desk.cursor.keys[n : n + 1]
        rows = item_rows(desk.looks, item, key, False, width)
        rows[:0] = [[desk.looks.say("faint", "Commissions")]] * (option is first_offer)
        full += rows
        if option.enabled or option.verb not in _SERVICES:
            useful += rows
            terse.append(one_row(desk.looks, item, key, False, width))
    return [full, useful, terse]


def detail_rows(desk: Desk, width: int) -> list[Row]:
    return narration(desk.looks, detail(desk.situation, desk.shown) if desk.shown else [], width)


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
        if desk.mode == "exits" and len(head + (each := self._with_details(width))) <= height:
            return head + each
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
                item_of(desk, option) if columns > 1 else self._item(option),
                desk.cursor.keys[n : n + 1],
                n == desk.cursor.at,
                each,
            )
            for n, option in enumerate(desk.options)
        ]
        half = ceil(len(rows) / columns)
        return beside(self.looks, rows[:half], each + 2, rows[half:]) if columns > 1 else rows

    def _item(self, option: Option) -> Item:
        """With no room for its detail, a locked one says why in its own row."""
        if why := option.locked:
            return Item(f"{_bare(option)}: {why[:1].lower()}{why[1:]}", enabled=False)
        return item_of(self.desk, option)

    def _with_details(self, width: int) -> list[Row]:
        desk = self.desk
        items = [
            replace(
                item_of(desk, option),
                notes=flow(self.looks, detail(desk.situation, option), width, 2),
            )
            for option in desk.options
        ]
        return menu_rows(self.looks, items, desk.cursor.at, width)

    def _sheet(self, width: int, height: int) -> list[Row]:
        looks, sheet, advice = self.looks, self.desk.table.order_sheet, self.desk.table.suggestion
        # A group is named for its zone, and "Hold Charge the Guns" would read as one order.
        colon = ":" * bool(self.view.fight.state.melee)
        names = [
            sentence(who_has(self.view, slot.situation).removeprefix("The ")) + colon
            for slot in sheet
        ]
        column = min(max(map(cell_len, names)), 8)
        rows = []
        for number, (name, slot) in enumerate(zip(names, sheet, strict=True), 1):
            margin = f" {brief(slot.situation, slot.option, plain=True)}"
            room, order = width - column - 3 - cell_len(margin), label(slot.option)
            order = fit(order if cell_len(order) <= room else _bare(slot.option), room)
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
        standing = STANDING_ORDER_NAMES[self.desk.table.label.standing_order]
        title = [
            looks.say("title", "Orders"),
            looks.say("faint", f"{standing} (o)".rjust(width - 6)),
        ]
        return [title, *rows][-height:]
