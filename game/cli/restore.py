"""The `restore` command, and the offer of it to someone who opens a damaged campaign."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from game.cli.options import mod_option

if TYPE_CHECKING:
    from game.table.table import Table


@click.command()
@click.argument("name")
@mod_option
def restore(name: str, mods: list[Path]) -> None:
    """Mend the damaged campaign NAME from its last good checkpoint.

    The damaged files are kept.
    """
    from game.table.campaigns import restore_campaign

    click.echo(restore_campaign(name, mods))


def offering_checkpoint(open_it: Callable[[], "Table"], mods: list[Path]) -> "Table":
    from game.cli.streams import answers
    from game.table.campaigns import restore_campaign
    from game.table.errors import RestorableError

    try:
        return open_it()
    except RestorableError as error:
        # A word, so that answers that were piped in for the game cannot be taken for this one.
        how = "Type restore to go on from there, or press Enter to leave it."
        print(error.damage, error.offer, how, "> ", sep="\n", end="", flush=True)
        if next(answers(), "").lower() != "restore":
            print()
            raise
        print(restore_campaign(error.name, mods))
    return open_it()
