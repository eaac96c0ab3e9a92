"""The keys that play a campaign as the careful captain suggests, worked out with no terminal."""

from collections.abc import Iterator

from textual.geometry import Region

from game.engine.prompts import COURSES, DEALS
from game.ui import keys
from game.ui.desk import Desk
from game.ui.layout import Layout
from game.ui.modes import FIGHT_MODES, YARD_TABS

_SORTS = {"port": "market", "story": "story", "page": "story", "plot": "course"}
_SORTS |= dict.fromkeys(FIGHT_MODES, "fight")
_SCREENS, _SCREENS_EVERY = "spra?m", 40
_MOST_KEYS_A_CHOICE = 60


def script_for(table, most: int, size: tuple[int, int]) -> list[tuple[str, str]]:
    """Each key, with the sort of thing that it does. Now and then it opens and closes a screen."""
    desk, script = Desk(table), []
    layout, area = Layout(desk), Region(0, 0, size[0], size[1] - 1)
    while len(script) < most and (desk.beat or desk.table.suggestion):
        for key in keys_for_one_choice(desk):
            sort = "esc" if key == "escape" else _SORTS.get(desk.mode, "other")
            keys.press(desk, key)
            # Long news gets a page, and so a key, only once it is found not to fit.
            layout.parts(area)
            script.append((key, sort))
            if len(script) % _SCREENS_EVERY == 0 and desk.mode == "port" and not desk.pointed_at:
                opens = _SCREENS[len(script) // _SCREENS_EVERY % (len(_SCREENS) - 1)]
                script += [(opens, "screen"), ("escape", "esc")]
    return script


def keys_for_one_choice(desk: Desk) -> Iterator[str]:
    prompt, beat = desk.table.situation.prompt, desk.beat
    for _ in range(_MOST_KEYS_A_CHOICE):
        if desk.table.situation.prompt is not prompt or desk.beat is not beat:
            return
        yield _next_key(desk)
    raise AssertionError(f"no key gives {desk.table.suggestion} in the mode {desk.mode}")


def _next_key(desk: Desk) -> str:
    if desk.beat or desk.mode in ("orders", "write"):
        return "enter"
    wanted, ids = desk.table.suggestion.option, [option.id for option in desk.options]
    verb, _, target = wanted.partition(":")
    if desk.mode == "warning":
        return "2"
    if wanted == "back" and wanted not in ids:
        return "escape"
    if desk.pointed_at and desk.pointed_at.id == wanted:
        return "enter"
    if wanted in ids:
        at = ids.index(wanted)
        return desk.cursor.keys[at] if at < len(desk.cursor.keys) else "down"
    if wanted == "back":
        return "escape"
    if verb in DEALS:
        return {"buy": "+", "sell": "-"}[verb] if desk.goods[desk.good.at] == target else "down"
    if verb in ("douse", "light", "scout"):
        return "v" if verb == "scout" else "d"
    if desk.mode == "office" and desk.tab < len(YARD_TABS):
        return "right"
    if desk.mode == "plot":
        same_port = desk.pointed_at and desk.pointed_at.target == target
        return "right" if same_port else "down"
    return "c" if verb in COURSES else "x"
