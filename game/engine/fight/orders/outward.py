"""Orders that concern the foe: always the ship's target."""

from dataclasses import replace

from game.content.schema.foes import Parley
from game.engine import numbers
from game.engine.checks import Check
from game.engine.fight import gauge
from game.engine.fight.attacks import wound_foe
from game.engine.fight.blows import add_defences, reprisal_stakes, reprisals
from game.engine.fight.events import Struck
from game.engine.fight.figures import hands_of, spec_of
from game.engine.fight.foes import (
    add_weakness,
    harm_foe,
    opposed_by,
    put_out,
    settle,
    skill_of,
    spoil_wind_up,
    turned,
)
from game.engine.fight.orders.order import Order
from game.engine.fight.state import Combatant
from game.engine.forecasts import Odds
from game.engine.invokes import gain_opening
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Play
from game.engine.record import record
from game.engine.roll import Settled
from game.engine.state import Acquaintance
from game.engine.stations import add_station
from game.fate.actions import STYLE, SUCCESS, TIE
from game.fate.aspects import Advantage
from game.fate.contests import victories

# A crew gives in when only one part in so many is left of its hull or its hands.
_BEATEN_AT = 3


@record
class Climb(Order):
    def check(self, play: Play) -> Check:
        return replace(self.station_check(play, "climb"), steps=[TIE])

    def resolve(self, play: Play, roll: Settled) -> None:
        ship = play.fight.ship
        gauge.move_to(play, ship, ship.rung + gauge.rungs_climbed(roll.margin))


@record
class Tail(Order):
    def check(self, play: Play) -> Check:
        foe = play.fight.foe
        check = self.station_check(play, "tail", against=skill_of(play, foe, "veils"))
        return opposed_by(play, check, foe, [TIE])

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            gauge.leave_tails(play)
            play.fight.foe.tailed = True
            turned(play, "tailing", play.fight.foe)


@record
class TakeAim(Order):
    part: str

    def check(self, play: Play) -> Check:
        check = self.station_check(play, "aim")
        add_weakness(play, check, play.fight.foe)
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            play.fight.foe.aimed_at = self.part
            turned(play, "aimed", play.fight.foe, self.part)
        if roll.result == "style":
            gain_opening(play, "In the Sights")


@record
class Thin(Order):
    def check(self, play: Play) -> Check:
        check = self.station_check(play, "thin")
        add_weakness(play, check, play.fight.foe)
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        harm = {"fail": 0, "tie": 1, "success": 2, "style": 3}[roll.result]
        play.emit(Struck(roll.check.who, harm))
        harm_foe(play, play.fight.foe, harm)


def _wariness(play: Play, foe: Combatant) -> int | None:
    """A place need have no Mirrors."""
    return skill_of(play, foe, "mirrors") if "mirrors" in play.state.vessel_of(foe).skills else None


@record
class Read(Order):
    def check(self, play: Play) -> Check:
        foe = play.fight.foe
        against = _wariness(play, foe)
        check = self.station_check(play, "read", against=against)
        known = play.state.bestiary.get(str(foe.foe))
        check.add("in the bestiary", play.rules.fight.studied * bool(known and known.read))
        return replace(check, steps=[TIE])

    def resolve(self, play: Play, roll: Settled) -> None:
        foe = play.fight.foe
        if roll.result == "fail":
            return
        if foe.hidden:
            foe.hidden = False
            turned(play, "found", foe)
        if not foe.read:
            foe.read = play.state.bestiary.setdefault(str(foe.foe), Acquaintance(1)).read = True
            turned(play, "read", foe)


@record
class Jam(Order):
    def check(self, play: Play) -> Check:
        foe = play.fight.foe
        against = _wariness(play, foe)
        return opposed_by(play, self.station_check(play, "jam", against=against), foe, [SUCCESS])

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.margin >= SUCCESS:
            foe = play.fight.foe
            foe.jammed_in = play.fight.round
            turned(play, "jammed", foe)
            spoil_wind_up(play, foe)


@record
class Hail(Order):
    """Always to the first foe, who speaks for the rest."""

    def check(self, play: Play) -> Check:
        parley = self._parley(play)
        tags = ["hail", *parley.tags]
        check = self.plain_check(play, "overcome", [parley.skill], tags, parley.against)
        add_station(play, check, self.zone)
        add_weakness(play, check, play.fight.lead)
        return replace(check, steps=[SUCCESS, STYLE])

    def foresee(self, play: Play, spoken_for: Advantage | None = None) -> Odds:
        return replace(super().foresee(play), brings=stakes_of(play, self._parley(play).result))

    def resolve(self, play: Play, roll: Settled) -> None:
        lead, wanted = play.fight.lead, self._parley(play).victories
        lead.persuaded += victories(roll.margin)[0]
        if lead.persuaded >= wanted:
            settle(play, "parleyed")
        elif roll.margin >= SUCCESS:
            turned(play, "persuaded", lead, f"{lead.persuaded} of {wanted}")

    def _parley(self, play: Play) -> Parley:
        parley = spec_of(play, play.fight.lead).parley
        assert parley is not None
        return parley


def why_not_demand(play: Play, foe: Combatant) -> str | None:
    vessel, crew = play.state.vessel_of(foe), spec_of(play, foe).crew
    holed = vessel.endurance * _BEATEN_AT <= vessel.full_endurance
    thinned = crew and hands_of(play, foe) * _BEATEN_AT <= crew
    return None if holed or thinned else "Needs her down to a third of her hull or her crew"


@record
class Demand(Order):
    def check(self, play: Play) -> Check:
        foe = play.fight.foe
        pride = "hearts" if "hearts" in play.state.vessel_of(foe).skills else "mirrors"
        check = self.station_check(play, "hail", against=skill_of(play, foe, pride))
        return opposed_by(play, check, foe, [TIE])

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.result != "fail":
            put_out(play, play.fight.foe, "taken")


@record
class Strike(Order):
    """One person can hurt a massive thing only with something spent for permission."""

    # The foe's stricken zone that gives permission, or None to spend powder for it.
    opening: str | None = None

    def check(self, play: Play) -> Check:
        foe, rules = play.fight.foe, play.rules.fight
        larger_by = max(play.state.vessel_of(foe).scale - play.state.ship.scale, 0)
        against = rules.opposition + larger_by
        check = self.plain_check(play, "attack", ["gunnery", "combat"], ["strike"], against)
        check.weapon += 0 if self.opening else rules.powder_weapon
        add_defences(play, check, foe)
        return check

    def foresee(self, play: Play, spoken_for: Advantage | None = None) -> Odds:
        check = self.check(play)
        return replace(check.odds(), costs=reprisal_stakes(play, play.fight.foe, check))

    def begin(self, play: Play) -> None:
        if self.opening:
            del play.fight.foe.calamities[self.opening]
        else:
            numbers.change(play, f"cargo.{play.rules.fight.powder}", -1)

    def resolve(self, play: Play, roll: Settled) -> None:
        foe = play.fight.foe
        answers = reprisals(play, foe, roll.check)
        play.emit(Struck(roll.check.who, roll.harm))
        if roll.hit.attacker_boost:
            gain_opening(play)
        wound_foe(play, foe, roll)
        for answer in answers:
            befall(play, answer, self.post)
