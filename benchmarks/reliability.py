"""The full runs behind docs/saves.md: python -m benchmarks.reliability --help"""

import os
import tempfile
from pathlib import Path

import click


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
    from benchmarks.kills import kill_often

    for number, (full_screen, sync) in enumerate(
        [(False, 0), (False, 0.5), (True, 0), (True, 0.5)]
    ):
        lost = kill_often(count // 4, seed + 100 * number, full_screen, sync)
        way = f"{'full screen' if full_screen else '--json, --plain'}, syncs {sync} s slower"
        print(f"{way:<38} kills by decisions lost: {dict(sorted(lost.items()))}", flush=True)


@reliability.command()
@click.pass_obj
def saves(scratch):
    """The CPU time of an autosave, and the time of a key on a slow disk."""
    from benchmarks.saving import time_saves, time_slow_disks

    time_saves(scratch)
    time_slow_disks()


@reliability.command()
@click.option("--count", default=10_000, show_default=True)
def memory(count):
    """The memory of the full screen, over so many decisions."""
    from benchmarks.memory import watch_memory

    watch_memory(count)


@reliability.command()
@click.option("--count", default=400, show_default=True, help="Prompts in each campaign.")
def resumes(count):
    """Reopens at every prompt, under another PYTHONHASHSEED than at the one before."""
    from benchmarks.resuming import resume_often

    seeds = (0, -1, 2**64, 10**4000)
    kinds = ({}, {"seats": 3, "lobby": True}, {"chart": "random", "length": "short"})
    asked = resume_often([{"seed": seed} | kind for seed in seeds for kind in kinds], count)
    print(f"{asked.total()} prompts, of {len(asked)} kinds, and none differed: {dict(asked)}")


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
