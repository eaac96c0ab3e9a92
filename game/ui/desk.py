"""What the player is looking at and pointing to. The panels draw this, and the keys change it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.chart.geometry import Mask, Point
from game.engine.forecasts import Course
from game.engine.game import Situation
from game.engine.play import RefusedError
from game.engine.prompts import HandingOver, Invoking, InYard, Option, Voting
from game.engine.status import Status
from game.engine.view import View
from game.narration.seats import cover_lines
from game.storage.records import Entry
from game.table.orders import Slot
from game.table.table import Table
from game.table.turns import Turn
from game.ui.beats import Beat, Page, Passage, beats_of
from game.ui.kit import Kit
from game.ui.looks import Looks
from game.ui.menu import Cursor
from game.ui.modes import (
    ENDING_TABS,
    KEPT_ELSEWHERE,
    KEPT_FROM_THE_LIST,
    Mode,
    options_for,
    usual_mode,
)

_TUMBLES = 5
# A long passage is hurried, so that it takes no more frames than this.
_MOST_FRAMES = 16


@dataclass(frozen=True)
class Shortfall:
    """The player has asked to set out without the stores for it."""

    option: Option
    course: Course
    lacking: dict[str, int]


class Desk:
    def __init__(self, table: Table, kit: Kit | None = None) -> None:
        self.table = table
        self.kit = kit or Kit.of(table.view.content)
        self.kit.worded = lambda text: table.view.worded(text)
        self.beats: list[Beat] = []
        self.lead_in: list[Entry] = table.fresh_lines
        # It has not been on the screen yet.
        self.has_news = False
        self.came_from = table.situation.prompt.phase
        self.notice = ""
        self.good = Cursor(0)
        # The line of the order sheet that is being changed.
        self.slot: Slot | None = None
        self.shortfall: Shortfall | None = None
        # Where the look cursor is.
        self.spot = table.view.state.position
        self.tab = 0
        self.typed = ""
        # Rows scrolled back from the end of whichever text is being read.
        self.scrolled = 0
        # Frames until the dice on the screen settle, and the faces that were last shown.
        self.tumbles = 0
        self._dice_seen: list[int] = []
        self.open(None)
        if recap := table.recap:
            self.beats.append(Page(recap, self.status, self.position, self.known))
        if cover := [Entry(0, line.kind, line.text) for line in cover_lines(self.view)]:
            self.beats.append(Page(cover, self.status, self.position, self.known, is_cover=True))

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def looks(self) -> Looks:
        return self.kit.looks

    @property
    def situation(self) -> Situation:
        return self.slot.situation if self.slot else self.table.situation

    @property
    def beat(self) -> Beat | None:
        return self.beats[0] if self.beats else None

    @property
    def mode(self) -> Mode:
        if self.beats:
            return "page" if isinstance(self.beats[0], Page) else "passage"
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
        return self.options[self.cursor.at] if self.options and self.cursor.at is not None else None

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
    def is_at_the_last_page(self) -> bool:
        return self.mode == "ending" and self.tab == len(ENDING_TABS) - 1

    @property
    def is_animating(self) -> bool:
        return self.mode == "passage" or self.tumbles > 0

    @property
    def dice(self) -> list[int]:
        """The roll that the screen is about, if any."""
        if self.beat:
            return self.beat.dice if isinstance(self.beat, Page) else []
        question = self.situation.prompt.question
        return question.dice if isinstance(question, Invoking) else []

    @property
    def faces(self) -> list[int]:
        """The dice as they are shown. They settle one by one, from the left."""
        unsettled = len(self.dice) - self.tumbles
        return [
            face if number < unsettled else (face + number + self.tumbles) % 3 - 1
            for number, face in enumerate(self.dice)
        ]

    @property
    def goods(self) -> list[str]:
        return list(self.view.status.prices)

    @property
    def course(self) -> Course | None:
        if self.shortfall:
            return self.shortfall.course
        option = self.shown if self.mode == "plot" or self.is_voting else None
        return self.course_of(option) if option else None

    def course_of(self, option: Option) -> Course | None:
        forecast = self.situation.forecast(option.id)
        return forecast if isinstance(forecast, Course) else None

    def open(
        self, mode: Mode | None, point_at: str | None = None, slot: Slot | None = None
    ) -> None:
        """None is whatever the prompt calls for."""
        self.slot, self.shortfall, self.typed, self.scrolled = slot, None, "", 0
        self._mode = mode = mode or usual_mode(self.situation, bool(self.table.order_sheet))
        if mode == "port":
            self.good = Cursor(len(self.goods), (self.good.at or 0) if self.goods else None)
        if mode in ("ask", "story", "fight") and (advice := self.table.routine_suggestion):
            point_at = advice.option
        self.options = options_for(self.situation, mode, self.tab, point_at)
        ids = [option.id for option in self.options]
        is_ballot = isinstance(self.situation.prompt.question, Voting)
        first = 0 if mode == "office" and ids and not is_ballot else None
        counts = {"orders": len(self.table.order_sheet), "warning": 2}
        self.cursor = Cursor(
            counts.get(mode, len(ids)) + self.table.can_pass_on,
            ids.index(point_at) if point_at in ids else first,
        )
        self.fit_keys()

    def fit_keys(self) -> None:
        if self.options:
            kept = KEPT_FROM_THE_LIST.get(self._mode, KEPT_ELSEWHERE)
            self.cursor.keys = self.kit.keymap.list_keys(kept)

    def take(self, option_id: str | None) -> bool:
        """None gives the orders on the sheet. Returns whether the engine allowed it."""
        return self._play(partial(self.table.answer, option_id))

    def trade(self, option_ids: list[str]) -> None:
        self._play(partial(self.table.trade, option_ids))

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
        self.has_news = bool(self.lead_in)
        if state.port != port:
            self.good = Cursor(0)
        if now != prompt.phase:
            self.tab = 0
        self.open(None)
        if at is not None and self._mode == "office" and self.options and not self.is_voting:
            self.cursor.at = min(at, len(self.options) - 1)
        self._begin_beat()
        return True

    def next_beat(self) -> None:
        done = self.beats.pop(0)
        self.scrolled = 0
        if isinstance(done, Passage):
            for point in done.path:
                self._light_up(done, point)
        self._begin_beat()

    def make_page(self, count: int) -> None:
        """Of the first lines of the page in hand, or else of those that lead into the prompt."""
        if isinstance(page := self.beat, Page):
            first, rest = page.lines[:count], page.lines[count:]
            self.beats[:1] = replace(page, lines=first), replace(page, lines=rest, is_news=True)
        else:
            news, self.lead_in = self.lead_in[:count], self.lead_in[count:]
            self.beats.append(Page(news, self.status, self.position, self.known, is_news=True))

    def animate(self) -> None:
        """One frame."""
        passage = self.beat
        if not isinstance(passage, Passage):
            self.tumbles = max(self.tumbles - 1, 0)
        elif not passage.path:
            self.next_beat()
        else:
            for _ in range(min(passage.length // _MOST_FRAMES + 1, len(passage.path))):
                passage.position = passage.path.pop(0)
                self._light_up(passage, passage.position)

    def skip_animation(self) -> None:
        while self.mode == "passage":
            self.next_beat()
        self.tumbles = 0

    def _begin_beat(self) -> None:
        """Dice that have been seen, at an invoke, do not tumble again with its outcome."""
        self.tumbles = _TUMBLES if self.dice and self.dice != self._dice_seen else 0
        self._dice_seen = [*self.dice]
        if not self.kit.settings.animations:
            self.skip_animation()

    def _light_up(self, passage: Passage, at: Point) -> None:
        area, lit = self.view.charted.light(at, self.view.lamp_radius)
        passage.known[area] |= lit
