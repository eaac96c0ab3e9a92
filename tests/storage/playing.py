"""Playing saved campaigns in this process."""

import json

import pytest

from game.cli.json_play import describe
from game.engine.campaign import Setup
from game.storage import shelf
from game.table.campaigns import start_campaign


def line_of(table):
    return json.dumps(describe(table))


def play_until(table, reached):
    while not reached(table):
        if table.suggestion is None:
            pytest.fail("the campaign ended first")
        table.apply(table.suggestion.option)


def saved_campaign(name="voyage", until=lambda table: True, mods=()):
    """Returns its folder."""
    with start_campaign(name, Setup(1), mods) as table:
        play_until(table, until)
    return shelf.folder_of(name)


def rewrite(file, change):
    """`change` alters the file's one document in place."""
    database = json.loads(file.read_bytes())
    change(database["zeefarer"]["1"])
    file.write_text(json.dumps(database))
