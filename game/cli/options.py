"""The options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def mod_folders(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[Path]:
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


json_flag = click.option("--json", "as_json", is_flag=True, help="For programs.")
front_ends = _together(
    click.option("--plain", is_flag=True, help="Numbered prompts, for screen readers."), json_flag
)
new_campaign = _together(
    click.option("--seed", type=int, help="The same seed and choices give the same campaign."),
    click.option("--chart", default="", metavar="ID", help="Another chart, or random."),
    click.option("--ambition", default="", metavar="ID", help="Another ambition than the first."),
    click.option(
        "--difficulty", default="", metavar="ID", help="merciful, standard or unforgiving."
    ),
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
        callback=mod_folders,
        help="A mod's folder. Repeatable.",
    ),
)
