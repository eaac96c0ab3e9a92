"""What all orders share."""

from collections.abc import Sequence

from game.engine.checks import Check, make_check
from game.engine.company import CREW, the_hands
from game.engine.harm import wound
from game.engine.invokes import gain_boost
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.state import Officer
from game.engine.stations import add_station
from game.fate.actions import Action


def worker(play: Play, post: str) -> Officer:
    return the_hands(play) if post == CREW else play.state.officer(post)


@record
class Order(Attempt):
    post: str
    zone: str

    def plain_check(
        self, play: Play, action: Action, skills: Sequence[str], tags: list[str], against: int
    ) -> Check:
        officer = worker(play, self.post)
        skill = max(skills, key=officer.skill)
        check = make_check(play, action, skill, against, [*tags, "order"], officer)
        if stricken := play.fight.ship.calamities.get(self.zone):
            check.add(play.content.calamity[stricken.calamity].name, -stricken.severity)
        # Invokes are for the ship, and a question after every order would drown the round.
        check.steps = []
        return check

    def station_check(
        self, play: Play, tag: str, action: Action = "overcome", against: int | None = None
    ) -> Check:
        skill = play.content.station[self.zone].skill
        against = play.rules.fight.opposition if against is None else against
        check = self.plain_check(play, action, [skill], [tag], against)
        add_station(play, check, self.zone)
        return check

    def overcomes(self, play: Play, roll: Settled) -> bool:
        if roll.result == "tie" and self.post != CREW:
            wound(play, play.state.officer(self.post), 1)
        elif roll.result == "style":
            gain_boost(play, "Smart Work")
        return roll.result != "fail"
