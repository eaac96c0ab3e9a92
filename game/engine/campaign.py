"""Starting a campaign."""

import numpy as np

from game.chart.fog import Fog
from game.content.catalogue import Content
from game.content.generation import RANDOM, generate
from game.content.text import did_you_mean
from game.content.world import shuffled_chart, with_islands
from game.engine.beginning import Setup, SetupError, first_state, take_up_ambition
from game.engine.charted import Charted
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.play import Play
from game.engine.port.market import open_market
from game.engine.seats.roster import deal_aims, open_table
from game.engine.seats.table import TableMenu
from game.engine.staging import Staging, stage
from game.engine.state import Secrets
from game.engine.voyage.movement import hear_of, look_around
from game.engine.voyage.voyage import Voyage
from game.fate.dice import Dice


def new_game(content: Content, setup: Setup) -> Game:
    play = new_play(content, setup)
    if setup.lobby:
        play.push(TableMenu(1, is_lobby=True))
    else:
        deal_aims(play)
    return Game(play)


def trial_game(content: Content, setup: Setup, name: str) -> Game:
    return Game(trial_play(content, setup, name, Staging()))


def trial_play(content: Content, setup: Setup, name: str, staging: Staging) -> Play:
    """A scratch campaign that opens in one story or fight, whatever it needs."""
    # A story comes first where both have the id, unless it is written as foe.ID.
    sequels = {foe: Sequel(foe, None) for foe in content.foe}
    sequels |= {story: Sequel(None, story) for story in content.story}
    sequels |= {f"foe.{foe}": Sequel(foe, None) for foe in content.foe}
    if (sequel := sequels.get(name.lower())) is None:
        raise SetupError(f'There is no story or foe "{name.lower()}"{_what_to_try(content, name)}')
    play = new_play(content, setup)
    stage(play, staging, content.story[sequel.goto].where if sequel.goto else None)
    play.push(sequel)
    return play


def _what_to_try(content: Content, name: str) -> str:
    titled = [each for each, story in content.story.items() if story.title.lower() == name.lower()]
    guess = did_you_mean(name, titled) or did_you_mean(name, [*content.story, *content.foe])
    if not content.mods:
        return f"{guess or '.'} If it is in a mod, name that with --mod."
    modded = [
        each
        for (kind, each), mod in content.origins.items()
        if kind in ("story", "foe") and mod in content.mods
    ]
    return guess or did_you_mean(name, modded)


def new_play(content: Content, setup: Setup) -> Play:
    chart = setup.chart.lower() or content.rules.start.chart
    dice = Dice(str(setup.seed))
    if chart in content.chart:
        world = shuffled_chart(content, chart, dice)
    elif chart == RANDOM:
        world, chart = generate(content, dice), content.rules.start.chart
    else:
        raise SetupError(
            f'There is no chart "{chart}"{did_you_mean(chart, [*content.chart, RANDOM])}'
        )
    world = with_islands(content, world, dice)
    if world.is_landlocked():
        raise SetupError(f'No water leads out of the home port of the chart "{chart}"')
    state = first_state(content, setup, world)
    charted = Charted(world, Fog(np.zeros(world.tiles.shape, bool)), state.known_ports)
    play = Play(content, world, state, Secrets(dice), charted, [Voyage()])
    _chart_home_waters(play, content.chart[chart].charted)
    open_market(play, world.home)
    play.events.clear()
    take_up_ambition(play)
    if setup.seats > 1 or setup.lobby:
        open_table(play, setup.seats)
    return play


def _chart_home_waters(play: Play, ports: list[str] | None) -> None:
    world, rules = play.world, play.rules.voyage
    if ports is None:
        near = rules.home_waters * world.league_length
        distances = {port: world.from_home.distance(at) for port, at in world.ports.items()}
        ports = [port for port, far in distances.items() if far is not None and far <= near]
    for port in ports:
        for point in world.from_home.path(world.ports[port]):
            play.charted.look(point, rules.lamp)
    look_around(play)
    for port, (x, y) in world.ports.items():
        if play.charted.fog.known[y, x]:
            hear_of(play, port)
