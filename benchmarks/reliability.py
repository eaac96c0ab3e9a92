"""The full runs behind docs/saves.md: python -m benchmarks.reliability --help"""

import os
import tempfile
from pathlib import Path

import click

from benchmarks.kills import kill_often
from benchmarks.saving import time_saves


@click.group()
@click.pass_context
def reliability(context):
    """Each run has a scratch home, and exits 1 at the first thing that goes wrong."""
    context.obj = scratch = Path(context.with_resource(tempfile.TemporaryDirectory()))
    os.environ.update(ZEEFARER_HOME=str(scratch / "home"))


@reliability.command()
@click.option("--count", default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def kills(count, seed):
    """SIGKILL at random moments, shared among four ways of saving."""
    for number, (full_screen, sync) in enumerate(
        [(False, 0), (False, 0.5), (True, 0), (True, 0.5)]
    ):
        lost = kill_often(count // 4, seed + 100 * number, full_screen, sync)
        way = f"{'full screen' if full_screen else '--json, --plain'}, syncs {sync} s slower"
        print(f"{way:<38} kills by decisions lost: {dict(sorted(lost.items()))}", flush=True)


@reliability.command()
@click.pass_obj
def saves(scratch):
    """The CPU time of an autosave, as a median of 100."""
    time_saves(scratch)


@reliability.command()
@click.option("--count", default=20_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--first", default=0, help="The visit to begin with.")
@click.pass_obj
def inputs(scratch, count, seed, first):
    """Random keys, clicks, pastes and resizes, on screens full of hostile names."""
    from benchmarks.fuzzing import fuzz

    sent, seen = fuzz(scratch, count, seed, first=first)
    print(f"{sent.total()} inputs and no fault: {dict(sent)}")
    for screen, times in sorted(seen.items()):
        print(f"{times:>6}  {screen}")


if __name__ == "__main__":
    reliability()
