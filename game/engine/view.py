"""What the players can see. Advice and front ends get this, and never the `Play` behind it."""

from collections.abc import Iterator

from game.content.expressions import Need
from game.content.schema.difficulties import Difficulty
from game.content.schema.stories import Ambition, Step
from game.engine import numbers
from game.engine.company import with_names
from game.engine.fight.view import FightView
from game.engine.harm import stress_boxes
from game.engine.play import Play
from game.engine.record import record
from game.engine.state import Officer, Roaming
from game.engine.stations import station_of
from game.engine.status import Status, status_of
from game.engine.voyage.courses import lacking
from game.engine.voyage.movement import lamp_radius
from game.engine.voyage.roamers import in_sight


@record(frozen=True)
class Aim:
    """The next step of the ambition."""

    step: Step
    port: str
    unmet: list[Need]
    # The same in words, or None.
    wanting: str | None
    days_left: int


class View:
    def __init__(self, play: Play) -> None:
        self._play = play
        self.content = play.content
        self.rules = play.rules
        self.state = play.state
        self.charted = play.charted

    def worded(self, text: str) -> str:
        """In a mod's own words for the game's, if it has any."""
        wording = self.content.wording
        return wording(text, self._players_words()) if wording.say else text

    def _players_words(self) -> Iterator[str]:
        state = self.state
        yield from (state.ship.name, *(seat.name for seat in state.seats))
        yield from (name for each in state.forebears for name in (each.captain, each.ship))
        for each in state.officers:
            aspects = (each.concept, each.trouble, each.aspect, *each.earned)
            yield from (each.name, each.name.split()[-1], *(aspect.name for aspect in aspects))

    @property
    def status(self) -> Status:
        return status_of(self.state)

    @property
    def lamp_radius(self) -> int:
        return lamp_radius(self._play)

    @property
    def ambition(self) -> Ambition:
        return self.content.ambition[self.state.ambition]

    @property
    def difficulty(self) -> Difficulty:
        return self._play.difficulty

    @property
    def days_allowed(self) -> int:
        """For the ambition, on this difficulty."""
        return self._play.days_allowed

    @property
    def days_left(self) -> int:
        return self._play.days_left

    @property
    def least_terror(self) -> int:
        return self._play.least_terror(self.state.leagues)

    @property
    def peril(self) -> int:
        return self._play.peril

    @property
    def step(self) -> Step:
        return self.ambition.step[self.state.steps_done]

    @property
    def aim(self) -> Aim:
        step = self.step
        unmet = numbers.unmet(self._play, step.needs)
        port, wanting = step.at or self.charted.home, numbers.why_not(self._play, unmet)
        return Aim(step, port, unmet, wanting, self._play.days_left)

    @property
    def leagues_home(self) -> int:
        """Still to be paid for, over charted water."""
        distance = self.charted.to_home.distance(self.state.position) or 0
        return self.charted.leagues(distance - self.state.paid)

    def lacking(self, leagues: int) -> dict[str, int]:
        """The stores that the hold is short of, for so many leagues."""
        return lacking(self._play, leagues)

    @property
    def fight(self) -> FightView:
        """Only for when there is a fight."""
        return FightView(self._play)

    @property
    def roamer(self) -> Roaming | None:
        """Only while the lamp shows it."""
        return in_sight(self._play)

    @property
    def confiding(self) -> int | None:
        """The seat that has the screen to itself."""
        return self._play.secrets.confiding

    def station_of(self, officer: Officer) -> str:
        return station_of(self._play, officer.post)

    def stress_boxes(self, officer: Officer) -> int:
        return stress_boxes(self._play, officer)

    def named(self, text: str) -> str:
        """Content's text, with `{ship}` and the officers filled in."""
        return with_names(self._play, text)

    def port_name(self, port: str) -> str:
        return self.content.port[port].name
