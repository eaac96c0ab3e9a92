"""One choice can end a story, cross a league and begin another. This spaces them out to be read."""

from dataclasses import dataclass, field

from game.chart.geometry import Mask, Point
from game.engine import events as ev
from game.engine.fight.events import FightBegan, FightEnded
from game.engine.prompts import Phase
from game.engine.seats.events import Recapped, Remembered, Revealed
from game.engine.status import Status
from game.storage.records import Entry
from game.table.turns import Turn


@dataclass
class Page:
    """Text that waits for a key."""

    lines: list[Entry]
    status: Status
    position: Point
    known: Mask
    # The foe that it introduces.
    foe: str | None = None
    # Something private lies behind it, so Enter does not turn it.
    is_cover: bool = False
    # It holds what had no room on the screen that follows.
    is_news: bool = False
    # The roll that it tells of.
    dice: list[int] = field(default_factory=list)


@dataclass
class Passage:
    """The ship moving along her route, with the chart growing as she goes."""

    path: list[Point]
    status: Status
    position: Point
    known: Mask
    # How many of the turn's lines have not happened yet.
    untold: int
    length: int


Beat = Page | Passage


class NoRoomError(Exception):
    """A panel has too much to tell, and asks that so many lines have a page to themselves first."""

    def __init__(self, lines: int) -> None:
        self.lines = lines


def beats_of(
    turn: Turn, was: Phase, now: Phase, status: Status, position: Point, known: Mask
) -> tuple[list[Beat], list[Entry]]:
    """Also returns the lines left over, which lead into the next prompt.

    `status` is as it is now; `position` and `known` are as they were before the turn.
    """
    beats: list[Beat] = []
    lines: list[Entry] = []
    dice: list[int] = []
    untold, in_story, worth_a_page = len(turn.lines), was == "story", False

    def turn_page(at: int, foe: str | None = None) -> None:
        nonlocal lines, worth_a_page, dice
        if worth_a_page:
            before = (each.before for each in turn.events[at:] if isinstance(each, ev.Zailed))
            beats.append(Page(lines, next(before, status), position, known, foe, dice=dice))
            lines, worth_a_page, dice = [], False, []

    for index, event in enumerate(turn.events):
        if isinstance(event, ev.Zailed | ev.StoryBegan | ev.Ended | Revealed):
            turn_page(index)
            in_story = False
        if isinstance(event, ev.Zailed):
            if len(event.path) > 1:
                path = list(event.path)
                beats.append(Passage(path, event.before, position, known, untold, len(path)))
            position = event.path[-1]
        if in_story and isinstance(event, ev.Rolled):
            dice = event.dice
        told = [entry for source, entry in turn.lines if source is event]
        lines, untold = lines + told, untold - len(told)
        worth_a_page |= isinstance(
            event, FightBegan | FightEnded | Revealed | Remembered | Recapped
        )
        worth_a_page |= in_story and isinstance(event, ev.Told)
        if isinstance(event, FightBegan):
            turn_page(index, event.foe)
            in_story = False
    # A story that is still asking something shows its outcome above the question.
    if not (in_story and now == "story"):
        turn_page(len(turn.events))
    return beats, lines
