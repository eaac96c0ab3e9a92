"""Trying a story at once, and editing it while it is played."""

import pytest

from game.content.expressions import parse_setting
from game.content.faults import ContentError
from game.content.stamps import Watch
from game.engine.beginning import Setup, SetupError
from game.engine.staging import Staging
from game.storage.documents import SaveError
from game.table.campaigns import open_campaign, start_campaign, start_trial
from tests.content.samples import STORY, edited
from tests.storage.playing import line_of
from tests.support import base_content, write_mod

FIRST = """
[story.first]
title = "First"
where = "london"
text = "A door."
[[story.first.choice]]
label = "Leave"
result.text = "You go."
[[story.first.choice]]
label = "Knock"
result.text = "It opens."
result.goto = "second"
"""
SECOND = """
[story.second]
title = "Second"
text = "A hall."
[[story.second.choice]]
label = "Enter"
result.text = "Dust."
"""
AHEAD = '[[story.first.choice]]\nlabel = "Ring"\nresult.text = "Ding."\n[[story.first.choice]]'
ROLLED = edited(STORY, "failure.", 'tie.text = "A sock."\nstyle.text = "A crown."\nfailure.')


def trial(tmp_path, text, name="tale", settings=(), **staging):
    mod = write_mod(tmp_path / "mine", stories=text)
    staging = Staging(settings=list(map(parse_setting, settings)), **staging)
    return mod, start_trial(name, Setup(1), [mod], staging)


def told(table):
    return " ".join(entry.text for entry in table.journal.recent)


@pytest.mark.parametrize("way", ["check", "contest"])
@pytest.mark.parametrize(
    "forced, text", [("fail", "head"), ("tie", "sock"), ("success", "hat"), ("style", "crown")]
)
def test_an_outcome_can_be_forced(tmp_path, way, forced, text):
    _, table = trial(tmp_path, ROLLED.replace("check =", f"{way} ="), forced=forced)
    table.apply("choose:1")
    while not table.trial_is_over:
        table.apply("keep")
    assert f"A {text}." in told(table)


@pytest.mark.parametrize(
    "need", ["flag.met >= 2", "echoes >= 999", "leagues >= 2", "told.tale > 1"]
)
def test_any_need_can_be_met(tmp_path, need):
    text = edited(STORY, '"Zail on"', f'"Zail on"\nneeds = ["{need}"]')
    for settings in ([], [f"{need.split()[0]}=999"]):
        _, table = trial(tmp_path, text, settings=settings)
        assert table.situation.prompt.option("choose:2").enabled == bool(settings)


@pytest.mark.parametrize(
    "wrong, cause",
    [
        ({"settings": ["cargo.feul=1"]}, 'did you mean "fuel"'),
        ({"settings": ["terror=999"]}, "the most is"),
        ({"at": "lundon"}, 'did you mean "london"'),
    ],
)
def test_a_scene_that_cannot_be_set_says_why(tmp_path, wrong, cause):
    with pytest.raises(SetupError, match=cause):
        trial(tmp_path, STORY, **wrong)


def test_a_story_is_played_where_it_belongs_unless_told_otherwise(tmp_path):
    chart = base_content().chart[base_content().rules.start.chart]
    abroad = next(port for port in chart.ports.values() if port != chart.home)
    assert trial(tmp_path, STORY)[1].view.state.port is None
    assert trial(tmp_path, STORY, at=abroad)[1].view.state.port == abroad
    text = FIRST.replace("london", abroad) + SECOND
    assert trial(tmp_path, text, "first")[1].view.state.port == abroad


@pytest.mark.parametrize(
    "old, new", [("A door", "A gate"), ("Knock", "Hammer"), ("[[story.first.choice]]", AHEAD)]
)
def test_a_reload_comes_back_to_the_same_spot(tmp_path, old, new):
    mod, table = trial(tmp_path, FIRST + SECOND, "first")
    table.apply("choose:2")
    write_mod(mod, stories=edited(FIRST, old, new) + edited(SECOND, "A hall", "A cellar"))
    for _ in range(2):
        table.reload()
        assert table.situation.prompt.question.text == "A cellar."
    table.start_again()
    assert table.situation.prompt.question.title == "First"


def test_a_reload_stops_where_the_choice_made_has_gone(tmp_path):
    mod, table = trial(tmp_path, FIRST + SECOND, "first")
    table.apply("choose:1")
    write_mod(mod, stories=FIRST + SECOND + '[remove]\nstory = ["first.choice.1"]')
    table.reload()
    assert [option.subject for option in table.situation.prompt.options] == ["Knock"]


@pytest.mark.parametrize("now, error", [("[story", ContentError), (SECOND, SetupError)])
def test_a_broken_edit_leaves_a_trial_as_it_was(tmp_path, now, error):
    mod, table = trial(tmp_path, FIRST + SECOND, "first")
    write_mod(mod, stories=now)
    with pytest.raises(error):
        table.reload()
    table.apply("choose:2")
    assert table.situation.prompt.question.text == "A hall."


def test_a_campaign_takes_up_an_edit_of_the_story_on_the_screen_and_saves_it(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=FIRST + SECOND)
    with start_campaign("voyage", Setup(1), [mod]) as table:
        table.apply("story:first")
        write_mod(mod, stories=edited(FIRST, "A door", "A gate") + SECOND)
        table.reload()
        assert table.situation.prompt.question.text == "A gate."
        options = table.situation.prompt.options
    with open_campaign("voyage") as table:
        assert table.situation.prompt.question.text == "A gate."
        assert table.situation.prompt.options == options


@pytest.mark.parametrize("now, error", [("[good", ContentError), ("", SaveError)])
def test_a_broken_edit_leaves_a_campaign_on_its_last_good_content(tmp_path, now, error):
    good = '[good.jam]\nname = "Jam"\nbaseline = 1\n[patch.rules.start]\ncargo.jam = 1'
    mod = write_mod(tmp_path / "mine", goods=good)
    with start_campaign("voyage", Setup(1), [mod]) as table:
        before = line_of(table)
        write_mod(mod, goods=now)
        with pytest.raises(error):
            table.reload()
        assert line_of(table) == before and "jam" in table.view.content.good


def test_one_campaigns_mods_do_not_reach_the_next(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=FIRST + SECOND + "[patch.rules.start]\nechoes = 777")
    with start_campaign("modded", Setup(1), [mod]) as table:
        assert table.view.state.echoes == 777
    with start_campaign("plain", Setup(1)) as table:
        assert table.view.content == base_content() and table.label.mods == {}


def test_a_watch_tells_once_of_a_save_that_has_finished(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=FIRST)
    watch = Watch([mod])
    (mod / ".stories.toml.swp").touch()
    assert [watch.has_news() for _ in range(3)] == [False] * 3
    write_mod(mod, stories=SECOND)
    assert [watch.has_news() for _ in range(3)] == [False, True, False]
