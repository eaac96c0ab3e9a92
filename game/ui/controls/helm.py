"""Steering, looking about, and setting out."""

from dataclasses import replace
from itertools import pairwise

from game.chart.geometry import BEARINGS, Point, bearing
from game.engine.forecasts import Course
from game.engine.prompts import InPort, Option
from game.narration import words
from game.table.stores import short_of, stores_to_buy, why_not_buy
from game.ui.controls.menus import in_a_menu
from game.ui.desk import Desk, Shortfall
from game.ui.menu import picked
from game.ui.modes import STEERING, other_way

_MOST_STEPS = 12


def from_anywhere(desk: Desk, command: str) -> None:
    """The commands that serve alike in port and on the chart."""
    prompt = desk.situation.prompt
    if command in ("course", "enter"):
        desk.open("plot")
    elif command == "explore":
        set_out(desk, "explore")
    elif command == "lamp":
        _trim_lamp(desk)
    elif command == "scout" and prompt.option("scout"):
        desk.take("scout")
    elif command == "scout":
        desk.notice = "The scout goes up once a journey, while there are ports to find."
    elif command == "trouble" and prompt.with_verb("compel"):
        desk.open("trouble")
    elif command == "trouble":
        desk.notice = "You have invited trouble enough for one journey."
    elif command == "look":
        look_at(desk, desk.position)


def on_the_chart(desk: Desk, command: str) -> None:
    prompt = desk.situation.prompt
    if command in STEERING:
        set_out(desk, f"steer:{STEERING[command]}")
    elif command == "enter" and prompt.option("resume"):
        desk.take("resume")
    elif command == "target" and prompt.option("hunt"):
        desk.open("plot", "hunt")
    elif command == "chart":
        desk.open("overview")
    elif command == "escape":
        desk.open(None)
    else:
        from_anywhere(desk, command)


def in_the_overview(desk: Desk, command: str) -> None:
    if command in ("chart", "escape"):
        desk.open("chart")
    else:
        from_anywhere(desk, command)


def look_at(desk: Desk, point: Point) -> None:
    rows, columns = desk.known.shape
    desk.open("look")
    desk.spot = min(max(point[0], 0), columns - 1), min(max(point[1], 0), rows - 1)


def looking(desk: Desk, command: str) -> None:
    (x, y), ports = desk.spot, desk.view.charted.ports
    if command in STEERING:
        across, down = BEARINGS[STEERING[command]]
        look_at(desk, (x + across, y + down))
    elif command in ("tab", "shift+tab"):
        apart, by = desk.view.charted.leagues_apart, 1 if command == "tab" else -1
        stops = sorted({desk.position, *ports.values()}, key=lambda at: apart(desk.position, at))
        at = stops.index(desk.spot) if desk.spot in stops else 0
        look_at(desk, stops[(at + by) % len(stops)])
    elif command == "enter":
        _make_for(desk, desk.spot)
    elif command in ("escape", "look"):
        desk.open("chart")
    else:
        on_the_chart(desk, command)


def touch_the_chart(desk: Desk, point: Point) -> None:
    """A click shows what is there, and a second makes for it."""
    port = port_at(desk, point)
    if desk.mode == "plot" and desk.pointed_at and desk.pointed_at.target == port:
        set_out(desk, desk.pointed_at.id)
    elif port and point != desk.position or desk.mode == "look" and point == desk.spot:
        _make_for(desk, point)
    else:
        look_at(desk, point)


def port_at(desk: Desk, point: Point) -> str | None:
    return next((port for port, at in desk.view.charted.ports.items() if at == point), None)


def _make_for(desk: Desk, goal: Point) -> None:
    """Open water is steered for by hand, for a league at most or until anything happens."""
    charted, here = desk.view.charted, desk.position
    if goal == here:
        desk.open(None)
    elif port := port_at(desk, goal):
        desk.open("plot")
        desk.cursor.point_at([option.target for option in desk.options].index(port))
    elif not (way := charted.way(here, goal, dark=True)):
        desk.notice = "There is no way there."
    else:
        for start, end in pairwise([here, *way[: min(charted.league, _MOST_STEPS)]]):
            set_out(desk, f"steer:{bearing(start, end)}")
            if desk.mode != "chart" or desk.position != end or desk.lead_in:
                break


def plotting(desk: Desk, command: str) -> None:
    """A digit only shows its course, so that nobody commits to one unseen."""
    course, option = desk.course, desk.pointed_at
    if (number := picked(command)) is not None:
        desk.cursor.point_at(number)
    elif command == "enter" and option:
        set_out(desk, option.id)
    elif command == "buy" and course and option and desk.view.state.port:
        if _buy_stores(desk, course):
            desk.open("plot", option.id)
    elif command == "buy" and desk.view.state.port:
        desk.notice = "Pick a course first, to buy the stores for it."
    elif command in ("left", "right", "tab") and (other := other_way(desk.situation, option)):
        desk.open("plot", other.id)
    elif command == "lamp":
        _trim_lamp(desk)
    elif command == "course":
        desk.open(None)
    elif command == "explore":
        desk.open("plot", "explore")
    else:
        in_a_menu(desk, command)


def set_out(desk: Desk, option_id: str) -> None:
    option = desk.situation.prompt.option(option_id)
    if option and option.enabled and (shortfall := _shortfall(desk, option)):
        desk.open("warning")
        desk.shortfall = shortfall
    else:
        desk.take(option_id)


def warned(desk: Desk, command: str) -> None:
    assert desk.shortfall
    option, course = desk.shortfall.option, desk.shortfall.course
    number = desk.cursor.at if command == "enter" else picked(command)
    why_not = why_not_buy(desk.view, desk.shortfall.lacking)
    if command == "escape":
        desk.open("chart" if option.verb == "steer" else "plot", option.id)
    elif (number == 0 or command == "buy") and why_not:
        desk.notice = why_not
    elif number == 0 or command == "buy":
        if _buy_stores(desk, course):
            set_out(desk, option.id)
    elif number == 1:
        desk.take(option.id)
    elif command == "enter":
        desk.notice = "This one is yours to choose: press its number."
    else:
        desk.cursor.obey(command)


def _shortfall(desk: Desk, option: Option) -> Shortfall | None:
    view = desk.view
    if option.verb == "steer" and not (view.state.port and view.lacking(1)):
        return None
    course = desk.course_of(option) if view.state.port or option.verb == "explore" else None
    if course and option.verb == "steer":
        course = replace(course, leagues=1, lacking=view.lacking(1))
    if course is None:
        return None
    lacking = short_of(view, option, course)
    return Shortfall(option, course, lacking) if lacking else None


def _buy_stores(desk: Desk, course: Course) -> bool:
    """Returns whether the ship is still free to leave: among several seats, she may not be."""
    wanted, view = stores_to_buy(desk.view, course), desk.view
    held = dict(view.state.cargo)
    desk.trade(wanted)
    prompt = desk.situation.prompt
    if not isinstance(prompt.question, InPort):
        return False
    desk.notice = "" if wanted else "You have stores enough already."
    for option_id in dict.fromkeys(wanted):
        good, option = option_id.partition(":")[2], prompt.option(option_id)
        if short := wanted.count(option_id) - view.state.held(good) + held.get(good, 0):
            why = option.locked if option else "It is not sold here"
            desk.notice = f"{why}: you still want {words.goods(view.content, {good: short})}."
    return True


def _trim_lamp(desk: Desk) -> None:
    mode, pointed_at = desk.mode, desk.pointed_at
    desk.take("douse" if desk.view.state.lamp_lit else "light")
    if desk.mode in ("port", "chart"):
        desk.open(mode, pointed_at.id if pointed_at else None)
