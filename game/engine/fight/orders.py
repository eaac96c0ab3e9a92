"""The officers' turn: each does one thing."""

from dataclasses import dataclass

from game.content.schema.ships import Station
from game.engine import numbers
from game.engine.checks import Check, make_check
from game.engine.events import Acted, Struck
from game.engine.fight import calamities, field
from game.engine.harm import expose, wound
from game.engine.invokes import gain, gain_boost
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import GivingOrders, Option
from game.engine.roll import Attempt, Settled
from game.fate.actions import TIE, Action, create_advantage
from game.fate.harm import MODERATE


@dataclass
class OfficerTurn(Frame):
    post: str

    def advance(self, play: Play) -> Ask | None:
        if play.fight.result or play.state.officer(self.post).laid_up:
            play.finish()
            return None
        stations = play.content.station
        zone = next(zone for zone, station in stations.items() if station.post == self.post)
        offers = [*self._station_offers(play, zone), *self._calamity_offers(play)]
        if field.foe_spec(play).gather:
            offers.append(field.withdraw_offer(play))
        else:
            offers += self._strike_offers(play, zone)
        if not any(offer.option.enabled for offer in offers):
            offers.append(Offer(Option("wait"), play.finish))
        return Ask(GivingOrders(self.post, zone), [*offers, field.concede_offer(play)], self.post)

    def _station_offers(self, play: Play, zone: str) -> list[Offer]:
        station, ship = play.content.station[zone], play.state.ship
        wrecked = (
            f"The {station.name} is out of action" if ship.damage_at(zone) >= MODERATE else None
        )
        option = Option("prepare", subject=station.order, locked=wrecked)
        offers = [_offer(play, option, Prepare(self.post, zone))]
        if "climb" in station.orders and not field.foe_spec(play).gather:
            option = Option("climb", locked=wrecked or field.why_not_climb(play))
            offers.append(_offer(play, option, Climb(self.post, zone)))
        if "patch" in station.orders and ship.filled > play.fight.patchable_to:
            offers.append(_offer(play, Option("patch"), Patch(self.post, zone)))
        return offers

    def _calamity_offers(self, play: Play) -> list[Offer]:
        content, offers = play.content, []
        for zone, stricken in play.fight.ship.calamities.items():
            subject = f"{content.calamity[stricken.calamity].name} ({content.station[zone].name})"
            offers.append(_offer(play, Option("clear", zone, subject), Clear(self.post, zone)))
        return offers

    def _strike_offers(self, play: Play, zone: str) -> list[Offer]:
        """One person can hurt a massive thing only with something spent for permission."""
        opening = next(iter(play.fight.foe.calamities), None)
        locked = None if opening else "It is massive: needs a Calamity on it to exploit"
        option = Option("strike", subject=opening or "", locked=locked)
        offers = [_offer(play, option, Strike(self.post, zone, opening))]
        powder = play.rules.fight.powder
        if play.state.held(powder):
            option = Option("blast", subject=play.content.good[powder].name)
            offers.append(_offer(play, option, Strike(self.post, zone, None)))
        return offers


def _offer(play: Play, option: Option, order: "Order") -> Offer:
    def take() -> None:
        play.finish()
        play.emit(Acted(play.state.officer(order.post).name, option.verb, option.subject))
        play.push(order)

    return Offer(option, take, lambda: order.check(play).odds())


@dataclass
class Order(Attempt):
    post: str
    zone: str

    def station(self, play: Play) -> Station:
        return play.content.station[self.zone]

    def officers_check(self, play: Play, action: Action, skills: list[str], tag: str) -> Check:
        officer = play.state.officer(self.post)
        against = play.rules.fight.opposition + calamities.severity_at(play, self.zone)
        check = make_check(play, action, max(skills, key=officer.skill), against, [tag], officer)
        # Invokes are for the ship, and a prompt after every order would drown the round.
        check.steps = []
        return check

    def overcomes(self, play: Play, roll: Settled) -> bool:
        if roll.result == "tie":
            wound(play, play.state.officer(self.post), 1)
        elif roll.result == "style":
            gain_boost(play, "Smart Work")
        return roll.result != "fail"


@dataclass
class Prepare(Order):
    def check(self, play: Play) -> Check:
        return self.officers_check(play, "advantage", [self.station(play).skill], "prepare")

    def resolve(self, play: Play, roll: Settled) -> None:
        aspect = self.station(play).advantage
        existing = any(a.name == aspect.name and not a.boost for a in play.state.advantages)
        earned = create_advantage(roll.margin, existing)
        if earned.invokes or earned.boost:
            gain(play, aspect.name, aspect.tags, earned.invokes or 1, earned.boost)
        if earned.foe_invokes:
            expose(play)


@dataclass
class Climb(Order):
    def check(self, play: Play) -> Check:
        check = self.officers_check(play, "overcome", [self.station(play).skill], "climb")
        check.steps = [TIE]
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        field.climb(play, play.fight.ship, field.rungs_climbed(roll.margin))


@dataclass
class Patch(Order):
    def check(self, play: Play) -> Check:
        return self.officers_check(play, "overcome", [self.station(play).skill], "patch")

    def resolve(self, play: Play, roll: Settled) -> None:
        if self.overcomes(play, roll):
            numbers.change(play, "hull", 1)


@dataclass
class Clear(Order):
    def check(self, play: Play) -> Check:
        calamity = play.content.calamity[play.fight.ship.calamities[self.zone].calamity]
        check = self.officers_check(play, "overcome", list(calamity.skills), "clear")
        # The Calamity is the task itself, and hinders it only once it has worsened.
        check.against -= 1
        check.steps = [TIE]
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if self.overcomes(play, roll):
            calamities.clear(play, self.zone)


@dataclass
class Strike(Order):
    # The foe's stricken zone that gives permission, or None to spend powder for it.
    opening: str | None = None

    def check(self, play: Play) -> Check:
        check = self.officers_check(play, "attack", ["gunnery", "combat"], "strike")
        check.weapon = 0 if self.opening else play.rules.fight.powder_weapon
        check.armor = field.foe_vessel(play).armor
        return check

    def begin(self, play: Play) -> None:
        if self.opening:
            del play.fight.foe.calamities[self.opening]
        else:
            numbers.change(play, f"cargo.{play.rules.fight.powder}", -1)

    def resolve(self, play: Play, roll: Settled) -> None:
        harm = roll.check.harm(roll.margin)
        play.emit(Struck(roll.check.who, harm))
        if roll.result != "fail" and not harm:
            gain_boost(play, "An Opening")
        field.harm_foe(play, harm)
