"""Which campaign `play` means."""

import sys
from collections.abc import Sequence
from pathlib import Path

from game.content.text import one_line
from game.engine.beginning import Setup
from game.storage import shelf
from game.table.campaigns import open_campaign, random_seed, start_campaign
from game.table.table import Table


def setup_of(seed: int | None, chart: str, ambition: str, house_rules: Sequence[str]) -> Setup:
    return Setup(
        random_seed() if seed is None else seed, chart, ambition, house_rules=list(house_rules)
    )


def open_or_start(
    name: str | None,
    seed: int | None,
    chart: str,
    ambition: str,
    house_rules: Sequence[str],
    mods: list[Path],
) -> Table:
    if name is None:
        wants_new = seed is not None or chart or ambition or house_rules or mods
        unfinished = [] if wants_new else [each.name for each in shelf.listings() if not each.ended]
        name = unfinished[0] if unfinished else shelf.free_name()
    if not shelf.exists(name):
        return start_campaign(name, setup_of(seed, chart, ambition, house_rules), mods)
    table = open_campaign(name, mods)
    label = table.label
    differs = {
        "--seed": seed is not None and str(seed) != label.seed,
        "--chart": chart and chart.lower() != label.chart,
        "--ambition": ambition and ambition.lower() != table.view.state.ambition,
        "--house-rule": not {*house_rules} <= {*table.view.state.house_rules},
        "--mod": any(str(mod.resolve()) not in label.mods.values() for mod in mods),
    }
    if ignored := [option for option, given in differs.items() if given]:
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
