"""`play --plain`, for screen readers."""

import re

from tests.cli.pipes import json_lines, zeefarer
from tests.content.samples import STORY
from tests.support import write_mod
from tests.support import zeefarer as in_its_own_process

NEW = ("play", "voyage", "--seed", 1)


def plain(*arguments, typed=""):
    done = zeefarer(*arguments, "--plain", typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_numbers_and_ids_play_the_same_game_as_json():
    first, *_, last = json_lines("play", "other", "--seed", 1, choices=["buy:fuel", "buy:food"])
    number, fuel = next((n, o) for n, o in enumerate(first["options"], 1) if o["id"] == "buy:fuel")
    shown = plain(*NEW, typed=f" {number}. \r\nBuy:Food\n")
    assert f"\n{number}. {fuel['label']}" in shown
    assert json_lines("play", "voyage") == [last]


def test_enter_takes_a_routine_suggestion():
    [first] = json_lines(*NEW)
    expected = json_lines("play", "other", "--seed", 1, choices=[first["suggested"]])[-1]
    plain(*NEW, typed="\n")
    assert json_lines(*NEW) == [expected]


def test_looking_things_up_and_slips_change_nothing():
    before = json_lines(*NEW)
    words = [
        "look",
        "ship",
        "ledger",
        "chart",
        "journal",
        "log",
        "help",
        "?",
        "0",
        "999",
        "²",
        "nonsense",
    ]
    shown = plain(*NEW, typed="\n".join([*words, "quit", "buy:fuel"]))
    answers = shown.split("\n> ")[1:]
    assert len(answers) == len(words) + 1
    assert all(answer.strip() for answer in answers[:-1])
    assert not re.search("[\x00-\x09\x0b-\x1f]", shown)
    assert json_lines(*NEW) == before


def test_a_story_waits_for_a_number_and_says_what_is_locked(tmp_path):
    stories = STORY.replace('"Hook it"', '"Hook it"\nneeds = ["day > 0"]\nlocked = "Too soon"')
    mod = write_mod(tmp_path / "mine", stories=stories)
    prompt, entered, locked, chosen = plain("try", "tale", "--mod", mod, typed="\n1\n2\n").split(
        "\n> "
    )
    assert re.search(r"\n1\. Hook it.*Too soon.*\n2\. Zail on", prompt)
    assert "It follows." not in entered + locked
    assert "Too soon" in locked
    assert "It follows." in chosen


def test_accents_are_printed_in_any_locale(tmp_path, monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}.items():
        monkeypatch.setenv(name, value)
    mod = write_mod(tmp_path / "mine", stories=STORY.replace("Something", "Zoë’s 船"))
    done = in_its_own_process("try", "tale", "--mod", mod, "--plain")
    assert (done.returncode, done.stderr) == (0, "") and "Zoë’s 船 floats by." in done.stdout


def test_a_deal_takes_a_count_and_stops_when_it_must():
    shown = plain(*NEW, typed="buy:fuel 9\nsell:food 2\nexplore 2\n")
    assert "The hold is full" in shown and "Only a deal takes a count" in shown
    assert json_lines(*NEW)[0]["status"]["cargo"] == {"food": 1, "fuel": 7}
