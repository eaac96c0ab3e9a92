"""The keys that work in each mode, the most needed first."""

from game.engine.prompts import STANDING, AtTable, InYard
from game.ui.desk import Desk
from game.ui.modes import other_way

# A key, what it does, and the command that a click on it gives.
Hint = tuple[str, ...]
_AGREES = {"retire": "retire", "commission": "take it on"}
_SHEETS = {
    "journal": "journal",
    "ship": "ship",
    "prices": "prices",
    "quit": "quit",
    "log": "log",
    "bestiary": "bestiary",
    "search": "search",
    "settings": "settings",
}
_DIAGONALS = ("north-west", "north-east", "south-west", "south-east")
_POINT: Hint = ("↑↓ Enter", "or point", "")


def hint(desk: Desk, command: str, does: str) -> Hint:
    return desk.kit.keymap.label(command), does, command


def hints(desk: Desk) -> list[Hint]:
    """The key bar has as many as fit, and always the last."""
    if desk.mode == "write":
        return [hint(desk, "enter", "done"), hint(desk, "escape", "back")]
    own = [hint(desk, *each) if len(each) == 2 else each for each in _for_the_mode(desk)]
    own += [hint(desk, "f6", "again")] * desk.table.is_trial
    given = [each[2] for each in own]
    sheets = [hint(desk, *each) for each in _SHEETS.items() if each[0] not in given]
    return [*own, *sheets, hint(desk, "help", "help")]


def _for_the_mode(desk: Desk) -> list[tuple[str, ...]]:
    """Each is a whole hint, or a command and what it does."""
    prompt, back = desk.situation.prompt, ("escape", "back")
    if desk.is_covered:
        return [("1", "show it", "1" if desk.beat else "pick:0")]
    if desk.is_voting:
        return [_numbers(desk, "vote"), ("↑↓", "look first", "")]
    if desk.table.trial_is_over and not desk.beat:
        return [("enter", "leave")]
    match desk.mode:
        case "page":
            return [("enter", "go on")]
        case "passage":
            return [("any key", "skip", "space")]
        case "port" if desk.pointed_at:
            agrees = _AGREES.get(desk.pointed_at.verb, "choose")
            return [("enter", agrees), ("↑↓", "point", ""), ("escape", "not now")]
        case "port":
            trades = [("←", "sell", "sell"), ("→", "buy", "buy")]
            many = [("sell-all", "sell all"), ("buy-all", "buy all")]
            market = [("↑↓", "good", ""), *trades, *many] * bool(desk.goods)
            return [*market, ("course", "course"), ("tab", "the menu"), *_from_anywhere(desk)]
        case "chart":
            diagonals = "".join(map(desk.kit.keymap.label, _DIAGONALS))
            steering = (f"↑↓←→ {diagonals}", "steer", "")
            return [steering, ("course", "course"), *_from_anywhere(desk)]
        case "look":
            return [("↑↓←→", "move", ""), ("tab", "next port"), ("enter", "make for it"), back]
        case "overview":
            return [("course", "course"), ("explore", "explore"), back]
        case "plot" if desk.pointed_at:
            buy = [("buy", "buy stores")] * bool(desk.view.state.port)
            other = [("←→", "other way", "right")] * bool(other_way(desk.situation, desk.shown))
            return [("enter", "zail"), *buy, *other, ("↑↓", "another", ""), back, lamp(desk)]
        case "plot":
            return [_numbers(desk, "or ↑↓ show a course"), back, lamp(desk)]
        case "warning":
            return [_numbers(desk, "choose"), ("escape", "stay")]
        case "trouble":
            return [_numbers(desk, "show"), ("enter", "invite it"), back]
        case "orders":
            gives = ("enter", "give them" if desk.cursor.count > 1 else "give it")
            return [gives, _numbers(desk, "change one"), *_in_a_fight(desk)]
        case "fight":
            return [_numbers(desk, "choose"), _POINT, *_in_a_fight(desk)]
        case "order" | "exits":
            return [_numbers(desk, "choose"), _POINT, back]
        case "office" if not desk.options and not isinstance(prompt.question, InYard):
            return [back]
        case "office":
            is_yard = isinstance(prompt.question, InYard)
            return [
                *[("←→", "page", "right")] * is_yard,
                _numbers(desk, "pick" if isinstance(prompt.question, AtTable) else "or ↑↓ show"),
                ("enter", "buy" if is_yard else "choose"),
                *[back] * bool(prompt.option("back")),
            ]
        case "ending":
            heir = [("1", "carry on as the heir", "pick:0")] * desk.table.can_pass_on
            goes = ("enter", "leave" if desk.is_at_the_last_page else "go on")
            return [goes, ("←→", "turn the page", "right"), *heir, ("quit", "quit"), ("log", "log")]
    return [_numbers(desk, "choose"), _POINT]


def _from_anywhere(desk: Desk) -> list[Hint]:
    chart = ("chart", "chart" if desk.mode == "port" else "whole zee")
    return [("explore", "explore"), ("look", "look"), chart, *odd_jobs(desk), lamp(desk)]


def lamp(desk: Desk) -> tuple[str, str]:
    return "lamp", "douse" if desk.view.state.lamp_lit else "light"


def odd_jobs(desk: Desk) -> list[tuple[str, str]]:
    prompt = desk.situation.prompt
    can_scout = any(each.enabled for each in prompt.with_verb("scout"))
    can_invite = any(each.enabled for each in prompt.with_verb("compel"))
    return [("scout", "scout")] * can_scout + [("trouble", "trouble")] * can_invite


def _numbers(desk: Desk, does: str) -> Hint:
    return f"1-{min(max(desk.cursor.count, 1), 9)}".removesuffix("-1"), does, ""


def _in_a_fight(desk: Desk) -> list[tuple[str, str]]:
    prompt = desk.situation.prompt
    return [
        *[("target", "target")] * bool(prompt.with_verb("target")),
        *[("explore", "ways out")] * bool(prompt.with_verb(*STANDING)),
        ("bestiary", "foe"),
        ("invokes", "invokes"),
    ]
