"""Who sees whom first, and where everyone starts on the gauge."""

from functools import partial

from game.engine.checks import Check, make_check
from game.engine.company import the_hands
from game.engine.fight import gauge
from game.engine.fight.foes import best_skill, settle, skill_of
from game.engine.fight.state import Combatant
from game.engine.perks import knack
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Option, Unseen
from game.engine.record import record
from game.engine.roll import Attempt, Settled
from game.engine.stations import add_station, officers_at, station_of
from game.fate.actions import SUCCESS, TIE


@record
class Detect(Attempt):
    def check(self, play: Play) -> Check:
        zone = station_of(play, "lookout")
        watch = next(iter(officers_at(play, zone)), None) or the_hands(play)
        against = best_skill(play, "mirrors")
        check = make_check(play, "overcome", "notice", against, ["detect"], watch)
        add_station(play, check, zone)
        # A stunt may let another officer do it some other way, from their own station.
        other = make_check(play, "overcome", "notice", against, ["detect"])
        check = other if other.skill != "notice" and other.bonus > check.bonus else check
        check.opposed, check.steps = True, [TIE, SUCCESS]
        check.add("lamp doused", play.rules.fight.doused * (not play.state.lamp_lit))
        return check

    def resolve(self, play: Play, roll: Settled) -> None:
        if roll.margin >= SUCCESS and play.fight.terms == "open":
            play.push(FirstSight())
        elif roll.margin >= SUCCESS:
            _take_positions(play, play.fight.ship)
        else:
            _take_positions(play, play.fight.lead if roll.result == "fail" else None)


@record
class FirstSight(Frame):
    def advance(self, play: Play) -> Ask:
        def answer(engage: bool) -> None:
            play.finish()
            if engage:
                _take_positions(play, play.fight.ship)
            else:
                settle(play, "slipped")

        offers = [
            Offer(Option("engage"), partial(answer, True)),
            Offer(Option("slip"), partial(answer, False)),
        ]
        return Ask(Unseen(), offers)


def _take_positions(play: Play, on_top: Combatant | None) -> None:
    """Whoever saw first has the top rung to itself. Veils places the rest."""
    top = play.rules.fight.rungs
    for combatant in play.fight.combatants:
        if combatant is on_top:
            gauge.place(play, combatant, top)
            continue
        if combatant.foe:
            veils, lift = skill_of(play, combatant, "veils"), 0
        else:
            veils, lift = make_check(play, "overcome", "veils", 0).bonus, knack(play, "high-start")
        rung = min(max(veils + sum(play.dice.roll()), 1), top - 1 if on_top else top)
        gauge.place(play, combatant, min(rung + lift, top))
