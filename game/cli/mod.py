"""`zeefarer mod`: tools for making mods."""

from pathlib import Path

import click

from game.cli.edit import edit


@click.group()
def mod() -> None:
    """Tools for making mods."""


@mod.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write a working mod in DIR, to make your own."""
    from game.cli.new_mod import new_mod

    print(new_mod(folder))


@mod.command()
@click.option("--markdown", is_flag=True, help="As a page to read.")
def schema(markdown: bool) -> None:
    """Print the JSON Schema of a mod's files, for editors."""
    import json

    from game.content.describing.json_schema import file_schema
    from game.content.describing.reference import reference

    print(reference().rstrip() if markdown else json.dumps(file_schema(), indent=1))


mod.add_command(edit)
