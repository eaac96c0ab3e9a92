"""The options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def mod_folders(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[Path]:
    return [_mod_folder(name) for name in given]


def _mod_folder(name: str) -> Path:
    """A path; or else the folder's name or the id of one that is installed."""
    if os.path.isdir(folder := Path(os.path.expanduser(name))):
        return folder
    from game.content.text import did_you_mean
    from game.table.mod_shelf import installed_mods

    mods = installed_mods()
    known = {n: m.folder for n, m in mods.items()} | {
        m.folder.name: m.folder for m in mods.values()
    }
    if name in known:
        return known[name]
    guess = did_you_mean(name, known, or_list=False) or ". A mod is a folder with a mod.toml."
    if os.path.isfile(folder):
        guess = f". That is a file; name the mod's folder, like {str(folder.parent)!r}."
    elif name == Path.cwd().name:
        guess = " in this one. For the folder that you are in, write a full stop: ."
    raise click.BadParameter(f"there is no folder {name!r}{guess}")


def _settings(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[Any]:
    from game.content.expressions import parse_setting

    try:
        return [parse_setting(text) for text in given]
    except ValueError as error:
        raise click.BadParameter(str(error)) from error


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
seed_option = click.option(
    "--seed", type=int, help="The same seed and choices give the same campaign."
)
mod_option = click.option(
    "--mod",
    "mods",
    multiple=True,
    metavar="DIR",
    callback=mod_folders,
    help="A mod's folder. Repeatable.",
)
new_campaign = _together(
    seed_option,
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
    mod_option,
)
staging_options = _together(
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="NAME=N",
        callback=_settings,
        help="Sets any number that needs can test, like flag.met=1. Repeatable.",
    ),
    click.option(
        "--force",
        "forced",
        type=click.Choice(["fail", "tie", "success", "style"], case_sensitive=False),
        help="How every roll of yours comes out.",
    ),
    click.option("--at", default="", metavar="PORT", help="A port, or zee."),
)
