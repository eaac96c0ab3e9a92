"""A game as a document, and back."""

from collections.abc import Iterator
from pathlib import Path

from game.chart.fog import Fog
from game.content.catalogue import Content
from game.content.world import World
from game.engine.charted import Charted
from game.engine.frames import FRAMES
from game.engine.game import Game
from game.engine.play import Play
from game.engine.state import Secrets, State
from game.storage.documents import Document, SaveError, damaged
from game.storage.records import dump, load


def snapshot(game: Game) -> Document:
    play = game.play
    return {
        "state": dump(play.state),
        "secrets": dump(play.secrets),
        "fog": play.charted.fog.pack(),
        "stack": [[type(frame).__name__, dump(frame)] for frame in play.stack],
    }


def restore(content: Content, world: World, head: Document, file: Path) -> Game:
    state = load(State, head.get("state"), file, "state")
    secrets = load(Secrets, head.get("secrets"), file, "secrets")
    for kind, name in _content_used(state, world):
        if name not in getattr(content, kind):
            raise SaveError(
                f'{file}: this campaign needs the {kind} "{name}", which the game and its mods '
                "no longer have. Put it back, and the campaign will open."
            )
    try:
        stack = [load(FRAMES[name], fields, file, name) for name, fields in head["stack"]]
        fog = Fog.unpack(head["fog"], world.tiles.shape)
        x, y = state.position
        if min(x, y) < 0 or not fog.known[y, x]:
            raise ValueError("the ship is off the chart")
        return Game(
            Play(content, world, state, secrets, Charted(world, fog, state.known_ports), stack)
        )
    except (AssertionError, LookupError, TypeError, ValueError) as error:
        raise damaged(file, f"its parts do not fit together: {error!r}") from error


def _content_used(state: State, world: World) -> Iterator[tuple[str, str]]:
    yield from (("ambition", state.ambition), ("hull", state.ship.design))
    yield from (("port", port) for port in world.ports)
    yield from (("terrain", terrain) for terrain in world.terrain_in_use())
    yield from (("good", good) for good in state.cargo)
    yield from (("good", good) for prices in state.ledger.values() for good in prices)
    yield from (("stunt", stunt) for officer in state.officers for stunt in officer.stunts)
    yield from (("station", damage.zone) for damage in state.ship.damage)
    if state.fight:
        yield "foe", str(state.fight.foe.foe)
        yield from (("calamity", each.calamity) for each in state.fight.ship.calamities.values())
