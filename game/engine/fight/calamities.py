"""Every attack by a massive thing leaves a Calamity, and two if it hurts."""

from game.engine.fight.events import CalamityChanged
from game.engine.fight.overboard import lose_overboard
from game.engine.fight.state import Stricken
from game.engine.harm import wound_zone
from game.engine.outcomes import befall
from game.engine.play import Play
from game.engine.stations import deck_of, officers_at


def zones_struck(play: Play, zones: list[str], harm: int) -> list[str]:
    struck = [play.dice.pick(zones)]
    if harm and (others := [zone for zone in zones if zone not in struck]):
        struck.append(play.dice.pick(others))
    return struck


def zones_open_to(play: Play, kinds: list[str]) -> list[str]:
    """Where any of these Calamities can strike."""
    limits = [play.content.calamity[kind].stations for kind in kinds]
    return [z for z in play.content.station if any(not only or z in only for only in limits)]


def strike_ship(play: Play, zone: str, kinds: list[str]) -> None:
    """A zone holds one Calamity. A second strike there makes it worse."""
    calamities, aboard = play.content.calamity, play.fight.ship.calamities
    if zone in aboard:
        _worsen(play, zone, aboard[zone])
        return
    kind = play.dice.pick([kind for kind in kinds if zone in zones_open_to(play, [kind])])
    play.emit(CalamityChanged(kind, zone, "struck"))
    if calamities[kind].worst:
        aboard[zone] = Stricken(kind)
    lose_overboard(play, calamities[kind].overboard)
    wound_zone(play, zone, calamities[kind].wounds)


def severity_at(play: Play, zone: str) -> int:
    stricken = play.fight.ship.calamities.get(zone)
    return stricken.severity if stricken else 0


def clear(play: Play, zone: str) -> None:
    stricken = play.fight.ship.calamities.pop(zone)
    play.emit(CalamityChanged(stricken.calamity, zone, "cleared"))


def fester(play: Play) -> None:
    """At the end of a round, each Calamity that the officers could have dealt with grows."""
    for zone, stricken in list(play.fight.ship.calamities.items()):
        calamity = play.content.calamity[stricken.calamity]
        if stricken.fresh:
            stricken.fresh = False
        elif stricken.severity < play.rules.fight.calamity_worst:
            _worsen(play, zone, stricken)
        elif calamity.worst:
            there = [officer.post for officer in officers_at(play, zone)]
            worst = calamity.worst if there else calamity.worst.model_copy(update={"wound": 0})
            befall(play, worst, there[0] if there else play.content.station[zone].post)
            if calamity.spreads:
                _spread(play, zone, stricken.calamity)


def _worsen(play: Play, zone: str, stricken: Stricken) -> None:
    if stricken.severity < play.rules.fight.calamity_worst:
        stricken.severity += 1
        play.emit(CalamityChanged(stricken.calamity, zone, "worsened"))


def _spread(play: Play, source: str, kind: str) -> None:
    aboard, deck = play.fight.ship.calamities, deck_of(play)
    free = [zone for zone in zones_open_to(play, [kind]) if zone not in aboard]
    if beside := [zone for zone in free if len(deck.way(source, zone)) == 1]:
        zone = play.dice.pick(beside)
        aboard[zone] = Stricken(kind, fresh=False)
        play.emit(CalamityChanged(kind, zone, "spread"))
