"""The ship's turn: one free action, and more for officers' invokes."""

from dataclasses import dataclass
from typing import Literal

from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.events import Acted, Attacked
from game.engine.fight import calamities, field
from game.engine.harm import TakeHarm, expose
from game.engine.invokes import action_buyer, backed_odds, gain_boost, spend_free
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, ShipActing
from game.engine.roll import Attempt, Settled
from game.engine.state import Stricken
from game.engine.stowage import Stow
from game.fate.actions import STYLE, TIE, attack, create_advantage

_ATTACK_SKILLS = {"fire": "iron", "ram": "veils", "board": "hearts"}


@dataclass
class ShipTurn(Frame):
    def advance(self, play: Play) -> Ask | None:
        extra = bool(play.fight.ship.used_skills)
        if play.fight.result or not play.state.crew:
            play.finish()
            return None
        offers = _place_offers(play) if field.foe_spec(play).gather else _battle_offers(play)
        if play.fight.ship.calamities:
            offers.append(_offer(play, Option("muster"), "hearts", Muster()))
        if extra and not (action_buyer(play) and any(each.option.enabled for each in offers)):
            play.finish()
            return None
        offers += [Offer(Option("wait"), play.finish), field.concede_offer(play)]
        return Ask(ShipActing(extra), offers)


def _battle_offers(play: Play) -> list[Offer]:
    apart = field.why_not_alongside(play)
    not_above = None if play.fight.gap < 0 else "Needs you above the foe on the gauge"
    return [
        _offer(play, Option("fire"), "iron", Attack("fire")),
        _offer(play, Option("ram", locked=apart), "veils", Attack("ram")),
        _offer(play, Option("board", locked=apart), "hearts", Attack("board")),
        _offer(play, Option("manoeuvre", locked=field.why_not_climb(play)), "veils", Manoeuvre()),
        _offer(play, Option("flee", locked=not_above), "veils", Flee()),
    ]


def _place_offers(play: Play) -> list[Offer]:
    gather = field.foe_spec(play).gather
    assert gather is not None
    option = Option("gather", subject=play.content.good[gather.good].name)
    offers = [_offer(play, option, "hearts", Gather(gather.good, gather.against))]
    # A place gets its answer to each action before the ship can go.
    if not play.fight.ship.used_skills:
        offers.append(field.withdraw_offer(play))
    return offers


def _offer(play: Play, option: Option, skill: str, action: Attempt) -> Offer:
    used = play.fight.ship.used_skills
    if skill in used:
        option.locked = f"{skill.capitalize()} has been used this round"

    buyer = action_buyer(play) if used else None

    def take() -> None:
        if buyer:
            spend_free(play, buyer)
        used.append(skill)
        play.emit(Acted(play.state.ship.name, option.verb, option.subject))
        play.push(action)

    return Offer(option, take, lambda: backed_odds(play, action.check(play), buyer))


@dataclass
class Attack(Attempt):
    way: Literal["fire", "ram", "board"]

    def check(self, play: Play) -> Check:
        foe, ship = field.foe_vessel(play), play.state.ship
        boarding = self.way == "board"
        defence = "hearts" if boarding and "hearts" in foe.skills else "veils"
        tags = ["ram"] if self.way == "ram" else [self.way, "blast"]
        skill = _ATTACK_SKILLS[self.way]
        check = make_check(play, "attack", skill, field.foe_skill(play, defence), tags)
        weapon = {"fire": ship.weapon, "ram": play.rules.fight.ram_weapon, "board": 0}[self.way]
        # Boarders find their way round armour.
        field.weigh_attack(play, check, weapon, 0 if boarding else foe.armor)
        check.step_at_each_point(foe.endurance + 1)
        check.may_trade = True
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        fight = play.fight
        hit = attack(roll.margin, roll.check.weapon, roll.check.armor, roll.traded)
        zones = calamities.zones_struck(play, field.foe_spec(play).zones, hit.harm)
        play.emit(Attacked("ship", hit.harm, "hull", zones))
        fight.foe.calamities |= {zone: Stricken(self.way) for zone in zones}
        field.harm_foe(play, hit.harm)
        if self.way == "ram" and roll.result != "fail":
            play.push(TakeHarm(play.rules.fight.ram_recoil))
        if self.way == "board" and roll.result == "fail":
            numbers.change(play, "crew", -1)
        if fight.result:
            return
        if hit.attacker_boost:
            gain_boost(play, "An Opening")
        if hit.defender_boost or fight.gap > 0:
            expose(play)


def _outzail(play: Play, tag: str) -> Check:
    check = make_check(play, "overcome", "veils", field.foe_skill(play, "veils"), [tag, "outrun"])
    check.opposed = True
    return check


@dataclass
class Manoeuvre(Attempt):
    def check(self, play: Play) -> Check:
        return _outzail(play, "climb")

    def resolve(self, play: Play, roll: Settled) -> None:
        field.climb(play, play.fight.ship, field.rungs_climbed(roll.margin))


@dataclass
class Flee(Attempt):
    def check(self, play: Play) -> Check:
        return _outzail(play, "flee")

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            field.settle(play, "fled")


@dataclass
class Muster(Attempt):
    """The whole crew turns on the worst Calamity, and with style the next worst too."""

    def check(self, play: Play) -> Check:
        worst = max(each.severity for each in play.fight.ship.calamities.values())
        return make_check(play, "overcome", "hearts", worst, ["muster"])

    def resolve(self, play: Play, roll: Settled) -> None:
        zones = sorted(play.fight.ship.calamities, key=lambda z: -calamities.severity_at(play, z))
        for zone in zones[: {"fail": 0, "style": 2}.get(roll.result, 1)]:
            calamities.clear(play, zone)


@dataclass
class Gather(Attempt):
    """Each unit taken fills one of the place's boxes, and the last one clears it."""

    good: str
    against: str

    def check(self, play: Play) -> Check:
        against = field.foe_skill(play, self.against)
        check = make_check(play, "advantage", "hearts", against, ["gather"])
        check.opposed, check.steps = True, [TIE, STYLE]
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        units, place = create_advantage(roll.margin, existing=True).invokes, field.foe_vessel(play)
        play.fight.gathered += units
        place.filled = min(place.filled + units, place.boxes)
        if not place.free_boxes:
            field.settle(play, "won")
        play.push(Stow(self.good, units))
