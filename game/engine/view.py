"""What the players can see. Advice and front ends get this, and never the `Play` behind it."""

from dataclasses import dataclass

from game.content.expressions import Need
from game.content.schema.foes import Foe, Move
from game.content.schema.stories import Ambition, Step
from game.engine import numbers
from game.engine.company import with_names
from game.engine.fight.field import foe_spec, foe_vessel
from game.engine.fight.foe_turn import intended_moves
from game.engine.play import Play
from game.engine.state import Fight, Vessel
from game.engine.status import Status, status_of
from game.engine.voyage.courses import lacking
from game.engine.voyage.movement import lamp_radius


@dataclass(frozen=True)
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

    @property
    def status(self) -> Status:
        return status_of(self.state)

    @property
    def lamp_radius(self) -> int:
        return lamp_radius(self.rules, self.state)

    @property
    def ambition(self) -> Ambition:
        return self.content.ambition[self.state.ambition]

    @property
    def aim(self) -> Aim:
        step = self.ambition.step[self.state.steps_done]
        unmet = numbers.unmet(self._play, step.needs)
        port, days_left = step.at or self.charted.home, self.ambition.days - self.state.day
        return Aim(step, port, unmet, numbers.why_not(self._play, unmet), days_left)

    @property
    def leagues_home(self) -> int:
        """Still to be paid for, over charted water."""
        distance = self.charted.to_home.distance(self.state.position) or 0
        return self.charted.leagues(distance - self.state.paid)

    def lacking(self, leagues: int) -> dict[str, int]:
        """The stores that the hold is short of, for so many leagues."""
        return lacking(self._play, leagues)

    @property
    def fight(self) -> Fight:
        """This and the three that follow are only for when there is a fight."""
        return self._play.fight

    @property
    def foe(self) -> Foe:
        return foe_spec(self._play)

    @property
    def foe_vessel(self) -> Vessel:
        return foe_vessel(self._play)

    @property
    def foe_intent(self) -> list[Move]:
        """A foe's manner is no secret, so anyone could work this out."""
        return [self.foe.move[number] for number in intended_moves(self._play)]

    def named(self, text: str) -> str:
        """Content's text, with `{ship}` and the officers filled in."""
        return with_names(self._play, text)

    def port_name(self, port: str) -> str:
        return self.content.port[port].name
