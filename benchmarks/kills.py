"""Kills a campaign at random moments, and checks where it opens. Unix only."""

import os
import random
import shutil
import signal
import time
import traceback
from collections import Counter
from contextlib import suppress
from itertools import count
from unittest.mock import patch

from game.engine.beginning import Setup
from game.storage import shelf
from game.storage.layout import HEAD
from game.storage.snapshots import snapshot
from game.table.campaigns import open_campaign, restore_campaign, start_campaign
from game.ui.running import SECONDS_TO_SAVE

SECONDS_A_HELD_KEY = 1 / 30


def fingerprint(table):
    return hash(repr((snapshot(table.game), table.log(), table.journal.recent)))


def unbroken_run(seed, decisions):
    """The careful bot's choices, and how the campaign stood before each and after the last."""
    with start_campaign(shelf.free_name(), Setup(seed)) as table:
        choices, marks = [], [fingerprint(table)]
        while table.suggestion and len(choices) < decisions:
            choices.append(table.suggestion.option)
            table.apply(choices[-1])
            marks.append(fingerprint(table))
    return choices, marks


def play(choices, shown, full_screen):
    """Writes a byte to `shown` when a front end would have shown a choice."""
    with open_campaign("victim") as table:
        os.write(shown, b"o")
        due = []
        if full_screen:
            table.save_in_background(due.append, lambda: None)
        for choice in choices:
            table.apply(choice)
            os.write(shown, b".")
            if full_screen:
                time.sleep(SECONDS_TO_SAVE)
                due.pop()()
                time.sleep(SECONDS_A_HELD_KEY - SECONDS_TO_SAVE)


def play_until_killed(choices, chance, full_screen, sync_seconds):
    """Returns how many choices were shown."""
    heard, shown = os.pipe()
    if not (child := os.fork()):
        try:
            with patch("os.fsync", lambda _, sync=os.fsync: (time.sleep(sync_seconds), sync(_))):
                play(choices, shown, full_screen)
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    os.close(shown)
    # Most wait for it to open, so that a busy machine does not spend every kill on the opening.
    if chance.random() < 0.9:
        os.read(heard, 1)
    time.sleep(chance.uniform(0, 0.25 if full_screen else 0.04))
    os.kill(child, signal.SIGKILL)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) != 1, "it failed before the kill"
    with open(heard, "rb") as pipe:
        return pipe.read().count(b".")


def opens_at(marks, latest, from_checkpoint=False):
    """Looks at a copy, so that whatever the kill left is still there for the next process."""
    copy = shelf.folder_of("copy")
    shutil.copytree(shelf.folder_of("victim"), copy)
    if from_checkpoint:
        (copy / HEAD).write_bytes(b"")
        restore_campaign("copy")
    with open_campaign("copy") as table:
        mark = fingerprint(table)
    shutil.rmtree(copy)
    matches = [number for number, each in enumerate(marks[: latest + 1]) if each == mark]
    assert matches, "it opened, but at no decision of the unbroken run"
    return matches[-1]


def kill_often(kills, seed, full_screen=False, sync_seconds=0.0, decisions=400):
    """Counts the kills by how many shown decisions were lost. Raises if one did worse."""
    chance, lost = random.Random(seed), Counter()
    campaigns = count(seed)
    while lost.total() < kills:
        campaign = next(campaigns)
        choices, marks = unbroken_run(campaign, decisions)
        with suppress(FileNotFoundError):
            shutil.rmtree(shelf.folder_of("victim"))
        start_campaign("victim", Setup(campaign)).close()
        at = 0
        while at < len(choices) and lost.total() < kills:
            shown = at + play_until_killed(choices[at:], chance, full_screen, sync_seconds)
            # The choice that was about to be shown may have been saved.
            at = opens_at(marks, shown + 1)
            opens_at(marks, at, from_checkpoint=True)
            lost[max(shown - at, 0)] += 1
    return lost
