"""`zeefarer mod`: tools for making mods."""

import click

from game.cli.edit import edit


@click.group()
def mod() -> None:
    """Tools for making mods."""


mod.add_command(edit)
