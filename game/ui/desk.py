"""What the player is looking at and pointing to. The panes draw this, and the keys change it."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from game.chart.geometry import Mask, Point
from game.engine.forecasts import Course, Refit
from game.engine.game import Situation
from game.engine.play import RefusedError
from game.engine.prompts import (
    COURSES,
    STANDING,
    Advancing,
    AtTable,
    AtZee,
    Drafting,
    HandingOver,
    Inheriting,
    InPort,
    InStory,
    InWardroom,
    InYard,
    Option,
    Picking,
    ReadingAim,
    Settling,
    ShipActing,
    TakingPrize,
    Voting,
    Writing,
)
from game.engine.status import Status
from game.narration.seats import cover_lines
from game.storage.records import Entry
from game.table.orders import Slot
from game.table.table import Table, Turn
from game.ui.beats import Beat, Page, Passage, beats_of
from game.ui.looks import Looks
from game.ui.menu import DIGITS, DIGITS_AND_LETTERS, PORT_KEYS, Cursor

Mode = Literal[
    "port",
    "chart",
    "plot",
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
]
FIGHT_MODES = ("orders", "order", "fight", "exits")
YARD_TABS = {
    "Hulls": ("hull",),
    "Upgrades": ("upgrade", "drill"),
    "Fittings": ("fit", "unfit"),
    "Stunts": ("stunt", "unstunt"),
}

_MENU_KEYS = {"order": DIGITS_AND_LETTERS, "office": DIGITS_AND_LETTERS, "port": PORT_KEYS}
_EXITS = ("withdraw", "fall-back", "settle", "concede")
_OFFICES = (InYard, InWardroom, Drafting, Advancing, Picking, Inheriting, AtTable)
_NOT_IN_THE_PORT_MENU = ("buy", "sell", "steer", "compel", "douse", "light", "scout", *COURSES)


class Desk:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.view = table.view
        self.looks = Looks(table.view.content.look)
        self.beats: list[Beat] = []
        self.lead_in: list[Entry] = table.fresh_lines
        self.came_from = table.situation.prompt.phase
        self.notice = ""
        self.overview = False
        self.good = Cursor(0)
        # The line of the order sheet that is being changed.
        self.slot: Slot | None = None
        self.tab = 0
        self.typed = ""
        # Rows scrolled back from the end of whichever text is being read.
        self.scrolled = 0
        self.open(None)
        if recap := table.recap:
            self.beats.append(Page(recap, self.status, self.position, self.known))
        if cover := [Entry(0, line.kind, line.text) for line in cover_lines(self.view)]:
            self.beats.append(Page(cover, self.status, self.position, self.known, is_cover=True))

    @property
    def situation(self) -> Situation:
        return self.slot.situation if self.slot else self.table.situation

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def mode(self) -> Mode:
        if self.beat:
            return "page" if isinstance(self.beat, Page) else "passage"
        return self._mode

    @property
    def status(self) -> Status:
        return self.beat.status if self.beat else self.view.status

    @property
    def position(self) -> Point:
        return self.beat.position if self.beat else self.view.state.position

    @property
    def known(self) -> Mask:
        return self.beat.known if self.beat else self.view.charted.fog.known

    @property
    def pointed_at(self) -> Option | None:
        return None if self.cursor.at is None else self.options[self.cursor.at]

    @property
    def shown(self) -> Option | None:
        """A ballot shows what is at stake before anything is pointed at, so Enter casts no vote."""
        prompt = self.situation.prompt
        if self.pointed_at or not isinstance(prompt.question, Voting):
            return self.pointed_at
        return prompt.option("overrule") or self.options[0]

    @property
    def is_voting(self) -> bool:
        return not self.beat and isinstance(self.situation.prompt.question, Voting)

    @property
    def is_covered(self) -> bool:
        """The next key uncovers something private."""
        if self.beat:
            return isinstance(self.beat, Page) and self.beat.is_cover
        question = self.situation.prompt.question
        return isinstance(question, HandingOver) and question.player is not None

    @property
    def goods(self) -> list[str]:
        return list(self.view.status.prices)

    @property
    def course(self) -> Course | None:
        option = self.shown if self.mode == "plot" or self.is_voting else None
        return self.course_of(option) if option else None

    def course_of(self, option: Option) -> Course | None:
        forecast = self.situation.forecast(option.id)
        return forecast if isinstance(forecast, Course) else None

    def open(
        self, mode: Mode | None, point_at: str | None = None, slot: Slot | None = None
    ) -> None:
        """None is whatever the prompt calls for."""
        self.slot, self.typed, self.scrolled = slot, "", 0
        self._mode = mode or self._usual_mode()
        if self._mode in ("ask", "story", "fight") and (advice := self.table.routine_suggestion):
            point_at = advice.option
        self.options = self._options_for(self._mode, point_at)
        ids = [option.id for option in self.options]
        is_ballot = isinstance(self.situation.prompt.question, Voting)
        first = 0 if self._mode == "office" and ids and not is_ballot else None
        at = ids.index(point_at) if point_at in ids else first
        self.cursor = Cursor(len(ids), at, _MENU_KEYS.get(self._mode, DIGITS))

    def take(self, option_id: str | None) -> bool:
        """None gives the orders on the sheet. Returns whether the engine allowed it."""
        return self._play(partial(self.table.answer, option_id))

    def pass_on(self) -> None:
        self._play(self.table.pass_on)

    def _play(self, step: Callable[[], Turn]) -> bool:
        prompt, state = self.table.situation.prompt, self.view.state
        port, position, known = state.port, state.position, self.known.copy()
        at = self.cursor.at if isinstance(prompt.question, InYard) else None
        try:
            turn = step()
        except RefusedError as refusal:
            self.notice = f"{refusal}."
            return False
        self.came_from, now = prompt.phase, self.table.situation.prompt.phase
        self.beats, self.lead_in = beats_of(
            turn, prompt.phase, now, self.view.status, position, known
        )
        if state.port != port:
            self.good = Cursor(0)
        self.open(None)
        if at is not None and self.mode == "office" and self.options and not self.is_voting:
            self.cursor.at = min(at, len(self.options) - 1)
        return True

    def next_beat(self) -> None:
        done = self.beats.pop(0)
        self.scrolled = 0
        if isinstance(done, Passage):
            for point in done.path:
                self._light_up(done, point)

    def move_along(self) -> None:
        passage = self.beat
        assert isinstance(passage, Passage)
        if passage.path:
            passage.position = passage.path.pop(0)
            self._light_up(passage, passage.position)
        else:
            self.next_beat()

    def _light_up(self, passage: Passage, at: Point) -> None:
        area, lit = self.view.charted.light(at, self.view.lamp_radius)
        passage.known[area] |= lit

    def _usual_mode(self) -> Mode:
        prompt = self.situation.prompt
        if isinstance(prompt.question, InPort):
            self.good = Cursor(len(self.goods), (self.good.at or 0) if self.goods else None)
            return "port"
        if isinstance(prompt.question, AtZee):
            return "chart"
        if isinstance(prompt.question, HandingOver | ReadingAim | InStory):
            return "story"
        if isinstance(prompt.question, Writing):
            return "write"
        if isinstance(prompt.question, (*_OFFICES, TakingPrize)):
            return "office"
        if isinstance(prompt.question, Voting) and isinstance(
            self.situation.forecast(prompt.question.about.id), Refit
        ):
            return "office"
        if self.view.state.fight and not isinstance(prompt.question, Settling):
            return "orders" if self.table.order_sheet else "fight"
        return "ask" if prompt.phase in ("port", "zee") else "story"

    def _options_for(self, mode: Mode, advised: str | None) -> list[Option]:
        prompt = self.situation.prompt
        match mode:
            case "port":
                return [each for each in prompt.options if each.verb not in _NOT_IN_THE_PORT_MENU]
            case "chart" | "orders":
                return []
            case "exits":
                return prompt.with_verb(*_EXITS)
            case "order":
                return [each for each in prompt.options if each.verb not in (*STANDING, *_EXITS)]
            case "fight" if not isinstance(prompt.question, Voting):
                # The first action's locks say what each needs. After that they are only clutter.
                extra = isinstance(prompt.question, ShipActing) and prompt.question.extra
                shown = [each for each in prompt.options if each.enabled or not extra]
                return [each for each in shown if each.verb not in STANDING or each.id == advised]
            case "office" if isinstance(prompt.question, InYard):
                return prompt.with_verb(*list(YARD_TABS.values())[self.tab])
            case "office":
                return [each for each in prompt.options if each.verb != "back"]
            case "trouble":
                return prompt.with_verb("compel")
            case "plot":
                # Where the dark is the only way, the locked charted course would say nothing more.
                ways = prompt.with_verb(*COURSES)
                ways = [o for o in ways if o.enabled or not prompt.option(f"seek:{o.target}")]
                return sorted(ways, key=self._nearest_first)
        return prompt.options

    def _nearest_first(self, option: Option) -> tuple[bool, bool, bool, float]:
        """As the bat flies, so that only the courses in sight need be worked out.

        The ambition's port and those with a deadline come before them, to be sure of a digit.
        """
        charted, state = self.view.charted, self.view.state
        pressing = [self.view.aim.port, *(m.at for m in state.matters.values() if m.due)]
        return (
            option.verb not in ("resume", "hunt"),
            option.target not in pressing,
            option.verb == "explore",
            charted.leagues_apart(state.position, charted.ports.get(option.target, state.position)),
        )
