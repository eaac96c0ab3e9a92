"""`zeefarer mod new`: a working mod to start from."""

import os
import re
import shlex
import subprocess
import unicodedata
from itertools import count
from pathlib import Path
from string import Template
from zlib import crc32

import click
import tomlkit

from game.content.mods import BASE
from game.content.text import normal, one_line
from game.storage.mod_choices import mod_places
from game.table.mod_shelf import installed_mods

_STARTER = Path(__file__).with_name("starter")
_LONGEST_ID = 30
_NEXT = """\
Made the mod "{name}". Its stories are in {stories}

Play the first of them:
    zeefarer try {story} --mod {folder}
While it is on the screen, change that file in any text editor and save: the game follows.

Then look for slips, and start a campaign with it:
    zeefarer check {folder}
    zeefarer play --mod {folder}

{listed}"""


def new_mod(folder: Path) -> str:
    """Returns what to do next."""
    folder = Path(os.path.expanduser(folder))
    real = Path(os.path.realpath(folder))
    mod_id = _free_id(name := one_line(normal(real.name)))
    values = {"id": mod_id, "name": tomlkit.string(name or mod_id).as_string()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not each.name.startswith(".") for each in folder.iterdir()):
            raise click.UsageError(f"There are files in {folder} already. Name a new folder.")
        for template in _STARTER.glob("*.toml"):
            with (folder / template.name).open("x", encoding="utf-8") as file:
                file.write(Template(template.read_text(encoding="utf-8")).substitute(values))
    except OSError as error:
        raise click.UsageError(f"{folder} cannot be written: {error.strerror}.") from error
    mods = mod_places()[0].resolve()
    listed = f"To have it on the title's Mods screen, move its folder into {mods}"
    return _NEXT.format(
        name=name or mod_id,
        stories=folder / "stories.toml",
        story=f"{mod_id}-hatbox",
        folder=_as_typed(folder),
        listed="It is on the title's Mods screen." if real.parent == mods else listed,
    )


def _free_id(name: str) -> str:
    """In ASCII, so that it needs no quotes in a header or a command."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    stem = "-".join(re.findall(r"[a-z0-9]+", bare.lower()[:_LONGEST_ID]))
    if not stem or not all(c.isascii() for c in bare if c.isalpha()):
        # Or every name in another script would come to the same id.
        stem = f"{stem or 'mod'}-{crc32(name.encode()) % 0x10000:04x}"
    taken = {BASE, *installed_mods()}
    ids = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(each for each in ids if each not in taken)


def _as_typed(folder: Path) -> str:
    path = os.path.join(os.curdir, folder) if str(folder).startswith("-") else str(folder)
    return subprocess.list2cmdline([path]) if os.name == "nt" else shlex.quote(path)
