"""What the key bar says in each mode."""

from game.engine.prompts import STANDING, AtTable, InYard
from game.ui.desk import Desk

Hints = list[tuple[str, str]]
_SHEETS: Hints = [
    ("a", "journal"),
    ("s", "ship"),
    ("?", "help"),
    ("p", "prices"),
    ("r", "log"),
    ("q", "quit"),
]
_AGREES = {"retire": "retire", "commission": "take it on"}


def hints(desk: Desk) -> Hints:
    if desk.is_covered:
        return [("1", "show it"), *_SHEETS]
    if desk.is_voting:
        return [(f"1-{len(desk.options)}", "vote"), ("↑↓", "look first"), *_SHEETS]
    match desk.mode:
        case "page":
            return [("Enter", "go on"), *_SHEETS]
        case "passage":
            return [("any key", "skip")]
        case "port" if desk.pointed_at:
            return [("Enter", _AGREES[desk.pointed_at.verb]), ("Esc", "not now"), *_SHEETS]
        case "port":
            return [("↑↓", "good"), ("→", "buy"), ("←", "sell"), ("c", "course"), *_SHEETS]
        case "chart":
            return [("↑↓←→ yubn", "steer"), ("c", "course"), *_SHEETS]
        case "plot":
            buy = [("+", "buy stores")] if desk.view.state.port else []
            go = [("Enter", "zail"), *buy] if desk.pointed_at else []
            return [("↑↓ 1-9", "show a course"), *go, ("d", "lamp"), ("Esc", "back"), ("?", "help")]
        case "trouble":
            return [("↑↓ 1-9", "show"), ("Enter", "invite it"), ("Esc", "back"), ("?", "help")]
        case "orders":
            lines = len(desk.table.order_sheet)
            change = (f"1-{lines}", "change one") if lines > 1 else ("1", "change it")
            return [("Enter", "give them" if lines > 1 else "give it"), change, *_fight_hints(desk)]
        case "fight":
            return [("1-9", "choose"), ("↑↓ Enter", "or point"), *_fight_hints(desk)]
        case "order" | "exits":
            return [("1-9", "choose"), ("↑↓ Enter", "or point"), ("Esc", "back"), ("?", "help")]
        case "office":
            question = desk.situation.prompt.question
            is_yard = isinstance(question, InYard)
            tabs = [("←→", "page")] * is_yard
            back = [("Esc", "back")] * bool(desk.situation.prompt.option("back"))
            return [
                *tabs,
                ("↑↓ 1-9", "pick" if isinstance(question, AtTable) else "show"),
                ("Enter", "buy" if is_yard else "choose"),
                *back,
                *_SHEETS,
            ]
        case "write":
            return [("Enter", "done"), ("Esc", "back")]
    if not desk.options:
        return [
            ("Enter", "leave"),
            *[("h", "carry on as the heir")] * desk.table.can_pass_on,
            *_SHEETS,
        ]
    digits = f"1-{min(len(desk.options), 9)}".removesuffix("-1")
    return [(digits, "choose"), ("↑↓ Enter", "or point"), *_SHEETS]


def _fight_hints(desk: Desk) -> Hints:
    prompt = desk.situation.prompt
    target = [("t", "target")] * bool(prompt.with_verb("target"))
    exits = [("x", "ways out")] * bool(prompt.with_verb(*STANDING))
    return [
        *target,
        *exits,
        ("o", "invokes"),
        ("i", "foe"),
        ("?", "help"),
        ("s", "ship"),
        ("q", "quit"),
    ]
