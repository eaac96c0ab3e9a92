"""Which stunts and fittings are in force."""

from collections.abc import Collection, Iterable

from game.content.schema.fields import Trait
from game.content.schema.perks import Knack, Perk, Stunt
from game.engine import numbers
from game.engine.fight.state import Combatant
from game.engine.play import Play
from game.engine.state import Officer


def _of_the_ship(play: Play) -> list[Perk]:
    content, ship = play.content, play.state.ship
    perks: list[Perk] = [content.fitting[name] for name in ship.fittings]
    return perks + [content.ship_stunt[name] for name in ship.stunts]


def _aboard(play: Play) -> dict[object, list[Perk]]:
    """A place to keep lists of perks, which is emptied when those in force change."""
    state = play.state
    key = [*state.ship.fittings, None, *state.ship.stunts, None]
    for officer in state.officers:
        key += () if officer.laid_up else officer.stunts
    return play.recall("perks", key, dict)


def stunts_of(play: Play, officer: Officer) -> list[Stunt]:
    return [play.content.stunt[name] for name in officer.stunts]


def applies(play: Play, perk: Perk, tags: Collection[str]) -> bool:
    return _fits(perk, tags) and numbers.hold(play, perk.needs)


def _fits(perk: Perk, tags: Collection[str]) -> bool:
    return any(tag in tags for tag in perk.when) and all(tag in tags for tag in perk.also)


def perks_on(play: Play, roller: Officer | None, tags: Collection[str]) -> list[Perk]:
    """`roller` is None for the ship."""
    known, key = _aboard(play), (roller and tuple(roller.stunts), *tags)
    if key not in known:
        officers = [roller] if roller else play.state.fit_officers
        stunts = [s for o in officers for s in stunts_of(play, o) if s.for_ship != bool(roller)]
        known[key] = [perk for perk in (*_of_the_ship(play), *stunts) if _fits(perk, tags)]
    return [perk for perk in known[key] if numbers.hold(play, perk.needs)]


def bonus_of(play: Play, perk: Perk | Trait, foe: Combatant | None = None) -> int:
    return perk.bonus * (numbers.read(play, perk.per, foe) if perk.per else 1)


def knack(play: Play, name: Knack) -> int:
    known = _aboard(play)
    if name not in known:
        stunts = (
            stunt for officer in play.state.fit_officers for stunt in stunts_of(play, officer)
        )
        known[name] = [perk for perk in (*_of_the_ship(play), *stunts) if name in perk.knacks]
    return _points(play, known[name], name) if known[name] else 0


def own_knack(play: Play, officer: Officer, name: Knack) -> int:
    """Another officer's stunt is no help, but the ship's is."""
    return _points(play, (*_of_the_ship(play), *stunts_of(play, officer)), name)


def uses_left(play: Play, name: Knack, without_it: int = 0) -> int:
    """In this fight."""
    return without_it + knack(play, name) - play.fight.spent.count(name)


def _points(play: Play, perks: Iterable[Perk], name: Knack) -> int:
    return sum(p.knacks[name] for p in perks if name in p.knacks and numbers.hold(play, p.needs))
