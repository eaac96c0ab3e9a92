"""Gathering from a massive place."""

from game.engine.checks import Check, make_check
from game.engine.fight.foes import opposed_by, put_out, skill_of
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.stowage import Stow
from game.fate.actions import STYLE, TIE, create_advantage


@record
class Gather(Attempt):
    """Each unit taken fills one of the place's boxes, and the last one clears it."""

    good: str
    against: str
    skill: str = "hearts"

    def check(self, play: Play) -> Check:
        place = play.fight.lead
        against = skill_of(play, place, self.against)
        check = make_check(play, "advantage", self.skill, against, ["gather"])
        return opposed_by(play, check, place, [TIE, STYLE])

    def resolve(self, play: Play, roll: Settled) -> None:
        take_from_place(play, self.good, create_advantage(roll.margin, existing=True).invokes)


def take_from_place(play: Play, good: str, units: int) -> None:
    place = play.state.vessel_of(play.fight.lead)
    play.fight.gathered += units
    place.filled = min(place.filled + units, place.boxes)
    if not place.free_boxes:
        put_out(play, play.fight.lead, "sunk")
    play.push(Stow(good, units))
