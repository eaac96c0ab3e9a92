"""The `simulate` command."""

import os
import sys
from pathlib import Path
from typing import Any

import click

from game.cli.options import json_flag, new_campaign

_BOTS = (
    "careful",
    "curious",
    "random",
    "gunner",
    "rammer",
    "boarder",
    "sniper",
    "hunter",
    "turtle",
    "runner",
)


@click.command()
@click.option("--campaigns", type=click.IntRange(1, 1_000_000), default=20, show_default=True)
@click.option(
    "--foe", "foes", multiple=True, metavar="ID", help='Fight this foe, or "all", instead.'
)
@click.option("--fights", type=click.IntRange(1, 1_000_000), default=100, help="For each --foe.")
@click.option("--bot", type=click.Choice(_BOTS), default="careful")
@click.option(
    "--jobs",
    type=click.IntRange(0, 256),
    default=0,
    help="Processes to use; by default, one a core.",
)
@click.option("--replay", type=int, metavar="SEED", help="Tell that one campaign in full instead.")
@new_campaign
@json_flag
def simulate(
    campaigns: int,
    foes: tuple[str, ...],
    fights: int,
    bot: str,
    jobs: int,
    replay: int | None,
    mods: list[Path],
    as_json: bool,
    **wishes: Any,
) -> None:
    """Let a bot play campaigns, on seeds from --seed (or 1) upward.

    With --ambition all, it takes each ambition by turns.
    """
    if foes and replay is not None:
        raise click.UsageError("Choose one of --foe and --replay.")
    from game.cli import simulating
    from game.cli.opening import setup_of

    first, jobs = setup_of(wishes, usual_seed=1), jobs or os.cpu_count() or 1
    if foes:
        simulating.run_fights(mods, bot, first, foes, fights, jobs, as_json)
    elif replay is not None:
        simulating.replay(mods, bot, first, replay, as_json)
    elif not simulating.run_campaigns(mods, bot, first, campaigns, jobs, as_json):
        sys.exit(1)
