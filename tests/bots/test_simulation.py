from collections import Counter

import pytest

from game.bots import simulation
from game.bots.advice import Advice
from game.bots.findings import findings, win_rate
from game.bots.simulation import Record, play_out, setups_from, simulate
from game.content.loading import load_content
from game.engine.campaign import Setup
from tests.engine.support import result, story, zee_story
from tests.support import base_content, write_mod


def test_the_result_is_the_same_for_one_job_and_for_two():
    one, two = (list(simulate([], "random", Setup(1), 4, jobs)) for jobs in (1, 2))
    assert one == two
    assert [record.seed for record in one] == [1, 2, 3, 4]


def test_a_seed_has_the_same_ambition_however_the_run_is_cut():
    content = base_content()
    run = setups_from(content, Setup(10, ambition="all"), 10)
    full = {name for name, each in content.ambition.items() if each.length == "full"}
    assert {setup.ambition for setup in run} == full
    assert setups_from(content, Setup(13, ambition="all"), 1) == [run[3]]


def test_a_campaign_that_will_not_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 5)
    record = play_out(base_content(), "careful", Setup(1))
    assert (record.ending, record.won, record.decisions) == ("unfinished", False, 5)


def test_a_crash_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setitem(simulation.BOTS, "mad", lambda seed: lambda situation: Advice("fly"))
    [fault] = findings(base_content(), [play_out(base_content(), "mad", Setup(8))])["faults"]
    assert fault["seed"] == 8 and '"fly"' in fault["fault"]


@pytest.mark.parametrize(
    "won, count, interval", [(0, 10, [0, 0.2775]), (5, 10, [0.2366, 0.7634]), (1, 1, [0.2065, 1])]
)
def test_the_interval_is_wilsons(won, count, interval):
    records = [Record(seed, won=seed < won) for seed in range(count)]
    assert win_rate(records)["win_interval"] == interval


def test_every_ambitions_late_ending_is_one_cause_and_never_is_later_than_any_league():
    content = base_content()
    records = [
        Record(seed, name, each.too_late, fitted_at=3 if seed else None, enlarged_at=seed or None)
        for seed, (name, each) in enumerate(content.ambition.items())
    ]
    for record in records[2:]:
        record.enlarged_at, record.real_decisions = None, Counter({2: 1})
    found = findings(content, records)
    assert found["causes_of_loss"] == {"out-of-time": len(records)}
    assert found["median_league_of_first_fitting"] == 3
    assert found["median_league_of_larger_hull"] is None
    assert found["decisions_by_seat"] == {2: len(records) - 2}


def test_it_says_what_of_a_mod_was_reached_and_what_blocked_the_rest(tmp_path, monkeypatch):
    home = f'"{base_content().chart[base_content().rules.start.chart].home}"'
    choices = (result("echoes += 9"), result("terror += 1", goto='"sequel"'))
    tag = base_content().rules.start.trouble.tags[0]
    toml = (
        story("met", *choices, 'needs = ["crew >= 999"]\n' + result(), where=home)
        + story("sequel")
        + story(
            "urge", where=home, compel=f'{{ tag = "{tag}", text = "Go.", accept.text = "Ay." }}'
        )
        + story("exclusive", where=home, needs='["crew >= 1", "echoes >= 9999"]')
        + zee_story("remote", "internal", 1, needs='["leagues >= 999"]')
    )
    content = load_content([write_mod(tmp_path / "mine", stories=toml)])
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 150)
    [stories] = findings(content, [play_out(content, "careful", Setup(1))])["mods"].values()
    assert [
        (each["open"], each["taken"], each["blocked"]) for each in stories["met"]["choices"]
    ] == [
        (1, 1, None),
        (1, 0, "the bot chose otherwise"),
        (0, 0, '"crew >= 999" never held'),
    ]
    assert stories["urge"]["choices"][0]["blocked"] == "the bot always gave in to the compel"
    assert {name: each["blocked"] for name, each in stories.items()} == {
        "met": None,
        "urge": None,
        "sequel": 'nothing led on to it from "met"',
        "exclusive": '"echoes >= 9999" never held there',
        "remote": '"leagues >= 999" never held at zee',
    }
