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
    os.environ["ZEEFARER_HOME"] = context.with_resource(tempfile.TemporaryDirectory())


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
def saves():
    """The CPU time of an autosave, as a median of 100."""
    time_saves(Path(os.environ["ZEEFARER_HOME"]))


if __name__ == "__main__":
    reliability()
