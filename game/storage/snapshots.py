"""A game as a document, and back."""

from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path

from game.chart.fog import Fog
from game.content.catalogue import Content
from game.content.references import references
from game.content.schema.fields import Table
from game.content.world import World
from game.engine.charted import Charted
from game.engine.ending import End
from game.engine.fight.spoils import Spoils, TakePrize
from game.engine.frames import FRAMES
from game.engine.game import Game
from game.engine.officers.making import Draft
from game.engine.outcomes import Sequel
from game.engine.play import Frame, Play
from game.engine.state import Officer, Secrets, State
from game.engine.stowage import Stow
from game.engine.yard.shipyard import Shipyard
from game.storage.documents import Document, SaveError, damaged
from game.storage.records import dump, load


def snapshot(game: Game, dump_part: Callable[[object], object] = dump) -> Document:
    play = game.play
    return {
        "state": dump_part(play.state),
        "secrets": dump_part(play.secrets),
        "fog": play.charted.fog.pack(),
        "stack": [[type(frame).__name__, dump(frame)] for frame in play.stack],
    }


def restore(content: Content, world: World, head: Document, file: Path) -> Game:
    state = load(State, head.get("state"), file, "state")
    secrets = load(Secrets, head.get("secrets"), file, "secrets")
    try:
        stack = [load(FRAMES[name], fields, file, name) for name, fields in head["stack"]]
        for kind, name in chain(_content_used(state, world), *map(_content_ahead, stack)):
            if name not in getattr(content, kind):
                raise _lacking(file, f'the {kind} "{name}"')
        if state.steps_done >= len(content.ambition[state.ambition].step):
            raise _lacking(file, f'step {state.steps_done + 1} of the ambition "{state.ambition}"')
        for foe in state.fight.combatants if state.fight else []:
            if foe.foe and foe.vessel:  # An edit may have given it a move with a new skill.
                foe.vessel.skills = content.foe[foe.foe].skills | foe.vessel.skills
        if secrets.roamer and secrets.roamer.name not in content.roamer:
            secrets.roamer = None
        for officer in state.officers:  # The first format did not say where they came from.
            officer.origin = officer.origin or _origin_of(content, officer)
        fog = Fog.unpack(head["fog"], world.tiles.shape)
        x, y = state.position
        if min(x, y) < 0 or not fog.known[y, x]:
            raise ValueError("the ship is off the chart")
        if not {*state.known_ports, *state.ledger, *state.visits} <= set(world.ports):
            raise ValueError("it names a port that is not on the chart")
        if world.home not in state.known_ports:
            raise ValueError("the home port is not known")
        return Game(
            Play(content, world, state, secrets, Charted(world, fog, state.known_ports), stack)
        )
    except (AssertionError, LookupError, TypeError, ValueError) as error:
        raise damaged(file, f"its parts do not fit together: {error!r}") from error


def _origin_of(content: Content, officer: Officer) -> str | None:
    sheet = officer.post, officer.concept.name, officer.skills
    specs = content.officer.items()
    return next((n for n, s in specs if (s.post, s.concept.name, s.skills) == sheet), None)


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
