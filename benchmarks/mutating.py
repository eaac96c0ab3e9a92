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
from game.content.folders import PACKAGE
from game.content.loading import load_content
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.storage.documents import DamageError, SaveError
from game.storage.records import Journal
from game.storage.snapshots import restore, snapshot
from game.table.campaigns import trial_table
from game.table.labels import first_label
from game.table.table import Table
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
    for _ in play_wildly(table, chance, decisions):
        put_off()
        describe(table)
        done["decisions"] += 1
        if table.trial_is_over:
            break


def table_of(game, setup):
    return Table(game, first_label("mutant", game, setup), Journal(), None)


def campaign(content, edited, setup, chance, decisions, inputs, done):
    """It is saved at a random moment, and goes on with the `edited` content."""
    with watchdog() as put_off:
        table = table_of(new_game(content, setup), setup)
        play(table, chance, chance.randint(1, decisions), put_off, done)
        try:
            game = restore(edited, table.game.play.world, snapshot(table.game), Path("save"))
        except SaveError as refusal:
            if isinstance(refusal, DamageError) or edited is content:
                raise
            done["saves that named what had gone"] += 1
            return
        play(table := table_of(game, setup), chance, decisions // 6, put_off, done)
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
    before, content = cached_content(mods[:-1]), load_content(mods)
    for first, chart, keys in ((content, "", inputs), (content, "random", 0), (before, "", 0)):
        difficulty = chance.choice([*content.difficulty])
        setup = Setup(seed, chart, seats=chance.choice([1, 3]), difficulty=difficulty)
        yield partial(campaign, first, content, setup, random.Random(seed), decisions, keys, done)
    for kind, name in changed:
        if kind in ("story", "foe") and name in getattr(content, kind):
            name = f"foe.{name}" if kind == "foe" else name
            yield partial(trial, content, name, chance, decisions // 6, done)


def trail_of(error):
    """The last few of the game's own lines on the way to it, and what went wrong."""
    while error.__cause__:
        error = error.__cause__
    frames = [f for f in traceback.extract_tb(error.__traceback__) if str(PACKAGE) in f.filename]
    return [f"{each.filename}:{each.lineno}: {each.line}" for each in frames[-9:]] + [repr(error)]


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
            for ordeal in ordeals((keep or Path(scratch)) / str(seed), seed, 200, inputs, done):
                try:
                    ordeal()
                except (Exception, HangError) as error:
                    done["faults"] += 1
                    trail = trail_of(error)
                    if (place := trail[-2:][0]) not in seen:
                        seen.add(place)
                        print(f"Mutant {seed}:", *trail, sep="\n  ", flush=True)
    print(f"{count} mutants: {dict(done)}")
    raise SystemExit(bool(seen))


if __name__ == "__main__":
    mutating()
