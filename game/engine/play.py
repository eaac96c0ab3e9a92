"""The stack of frames that a campaign is paused in, and what those frames work on."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, ClassVar, TypeVar

from game.content.catalogue import Content
from game.content.schema.difficulties import Difficulty
from game.content.schema.rules import Rules
from game.content.world import World
from game.engine.charted import Charted
from game.engine.events import Event
from game.engine.fight.state import Fight
from game.engine.forecasts import Forecast
from game.engine.prompts import Option, Phase, Question
from game.engine.record import record
from game.engine.state import Secrets, State
from game.fate.actions import Result
from game.fate.dice import Dice

T = TypeVar("T")


@record
class Offer:
    """An option, with what it does and what it forecasts. Made anew at each prompt, never saved."""

    option: Option
    take: Callable[[], object]
    foresee: Callable[[], Forecast] | None = None
    # For an option that can be followed by text of the player's own.
    write: Callable[[str], object] | None = None


@record
class Ask:
    question: Question
    offers: list[Offer]
    # With none, or one that is empty, it is nobody's in particular.
    post: str | None = None
    # For a question that is a player's, and not an officer's.
    seat: int | None = None


class Frame:
    """Something under way. A subclass is a dataclass, listed in `frames.py`."""

    # None takes the phase of the frame below.
    phase: ClassVar[Phase | None] = None

    @property
    def speaker(self) -> int | None:
        """The seat that answers everything for as long as this frame is on the stack."""
        return None

    def advance(self, play: "Play") -> Ask | None:
        """Does one step of work; or asks, and then changes nothing, since loading asks again."""
        raise NotImplementedError

    def receive(self, play: "Play", result: Any) -> None:
        """Takes the result of the one child that was pushed."""


class Duty(Frame):
    """One of a run of orders. What each will ask can be seen before its turn comes."""

    def ask(self, play: "Play") -> Ask | None:
        """None if there is nobody left to act."""
        raise NotImplementedError

    def advance(self, play: "Play") -> Ask | None:
        if (ask := self.ask(play)) is None:
            play.finish()
        return ask


@record
class Interjection(Frame):
    """Something that one seat does out of turn, and that is not one of its decisions."""

    seat: int

    @property
    def speaker(self) -> int | None:
        return self.seat


class RefusedError(Exception):
    """An option that is not on offer, or is locked. Nothing has changed."""


@record
class Play:
    content: Content
    world: World
    state: State
    secrets: Secrets
    charted: Charted
    stack: list[Frame]
    events: list[Event] = field(default_factory=list)
    _recalled: dict[object, tuple[object, Any]] = field(
        default_factory=dict, init=False, repr=False
    )
    # Only in a trial: how every roll comes out, and numbers that read as if they were so.
    forced: Result | None = None
    pretended: dict[str, int] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return self.content.rules

    @property
    def difficulty(self) -> Difficulty:
        return self.content.difficulty[self.state.difficulty]

    @property
    def days_allowed(self) -> int:
        return self.content.ambition[self.state.ambition].days * self.difficulty.time_percent // 100

    @property
    def days_left(self) -> int:
        return self.state.began_on + self.days_allowed - self.state.day

    def least_terror(self, leagues: int) -> int:
        """What it can be eased to, after so many."""
        rules = self.rules.terror
        highest = min(rules.weary_most + self.difficulty.weariness, rules.most - 1)
        return max(min(leagues // rules.weary_leagues, highest), 0)

    @property
    def peril(self) -> int:
        """Of the region that the ship is in."""
        return self.recall("peril", self.state.position, self._peril)

    def _peril(self) -> int:
        region = self.content.region.get(self.world.region_at(self.state.position) or "")
        return region.peril if region else 0

    @property
    def dice(self) -> Dice:
        return self.secrets.dice

    @property
    def fight(self) -> Fight:
        assert self.state.fight is not None
        return self.state.fight

    def recall(self, name: object, key: object, work_out: Callable[..., T], *given: object) -> T:
        """Works it out again only if `key`, which is all that it depends on, has changed."""
        known = self._recalled.get(name)
        if known is None or known[0] != key:
            known = self._recalled[name] = key, work_out(*given)
        found: T = known[1]
        return found

    def emit(self, event: Event) -> None:
        event.audience = self.secrets.confiding
        self.events.append(event)

    def announce(self, event: Event) -> None:
        """For the whole table, whatever one seat is being told alone."""
        self.events.append(event)

    def push(self, *frames: Frame) -> None:
        """They are played in the order given."""
        self.stack.extend(reversed(frames))

    def finish(self, result: object = None) -> None:
        self.stack.pop()
        if result is not None:
            self.stack[-1].receive(self, result)
