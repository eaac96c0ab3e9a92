"""A game as a document, and back."""

from collections.abc import Callable
from pathlib import Path

from game.chart.fog import Fog
from game.content.catalogue import Content
from game.content.text import POSTS
from game.content.world import World
from game.engine.charted import Charted
from game.engine.frames import FRAMES
from game.engine.game import Game
from game.engine.play import Play
from game.engine.state import Officer, Secrets, State
from game.storage.documents import Document
from game.storage.formats import dump, fitting_together, load, load_part
from game.storage.needs import check_needs


def snapshot(game: Game, dump_part: Callable[[object], object] = dump) -> Document:
    play = game.play
    return {
        "state": dump_part(play.state),
        "secrets": dump_part(play.secrets),
        "fog": play.charted.fog.pack(),
        "stack": [[type(frame).__name__, dump(frame)] for frame in play.stack],
    }


def restore(content: Content, world: World, head: Document, file: Path) -> Game:
    state = load_part(State, head, file, "state")
    secrets = load_part(Secrets, head, file, "secrets")
    with fitting_together(file):
        stack = [load(FRAMES[name], fields, file, name) for name, fields in head["stack"]]
        check_needs(content, world, state, stack, file)
        _bring_up_to_date(content, state, secrets)
        fog = Fog.unpack(head["fog"], world.tiles.shape)
        _check_names_and_places(world, state, fog)
        charted = Charted(world, fog, state.known_ports)
        return Game(Play(content, world, state, secrets, charted, stack))


def _check_names_and_places(world: World, state: State, fog: Fog) -> None:
    x, y = state.position
    if min(x, y) < 0 or not fog.known[y, x]:
        raise ValueError("the ship is off the chart")
    if not {*state.known_ports, *state.ledger, *state.visits} <= set(world.ports):
        raise ValueError("it names a port that is not on the chart")
    if world.home not in state.known_ports:
        raise ValueError("the home port is not known")
    if any(officer.post not in POSTS for officer in state.officers):
        raise ValueError("an officer's post is none of the ship's")


def _bring_up_to_date(content: Content, state: State, secrets: Secrets) -> None:
    for foe in state.fight.combatants if state.fight else []:
        if foe.foe and foe.vessel:  # An edit may have given it a move with a new skill.
            foe.vessel.skills = content.foe[foe.foe].skills | foe.vessel.skills
    if secrets.roamer and secrets.roamer.name not in content.roamer:
        secrets.roamer = None
    for officer in state.officers:  # The first format did not say where they came from.
        officer.origin = officer.origin or _origin_of(content, officer)


def _origin_of(content: Content, officer: Officer) -> str | None:
    sheet = officer.post, officer.concept.name, officer.skills
    specs = content.officer.items()
    return next((n for n, s in specs if (s.post, s.concept.name, s.skills) == sheet), None)
