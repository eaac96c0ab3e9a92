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
    return [
        *map(content.fitting.__getitem__, ship.fittings),
        *map(content.ship_stunt.__getitem__, ship.stunts),
    ]


def stunts_of(play: Play, officer: Officer) -> list[Stunt]:
    return [play.content.stunt[name] for name in officer.stunts]


def applies(play: Play, perk: Perk, tags: Collection[str]) -> bool:
    return (
        not set(perk.when).isdisjoint(tags)
        and all(tag in tags for tag in perk.also)
        and numbers.hold(play, perk.needs)
    )


def perks_on(play: Play, roller: Officer | None, tags: Collection[str]) -> list[Perk]:
    """`roller` is None for the ship."""
    officers = [roller] if roller else play.state.fit_officers
    stunts = [s for each in officers for s in stunts_of(play, each) if s.for_ship != bool(roller)]
    return [perk for perk in (*_of_the_ship(play), *stunts) if applies(play, perk, tags)]


def bonus_of(play: Play, perk: Perk | Trait, foe: Combatant | None = None) -> int:
    return perk.bonus * (numbers.read(play, perk.per, foe) if perk.per else 1)


def knack(play: Play, name: Knack) -> int:
    fit = [
        each for officer in play.state.officers if not officer.laid_up for each in officer.stunts
    ]
    perks = [*_of_the_ship(play), *map(play.content.stunt.__getitem__, fit)]
    return _points(play, perks, name)


def own_knack(play: Play, officer: Officer, name: Knack) -> int:
    """Another officer's stunt is no help, but the ship's is."""
    return _points(play, (*_of_the_ship(play), *stunts_of(play, officer)), name)


def uses_left(play: Play, name: Knack, without_it: int = 0) -> int:
    """In this fight."""
    return without_it + knack(play, name) - play.fight.spent.count(name)


def _points(play: Play, perks: Iterable[Perk], name: Knack) -> int:
    return sum(p.knacks[name] for p in perks if name in p.knacks and numbers.hold(play, p.needs))
