"""The shipyard, the wardroom and a prize: a list, and beside it whatever is pointed at."""

from math import ceil

from rich.cells import cell_len

from game.engine.forecasts import Berth, Refit
from game.engine.prompts import Advancing, Drafting, InYard, Picking, TakingPrize, Voting
from game.narration.forecasts import detail
from game.narration.lines import passing
from game.narration.offices import Figure, comparison, displaced, officer_lines, warnings
from game.narration.questions import question_lines
from game.ui.desk import Desk
from game.ui.menu import menu_rows, tab_row
from game.ui.modes import YARD_TABS
from game.ui.panels.choices import item_of
from game.ui.rows import MEASURE, Row, beside, blank, fit, narration, width_of, window_on, wrap_row

_LIST_WIDTH = 35
# One of no more rows has the detail under it, where there is more room.
_SHORT_LIST = 5
_ROOM_FOR_THE_ACCOUNT = 25


def office_rows(desk: Desk, width: int, height: int) -> list[Row]:
    looks, question = desk.looks, desk.situation.prompt.question
    asked = question_lines(desk.situation)
    if isinstance(question, InYard):
        # The yard's own account of itself gives way to the comparison.
        head = narration(
            looks, asked if height >= _ROOM_FOR_THE_ACCOUNT else [asked[0], asked[-1]], width
        )
        allows = looks.say("faint", "  Prices allow for your old hull." * (desk.tab == 0))
        head += [[*tab_row(looks, list(YARD_TABS), desk.tab, width), allows]]
    else:
        head = narration(looks, asked, width)
    if desk.mode == "write":
        typed = [looks.say("key", "> "), looks.say("title", f"{desk.typed}_")]
        return [*head, *blank(), *wrap_row(typed, width)]
    news = narration(looks, desk.lead_in[-2:], width)
    room, left = height - len(head) - len(news) - 1, min(_LIST_WIDTH, width // 2)
    is_comparing = isinstance(question, InYard | TakingPrize | Voting)
    left += 10 * (not is_comparing)
    if not (desk.options or isinstance(question, InYard)):
        head += [[], [looks.say("faint", "There is nothing more to do here.")]]
        room -= 2
    items = [item_of(desk, option) for option in desk.options]
    menu = menu_rows(looks, items, desk.cursor.at, left, room, desk.cursor.keys)
    if is_comparing or len(menu) > _SHORT_LIST or width > MEASURE:
        body = beside(looks, menu, left + 2, _in_sight(desk, _detail(desk, width - left - 2), room))
    else:
        body = [*menu, [], *_in_sight(desk, _detail(desk, width), room - len(menu) - 1)]
    return [*head, *blank(), *body, *blank(room - len(body)), *news]


def _in_sight(desk: Desk, rows: list[Row], room: int) -> list[Row]:
    """This is read from the top, so here `scrolled` counts back from nothing."""
    desk.scrolled = max(min(desk.scrolled, 0), min(room - len(rows), 0))
    return window_on(desk.looks, rows, -desk.scrolled, room, "PgUp, PgDn")


def _detail(desk: Desk, width: int) -> list[Row]:
    option, question = desk.shown, desk.situation.prompt.question
    forecast = desk.situation.forecast(option.id) if option else None
    lines = detail(desk.situation, option) if option else []
    if option and isinstance(forecast, Berth):
        old = forecast.replaces
        if option.verb == "sign" and old and old.name != forecast.officer.name:
            lines += displaced(old)
        # The life story goes last, where it is the first to be cut.
        story = desk.view.named(option.about)
        lines.sort(key=lambda line: line.text == story)
    if option and isinstance(question, Picking) and question.what == "post":
        holders = (each for each in desk.view.state.officers if each.post == option.target)
        lines += [passing("note", f"In place of {each.name}.") for each in holders]
    if isinstance(question, Drafting | Advancing):
        lines += officer_lines(desk.view, question.officer)
    if option and isinstance(forecast, Refit):
        lines = [passing("bad", f"{option.locked}.")] * bool(option.locked)
        lines += [passing("bad", text) for text in warnings(desk.view, forecast)]
        lines += [passing("note", desk.view.named(option.about))]
        return [*_side_by_side(desk, forecast, width), *narration(desk.looks, lines, width)]
    return narration(desk.looks, lines, width)


def _side_by_side(desk: Desk, refit: Refit, width: int) -> list[Row]:
    say, figures = desk.looks.say, comparison(desk.view, refit)
    half = ceil(len(figures) / 2)

    def column(some: list[Figure]) -> list[Row]:
        names = max(cell_len(each.name) for each in some)
        rows = [[say("faint", f"{'now':>{names + 4}} new")]]
        for name, now, then, change in some:
            look = "good" if change > 0 else "bad" if change else "faint"
            rows.append(
                [
                    say("note", f"{fit(name, names)}{now:>4}"),
                    say(look, f"{then if change else '=':>4}"),
                ]
            )
        return rows

    first = column(figures[:half])
    return beside(desk.looks, first, width_of(first[0]) + 2, column(figures[half:]))
