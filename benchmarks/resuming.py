"""Reopens a campaign at each prompt, in processes that hash differently, beside an unbroken one."""

import json
import os
import random
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from game.bots.captains import BOTS
from game.cli.json_play import describe
from game.engine.beginning import Setup
from game.storage import shelf
from game.storage.snapshots import snapshot
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, start_campaign

HASH_SEEDS = (1, 2, 4_294_967_295)
_SHARE_OF_WILD_CHOICES = 0.15


def standing(table):
    """All that is shown and all that is hidden, as one line."""
    return json.dumps([describe(table), snapshot(table.game)])


def take(table, choice):
    table.apply(choice) if choice else table.pass_on()


def serve():
    """Each line asks for a campaign to be started, or opened for one choice, and then closed."""
    for line in sys.stdin:
        name, setup, choice = json.loads(line)
        with start_campaign(name, Setup(**setup)) if setup else open_campaign(name) as table:
            found = standing(table)
            if not setup:
                take(table, choice)
        print(found, flush=True)


def resume_often(setups, decisions):
    """Returns the prompts by their question. Raises at the first that differs."""
    asked = Counter()
    with ExitStack() as stack:
        servers = cycle([stack.enter_context(_server(each)) for each in HASH_SEEDS])

        def ask(*request):
            server = next(servers)
            print(json.dumps(request), file=server.stdin, flush=True)
            return server.stdout.readline().strip()

        for setup in setups:
            chance, broken = random.Random(setup["seed"]), shelf.free_name("broken")
            careful, wild = (BOTS[bot](chance.random()) for bot in ("careful", "random"))
            with start_campaign(shelf.free_name(), Setup(**setup)) as table:
                assert ask(broken, setup, None) == standing(table), f"{setup} begins differently"
                for number in range(decisions):
                    prompt = table.situation.prompt
                    bot = wild if chance.random() < _SHARE_OF_WILD_CHOICES else careful
                    choice = bot(table.situation).option if prompt.options else None
                    is_same = ask(broken, None, choice) == standing(table)
                    assert is_same, f"{setup} differs at prompt {number}"
                    take(table, choice)
                    asked[type(prompt.question).__name__] += 1
                assert read_whole(shelf.folder_of(broken)).entries == table.log()
    return asked


def _server(hash_seed):
    return subprocess.Popen(
        [sys.executable, "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=Path(__file__).parents[1],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
    )


if __name__ == "__main__":
    with patch("os.fsync"):
        serve()
