"""The `mod edit` command."""

import shlex
import sys
from pathlib import Path

import click

from game.cli.options import mod_folders


@click.command()
@click.argument("folder", metavar="DIR")
@click.argument("wanted", metavar="[ID]", default="")
@click.option(
    "--mod",
    "mods",
    multiple=True,
    metavar="DIR",
    callback=mod_folders,
    help="A mod that this one requires. Repeatable.",
)
@click.pass_context
def edit(context: click.Context, folder: str, wanted: str, mods: list[Path]) -> None:
    """Paint the chart or island ID of the mod in DIR, or start a new one."""
    [found] = mod_folders(context, edit.params[0], (folder,))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError("The editor needs a terminal. Any text editor can change a chart.")
    from game.ui.editor.app import run_editor
    from game.ui.editor.errors import RefusalError
    from game.ui.editor.starting import start
    from game.ui.editor.workshop import Workshop

    try:
        session = start(Workshop(found, mods), wanted)
    except RefusalError as refusal:
        raise click.UsageError(str(refusal)) from refusal
    try:
        run_editor(session)
    finally:
        if session.keep_draft():
            click.echo("Your unsaved work is kept. The same command offers it again.", err=True)
    if not session.has_saved or session.bench.unsaved:
        return
    for flaw in (faults := session.bench.surveyed().faults):
        click.echo(f"Saved with a fault: {flaw.text}.")
    if not faults:
        play = [word for each in (*mods, folder) for word in ("--mod", str(each))]
        play += [] if session.bench.sketch.is_island else ["--chart", session.bench.document.id]
        click.echo(f"Saved. To play it: zeefarer play {shlex.join(play)}")
