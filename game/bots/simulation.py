"""Whole campaigns played by a bot, with no narration and no saves."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

from game.bots.advice import Bot
from game.bots.captains import BOTS
from game.content.cache import cached_content
from game.content.catalogue import Content
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.events import Departed, Event, StoryBegan
from game.engine.fight.events import FightEnded
from game.engine.game import Game
from game.engine.prompts import Compelling, Over

T = TypeVar("T")
R = TypeVar("R")

# Far beyond any real campaign. It stops a mod's endless loop from hanging the run.
MOST_DECISIONS = 10_000


@dataclass
class Record:
    seed: int
    ending: str = "unfinished"
    won: bool = False
    decisions: int = 0
    leagues: int = 0
    fights: list[FightEnded] = field(default_factory=list)
    stories: list[str] = field(default_factory=list)
    ports: list[str] = field(default_factory=list)
    journeys: int = 0
    compels: int = 0


def play_out(content: Content, bot_name: str, setup: Setup) -> Record:
    return play_on(new_game(content, setup), BOTS[bot_name](setup.seed), Record(setup.seed))


def play_on(
    game: Game, bot: Bot, record: Record, watch: Callable[[Event], object] = lambda event: None
) -> Record:
    while not isinstance(game.prompt.question, Over) and record.decisions < MOST_DECISIONS:
        events = game.apply(bot(game.situation).option)
        record.decisions += 1
        for event in events:
            watch(event)
        record.stories += [event.id for event in events if isinstance(event, StoryBegan)]
        record.journeys += sum(isinstance(event, Departed) for event in events)
        record.compels += isinstance(game.prompt.question, Compelling)
        record.fights += [event for event in events if isinstance(event, FightEnded)]
    if isinstance(over := game.prompt.question, Over):
        record.ending, record.won = over.ending, over.won
    record.leagues, record.ports = game.view.state.leagues, list(game.view.state.visits)
    return record


def simulate(
    mods: Sequence[Path], bot: str, first: Setup, campaigns: int, jobs: int
) -> dict[str, Any]:
    """Plays seeds from `first.seed` upward. The result does not depend on `jobs`."""
    # Bad content or a bad setup is reported here, and not from inside a worker.
    new_game(content_with(tuple(mods)), first)
    setups = [replace(first, seed=first.seed + number) for number in range(campaigns)]
    play, started = partial(_play_with, tuple(mods), bot), time.perf_counter()
    records = in_parallel(play, setups, jobs)
    return {"bot": bot, **_summary(records), "seconds": round(time.perf_counter() - started, 3)}


def in_parallel(work: Callable[[T], R], inputs: Sequence[T], jobs: int) -> list[R]:
    if jobs == 1:
        return list(map(work, inputs))
    with ProcessPoolExecutor(min(jobs, len(inputs))) as pool:
        return list(pool.map(work, inputs))


@cache
def content_with(mods: tuple[Path, ...]) -> Content:
    return cached_content(mods)


def _play_with(mods: tuple[Path, ...], bot: str, setup: Setup) -> Record:
    return play_out(content_with(mods), bot, setup)


def _summary(records: list[Record]) -> dict[str, Any]:
    fights = [fight for record in records for fight in record.fights]
    won = [record for record in records if record.won]
    return {
        "campaigns": len(records),
        "won": len(won),
        "decisions": sum(record.decisions for record in records),
        "median_leagues_won": median(record.leagues for record in won) if won else None,
        "endings": tally(record.ending for record in records),
        "fights": {
            foe: tally(fight.result for fight in fights if fight.foe == foe)
            for foe in sorted({fight.foe for fight in fights})
        },
        "ports_reached": len({port for record in records for port in record.ports}),
        "stories_reached": len({story for record in records for story in record.stories}),
        "lost_seeds": [record.seed for record in records if not record.won],
    }


def tally(things: Iterable[str]) -> dict[str, int]:
    return dict(Counter(things).most_common())
