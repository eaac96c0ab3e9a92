"""Text may name the ship and her officers."""

import pytest

from game.engine.campaign import Setup
from game.table.campaigns import start_campaign, start_trial
from tests.content.samples import FOE, PLACES, POND, STORY, edited
from tests.storage.playing import line_of
from tests.support import write_mod

NAMED = "{ship} and {captain}"
FILLED = "[/]Eel and {ship}"
SETUP = {"seed": 1, "ship": "[/]Eel", "captain": "{ship}"}
PLACE = edited(PLACES, 'home = "london"', 'home = "quay"') + (
    '[ambition.mine]\nname = "Mine"\ntext = "Aim."\ndays = 99\ntoo_late = "sunk"\n'
    '[[ambition.mine.step]]\ntext = "Step."\nstory = "tale"\n'
    '[complication.mine]\nlabel = "Invite."\ntag = "wager"\nresult.text = "Oh."\n'
)


@pytest.mark.parametrize(
    "trial, old",
    [
        ("tale", "A Tale"),
        ("tale", "Something floats by."),
        ("tale", "Hook it"),
        ("brute", "It rises."),
        ("brute", "Hits."),
    ],
)
def test_in_stories_and_fights(tmp_path, trial, old):
    mod = write_mod(tmp_path / "mine", all=edited(STORY + FOE, old, NAMED))
    assert FILLED in line_of(start_trial(trial, Setup(**SETUP), [mod]))


@pytest.mark.parametrize("old", ["Wet.", "Aim.", "Invite."])
def test_in_ports_ambitions_and_complications(tmp_path, old):
    mod = write_mod(tmp_path / "mine", all=STORY + edited(PLACE, old, NAMED), pond_txt=POND)
    with start_campaign("voyage", Setup(**SETUP, chart="pond", ambition="mine"), [mod]) as table:
        assert FILLED in line_of(table)


def test_an_empty_post_takes_a_capital_only_where_it_opens_a_sentence(tmp_path):
    text = "{surgeon} waits. {surgeon} sees {surgeon}."
    mod = write_mod(tmp_path / "mine", all=edited(STORY, "Something floats by.", text))
    table = start_trial("tale", Setup(**SETUP), [mod])
    assert "The surgeon waits. The surgeon sees the surgeon." in line_of(table)
