"""Playing saved campaigns in this process."""

import json
from functools import cache

import pytest

from game.bots.captains import BOTS
from game.cli.json_play import describe
from game.engine.campaign import Setup, new_game
from game.engine.fight.events import FightEnded
from game.storage import shelf
from game.table.campaigns import start_campaign
from tests.support import base_content


@cache
def seed_with_an_early_fight(bot_name):
    for seed in range(1, 101):
        game, bot = new_game(base_content(), Setup(seed)), BOTS[bot_name](seed)
        for _ in range(120):
            if not game.prompt.options:
                break
            events = game.apply(bot(game.situation).option)
            if any(isinstance(each, FightEnded) and each.rounds > 1 for each in events):
                return seed
    pytest.fail("no seed has one")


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
