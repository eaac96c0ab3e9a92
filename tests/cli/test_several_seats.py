"""Several players, in --json and --plain."""

import json
import re

import pytest

from game.engine.campaign import Setup
from game.table.campaigns import start_campaign
from tests.cli.pipes import enabled, happenings, json_lines, play_to_the_end, zeefarer
from tests.support import base_content

THREE = ("play", "voyage", "--seats", 3, "--seed", 4)
AIMS = ["ready", "hide"] * 3 + ["ready"]


def plain(*typed, command=THREE):
    """What is printed before each answer, and after the last."""
    done = zeefarer(*command, "--plain", typed="".join(f"{line}\n" for line in typed))
    assert (done.returncode, done.stderr) == (0, "")
    return re.split("^> ", done.stdout, flags=re.MULTILINE)[:-1]


def aims_in(text):
    return [aim.name for aim in base_content().aim.values() if aim.name in text]


def test_a_hand_over_has_one_option_and_nothing_secret():
    lines = json_lines(*THREE, choices=AIMS)
    assert [bool(line.get("handover")) for line in lines] == [True, False] * 4
    for line in lines[::2]:
        assert [option["id"] for option in line["options"]] == ["ready"]
        assert aims_in(json.dumps(line, ensure_ascii=False)) == []
    read = [(line["seat"], len(aims_in(" ".join(line["text"])))) for line in lines[1::2]]
    assert read == [(1, 1), (2, 1), (3, 1), (1, 0)]


def test_a_vote_is_one_prompt_for_each_other_seat():
    lines = json_lines(*THREE, choices=[*AIMS, *["course:mumchance"] * 3])
    *ballots, after = lines[len(AIMS) + 1 :]
    assert [(line["seat"], "nay" in enabled(line)) for line in ballots] == [(2, True), (3, True)]
    assert all("2 food and 2 fuel" in line["options"][0]["detail"] for line in ballots)
    assert "By 3 votes of 3: Set course for Mumchance." in after["text"]


def test_the_lobby_comes_first_if_asked_for():
    choices = ["seat:2", "rename", "write:Bo", "back", "begin", "ready", "hide"]
    lines = json_lines("play", "--lobby", "--seats", 2, choices=choices)
    assert enabled(lines[0]) == ["seat:1", "seat:2", "join", "begin"]
    assert "For Bo alone" in lines[-1]["text"]


@pytest.mark.parametrize("seats", [0, 7])
def test_seats_are_from_one_to_six(seats):
    done = zeefarer("play", "--seats", seats, "--json")
    assert done.returncode == 2 and "--seats" in done.stderr


def test_the_suggestions_end_a_short_campaign_for_four():
    lines = play_to_the_end("play", "--seats", 4, "--length", "short", "--seed", 1)
    short = [each.name for each in base_content().ambition.values() if each.length == "short"]
    assert lines[0]["text"][0] in short
    assert {line["seat"] for line in lines} == {1, 2, 3, 4}
    assert len(happenings(lines[-1:], "aim")) == 4


def test_the_log_hides_private_stories_until_the_ending():
    with start_campaign("voyage", Setup(4, seats=2, length="short")) as table:
        while not (private := [entry for entry in table.journal.unsealed if entry.audience]):
            table.apply(table.suggestion.option)
        before = zeefarer("log", "voyage").stdout
        while table.suggestion:
            table.apply(table.suggestion.option)
    assert "The First Voyage" in before and private[0].text not in before
    assert private[0].text in zeefarer("log", "voyage").stdout


@pytest.mark.parametrize("option", ["--seats=2", "--length=short", "--lobby", "--seed=0"])
def test_an_heir_takes_no_options_for_a_new_campaign(option):
    done = zeefarer("play", "--heir", option, "--json")
    assert done.returncode == 2 and "--heir takes no options" in done.stderr


def test_a_plain_voyage_names_every_owner_and_pushes_secrets_out_of_sight():
    with start_campaign("rehearsal", Setup(4, seats=3)) as table:
        typed, seats = [], []
        while table.view.state.port in (None, "london"):
            prompt = table.situation.prompt
            option = prompt.option(table.suggestion.option)
            typed.append(prompt.options.index(option) + 1)
            seats.append(prompt.seat)
            table.answer(option.id)
    screens, owner = plain(*typed), None
    for screen, seat in zip(screens, seats, strict=False):
        owner = [owner, *re.findall(r"^Player (\d): ", screen, re.MULTILINE)][-1]
        assert owner == str(seat)
        assert ("\n" * 100 in screen) == ("look away." in screen or "can look." in screen)
    assert len(screens) == len(typed) + 1 and set(seats) == {1, 2, 3}
    assert table.view.port_name(table.view.state.port) in screens[-1]


def test_plain_names_the_next_owner_after_a_deal():
    *_, last = plain(*AIMS, "douse", "light", "buy:fuel 2")
    assert "6 fuel" in last and "Player 2: " in last and "File reports" not in last


def test_plain_resumes_something_private_behind_a_hand_over():
    plain("ready")
    *covered, shown = plain("", "1", command=("play", "voyage"))
    assert [("For Player 1 alone" in each, aims_in(each)) for each in covered] == [(True, [])] * 2
    assert len(aims_in(shown)) == 1
