"""The players' groups: each does one thing in an exchange."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.checks import Check
from game.engine.fight.boarding.units import (
    as_a_blow,
    enemy,
    enemy_strength,
    fell_leader,
    group_check,
    harm_group,
    leader_of,
    leaders_checks,
    melee_of,
    move_units,
    reach,
    way_between,
)
from game.engine.fight.events import Acted, UnitsActed
from game.engine.fight.figures import spec_of
from game.engine.fight.foes import is_over, opposed_by
from game.engine.fight.standing import concede_offer
from game.engine.fight.state import FRESH, HURT, Unit
from game.engine.forecasts import Odds
from game.engine.harm import wound
from game.engine.play import Ask, Duty, Offer, Play
from game.engine.prompts import LeadingGroup, Option
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.fate.actions import STYLE, SUCCESS, TIE

_Deed = Attempt | None


@record
class GroupTurn(Duty):
    zone: str

    def ask(self, play: Play) -> Ask | None:
        melee = melee_of(play)
        group = melee.group(True, self.zone)
        if melee.result or is_over(play) or all(unit.acted for unit in group):
            return None
        contested = bool(melee.group(False, self.zone))
        offers = [*(self._in_a_fight(play) if contested else self._at_large(play))]
        if any(unit.harm == HURT for unit in group) and leader_of(play, self.zone):
            offers.append(self._offer(play, Option("rally"), Rally(self.zone)))
        offers.append(self._offer(play, Option("hold"), None))
        # Or boarders could strike, and be gone before the answer.
        engaged = any(unit.ours and unit.acted for unit in melee.units)
        locked = "They are in the thick of it until the next exchange" if engaged else None
        retreat = Offer(
            Option("fall-back", locked=locked), partial(setattr, melee, "result", "parted")
        )
        leader = leader_of(play, self.zone)
        question = LeadingGroup(self.zone, len(group), leader.name if leader else None)
        offers.append(retreat if melee.attacking else concede_offer(play))
        return Ask(question, offers, leader.post if leader else None)

    def _in_a_fight(self, play: Play) -> Iterator[Offer]:
        melee, stations = melee_of(play), play.content.station
        yield self._offer(play, Option("brawl"), Assault(self.zone, self.zone))
        if melee.foe_leader == self.zone and leader_of(play, self.zone):
            leader = spec_of(play, enemy(play)).leader
            yield self._offer(
                play, Option("duel", subject=leader.name if leader else ""), Duel(self.zone)
            )
        for zone in self._next_door(play):
            yield self._offer(
                play, Option("drive", zone, stations[zone].name), Drive(self.zone, zone)
            )
        for zone in self._next_door(play):
            yield self._advance(play, zone)

    def _at_large(self, play: Play) -> Iterator[Offer]:
        melee, stations = melee_of(play), play.content.station
        for zone in stations:
            if zone != self.zone and reach(play, True, self.zone, zone) == zone:
                yield self._advance(play, zone)
        for zone in melee.zones_held(False):
            option = Option("shoot", zone, stations[zone].name)
            yield self._offer(play, option, Assault(self.zone, zone))

    def _next_door(self, play: Play) -> list[str]:
        return [z for z in play.content.station if len(way_between(play, self.zone, z)) == 1]

    def _advance(self, play: Play, zone: str) -> Offer:
        melee = melee_of(play)
        movers = [unit for unit in melee.group(True, self.zone) if not unit.acted]
        charge = Assault(zone, zone) if melee.group(False, zone) else None
        option = Option("charge" if charge else "advance", zone, play.content.station[zone].name)

        def take() -> None:
            self._begin(play, option)
            move_units(play, movers, zone)
            if charge:
                for unit in melee.group(True, zone):
                    unit.acted = True
                play.push(charge)

        def foresee() -> Odds:
            officers = melee.officers
            move_units(play, movers, zone)
            odds = Assault(zone, zone).foresee(play)
            move_units(play, movers, self.zone)
            melee.officers = officers
            return odds

        return Offer(option, take, foresee if charge else None)

    def _offer(self, play: Play, option: Option, deed: _Deed) -> Offer:
        def take() -> None:
            self._begin(play, option)
            play.push(*filter(None, [deed]))

        return Offer(option, take, partial(deed.foresee, play) if deed else None)

    def _begin(self, play: Play, option: Option) -> None:
        play.finish()
        for unit in melee_of(play).group(True, self.zone):
            unit.acted = True
        play.emit(Acted(play.content.station[self.zone].name, option.verb, option.subject, "group"))


@record
class Assault(Attempt):
    """Hand to hand in the same zone, or shooting into another."""

    zone: str
    at: str

    def check(self, play: Play) -> Check:
        way = "brawl" if self.at == self.zone else "shoot"
        check = group_check(play, self.zone, "attack", way, enemy_strength(play, self.at))
        check.add(
            "distance", play.rules.boarding.shooting * len(way_between(play, self.zone, self.at))
        )
        return as_a_blow(play, check, melee_of(play).group(False, self.at))

    def resolve(self, play: Play, roll: Settled) -> None:
        harm_group(play, False, self.at, roll.harm)


@record
class Drive(Attempt):
    zone: str
    into: str

    def check(self, play: Play) -> Check:
        check = group_check(play, self.zone, "overcome", "drive", enemy_strength(play, self.zone))
        return replace(check, steps=[TIE, STYLE])

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result == "fail":
            return
        driven = melee_of(play).group(False, self.zone)
        move_units(play, driven, self.into)
        play.emit(UnitsActed("foe", "driven", self.into))
        if roll.result == "style":
            _stagger(play, self.into, driven)


def _stagger(play: Play, zone: str, units: list[Unit]) -> None:
    for unit in units:
        unit.acted = True
    play.emit(UnitsActed("foe", "staggered", zone))


@record
class Rally(Attempt):
    zone: str

    def check(self, play: Play) -> Check:
        against = play.rules.boarding.rally
        return leaders_checks(play, self.zone, "overcome", "command", against, ["melee", "rally"])[
            0
        ]

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            next(u for u in melee_of(play).group(True, self.zone) if u.harm == HURT).harm = FRESH
            play.emit(UnitsActed("ship", "rallied", self.zone))


@record
class Duel(Attempt):
    zone: str

    def check(self, play: Play) -> Check:
        theirs, tags = spec_of(play, enemy(play)).leader, ["melee", "duel", "hearts"]
        against = theirs.combat if theirs else 0
        check = leaders_checks(play, self.zone, "overcome", "combat", against, tags)[0]
        return opposed_by(play, check, enemy(play), [TIE, SUCCESS])

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.margin >= SUCCESS:
            fell_leader(play)
            _stagger(play, self.zone, melee_of(play).group(False, self.zone))
            harm_group(play, False, self.zone, 1)
        elif roll.margin < TIE:
            wound(play, play.state.officer(roll.check.post), -roll.margin)
