"""`play --json`, which scripts rely on."""

import json
import os
import shutil
from itertools import pairwise

import pytest

from game.bots.simulation import play_out
from game.engine.campaign import Setup
from tests.cli.pipes import enabled, happenings, json_lines, play_to_the_end, running, zeefarer
from tests.support import base_content

SHORT = ("--length", "short")
NEW = ("play", "voyage", "--seed", 1)


@pytest.fixture(scope="module")
def record():
    """Of a campaign with a fight in it."""
    records = (play_out(base_content(), "careful", Setup(n, length="short")) for n in range(1, 50))
    return next(record for record in records if record.fights)


@pytest.fixture(scope="module")
def its_home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def lines(record, its_home):
    env = os.environ | {"ZEEFARER_HOME": str(its_home), "PYTHONHASHSEED": "1"}
    return play_to_the_end("play", "voyage", *SHORT, "--seed", record.seed, env=env)


def is_dice(faces):
    return len(faces) == 4 and set(faces) <= {-1, 0, 1}


def test_taking_every_suggestion_plays_the_careful_bots_campaign(lines, record):
    last = lines[-1]
    assert len(lines) == record.decisions + 1
    assert last["outcome"] == ("won" if record.won else "lost")
    assert (last["options"], last["suggested"]) == ([], None)
    assert all(line["suggested"] in enabled(line) and "outcome" not in line for line in lines[:-1])


def test_a_campaign_opens_in_its_home_port(lines):
    first = lines[0]
    assert (first["phase"], first["status"]["port"], first["status"]["day"]) == (
        "port",
        "london",
        0,
    )
    assert {"buy:fuel", "sell:fuel", "explore"} <= set(enabled(first))
    assert any(option.startswith("course:") for option in enabled(first))


def test_every_line_has_the_promised_fields(lines):
    for line in lines:
        assert line["phase"] in ("port", "zee", "story", "fight", "ended")
        assert line["seat"] == 1
        assert line["text"] and all(isinstance(text, str) and text for text in line["text"])
        status = line["status"]
        numbers = [status[key] for key in ("day", "echoes", "hold", "hull", "terror")]
        numbers += [*status["cargo"].values(), *status["prices"].values()]
        assert all(type(number) is int and number >= 0 for number in numbers)
        assert sum(status["cargo"].values()) <= status["hold"]
        if line["phase"] in ("port", "zee"):
            assert (status["port"] is None) == (line["phase"] == "zee")
        assert status["port"] or status["prices"] == {}


def test_options_have_their_own_ids_and_a_reason_when_disabled(lines):
    for options in (line["options"] for line in lines):
        assert len({option["id"] for option in options}) == len(options)
        for option in options:
            assert option["label"] and " " not in option["id"]
            assert option["enabled"] is not bool(option.get("reason"))


def test_happenings_have_the_promised_fields(lines):
    content = base_content()
    promises = {
        "league": lambda e: is_dice(e["dice"])
        and type(e["on_course"]) is bool
        and min(e["food"], e["fuel"]) >= 0,
        "story": lambda e: e["id"] in content.story and e["text"],
        "roll": lambda e: is_dice(e["dice"]),
        "fight": lambda e: e["foe"] in content.foe,
        "attack": lambda e: e["by"] in ("ship", "foe")
        and e["harm"] >= 0
        and type(e["calamities"]) is list,
    }
    for kind, kept in promises.items():
        assert happenings(lines, kind), kind
        assert [event for event in happenings(lines, kind) if not kept(event)] == []


def test_each_league_and_fight_is_told_once(lines, record):
    assert len(happenings(lines, "league")) == record.leagues
    begun, over = ([e["foe"] for e in happenings(lines, kind)] for kind in ("fight", "fight_over"))
    # A fight that ends the campaign is closed by the ending instead.
    was_fatal = lines[-2]["phase"] == "fight" and not happenings(lines[-1:], "fight_over")
    assert begun[: len(begun) - was_fatal] == over == [foe for foe, _ in record.fights]


def test_a_roll_is_told_when_it_is_settled_and_an_invoke_keeps_the_phase(lines):
    pauses = [(a, b) for a, b in pairwise(lines) if "keep" in enabled(b)]
    in_stories = [(a, b) for a, b in pauses if a["phase"] == "story" and len(b["happened"]) == 1]
    assert in_stories
    assert all(b["phase"] == "story" and not happenings([b], "roll") for _, b in in_stories)
    assert all(b["happened"][0]["type"] == "roll" for a, b in pairwise(lines) if is_kept(a))


def is_kept(line):
    return line["suggested"] == "keep"


def test_the_same_seed_and_ids_give_the_same_lines(lines, record, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "2")
    choices = [line["suggested"] for line in lines[:-1]][:150]
    with running("play", *SHORT, "--seed", record.seed, "--json", encoding="utf-8") as game:
        out, _ = game.communicate("".join(f"{choice}\n" for choice in choices), timeout=120)
    assert [json.loads(line) for line in out.splitlines()] == lines[: len(choices) + 1]
    assert json_lines("play", *SHORT, "--seed", record.seed + 1, choices=choices[:40]) != lines[:41]


def test_a_finished_campaign_repeats_its_last_line(lines, its_home, monkeypatch):
    monkeypatch.setenv("ZEEFARER_HOME", str(its_home))
    assert json_lines("play", "voyage", choices=["explore"]) == lines[-1:]


def test_an_heir_carries_on_a_finished_campaign(lines, its_home, home):
    shutil.copytree(its_home, home)
    heir = ("play", "--heir")
    [will] = json_lines(*heir)
    assert will["text"][-2].startswith("The will of") and "outcome" not in will
    choices = [enabled(will)[0], "pursue:farthing-light", "write:Ada"]
    *_, naming, begun = json_lines("play", "voyage", choices=choices)
    assert "What is the heir's name?" in naming["text"]
    assert (begun["status"]["port"], begun["status"]["day"]) == (
        "london",
        lines[-1]["status"]["day"],
    )
    assert [each["captain"] for each in happenings([begun], "heir")] == ["Ada"]
    again = zeefarer(*heir, "voyage", "--json")
    assert (again.returncode, again.stdout) == (2, "")
    assert 'No campaign called "voyage" has ended' in again.stderr


def test_a_random_chart_is_new_water_that_follows_the_seed_and_is_kept(home):
    def rows(name, *chart):
        [first] = json_lines("play", name, "--seed", 1, *chart)
        assert first["status"]["port"] == "london" and "explore" in enabled(first)
        assert json_lines("play", name) == [first]
        return (home / "saves" / name / "world.json").read_bytes()

    assert rows("a", "--chart", "random") == rows("b", "--chart", "Random") != rows("c")


def test_on_reopening_the_first_line_repeats_the_last():
    last = json_lines(*NEW, choices=["buy:fuel", "explore"])[-1]
    assert last["happened"]
    assert json_lines("play", "voyage") == json_lines("play") == [last]


def test_a_deal_trades_one_unit_at_the_price_shown():
    start, bought, sold = (e["status"] for e in json_lines(*NEW, choices=["buy:fuel", "sell:fuel"]))
    assert bought["cargo"]["fuel"] == start["cargo"]["fuel"] + 1
    assert bought["echoes"] == start["echoes"] - start["prices"]["fuel"]
    assert sold == start


def test_steering_moves_one_tile():
    [first] = json_lines(*NEW)
    steer = next(option for option in enabled(first) if option.startswith("steer:"))

    def one_step(line):
        return steer if line["phase"] == "port" else line["suggested"]

    lines = [first]
    while not happenings(lines, "zailed") and len(lines) < 20:
        lines.append(json_lines(*NEW, choices=[one_step(lines[-1])])[-1])
    [passage] = happenings(lines, "zailed")
    [[x, y]], way = passage["path"], steer.removeprefix("steer:")
    step = ("e" in way) - ("w" in way), ("s" in way) - ("n" in way)
    assert (x - passage["start"][0], y - passage["start"][1]) == step


def test_a_bad_id_changes_nothing_and_the_prompt_comes_again(home):
    [first] = json_lines(*NEW)
    head = (home / "saves" / "voyage" / "head.json").read_bytes()
    disabled = next(option for option in first["options"] if not option["enabled"])
    bad = [disabled["id"], "nonsense", "", "buy:", '{"id": "buy:fuel"}', "x" * 100_000]
    _, *again = json_lines(*NEW, choices=bad)
    errors = [line.pop("error") for line in again]
    assert again == [first] * len(bad)
    assert errors[0] == disabled["reason"] and "nonsense" in errors[1] and all(errors)
    assert (home / "saves" / "voyage" / "head.json").read_bytes() == head


def test_ids_are_read_as_any_system_writes_them():
    with running(*NEW, "--json") as game:
        out, err = game.communicate(b"\xef\xbb\xbfbuy:fuel\r\n\xff\xfe\n  sell:fuel ", timeout=60)
    assert (game.returncode, err) == (0, b"")
    assert ["error" in json.loads(line) for line in out.splitlines()] == [False, False, True, False]


def test_a_reader_that_hangs_up_causes_no_traceback_and_loses_nothing():
    with running(*NEW, "--json") as game:
        fuel = json.loads(game.stdout.readline())["status"]["cargo"]["fuel"]
        game.stdout.close()
        game.stdin.write(b"buy:fuel\n")
        game.stdin.close()
        assert game.stderr.read() == b""
    assert json_lines(*NEW)[0]["status"]["cargo"]["fuel"] == fuel + 1
