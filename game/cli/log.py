"""The `log` command."""

import click


@click.command()
@click.argument("name")
@click.option(
    "--format", "form", type=click.Choice(["md", "html"]), default="md", show_default=True
)
def log(name: str, form: str) -> None:
    """Print the ship's log of the campaign NAME."""
    from game.cli.keepsake import print_log

    print_log(name, form)
