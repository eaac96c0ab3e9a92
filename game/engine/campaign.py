"""Starting a campaign."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import get_args

import numpy as np

from game.chart.fog import Fog
from game.chart.sight import lamp_light
from game.content.catalogue import Content
from game.content.schema.fields import ShipSkill
from game.content.text import did_you_mean, one_line
from game.content.world import World, build_world
from game.engine.charted import Charted
from game.engine.events import Begun
from game.engine.game import Game
from game.engine.officers.asking import LONGEST_NAME
from game.engine.officers.berths import officer_from
from game.engine.outcomes import Sequel
from game.engine.play import Play
from game.engine.port.market import open_market
from game.engine.state import Secrets, State
from game.engine.voyage.movement import hear_of, look_around
from game.engine.voyage.voyage import Voyage
from game.engine.yard.building import aspect_of, launch
from game.fate.dice import Dice

SHIP_SKILLS: tuple[str, ...] = get_args(ShipSkill)


class SetupError(Exception):
    """A campaign cannot be started as asked."""


@dataclass
class Setup:
    """What a player may choose. Anything left blank comes from the content."""

    seed: int
    chart: str = ""
    ambition: str = ""
    captain: str = ""
    ship: str = ""
    # The ship's skills, best first.
    skills: list[str] = field(default_factory=lambda: list(SHIP_SKILLS))
    seats: int = 1
    house_rules: list[str] = field(default_factory=list)


def new_game(content: Content, setup: Setup) -> Game:
    return Game(new_play(content, setup))


def trial_game(content: Content, setup: Setup, name: str) -> Game:
    """A scratch campaign that opens in one story or fight, whatever it needs."""
    # A story comes first where both have the id, unless it is written as foe.ID.
    sequels = {foe: Sequel(foe, None) for foe in content.foe}
    sequels |= {story: Sequel(None, story) for story in content.story}
    sequels |= {f"foe.{foe}": Sequel(foe, None) for foe in content.foe}
    if (sequel := sequels.get(name.lower())) is None:
        mend = did_you_mean(name.lower(), [*content.story, *content.foe])
        raise SetupError(f'There is no story or foe "{name.lower()}"{mend}')
    play = new_play(content, setup)
    play.events.clear()
    play.push(sequel)
    return Game(play)


def new_play(content: Content, setup: Setup) -> Play:
    chart = setup.chart.lower() or content.rules.start.chart
    if chart not in content.chart:
        raise SetupError(f'There is no chart "{chart}"{did_you_mean(chart, content.chart)}')
    dice = Dice(str(setup.seed))
    world = build_world(content, chart, dice)
    if world.is_landlocked():
        raise SetupError(f'No water leads out of the home port of the chart "{chart}"')
    state = _first_state(content, setup, world)
    charted = Charted(world, Fog(np.zeros(world.tiles.shape, bool)), state.known_ports)
    play = Play(content, world, state, Secrets(dice), charted, [Voyage()])
    _chart_home_waters(play, content.chart[chart].charted)
    open_market(play, world.home)
    hear_of(play, content.ambition[state.ambition].step[0].at or world.home)
    play.events = [Begun(state.ambition)]
    return play


def open_ambitions(content: Content, ports: Collection[str]) -> list[str]:
    """Those that need no port that the chart lacks."""
    return [
        name
        for name, ambition in content.ambition.items()
        if all(step.at is None or step.at in ports for step in ambition.step)
    ]


def _first_state(content: Content, setup: Setup, world: World) -> State:
    start, ambitions = content.rules.start, open_ambitions(content, world.ports)
    ambition = setup.ambition.lower() or next(iter(ambitions), "")
    if ambition not in ambitions:
        mend = did_you_mean(ambition, ambitions)
        raise SetupError(f'There is no ambition "{ambition}" on this chart{mend}')
    skills = {skill: start.skills[setup.skills.index(skill)] for skill in SHIP_SKILLS}
    concept, trouble = aspect_of(start.concept), aspect_of(start.trouble)
    ship = launch(content, start.hull, _name(setup.ship) or start.ship, skills, concept, trouble)
    officers = [
        officer_from(content.officer[officer], seat=number % setup.seats + 1)
        for number, officer in enumerate(start.officers)
    ]
    officers[0].name = _name(setup.captain) or officers[0].name
    return State(
        ship,
        officers,
        ambition,
        position=world.ports[world.home],
        port=world.home,
        echoes=start.echoes,
        crew=start.crew,
        cargo=dict(start.cargo),
        known_ports=[world.home],
        visits={world.home: 1},
        competence=start.competence,
        house_rules=list(setup.house_rules),
    )


def _name(typed: str) -> str:
    name = one_line(typed)
    if len(name) > LONGEST_NAME:
        raise SetupError(f"A name can have at most {LONGEST_NAME} characters")
    return name


def _chart_home_waters(play: Play, ports: list[str] | None) -> None:
    world, rules = play.world, play.rules.voyage
    if ports is None:
        near = rules.home_waters * world.league_length
        distances = {port: world.from_home.distance(at) for port, at in world.ports.items()}
        ports = [port for port, far in distances.items() if far is not None and far <= near]
    for port in ports:
        for point in world.from_home.path(world.ports[port]):
            play.charted.fog.lift(*lamp_light(world.clear, point, rules.lamp))
    look_around(play)
    for port, (x, y) in world.ports.items():
        if play.charted.fog.known[y, x]:
            hear_of(play, port)
