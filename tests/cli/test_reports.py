"""`saves`, `log`, `check` and `simulate`."""

import json
import os

from game.bots.simulation import play_out
from game.engine.campaign import Setup
from game.table.campaigns import start_campaign
from tests.cli.pipes import json_lines, zeefarer
from tests.content.samples import STORY, edited
from tests.support import SALT_WIDOW, base_content, write_mod

MARKUP = "<b>*bold*</b> [red]&"


def printed(*arguments):
    done = zeefarer(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_saves_lists_the_latest_first(home):
    assert "zeefarer play" in printed("saves")
    for name in ("a", "[b]/c"):
        json_lines("play", name)
    os.utime(home / "saves" / "a", (0, 0))
    assert [line.split(": ")[0] for line in printed("saves").splitlines()] == ["[b]/c", "a"]


def test_the_log_keeps_what_users_and_mods_wrote_as_text(tmp_path):
    stories = edited(STORY, '"zee"\nside = "external"\ntier = 1', '"london"')
    mod = write_mod(tmp_path / "mine", stories=edited(stories, "It follows.", MARKUP))
    with start_campaign("voyage", Setup(1, ship=MARKUP), [mod]) as table:
        table.apply("story:tale")
        table.apply("choose:2")
    markdown, page = printed("log", "voyage"), printed("log", "voyage", "--format", "html")
    assert markdown.count(r"&lt;b&gt;\*bold\*&lt;/b&gt; \[red\]&amp;") == 2
    assert page.count("&lt;b&gt;*bold*&lt;/b&gt; [red]&amp;") == 3
    for log in (markdown, page):
        assert log.index("A Tale") < log.index("Something floats by.") < log.index("Zail on")
        assert MARKUP not in log


def test_check_counts_the_base_game_and_what_a_mod_adds():
    [base], [modded] = json_lines("check"), json_lines("check", SALT_WIDOW)
    content = base_content()
    assert (base["port"], base["foe"]) == (len(content.port), len(content.foe))
    assert [modded[kind] - base[kind] for kind in ("port", "story", "foe")] == [1, 3, 0]
    assert 100 < modded["words"] - base["words"] < 300


def test_check_finds_a_mod_by_name_and_advice_does_not_fail_it(home):
    mod = write_mod(home / "mods" / "mine", stories=edited(STORY, "Something", "{shpi}"))
    done = zeefarer("check", "mine")
    assert done.returncode == 0
    assert done.stderr.startswith(f"{mod / 'stories.toml'}:6: advice: ")


def test_check_gives_faults_on_standard_error_and_in_its_json(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=STORY.replace("label", "lable"))
    plain, as_json = zeefarer("check", mod), zeefarer("check", mod, "--json")
    assert (plain.returncode, plain.stdout, as_json.returncode) == (1, "", 1)
    faults = json.loads(as_json.stdout)["faults"]
    assert {9, 16} <= {fault["line"] for fault in faults}
    for fault in faults:
        assert "{file}:{line}: {message}\n".format(**fault) in plain.stderr


def test_simulate_plays_seeds_upward_and_saves_nothing(home):
    bot = "random"
    [summary] = json_lines("simulate", "--campaigns", 2, "--seed", 7, "--bot", bot, "--jobs", 2)
    records = [play_out(base_content(), bot, Setup(seed)) for seed in (7, 8)]
    assert summary["campaigns"] == 2
    assert summary["won"] == sum(record.won for record in records)
    assert summary["decisions"] == sum(record.decisions for record in records)
    assert type(summary["seconds"]) is float
    assert not home.exists()


def test_simulate_plays_a_mods_own_chart_and_prints_the_endings():
    arguments = ("simulate", "--campaigns", 2, "--mod", SALT_WIDOW, "--chart", "millpond")
    [summary], table = json_lines(*arguments), printed(*arguments)
    assert sum(summary["endings"].values()) == 2
    assert all(name in base_content().ending and name in table for name in summary["endings"])


def test_a_replay_tells_the_campaign_that_was_simulated():
    options = ("simulate", "--bot", "random", "--ambition", "all", "--difficulty", "unforgiving")
    [summary] = json_lines(*options, "--seed", 5, "--campaigns", 1)
    [replay], told = json_lines(*options, "--replay", 5), printed(*options, "--replay", 5)
    assert summary["seeds_by_ending"] == {replay["ending"]: [5]}
    assert len(replay["choices"]) == summary["decisions"]
    assert base_content().ending[replay["ending"]].title in told
