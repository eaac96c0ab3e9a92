"""Campaigns saved in each released format open whole, and can be finished."""

import json
import shutil
from pathlib import Path

import pytest

from game.bots.captains import careful
from game.storage.formats import FORMAT
from game.table.campaigns import open_campaign
from tests.storage.playing import play_until, rewrite

RELEASED = Path(__file__).with_name("released")
CAMPAIGNS = sorted(RELEASED.glob("format-*"))
# Heads from the middle of fights, on the world of format-1-fight.
MOMENTS = (RELEASED / "moments-of-format-1-fights.jsonl").read_text(encoding="utf-8").splitlines()


def test_there_is_a_campaign_in_every_format():
    assert {int(folder.name.split("-")[1]) for folder in CAMPAIGNS} == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("folder", CAMPAIGNS, ids=lambda folder: folder.name)
def test_it_opens_as_it_was_left_and_plays_to_an_ending(folder, home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    was = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    shutil.copytree(folder, home / "saves" / "old")
    with open_campaign("old") as table:
        prompt, status = table.situation.prompt, vars(table.view.status)
        assert (prompt.phase, getattr(prompt.question, "dice", None)) == (was["phase"], was["dice"])
        assert {key: status[key] for key in was["status"]} == was["status"]
        assert (len(table.log()), table.view.charted.fog.known.sum()) == (
            was["log"],
            was["charted"],
        )
        # It is the old state that is on trial, so only the end is saved.
        while table.game.prompt.options:
            table.game.apply(careful(table.situation).option)
        table.save()
        assert table.label.outcome in ("won", "lost")


@pytest.mark.parametrize("number", range(len(MOMENTS)))
def test_a_moment_of_an_old_fight_opens_as_it_was_and_plays_to_its_end(number, home, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    was, folder = json.loads(MOMENTS[number]), home / "saves" / "old"
    shutil.copytree(RELEASED / "format-1-fight", folder)
    rewrite(folder / "head.json", lambda head: head.update(was["head"]))
    with open_campaign("old") as table:
        question, status = table.situation.prompt.question, vars(table.view.status)
        assert type(question).__name__ == was["question"]
        assert getattr(question, "dice", None) == was["dice"]
        assert {key: status[key] for key in was["status"]} == was["status"]
        play_until(table, lambda table: table.situation.prompt.phase != "fight")
        assert table.view.state.fight is None or table.label.outcome == "lost"
