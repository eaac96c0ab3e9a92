"""Orders that concern the ship and her people."""

from game.engine import numbers
from game.engine.checks import Check
from game.engine.company import CREW
from game.engine.events import Gained
from game.engine.fight import calamities
from game.engine.fight.blows import ward_rating
from game.engine.fight.events import Turned
from game.engine.fight.foes import turned
from game.engine.fight.orders.order import Order, worker
from game.engine.fight.overboard import lose_overboard, pick_up
from game.engine.harm import expose, wound
from game.engine.invokes import FLEETING, gain
from game.engine.perks import knack, own_knack
from game.engine.play import Play
from game.engine.record import record
from game.engine.recovery import ease_wound
from game.engine.roll import Settled
from game.engine.state import Officer
from game.engine.stations import deck_of, station_of
from game.fate.actions import TIE, create_advantage
from game.fate.aspects import Advantage

_ENEMY_WOUNDS = 2


@record
class Prepare(Order):
    # The officer has only just come from another station.
    on_the_run: bool = False

    def check(self, play: Play) -> Check:
        check = self.station_check(play, "prepare", "advantage")
        if self.on_the_run and not own_knack(play, worker(play, self.post), "nimble"):
            check.add("on the run", play.rules.fight.on_the_run)
        return check

    def begin(self, play: Play) -> None:
        if self.on_the_run:
            play.fight.stands[self.post] = self.zone

    def resolve(self, play: Play, roll: Settled) -> None:
        aspect = play.content.station[self.zone].advantage
        existing = any(a.name == aspect.name and not a.boost for a in play.state.advantages)
        earned = create_advantage(roll.margin, existing)
        if earned.invokes or earned.boost:
            gain(play, aspect.name, aspect.tags, earned.invokes or 1, earned.boost)
        # Nobody expects much of the hands, so their fumbles give nothing away.
        if earned.foe_invokes and self.post != CREW:
            expose(play)


def command(play: Play) -> None:
    play.fight.spent.append("commands")
    boosts = Advantage("Now, All Together", ["any", FLEETING], len(play.state.fit_officers), True)
    play.state.advantages.append(boosts)
    play.emit(Gained(boosts.name, boosts.invokes, boost=True))


@record
class Patch(Order):
    def check(self, play: Play) -> Check:
        return self.station_check(play, "patch")

    def resolve(self, play: Play, roll: Settled) -> None:
        if self.overcomes(play, roll):
            patchable = play.state.ship.filled - play.fight.patchable_to
            numbers.change(play, "hull", min(1 + knack(play, "patch"), patchable))


@record
class RaiseWard(Order):
    def check(self, play: Play) -> Check:
        return self.station_check(play, "ward")

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            ship = play.fight.ship
            ship.ward = max(min(roll.total, ward_rating(play)), ship.ward or 0)
            turned(play, "ward-up", play.fight.foe, str(ship.ward))


@record
class Clear(Order):
    """`zone` is the Calamity's."""

    def check(self, play: Play) -> Check:
        stricken = play.fight.ship.calamities[self.zone]
        skills = play.content.calamity[stricken.calamity].skills
        # The Calamity is the task itself, and hinders it only once it has worsened.
        against = play.rules.fight.opposition - 1
        check = self.plain_check(play, "overcome", skills, ["clear"], against)
        if self.post != CREW and not own_knack(play, worker(play, self.post), "nimble"):
            way = deck_of(play).way(station_of(play, self.post), self.zone)
            check.add("far to go", -max(len(way) - 1, 0))
        check.steps = [TIE]
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        calamity = play.content.calamity[play.fight.ship.calamities[self.zone].calamity]
        if self.overcomes(play, roll):
            calamities.clear(play, self.zone)
        elif calamity.enemy and self.post == CREW:
            lose_overboard(play, 1)
        elif calamity.enemy:
            wound(play, play.state.officer(self.post), _ENEMY_WOUNDS)


def patient(play: Play) -> Officer | None:
    hurt = [each for each in play.state.officers if each.laid_up or each.stress]
    return max(hurt, key=lambda each: (each.laid_up, each.stress)) if hurt else None


@record
class Treat(Order):
    def check(self, play: Play) -> Check:
        return self.station_check(play, "treat")

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result == "fail" or (officer := patient(play)) is None:
            return
        officer.stress, officer.laid_up = 0, False
        play.emit(Turned("treated", "", officer.name))
        if roll.result == "style":
            ease_wound(play, officer)


@record
class Rescue(Order):
    def check(self, play: Play) -> Check:
        return self.station_check(play, "rescue", against=play.rules.fight.opposition - 2)

    def resolve(self, play: Play, roll: Settled) -> None:
        pick_up(play, max(roll.margin + 1, 0), "rescue")
