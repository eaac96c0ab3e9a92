"""The `simulate` command."""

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
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Processes to use.")
@new_campaign
@json_flag
def simulate(
    campaigns: int,
    foes: tuple[str, ...],
    fights: int,
    bot: str,
    jobs: int,
    mods: list[Path],
    as_json: bool,
    **wishes: Any,
) -> None:
    """Let a bot play campaigns, on seeds from --seed (or 1) upward."""
    from game.bots import simulation, sparring
    from game.cli.balance import print_simulation, print_sparring
    from game.cli.opening import setup_of

    first = setup_of(wishes, usual_seed=1)
    if foes:
        print_sparring(sparring.spar(mods, bot, first, foes, fights, jobs), as_json)
    else:
        print_simulation(simulation.simulate(mods, bot, first, campaigns, jobs), as_json)
