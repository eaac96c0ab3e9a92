"""An heir, who carries on in the same world."""

from copy import copy
from dataclasses import replace
from functools import partial

from game.content.schema.affairs import Legacy
from game.engine import numbers
from game.engine.beginning import SHIP_SKILLS, Setup, first_state, take_up_ambition
from game.engine.events import Inherited
from game.engine.officers.asking import LONGEST_NAME, Write
from game.engine.officers.berths import take_aboard
from game.engine.outcomes import befall
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.port.market import open_market
from game.engine.port.news import settle_prices
from game.engine.prompts import Inheriting, Option
from game.engine.record import record
from game.engine.seats.roster import deal_aims, share_officers
from game.engine.state import Forebear, State
from game.engine.voyage.movement import look_around
from game.engine.voyage.voyage import Voyage
from game.engine.yard.building import refitted_from, rehulled
from game.engine.yard.shipyard import working_crew

_LASTING_FLAGS = "world-"
_KEPT = (
    "known_ports",
    "ledger",
    "swings",
    "regions",
    "lanes",
    "forebears",
    "day",
    "house_rules",
    "seats",
    "keeper",
)


def begin_succession(play: Play, fate: str, epitaph: str) -> None:
    state = play.state
    days = state.day - state.began_on
    state.forebears.append(
        Forebear(state.captain.name, state.ship.name, days, state.leagues, fate, epitaph)
    )
    play.stack[:] = [Voyage(), Succession()]


@record
class Succession(Frame):
    """Until it finishes, the state is still the last captain's."""

    phase = "story"
    # Blank if there was none to choose.
    legacy: str | None = None
    ambition: str | None = None

    def advance(self, play: Play) -> Ask | None:
        content = play.content
        if self.legacy is None:
            offers = [
                Offer(
                    Option("legacy", name, spec.name, about=spec.text),
                    partial(setattr, self, "legacy", name),
                )
                for name, spec in content.legacy.items()
                if numbers.hold(play, spec.needs)
            ]
            if offers:
                return Ask(Inheriting("legacy"), offers)
        if self.ambition not in (ambitions := content.ambitions_among(play.world.ports)):
            offers = [
                Offer(
                    Option(
                        "pursue",
                        name,
                        content.ambition[name].name,
                        about=content.ambition[name].text,
                    ),
                    partial(setattr, self, "ambition", name),
                )
                for name in ambitions
            ]
            return Ask(Inheriting("ambition"), offers)
        surname = play.state.captain.name.split()[-1]
        play.push(Write("heir", f"Young {surname}"[:LONGEST_NAME], LONGEST_NAME))
        return None

    def receive(self, play: Play, result: str) -> None:
        if not result:
            self.legacy = self.ambition = None
            return
        play.finish()
        _inherit(play, result, str(self.ambition), play.content.legacy.get(self.legacy or ""))


def _inherit(play: Play, name: str, ambition: str, legacy: Legacy | None) -> None:
    state, old = play.state, copy(play.state)
    skills = sorted(SHIP_SKILLS, key=lambda skill: -old.ship.skills[skill])
    setup = Setup(0, ambition=ambition, captain=name, skills=skills, difficulty=old.difficulty)
    # The view and the chart hold this very state, so it is refilled and not replaced.
    vars(state).update(vars(first_state(play.content, setup, play.world)))
    vars(state).update({key: getattr(old, key) for key in _KEPT})
    state.began_on, state.echoes = state.day, max((old.echoes - old.debt) // 2, state.echoes)
    state.bestiary = {foe: replace(known, beaten=0) for foe, known in old.bestiary.items()}
    # A port that has been reported on is no longer news to the Admiralty.
    state.reported_on = old.reported_on
    _turn_the_page(play)
    play.emit(Inherited(name, old.captain.name))
    look_around(play)
    settle_prices(play, play.world.home)
    open_market(play, play.world.home)
    take_up_ambition(play)
    share_officers(play)
    deal_aims(play)
    if legacy:
        _keep(play, old, legacy)
        befall(play, legacy.result)


def _turn_the_page(play: Play) -> None:
    """The decks stay as they were dealt. The ports' stories begin again."""
    secrets, stories = play.secrets, play.content.story
    secrets.outlived += [each for each in secrets.told if each in stories and stories[each].side]
    secrets.outlived = list(dict.fromkeys(secrets.outlived))
    secrets.flags = {
        name: n for name, n in secrets.flags.items() if name.startswith(_LASTING_FLAGS)
    }
    secrets.told, secrets.queued, secrets.roamer = [], [], None


def _keep(play: Play, old: State, legacy: Legacy) -> None:
    content, state = play.content, play.state
    match legacy.keeps:
        case "ship":
            state.ship = rehulled(content, state.ship, old.ship.design, old.ship.yard)
            state.crew = max(state.crew, working_crew(content.hull[old.ship.design]))
        case "fittings":
            state.ship = refitted_from(content, state.ship, old.ship)
        case "officer" if others := old.officers[1:]:
            best = max(others, key=lambda each: sum(each.skills.values()) + len(each.stunts))
            take_aboard(play, replace(best, stress=0, consequences=[], laid_up=False))
        case "favour":
            state.favour = {faction: max(favour, 0) for faction, favour in old.favour.items()}
        case "crew":
            state.competence = max(old.competence, state.competence)
