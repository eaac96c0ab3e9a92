"""The `log` command."""

import click


@click.command()
@click.argument("name")
@click.option(
    "--format", "form", type=click.Choice(["md", "html"]), default="md", show_default=True
)
def log(name: str, form: str) -> None:
    """Print the ship's log of the campaign NAME."""
    print_log(name, form)


def print_log(name: str, form: str) -> None:
    from game.narration.keepsake.markdown import as_markdown
    from game.narration.keepsake.page import as_html
    from game.narration.keepsake.sources import Sources
    from game.narration.keepsake.tale import tell
    from game.storage import shelf
    from game.storage.whole import read_whole

    sources = Sources(**vars(read_whole(shelf.folder_of_existing(name))))
    tale = tell(sources)
    print(as_html(tale, sources) if form == "html" else as_markdown(tale), end="")
