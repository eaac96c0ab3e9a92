"""A mod that passes `check` must not crash or hang the game: python -m benchmarks.mutating"""

import asyncio
import os
import random
import signal
import tempfile
import traceback
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from benchmarks.fuzzing import visit
from benchmarks.hostile import play_wildly
from benchmarks.mutants import write_mutant
from game.cli.json_play import describe
from game.content.cache import cached_content
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.prompts import Over
from game.storage import shelf
from game.table.campaigns import start_campaign, trial_table
from game.ui.app import Zeefarer

HANG_SECONDS = 3


class HangError(BaseException):
    """Not an Exception, so that nothing in the game can catch it."""


@contextmanager
def watchdog():
    """Yields what puts it off. It counts CPU time, so a busy machine does not set it off."""

    def bark(*_):
        raise HangError

    before = signal.signal(signal.SIGVTALRM, bark)
    wind = partial(signal.setitimer, signal.ITIMER_VIRTUAL)
    wind(HANG_SECONDS)
    try:
        yield lambda times=1: wind(HANG_SECONDS * times)
    finally:
        wind(0)
        signal.signal(signal.SIGVTALRM, before)


def play(table, chance, decisions, put_off, done):
    for prompt in play_wildly(table, chance, decisions):
        put_off()
        describe(table)
        done["decisions"] += 1
        if table.trial_is_over or (isinstance(prompt.question, Over) and not table.can_pass_on):
            break


def campaign(mods, setup, chance, decisions, inputs, done):
    with watchdog() as put_off, start_campaign(shelf.free_name("mutant"), setup, mods) as table:
        play(table, chance, chance.randint(1, decisions), put_off, done)
        if inputs:
            put_off(5)
            sent = asyncio.run(visit(Zeefarer(table), chance, inputs, Counter()))
            done["inputs"] += sum(sent.values())


def trial(content, name, chance, decisions, done):
    with watchdog() as put_off:
        table = trial_table(content, name, Setup(chance.randrange(1000)))
        play(table, chance, decisions, put_off, done)


def ordeals(folder, seed, decisions, inputs, done):
    """Each way of playing one mutant, to be called."""
    chance = random.Random(seed)
    mods, changed = write_mutant(folder, chance)
    content = cached_content(mods)
    yield partial(new_game, content, Setup(seed))
    for chart, seats in (("", 1), (chance.choice(["", "random"]), 3)):
        setup = Setup(seed, chart, seats=seats, difficulty=chance.choice([*content.difficulty]))
        yield partial(
            campaign, mods, setup, chance, decisions, inputs * (seed % 2 == seats // 3), done
        )
    for kind, name in changed:
        if kind in ("story", "foe") and name in getattr(content, kind):
            name = f"foe.{name}" if kind == "foe" else name
            yield partial(trial, content, name, chance, decisions // 6, done)


@click.command()
@click.option("--count", default=100, show_default=True)
@click.option("--first", default=1, show_default=True, help="The first mutant's seed.")
@click.option("--inputs", default=25, show_default=True, help="Sent to each mutant's screen.")
@click.option("--keep", type=click.Path(path_type=Path), help="A new folder for the mutants.")
def mutating(count, first, inputs, keep):
    done, seen = Counter(), set()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ZEEFARER_HOME"] = os.environ["XDG_CACHE_HOME"] = scratch
        for seed in range(first, first + count):
            for ordeal in ordeals((keep or Path(scratch)) / str(seed), seed, 300, inputs, done):
                try:
                    ordeal()
                except (Exception, HangError) as error:
                    done["faults"] += 1
                    last = traceback.extract_tb(error.__traceback__)[-1]
                    if (place := (last.filename, last.lineno)) not in seen:
                        seen.add(place)
                        story = "".join(traceback.format_exception(error, limit=-5, chain=False))
                        print(f"Mutant {seed}, {ordeal.func.__name__}: {story}", flush=True)
    print(f"{count} mutants: {dict(done)}")
    raise SystemExit(bool(seen))


if __name__ == "__main__":
    mutating()
