"""Whole campaigns played by a bot, with no narration and no saves."""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path
from typing import TypeVar

from game.bots.advice import Bot
from game.bots.captains import BOTS
from game.bots.reach import Reach
from game.content.cache import cached_content
from game.content.catalogue import Content
from game.engine.beginning import Setup, SetupError
from game.engine.campaign import new_game
from game.engine.events import Compelled, Departed, Event, League, Refitted, StoryBegan
from game.engine.fight.events import FightEnded
from game.engine.game import Game
from game.engine.prompts import Over
from game.engine.view import View

T = TypeVar("T")
R = TypeVar("R")

# Far beyond any real campaign. It stops a mod's endless loop from hanging the run.
MOST_DECISIONS = 20_000
# In place of an ending: it would not end, nothing could be chosen, or the game itself failed.
UNFINISHED, STUCK, CRASHED = FAULTS = "unfinished", "stuck", "crashed"
# In place of an ambition: each of those of the length asked for, by turns.
EVERY = "all"


@dataclass
class Record:
    seed: int
    ambition: str = ""
    ending: str = UNFINISHED
    won: bool = False
    crash: str = ""
    decisions: int = 0
    # Those with two or more options open, by seat.
    real_decisions: Counter[int] = field(default_factory=Counter)
    leagues: int = 0
    days: int = 0
    # `fortune_of`, as each league is paid for.
    fortunes: list[int] = field(default_factory=list)
    # Each foe, and how the fight ended.
    fights: list[tuple[str, str]] = field(default_factory=list)
    stories: list[str] = field(default_factory=list)
    ports: list[str] = field(default_factory=list)
    journeys: int = 0
    compels: int = 0
    # The leagues at which she first had a fitting, and a hull of a larger scale.
    fitted_at: int | None = None
    enlarged_at: int | None = None
    reach: Reach | None = None
    seconds: float = field(default=0, compare=False)

    def note(self, view: View, event: Event) -> None:
        state = view.state
        match event:
            case League():
                self.fortunes.append(fortune_of(view))
            case StoryBegan():
                self.stories.append(event.id)
            case Departed():
                self.journeys += 1
            case Compelled():
                self.compels += 1
            case FightEnded():
                self.fights.append((event.foe, event.result))
            case Refitted():
                if self.fitted_at is None and state.ship.fittings:
                    self.fitted_at = state.leagues
                is_larger = state.ship.scale > view.content.hull[view.rules.start.hull].scale
                if self.enlarged_at is None and is_larger:
                    self.enlarged_at = state.leagues


def fortune_of(view: View) -> int:
    """The purse, less debts, with the cargo at its usual price and the reports still to be paid."""
    state, goods = view.state, view.content.good
    cargo = sum(goods[good].baseline * units for good, units in state.cargo.items())
    return state.echoes - state.debt + cargo + sum(state.reports.values())


def turns(game: Game, bot: Bot, record: Record) -> Iterator[list[Event]]:
    """Plays to the end, and yields what each decision caused."""
    view, record.ambition = game.view, game.view.state.ambition
    while not isinstance(game.prompt.question, Over) and record.decisions < MOST_DECISIONS:
        open_ones = (option for option in game.prompt.options if option.locked is None)
        if next(open_ones, None) is None:
            record.ending = STUCK
            break
        record.real_decisions[game.prompt.seat] += next(open_ones, None) is not None
        choice = bot(game.situation).option
        if record.reach:
            record.reach.note(game, choice)
        events = game.apply(choice)
        record.decisions += 1
        for event in events:
            record.note(view, event)
        yield events
    if isinstance(over := game.prompt.question, Over):
        record.ending, record.won = over.ending, over.won
    state = view.state
    record.leagues, record.days = state.leagues, state.day - state.began_on
    record.ports = list(state.visits)


def play_out(content: Content, bot_name: str, setup: Setup) -> Record:
    started, record = time.process_time(), Record(setup.seed, reach=Reach.for_mods(content))
    try:
        for _ in turns(new_game(content, setup), BOTS[bot_name](setup.seed), record):
            pass
    except SetupError:
        raise
    except Exception as error:
        # The other campaigns go on, and the report gives the seed by which to replay this one.
        record.ending, record.crash = CRASHED, f"{type(error).__name__}: {error}"
    record.seconds = time.process_time() - started
    return record


def setups_from(content: Content, first: Setup, campaigns: int) -> list[Setup]:
    """Seeds from `first.seed` upward. A seed settles its campaign, however many are played."""
    seeds, ambitions = range(first.seed, first.seed + campaigns), [first.ambition]
    is_every = first.ambition.lower() == EVERY and EVERY not in content.ambition
    # A bad setup is reported here, and not from inside a worker.
    game = new_game(content, replace(first, ambition="") if is_every else first)
    if is_every:
        possible = content.ambitions_among(game.play.world.ports)
        ambitions = [each for each in possible if content.ambition[each].length == first.length]
    return [replace(first, seed=seed, ambition=ambitions[seed % len(ambitions)]) for seed in seeds]


def simulate(
    mods: Sequence[Path], bot: str, first: Setup, campaigns: int, jobs: int
) -> Iterator[Record]:
    """In order of seed. The records do not depend on `jobs`."""
    setups = setups_from(content_with(tuple(mods)), first, campaigns)
    return in_parallel(partial(_play_with, tuple(mods), bot), setups, jobs)


def in_parallel(work: Callable[[T], R], inputs: Sequence[T], jobs: int) -> Iterator[R]:
    if min(jobs, len(inputs)) <= 1:
        yield from map(work, inputs)
        return
    pool = ProcessPoolExecutor(min(jobs, len(inputs)))
    try:
        yield from pool.map(work, inputs)
    finally:
        # After Ctrl+C, the work that has not begun is not waited for.
        pool.shutdown(cancel_futures=True)


@cache
def content_with(mods: tuple[Path, ...]) -> Content:
    return cached_content(mods)


def _play_with(mods: tuple[Path, ...], bot: str, setup: Setup) -> Record:
    return play_out(content_with(mods), bot, setup)
