"""What each key and mouse button does."""

from collections.abc import Callable
from functools import partial

from game.chart.geometry import BEARINGS, Point
from game.ui.editor import dialogues
from game.ui.editor.bench import Tool
from game.ui.editor.questions import Choice, Question
from game.ui.editor.session import Session

TOOLS: dict[str, Tool] = {"b": "brush", "l": "line", "r": "rectangle", "f": "fill"}
PALETTE_KEYS = "1234567890"
_ARROWS = {"up": "n", "right": "e", "down": "s", "left": "w"}
_PAGES = {"pageup": "n", "end": "e", "pagedown": "s", "home": "w"}
_STRIDE = 5
_ALIASES = {"enter": "space", "=": "+", "delete": "x", "f1": "?", "ctrl+z": "u", "ctrl+y": "y"}
_ALIASES |= {"ctrl+s": "s", "ctrl+c": "q", "escape": "esc"}
# These go on with a stroke. Any other ends it, so that what is seen is what is saved or undone.
_MID_STROKE = ("space", "d", "esc", "z", "tab", "shift+tab", "+", "-")


def _use_tool(session: Session) -> None:
    bench = session.bench
    if bench.in_stroke:
        bench.finish()
    elif bench.tool == "fill":
        _fill(session, everywhere=False)
    else:
        bench.begin()
        if bench.tool == "brush":
            bench.finish()


def _draw(session: Session) -> None:
    if session.bench.in_stroke:
        session.bench.finish()
    else:
        session.bench.tool = "brush"
        session.bench.begin()


def _fill(session: Session, everywhere: bool) -> None:
    session.slowly("Filling…", partial(session.bench.fill, everywhere))


def _take(tool: Tool, session: Session) -> None:
    session.bench.tool = tool


def _zoom(session: Session) -> None:
    session.overview = not session.overview


def _back_out(session: Session) -> None:
    bench = session.bench
    if bench.in_stroke and bench.tool == "brush" and not bench.carried:
        # Esc is a natural way to lift the brush, and must not wipe out a long stroke.
        bench.finish()
    elif bench.in_stroke:
        bench.cancel()
    elif session.overview:
        session.overview = False
    elif bench.on_regions:
        bench.switch_layer()
    else:
        dialogues.leave(session)


def _help(session: Session) -> None:
    choices = [
        Choice(does, partial(press, session, key), key.title() if key[1:] else key)
        for key, (does, _) in COMMANDS.items()
        if key != "?"
    ]
    text = (
        "Arrows move the cursor; with Shift, five tiles. 1-0 choose the terrain. With a mouse, "
        "drag to paint or to move a port, right-click to pick up, and turn the wheel to scroll."
    )
    session.ask(Question("Keys", text, choices, searched=True))


COMMANDS: dict[str, tuple[str, Callable[[Session], object]]] = {
    "space": ("Use the tool; a line or a rectangle, at each end", _use_tool),
    "d": ("Draw: put the brush down, to paint as you move", _draw),
    "t": ("Choose from all the terrain, and see what each does", dialogues.ask_paint),
    "p": ("Place a port here, old or new", dialogues.ask_port),
    "m": ("Move this port", lambda session: session.bench.carry()),
    "x": ("Remove a port", dialogues.remove_port),
    "h": ("Make this port home, where a campaign starts", lambda each: each.bench.make_home()),
    "g": ("Go to a port; list their distances from home", dialogues.ask_where),
    "n": ("Go to the next fault, and see how to mend it", dialogues.next_flaw),
    "u": ("Undo", lambda session: session.bench.undo()),
    "y": ("Redo", lambda session: session.bench.redo()),
    "s": ("Save", dialogues.save),
    "q": ("Leave", dialogues.leave),
    "z": ("See the whole chart, or zoom in again", _zoom),
    "o": ("Change the size, the name or the leagues", dialogues.ask_settings),
    "e": ("Paint regions, or terrain again", lambda session: session.bench.switch_layer()),
    **{key: (f"Take the {tool}", partial(_take, tool)) for key, tool in TOOLS.items()},
    "a": ("Paint all tiles like this one, anywhere", partial(_fill, everywhere=True)),
    "i": ("Pick up the terrain under the cursor", lambda session: session.bench.pick_up()),
    "tab": ("Next terrain", lambda session: session.bench.turn_palette(1)),
    "shift+tab": ("Last terrain", lambda session: session.bench.turn_palette(-1)),
    "+": ("Widen the brush and the line", lambda session: session.bench.widen(1)),
    "-": ("Narrow them", lambda session: session.bench.widen(-1)),
    "esc": ("Back out", _back_out),
    "?": ("Help", _help),
}


def press(session: Session, key: str, step: int = 1, page: int = 16) -> None:
    """`key` is a character or a name. `step` and `page` are a cell and a screenful, in tiles."""
    if not (question := session.question):
        # Caps Lock is no reason to do nothing.
        session.do(partial(_edit, session, _ALIASES.get(key, key).lower(), step, page))
    elif key in ("escape", "ctrl+c"):
        session.dismiss()
    elif action := question.press(key):
        session.settle(action)


def _edit(session: Session, key: str, step: int, page: int) -> None:
    bench = session.bench
    held, _, arrow = key.rpartition("+")
    if arrow in _ARROWS or key in _PAGES:
        dx, dy = BEARINGS[_ARROWS.get(arrow) or _PAGES[key]]
        far = page if key in _PAGES else step * (_STRIDE if held else 1)
        bench.move_to((bench.cursor[0] + dx * far, bench.cursor[1] + dy * far))
    elif key in list(PALETTE_KEYS[: len(bench.palette)]):
        bench.choose(bench.palette[PALETTE_KEYS.index(key)])
    elif key == "m" and bench.carried:
        bench.finish()
    elif key in COMMANDS:
        if key not in _MID_STROKE:
            bench.finish()
        COMMANDS[key][1](session)


def click(session: Session, tile: Point, picking: bool) -> None:
    """A button goes down. Dragging moves the cursor, and letting go finishes the stroke."""
    bench = session.bench
    bench.move_to(tile)
    if session.overview:
        session.overview = False
    elif picking and not bench.port_here:
        bench.pick_up()
    elif picking or bench.in_stroke:
        return
    elif bench.port_here and not bench.on_regions:
        bench.carry()
    elif bench.tool == "fill":
        _fill(session, everywhere=False)
    else:
        bench.begin()


def only_chooses(key: str) -> bool:
    return key in (*TOOLS, *PALETTE_KEYS, "tab", "shift+tab", "+", "-")
