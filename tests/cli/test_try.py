import pytest

from tests.cli.pipes import enabled, happenings, json_lines, play_to_the_end, zeefarer
from tests.content.samples import STORY
from tests.support import SALT_WIDOW, base_content, write_mod


def test_a_story_is_played_whatever_it_needs_and_nothing_is_saved(home):
    first, last = json_lines("try", "Widow-Waits", "--mod", SALT_WIDOW, choices=["choose:1", "x"])
    assert first["phase"] == "story"
    assert [event["id"] for event in happenings([first], "story")] == ["widow-waits"]
    assert (last["phase"], last["suggested"], last["options"]) == ("ended", None, [])
    assert last["status"]["echoes"] == first["status"]["echoes"] + 12
    assert not home.exists()


def test_a_choice_that_spends_what_is_not_there_is_locked(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=STORY + 'result.effects = ["echoes -= 9999"]')
    [line] = json_lines("try", "tale", "--mod", mod)
    assert enabled(line) == ["choose:1"]
    assert "9999" in line["options"][1]["reason"]


@pytest.mark.parametrize("foe", base_content().foe)
def test_each_foe_can_be_fought_to_the_end(foe, monkeypatch):
    lines = []

    def answers():
        while True:
            yield "engage" if "engage" in enabled(lines[-1]) else lines[-1]["suggested"]
            assert len(lines) < 5000 and "error" not in lines[-1]

    monkeypatch.setattr("game.cli.json_play.answers", answers)
    monkeypatch.setattr("game.cli.json_play._send", lines.append)
    assert zeefarer("try", f"foe.{foe}", "--seed", 1, "--json").returncode == 0
    assert {line["phase"] for line in lines[:-1]} == {"fight"}
    assert [event["foe"] for event in happenings(lines, "fight")] == [foe]
    won = [event["result"] for event in happenings(lines, "fight_over")] == ["won"]
    assert lines[-1]["outcome"] == ("won" if won else "lost")


def test_goto_does_not_follow_a_fight_that_is_conceded(tmp_path):
    def choose(line):
        return next(o for o in ("choose:2", "concede", "engage", "keep") if o in enabled(line))

    stories = STORY + 'result.fight = "giant-crab"\nresult.goto = "tale"'
    mod = write_mod(tmp_path / "mine", stories=stories)
    lines = play_to_the_end("try", "tale", "--mod", mod, "--seed", 1, choose=choose)
    assert len(happenings(lines, "story")) == 1
    assert lines[-1]["outcome"] == "lost"
