"""The `zeefarer` command. Each command imports what it needs, so that none starts slowly."""

import gc
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from game.table.table import Table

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
Command = TypeVar("Command", bound=Callable[..., Any])


def _mod_folders(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[Path]:
    from game.storage.shelf import home_folder

    folders = []
    for name in given:
        places = (Path(os.path.expanduser(name)), home_folder() / "mods" / name)
        if (folder := next((place for place in places if os.path.isdir(place)), None)) is None:
            raise click.BadParameter(
                f"there is no folder {name!r}. A mod is a folder with a mod.toml."
            )
        folders.append(folder)
    return folders


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


_as_json = click.option("--json", "as_json", is_flag=True, help="For programs.")
_front_ends = _together(
    click.option("--plain", is_flag=True, help="Numbered prompts, for screen readers."), _as_json
)
_new_campaign = _together(
    click.option("--seed", type=int, help="The same seed and choices give the same campaign."),
    click.option("--chart", default="", metavar="ID", help="Another chart, or random."),
    click.option("--ambition", default="", metavar="ID", help="Another ambition than the first."),
    click.option("--seats", type=click.IntRange(1, 6), help="Players at this keyboard."),
    click.option("--length", type=click.Choice(["short", "full"]), help="Short is one evening."),
    click.option(
        "--house-rule",
        "house_rules",
        multiple=True,
        type=click.Choice(["limits-of-the-hull"]),
        help="Caps Iron and Veils by the ship's size.",
    ),
    click.option(
        "--mod",
        "mods",
        multiple=True,
        metavar="DIR",
        callback=_mod_folders,
        help="A mod's folder. Repeatable.",
    ),
)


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
@_new_campaign
@_front_ends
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
    from game.cli.opening import given_of, open_as_heir, open_or_start

    if heir and given_of(wishes):
        raise click.UsageError(
            "An heir carries on in the same world: --heir takes no options for a new one."
        )
    if heir:
        _play(open_as_heir(name, mods), plain, as_json)
    else:
        _play(open_or_start(name, wishes, mods), plain, as_json)


@zeefarer.command("try")
@click.argument("story_or_foe")
@_new_campaign
@_front_ends
def try_(
    story_or_foe: str,
    mods: list[Path],
    plain: bool,
    as_json: bool,
    **wishes: Any,
) -> None:
    """Play one story or fight in a scratch campaign."""
    _check_front_end(plain, as_json)
    from game.cli.opening import setup_of
    from game.table.campaigns import start_trial

    _play(
        start_trial(story_or_foe, setup_of(wishes), mods),
        plain,
        as_json,
    )


@zeefarer.command()
def saves() -> None:
    """List campaigns, the latest first."""
    from game.cli.reports import print_saves

    print_saves()


@zeefarer.command()
@click.argument("name")
@click.option(
    "--format", "form", type=click.Choice(["md", "html"]), default="md", show_default=True
)
def log(name: str, form: str) -> None:
    """Print the ship's log of the campaign NAME."""
    from game.cli.reports import print_log

    print_log(name, form)


@zeefarer.command()
@click.argument("mods", nargs=-1, metavar="[DIR]...", callback=_mod_folders)
@_as_json
def check(mods: list[Path], as_json: bool) -> None:
    """Check the base game and these mods."""
    from game.cli.reports import print_check

    sys.exit(0 if print_check(mods, as_json) else 1)


@zeefarer.command()
@click.option("--campaigns", type=click.IntRange(1, 1_000_000), default=20, show_default=True)
@click.option(
    "--foe", "foes", multiple=True, metavar="ID", help='Fight this foe, or "all", instead.'
)
@click.option("--fights", type=click.IntRange(1, 1_000_000), default=100, help="For each --foe.")
@click.option("--bot", type=click.Choice(_BOTS), default="careful")
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Processes to use.")
@_new_campaign
@_as_json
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
    from game.cli.opening import setup_of
    from game.cli.reports import print_simulation, print_sparring

    first = setup_of(wishes, usual_seed=1)
    if foes:
        print_sparring(sparring.spar(mods, bot, first, foes, fights, jobs), as_json)
    else:
        print_simulation(simulation.simulate(mods, bot, first, campaigns, jobs), as_json)


def _check_front_end(plain: bool, as_json: bool) -> None:
    if plain and as_json:
        raise click.UsageError("Choose one of --plain and --json.")
    if not (plain or as_json or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise click.UsageError(
            "The game needs a terminal. Without one, use play --plain or --json."
        )


def _play(table: "Table", plain: bool, as_json: bool) -> None:
    with table:
        if as_json:
            from game.cli.json_play import play_json

            play_json(table)
        elif plain:
            from game.cli.plain_play import play_plain

            play_plain(table)
        else:
            from game.ui.app import run_app

            run_app(table)


def main() -> None:
    # Starting up makes little garbage and many objects, which the collector would walk often.
    gc.set_threshold(50_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        zeefarer()
    except Exception as error:
        from game.table.errors import BAD_FILES, EXPECTED

        if not isinstance(error, EXPECTED):
            raise
        click.echo(str(error), err=True)
        sys.exit(1 if isinstance(error, BAD_FILES) else 2)
