"""What the player is looking at and pointing to. The panes draw this, and the keys change it."""

from typing import Literal

from game.chart.geometry import Mask, Point
from game.engine.forecasts import Course
from game.engine.game import RefusedError, Situation
from game.engine.prompts import COURSES, AtZee, InPort, Option
from game.engine.status import Status
from game.storage.records import Entry
from game.table.table import Table
from game.ui.beats import Beat, Page, Passage, beats_of
from game.ui.looks import Looks
from game.ui.menu import Cursor

Mode = Literal["port", "chart", "plot", "trouble", "ask", "story", "fight", "page", "passage"]

_NOT_IN_THE_PORT_MENU = ("buy", "sell", "steer", "compel", "douse", "light", *COURSES)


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
        # Rows scrolled back from the end of whichever text is being read.
        self.scrolled = 0
        self.open(None)

    @property
    def situation(self) -> Situation:
        return self.table.situation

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
    def goods(self) -> list[str]:
        return list(self.view.status.prices)

    @property
    def course(self) -> Course | None:
        option = self.pointed_at if self.mode == "plot" else None
        return self.course_of(option) if option else None

    def course_of(self, option: Option) -> Course | None:
        forecast = self.situation.forecast(option.id)
        return forecast if isinstance(forecast, Course) else None

    def open(self, mode: Mode | None, point_at: str | None = None) -> None:
        """None is whatever the prompt calls for."""
        self._mode = mode or self._usual_mode()
        self.options = self._options_for(self._mode)
        self.scrolled = 0
        if self._mode in ("ask", "story", "fight") and (advice := self.table.routine_suggestion):
            point_at = advice.option
        ids = [option.id for option in self.options]
        self.cursor = Cursor(len(ids), ids.index(point_at) if point_at in ids else None)

    def take(self, option_id: str) -> bool:
        """Returns whether the engine allowed it."""
        prompt, state = self.situation.prompt, self.view.state
        port, position, known = state.port, state.position, self.known.copy()
        try:
            turn = self.table.apply(option_id)
        except RefusedError as refusal:
            self.notice = f"{refusal}."
            return False
        self.came_from, now = prompt.phase, self.situation.prompt.phase
        self.beats, self.lead_in = beats_of(
            turn, prompt.phase, now, self.view.status, position, known
        )
        if state.port != port:
            self.good = Cursor(0)
        self.open(None)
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
        if self.view.state.fight:
            return "fight"
        return "ask" if prompt.phase in ("port", "zee") else "story"

    def _options_for(self, mode: Mode) -> list[Option]:
        prompt = self.situation.prompt
        match mode:
            case "port":
                return [each for each in prompt.options if each.verb not in _NOT_IN_THE_PORT_MENU]
            case "chart":
                return []
            case "trouble":
                return prompt.with_verb("compel")
            case "plot":
                # Where the dark is the only way, the locked charted course would say nothing more.
                ways = prompt.with_verb(*COURSES)
                ways = [o for o in ways if o.enabled or not prompt.option(f"seek:{o.target}")]
                return sorted(ways, key=self._nearest_first)
        return prompt.options

    def _nearest_first(self, option: Option) -> tuple[bool, bool, int]:
        course = self.course_of(option)
        return option.verb != "resume", option.verb == "explore", course.leagues if course else 0
