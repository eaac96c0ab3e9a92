"""Which campaign `play` means."""

import sys
from pathlib import Path
from typing import Any

from game.content.text import one_line
from game.engine.beginning import Setup
from game.engine.seats.turns import present
from game.storage import shelf
from game.table.campaigns import open_campaign, random_seed, start_campaign
from game.table.table import Table


def given_of(wishes: dict[str, Any]) -> dict[str, Any]:
    """`wishes` are the options for a new campaign, each named for its field of `Setup`."""
    return {name: value for name, value in wishes.items() if value or type(value) is int}


def setup_of(wishes: dict[str, Any], usual_seed: int | None = None) -> Setup:
    given: dict[str, Any] = {"seed": usual_seed or random_seed(), **given_of(wishes)}
    given["house_rules"] = list(wishes["house_rules"])
    return Setup(**given)


def open_or_start(name: str | None, wishes: dict[str, Any], mods: list[Path]) -> Table:
    given = given_of(wishes)
    if name is None:
        unfinished = None if given or mods else shelf.latest_unfinished()
        name = unfinished.name if unfinished else shelf.free_name()
    if not shelf.exists(name):
        return start_campaign(name, setup_of(wishes), mods)
    table = open_campaign(name, mods)
    label, state = table.label, table.view.state
    has = {
        "seed": label.seed,
        "chart": label.chart,
        "ambition": state.ambition,
        "seats": str(len(present(state)) or 1),
        "length": table.view.ambition.length,
        "house_rules": str(tuple(state.house_rules)),
    }
    ignored = [
        f"--{option.replace('_rules', '-rule')}"
        for option, value in given.items()
        if str(value).lower() != has.get(option)
    ]
    ignored += ["--mod"] * any(str(mod.resolve()) not in label.mods.values() for mod in mods)
    if ignored:
        note = f"{' and '.join(ignored)} can only be set for a new one, under another name"
        print(f'Going on with the campaign "{label.name}": {note}.', file=sys.stderr)
    return table


def open_as_heir(name: str | None, mods: list[Path]) -> Table:
    ended = [each.name for each in shelf.listings() if each.ended and name in (None, each.name)]
    if not ended:
        which = f'called "{one_line(name)}" ' if name else ""
        raise shelf.BadNameError(f"No campaign {which}has ended, so there is nothing to inherit")
    table = open_campaign(ended[0], mods)
    table.pass_on()
    return table
