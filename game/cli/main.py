"""The `zeefarer` command. Each command imports what it needs, so that none starts slowly."""

import gc
import io
import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from game.cli.endings import report_crash, stopping_quietly
from game.cli.log import log
from game.cli.mod import mod
from game.cli.options import (
    front_ends,
    json_flag,
    mod_folders,
    mod_option,
    new_campaign,
    seed_option,
    staging_options,
)
from game.cli.restore import offering_checkpoint, restore
from game.cli.simulate import simulate

if TYPE_CHECKING:
    from game.content.expressions import Effect
    from game.fate.actions import Result
    from game.table.table import Table


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="zeefarer", prog_name="zeefarer")
@click.pass_context
def zeefarer(context: click.Context) -> None:
    """A roguelike zee-faring campaign on Fate rules. With no command, opens the title screen."""
    if context.invoked_subcommand is None:
        _check_front_end(plain=False, as_json=False)
        from game.ui.app import run_app

        run_app(None)


@zeefarer.command()
@click.argument("name", required=False)
@click.option("--lobby", is_flag=True, help="Name the players and pick their posts first.")
@click.option("--heir", is_flag=True, help="Carry on a campaign that has ended, as the heir.")
@new_campaign
@front_ends
def play(
    name: str | None,
    heir: bool,
    mods: list[Path],
    plain: bool,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Open the campaign NAME, or start it.

    With no NAME and no options for a new campaign, goes on with the latest unfinished one.
    """
    _check_front_end(plain, as_json)
    if not (plain or as_json):
        gc.disable()  # Until the screen is up, when all that has been loaded is frozen.
    from game.cli.opening import given_of, open_as_heir, open_or_start

    if heir and given_of(wishes):
        raise click.UsageError(
            "An heir carries on in the same world: --heir takes no options for a new one."
        )
    open_it = (
        partial(open_as_heir, name, mods) if heir else partial(open_or_start, name, wishes, mods)
    )
    _play(open_it() if as_json else offering_checkpoint(open_it, mods), plain, as_json)


@zeefarer.command("try")
@click.argument("story_or_foe")
@staging_options
@new_campaign
@front_ends
def try_(
    story_or_foe: str,
    at: str,
    settings: list["Effect"],
    forced: "Result | None",
    mods: list[Path],
    plain: bool,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Play one story or fight in a scratch campaign. It reloads when a file is saved."""
    _check_front_end(plain, as_json)
    from game.cli.opening import setup_of
    from game.engine.staging import Staging
    from game.table.campaigns import start_trial

    table = start_trial(story_or_foe, setup_of(wishes), mods, Staging(at, settings, forced))
    _play(table, plain, as_json)


@zeefarer.command()
@seed_option
@mod_option
@front_ends
def tutorial(seed: int | None, mods: list[Path], plain: bool, as_json: bool) -> None:
    """Learn to play on a first voyage of ten minutes."""
    _check_front_end(plain, as_json)
    from game.table.campaigns import start_tutorial

    _play(start_tutorial(mods, seed), plain, as_json)


@zeefarer.command()
def saves() -> None:
    """List campaigns, the latest first."""
    from game.cli.reports import print_saves

    print_saves()


@zeefarer.command()
@click.argument("mods", nargs=-1, metavar="[DIR]...", callback=mod_folders)
@json_flag
def check(mods: list[Path], as_json: bool) -> None:
    """Check the base game and these mods."""
    from game.cli.reports import print_check

    sys.exit(0 if print_check(mods, as_json) else 1)


zeefarer.add_command(log)
zeefarer.add_command(mod)
zeefarer.add_command(restore)
zeefarer.add_command(simulate)


def _check_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")
    if not (plain or as_json or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise click.UsageError(
            "The game needs a terminal. Without one, use play --plain or --json."
        )


def _play(table: "Table", plain: bool, as_json: bool) -> None:
    if not (plain or as_json):
        from game.ui.app import run_app

        run_app(table)
        return
    with stopping_quietly(), table:
        if as_json:
            from game.cli.json_play import play_json

            play_json(table)
        else:
            from game.cli.plain_play import play_plain

            play_plain(table)


def main() -> None:
    # Starting up makes little garbage and many objects, which the collector would walk often.
    gc.set_threshold(50_000)
    # numpy would start a thread for each core, for algebra that the game never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        zeefarer()
    except Exception as error:
        from game.table.errors import BAD_FILES, EXPECTED

        if not isinstance(error, EXPECTED):
            click.echo(report_crash(error), err=True)
            sys.exit(1)
        click.echo(str(error), err=True)
        sys.exit(1 if isinstance(error, BAD_FILES) else 2)
