"""The modes of the play screen: which one a prompt calls for, and what each lists."""

from typing import Literal

from game.engine import prompts
from game.engine.forecasts import Refit
from game.engine.game import Situation
from game.engine.prompts import COURSES, DEALS, STANDING, Option

Mode = Literal[
    "port",
    # At the helm; the look cursor; the whole zee; the list of courses; and leaving short of stores.
    "chart",
    "look",
    "overview",
    "plot",
    "warning",
    "trouble",
    "ask",
    "story",
    "page",
    "passage",
    # The order sheet; one line of it; any other question of a fight; and the ways to end one.
    "orders",
    "order",
    "fight",
    "exits",
    # The shipyard and the wardroom, and typing a name.
    "office",
    "write",
    "ending",
]
FIGHT_MODES = ("orders", "order", "fight", "exits")
YARD_TABS = {
    "Hulls": ("hull",),
    "Upgrades": ("upgrade", "drill"),
    "Fittings": ("fit", "unfit"),
    "Stunts": ("stunt", "unstunt"),
}
ENDING_TABS = ("The end", "Her track", "Her fortunes")
STEERING = {
    "north": "n",
    "north-east": "ne",
    "east": "e",
    "south-east": "se",
    "south": "s",
    "south-west": "sw",
    "west": "w",
    "north-west": "nw",
}

_ANYWHERE = (
    *("journal", "ship", "prices", "log", "bestiary", "help", "search", "settings", "quit"),
    *("speak", "pass", "north", "south", "east", "west"),
)
_AT_THE_HELM = ("course", "explore", "lamp")
_TRADING = ("buy", "sell", "buy-all", "sell-all")
# The commands that keep their keys where a list is long enough to need letters. In port that
# includes steering, for the sake of a ship that has only just docked.
KEPT_FROM_THE_LIST: dict[Mode, tuple[str, ...]] = {
    "port": (*_ANYWHERE, *_AT_THE_HELM, *_TRADING, *STEERING, "chart", "scout", "trouble"),
    "plot": (*_ANYWHERE, *_AT_THE_HELM, "buy"),
}
KEPT_ELSEWHERE = (*_ANYWHERE, "explore", "target", "invokes")

_EXITS = ("withdraw", "fall-back", "settle", "concede")
_OFFICES = (
    *(prompts.InYard, prompts.InWardroom, prompts.Drafting, prompts.Advancing, prompts.Picking),
    *(prompts.Inheriting, prompts.AtTable, prompts.TakingPrize),
)
_NOT_IN_THE_PORT_MENU = (*DEALS, "steer", "compel", "douse", "light", "scout", *COURSES)
_OTHER_WAY = {"course": "seek", "seek": "course"}


def usual_mode(situation: Situation, has_orders: bool) -> Mode:
    match question := situation.prompt.question:
        case prompts.InPort():
            return "port"
        case prompts.AtZee():
            return "chart"
        case prompts.Over():
            return "ending"
        case prompts.HandingOver() | prompts.ReadingAim() | prompts.InStory():
            return "story"
        case prompts.Writing():
            return "write"
        case prompts.Voting(about=about) if isinstance(situation.forecast(about.id), Refit):
            return "office"
    if isinstance(question, _OFFICES):
        return "office"
    if situation.view.state.fight and not isinstance(question, prompts.Settling):
        return "orders" if has_orders else "fight"
    return "ask" if situation.prompt.phase in ("port", "zee") else "story"


def options_for(situation: Situation, mode: Mode, tab: int, advised: str | None) -> list[Option]:
    prompt = situation.prompt
    match mode:
        case "port":
            return [each for each in prompt.options if each.verb not in _NOT_IN_THE_PORT_MENU]
        case "chart" | "look" | "overview" | "warning" | "orders":
            return []
        case "exits":
            return prompt.with_verb(*_EXITS)
        case "order":
            return [each for each in prompt.options if each.verb not in (*STANDING, *_EXITS)]
        case "fight" if not isinstance(prompt.question, prompts.Voting):
            # The first action's locks say what each needs. After that they are only clutter.
            extra = isinstance(prompt.question, prompts.ShipActing) and prompt.question.extra
            shown = [each for each in prompt.options if each.enabled or not extra]
            return [each for each in shown if each.verb not in STANDING or each.id == advised]
        case "office" if isinstance(prompt.question, prompts.InYard):
            return prompt.with_verb(*list(YARD_TABS.values())[tab])
        case "office":
            return [each for each in prompt.options if each.verb != "back"]
        case "trouble":
            return prompt.with_verb("compel")
        case "plot":
            return _courses(situation, advised)
    return prompt.options


def other_way(situation: Situation, option: Option | None) -> Option | None:
    """The dark way to a port that has a charted one, or the reverse."""
    if option is None or option.verb not in _OTHER_WAY:
        return None
    other = situation.prompt.option(f"{_OTHER_WAY[option.verb]}:{option.target}")
    return other if other and other.enabled else None


def _courses(situation: Situation, wanted: str | None) -> list[Option]:
    """One for each port, nearest first as the bat flies, so that no route need be worked out.

    The ambition's port and those with a deadline come before them, to be sure of a digit.
    """
    view, ways = situation.view, dict[str, Option]()
    for option in situation.prompt.with_verb(*COURSES):
        rival = ways.get(place := option.target or option.verb)
        if rival is None or not rival.enabled or option.id == wanted:
            ways[place] = option
    here, ports = view.state.position, view.charted.ports
    pressing = [view.aim.port, *(each.at for each in view.state.matters.values() if each.due)]
    return sorted(
        ways.values(),
        key=lambda option: (
            option.verb not in ("resume", "hunt"),
            option.target not in pressing,
            option.verb == "explore",
            view.charted.leagues_apart(here, ports.get(option.target, here)),
        ),
    )
