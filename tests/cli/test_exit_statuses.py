"""0 is fine, 1 is bad content or a bad save, and 2 is a wrong call. None is a traceback."""

import subprocess
import sys

import pytest

from tests.cli.pipes import json_lines, zeefarer
from tests.content.samples import STORY, edited
from tests.support import write_mod
from tests.support import zeefarer as in_its_own_process


@pytest.mark.parametrize(
    "call, mend",
    [
        ("", "--plain"),
        ("zail", "help"),
        ("play", "--plain"),
        ("play --plain --json", "one of"),
        ("play --json --seed many", "--seed"),
        ("play --json --chart the-sea", '"the-zee"'),
        ("play --json --ambition none", "ambition"),
        ("play --json --mod nowhere", "mod.toml"),
        ("play --json " + "x" * 41, "40"),
        ("play --json --heir", "nothing to inherit"),
        ("try giant-carb --json", '"giant-crab"'),
        ("log nothing", '"nothing"'),
        ("log voyage --format pdf", "html"),
        ("check nowhere", "nowhere"),
        ("simulate --campaigns 0", "--campaigns"),
        ("simulate --chart the-sea --jobs 2", '"the-zee"'),
        pytest.param("check ~no-such-user/mod", "mod.toml"),
        pytest.param("check " + "x" * 300, "mod.toml", id="overlong folder"),
    ],
)
def test_a_wrong_call_exits_2_with_the_mend_and_saves_nothing(call, mend, home):
    done = zeefarer(*call.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert mend in done.stderr and "Traceback" not in done.stderr
    assert not home.exists()


@pytest.mark.parametrize("call", ["play --json", "try tale --plain", "simulate --jobs 2"])
def test_bad_content_exits_1_with_its_file_and_line(call, tmp_path, home):
    mod = write_mod(tmp_path / "mine", stories=edited(STORY, "tier = 1", "tier = 9"))
    done = zeefarer(*call.split(), "--mod", mod)
    assert (done.returncode, done.stdout) == (1, "")
    message, quoted = done.stderr.splitlines()
    assert quoted.endswith("tier = 9")
    assert message.startswith(f"{mod / 'stories.toml'}:5: ")
    assert not home.exists()


def test_the_status_reaches_the_shell():
    done = in_its_own_process("log", "nothing")
    assert (done.returncode, done.stdout) == (2, "")
    assert '"nothing"' in done.stderr and "Traceback" not in done.stderr


def test_options_for_a_new_campaign_do_not_replace_an_old_one():
    last = json_lines("play", "voyage", "--seed", 1, choices=["buy:fuel"])[-1]
    done = zeefarer("play", "voyage", "--json", "--seed", 2)
    assert done.returncode == 0
    assert "--seed" in done.stderr
    assert json_lines("play", "voyage") == [last]


def test_play_with_no_name_says_that_the_latest_campaign_is_damaged(home):
    json_lines("play", "voyage")
    (home / "saves" / "voyage" / "head.json").write_bytes(b"")
    assert "head.json" in zeefarer("play", "--json").stderr


def test_the_title_is_drawn_without_the_heavy_libraries():
    code = "import sys, game.cli.main, game.ui.app, game.ui.screens.title; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.ui.screens.title" in loaded
    assert not {"numpy", "pydantic", "tcod", "tomlkit", "game.engine"} & set(loaded)
