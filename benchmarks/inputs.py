"""Mods and campaigns of every size, for the speed benchmarks."""

import random
import shutil
from itertools import pairwise
from pathlib import Path

import tomlkit

from game.content.cache import cached_content
from game.engine.beginning import Setup
from game.engine.prompts import AtZee, InPort, Over
from game.storage import shelf
from game.table.campaigns import open_campaign, start_campaign

SEED = 100_003
STEERING = dict(zip([(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1)], "ykuh.lbjn", strict=True))


def write_mod(folder: Path, entries: str) -> Path:
    folder.mkdir(parents=True)
    (folder / "mod.toml").write_text(f'[mod]\nid = "{folder.name}"\nname = "Bench"\n')
    (folder / "entries.toml").write_text(entries)
    return folder


def stories_mod(folder: Path, count: int) -> Path:
    """The base game's own stories over again, under other ids."""
    stories = [
        tomlkit.dumps({"story": {"ID": story.model_dump(exclude_unset=True)}})
        for story in cached_content().story.values()
    ]
    copies = (stories[n % len(stories)].replace("story.ID", f"story.s{n}") for n in range(count))
    return write_mod(folder, "\n".join(copies))


def huge_chart_mod(folder: Path) -> Path:
    chance = random.Random(SEED)
    rows = ["".join(chance.choices(".#", (60, 1), k=1000)) for _ in range(1000)]
    rows[500] = "." * 100 + "N" + "." * 399 + "L" + "." * 499
    rules = cached_content().rules
    chart = cached_content().chart[rules.start.chart]
    far = next(port for port in chart.ports.values() if port != chart.home)
    mod = write_mod(
        folder,
        f'[chart.huge]\nname = "Huge"\ngrid = "huge.txt"\nleague = {chart.league}\n'
        f'home = "{chart.home}"\nports = {{ L = "{chart.home}", N = "{far}" }}\n'
        'terrain = { "." = "zee", "#" = "land" }\n',
    )
    (mod / "huge.txt").write_text("\n".join(rows))
    return mod


def play_on(table, decisions: int) -> None:
    """As the careful captain would, and as each heir after."""
    for _ in range(decisions):
        if isinstance(table.situation.prompt.question, Over):
            table.pass_on()
        else:
            table.apply(table.suggestion.option)


def begin(name: str, mods=(), chart: str = "") -> str:
    start_campaign(name, Setup(SEED, chart=chart), mods).close()
    return name


def copy_of(name: str, new_name: str) -> str:
    shutil.rmtree(shelf.folder_of(new_name), ignore_errors=True)
    shutil.copytree(shelf.folder_of(name), shelf.folder_of(new_name))
    return new_name


def put_to_zee(name: str, steps: int) -> str:
    """Leaves the helm free just off home. Returns the keys for a long run out and back.

    The leagues are paid for in advance, so that no story interrupts the steering.
    """
    with open_campaign(name) as table:
        while not isinstance(table.situation.prompt.question, InPort):
            play_on(table, 1)
        steer = next(o for o in table.situation.prompt.with_verb("steer") if o.enabled)
        table.apply(steer.id)
        while not isinstance(table.situation.prompt.question, AtZee):
            play_on(table, 1)
        play = table.game.play
        world, state = play.world, play.state
        routes = (world.from_home.path(at) for at in world.ports.values())
        route = max((_uneventful(world, route) for route in routes), key=len)[: steps // 2 + 1]
        state.position, state.paid, state.heading = route[0], 10**6, None
        play.secrets.roamer = None
        play.charted.fog.known[route[0][::-1]] = True
        table.save()
    there_and_back = [*route, *route[-2::-1]]
    return "".join(STEERING[bx - ax, by - ay] for (ax, ay), (bx, by) in pairwise(there_and_back))


def _uneventful(world, route):
    stops = (n for n, at in enumerate(route) if at in world.port_at or world.terrain_at(at).story)
    return route[: next(stops, len(route))]
