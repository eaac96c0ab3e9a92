"""A story or its outcome: text, and then the choices with their stakes."""

from collections.abc import Sequence

from game.engine.prompts import AtCustoms, HandingOver, InStory, Option, ReadingAim
from game.narration import words
from game.narration.forecasts import stakes_at_a_glance
from game.storage.records import Entry
from game.ui.beats import NoRoomError, Page
from game.ui.desk import Desk
from game.ui.menu import INDENT, Item, menu_rows
from game.ui.panels.choices import asked, invoke_dice, item_of
from game.ui.panels.market import port_art
from game.ui.panels.portraits import portrait
from game.ui.pictures import dice_rows
from game.ui.rows import (
    MEASURE,
    Row,
    Said,
    blank,
    by_deed,
    centred,
    clickable,
    flow,
    indented,
    narration,
    run_on,
    window_on,
)


def tale_rows(desk: Desk, width: int, height: int) -> list[Row]:
    width = min(width, MEASURE)
    if isinstance(desk.beat, Page):
        text, menu = _page(desk, desk.beat, width, height)
    else:
        text, menu = _question(desk, width, height)
    text = blank(len(text) + len(menu) < height) + text
    return [*scrolled(desk, text, max(height - len(menu), 1)), *menu]


def scrolled(desk: Desk, text: list[Row], room: int) -> list[Row]:
    desk.scrolled = max(min(desk.scrolled, len(text) - room), 0)
    top = max(len(text) - room - desk.scrolled, 0)
    return window_on(desk.looks, text, top, room, "PgUp, PgDn")


def _page(desk: Desk, page: Page, width: int, height: int) -> tuple[list[Row], list[Row]]:
    looks, lines = desk.looks, page.lines if page.is_news else _titled(desk, page.lines)
    key = "1" if page.is_cover else "enter"
    go_on = [looks.say("key", key.capitalize()), looks.say("faint", " to go on")]
    menu, room = [*blank(), clickable(go_on, key)], height - 2
    text = narration(looks, lines, width, airy=True)
    picture = portrait(looks, desk.view.content.foe[page.foe]) if page.foe else []
    if page.is_news and page.status.port and desk.came_from != "port":
        picture = port_art(desk)
    if picture and len(text) + len(picture) + 1 <= room:
        text += [[], *centred(looks, picture, width)]
    rolls = [n for n, line in enumerate(lines) if page.dice and words.dice(page.dice) in line.text]
    if rolls and len(text) + len(dice := dice_rows(looks, desk.faces)) + 1 <= room:
        # What came of the roll waits for the dice to settle.
        at = len(narration(looks, lines[: rolls[-1]], width, airy=True))
        if desk.tumbles:
            return [*text[:at], *dice, *blank(len(text) - at)], blank(len(menu))
        return [*text[:at], *dice, *text[at:]], menu
    text = text if len(text) <= room else narration(looks, lines, width)
    text = text if len(text) <= room else by_deed(looks, lines, width)
    if len(text) > room and len(page.lines) > 1:
        raise NoRoomError(len(page.lines) // 2)
    return text, menu


def _question(desk: Desk, width: int, height: int) -> tuple[list[Row], list[Row]]:
    """A long story runs its stakes together, indents them less, and gives up its blank rows."""
    looks, cursor = desk.looks, desk.cursor
    question = narration(looks, asked(desk), width, airy=True)
    most = max(height * 3 // 4, height - len(question), 3)
    for dense, inset in ((False, INDENT), (True, INDENT), (True, INDENT // 2)):
        items = [_item(desk, option, width, dense, inset) for option in desk.options]
        menu = menu_rows(looks, items, cursor.at, width, most, cursor.keys)
        # One row parts the text from the menu, and one may say that there is more above.
        if len(question) + len(menu) + 2 <= height:
            text, dice = _text(desk, width, height - len(menu) - 1), invoke_dice(desk)
            return text + dice * (len(text + dice + menu) + 2 <= height), blank() + menu
    text = _text(desk, width, height - len(menu) - 1)
    if len(text) + len(menu) >= height:
        text = [row for row in text if any(part.text.strip() for part in row)]
    return text, blank(len(text) + len(menu) < height) + menu


def _titled(desk: Desk, lines: list[Entry]) -> list[Entry]:
    """An outcome is shown under the story and the choice that led to it."""
    recent = desk.table.journal.recent
    start = next((n for n, entry in enumerate(recent) if entry is lines[0]), 0)
    if desk.came_from != "story" or lines[0].kind == "title":
        return lines
    earlier = recent[_last_title(recent[:start]) : start]
    return [*(entry for entry in earlier if entry.kind in ("title", "choice")), *lines]


def _text(desk: Desk, width: int, room: int) -> list[Row]:
    question, recent = desk.situation.prompt.question, desk.table.journal.recent
    before = recent[_last_title(recent) :]
    if isinstance(question, InStory):
        before = desk.lead_in[: _last_title(desk.lead_in)]
    elif isinstance(question, AtCustoms | HandingOver | ReadingAim):
        before = desk.lead_in
    # Where room is short the dice go first, and then what has been read already.
    before = [line for line in before if line.kind != "chapter"]
    chosen = max((n for n, line in enumerate(before) if line.kind == "choice"), default=0)
    for lines in (
        before,
        [line for line in before if line.kind != "roll"],
        [line for n, line in enumerate(before) if n >= chosen or line.kind == "title"],
    ):
        if len(rows := narration(desk.looks, [*lines, *asked(desk)], width, airy=True)) <= room:
            return rows
    if desk.has_news and before and before[0] in desk.lead_in:
        raise NoRoomError(desk.lead_in.index(before[-1]) + 1)
    return narration(desk.looks, asked(desk), width, airy=True)


def _item(desk: Desk, option: Option, width: int, dense: bool, inset: int) -> Item:
    item, stakes = item_of(desk, option), stakes_at_a_glance(desk.situation, option)
    item.notes = flow(desk.looks, stakes, width, INDENT)
    if dense and stakes:
        item.notes = indented(desk.looks, run_on(desk.looks, stakes, width - inset), inset)
    return item


def _last_title(lines: Sequence[Said]) -> int:
    return max((n for n, line in enumerate(lines) if line.kind == "title"), default=0)
