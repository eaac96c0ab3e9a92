"""A fight's screen: the foes, the deck and the gauge, the question, and what has just happened."""

from collections.abc import Iterator

from textual.geometry import Region

from game.ui.beats import NoRoomError
from game.ui.desk import Desk
from game.ui.panels.choices import detail_rows
from game.ui.panels.deck import deck_band, deck_in_brief
from game.ui.panels.feed import feed_rows
from game.ui.panels.foes import foe_rows
from game.ui.panels.orders import around_the_cursor, order_rows
from game.ui.rows import Row, blank, by_deed, narration
from game.ui.widgets.pane import Placed

# The foe has these whether it needs them or not, so that the deck stays put.
_ROWS_FOR_THE_FOE, _MORE_IF_TALL = 5, 3
_TALL = 30
_GUTTER = 2


def fight_parts(desk: Desk, area: Region) -> list[Placed]:
    """When a round is too busy for the window, the deck plan gives way to a few lines."""
    x, y, width, height = area
    left = width if desk.mode == "order" else (width - _GUTTER) // 2
    right = width - left - _GUTTER
    for top in _tops(desk, width, height):
        room = height - len(top)
        orders = order_rows(desk, left, room)
        told = _account(desk, right, room) if right > 0 else []
        if len(orders) <= room and told is not None:
            break
    if told is None and desk.has_news:
        raise NoRoomError(len(desk.lead_in))
    if told is None or desk.scrolled and right > 0:
        told = feed_rows(desk, right, room)
    elif desk.cursor.moved and desk.mode == "fight" and orders[-1:] != detail_rows(desk, left)[-1:]:
        told = detail_rows(desk, right) or told
    lower = y + len(top)
    return [
        Placed(Region(x, y, width, min(len(top), height)), top),
        Placed(Region(x, lower, left, room), around_the_cursor(desk, orders, room)),
        Placed(Region(x + left + _GUTTER, lower, right, room), told),
    ]


def _tops(desk: Desk, width: int, height: int) -> Iterator[list[Row]]:
    """From the fullest to the least."""
    is_tall, others = height >= _TALL, max(len(desk.view.fight.state.foes) - 1, 0)
    room = _ROWS_FOR_THE_FOE + others + _MORE_IF_TALL * is_tall
    foes, rule = foe_rows(desk, width, room), [[desk.looks.mark("line", width)]]
    yield foes + blank(room - len(foes)) + deck_band(desk, width) + rule * is_tall
    brief = deck_in_brief(desk, width)
    yield foes + brief + rule
    yield foes + brief
    yield foe_rows(desk, width, 0) + brief


def _account(desk: Desk, width: int, height: int) -> list[Row] | None:
    """All that the last key caused, or None if that will not go in."""
    looks, lines = desk.looks, desk.lead_in
    if len(narration(looks, lines, width)) <= height:
        return feed_rows(desk, width, height)
    rows = by_deed(looks, lines, width)
    return rows if len(rows) <= height else None
