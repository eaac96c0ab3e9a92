"""`zeefarer mod`: tools for making mods."""

import click


@click.group()
def mod() -> None:
    """Tools for making mods."""
