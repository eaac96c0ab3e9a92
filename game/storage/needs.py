"""The content that a saved campaign cannot go on without."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from game.content.catalogue import Content
from game.content.references import references
from game.content.schema.fields import Table
from game.content.world import World
from game.engine.ending import End
from game.engine.fight.spoils import Spoils, TakePrize
from game.engine.officers.making import Draft
from game.engine.outcomes import Sequel
from game.engine.play import Frame
from game.engine.state import State
from game.engine.stowage import Stow
from game.engine.yard.shipyard import Shipyard
from game.storage.documents import SaveError


def check_needs(
    content: Content, world: World, state: State, stack: list[Frame], file: Path
) -> None:
    for kind, name in chain(_content_used(state, world), *map(_content_ahead, stack)):
        if name not in getattr(content, kind):
            raise _lacking(file, f'the {kind} "{name}"')
    if state.steps_done >= len(content.ambition[state.ambition].step):
        raise _lacking(file, f'step {state.steps_done + 1} of the ambition "{state.ambition}"')


def _lacking(file: Path, what: str) -> SaveError:
    return SaveError(
        f"{file}: this campaign needs {what}, which the game and its mods "
        "no longer have. Put it back, and the campaign will open."
    )


def _content_ahead(frame: Frame) -> Iterator[tuple[str, str]]:
    """What the frame will look up as it goes on. A story may be missing, and is then skipped."""
    for copied in vars(frame).values():
        if isinstance(copied, Table):
            found = (each for each in references(copied) if each.path != ("where",))
            yield from ((r.kind, r.target) for r in found if r.kind not in ("flag", "story"))
    match frame:
        case Shipyard(yard=yard):
            yield "yard", yard
        case Draft(officer=officer):
            yield from (("stunt", stunt) for stunt in officer.stunts)
        case Sequel(fight=str(foe)) | Spoils(foe=foe) | TakePrize(foe=foe):
            yield "foe", foe
        case End(ending=ending):
            yield "ending", ending
        case Stow(good=good):
            yield "good", good


def _content_used(state: State, world: World) -> Iterator[tuple[str, str]]:
    yield from (("ambition", state.ambition), ("hull", state.ship.design))
    yield "difficulty", state.difficulty
    yield from (("port", port) for port in world.ports)
    yield from (("region", region) for row in world.regions for region in row)
    yield from (("faction", faction) for faction in state.favour)
    yield from (("commission", m.commission) for m in state.matters.values() if m.commission)
    yield from (("terrain", terrain) for terrain in world.terrain_in_use())
    yield from (("good", good) for good in state.cargo)
    yield from (("good", good) for prices in state.ledger.values() for good in prices)
    yield from (("stunt", stunt) for officer in state.officers for stunt in officer.stunts)
    yield from (("station", damage.zone) for damage in state.ship.damage)
    yield from (("fitting", name) for name in state.ship.fittings)
    yield from (("ship_stunt", name) for name in state.ship.stunts)
    yield from (("upgrade", name) for name in state.ship.upgrades)
    yield from [("yard", state.ship.yard)] if state.ship.yard else []
    if state.fight:
        yield from (("foe", each.foe) for each in state.fight.combatants if each.foe)
        yield from [("deck", state.fight.melee.deck)] if state.fight.melee else []
        yield from (("station", zone) for zone in state.fight.ship.calamities)
        yield from (("calamity", each.calamity) for each in state.fight.ship.calamities.values())
