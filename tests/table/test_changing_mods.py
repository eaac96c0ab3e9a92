"""Modders edit, move and delete the mods that their campaigns use."""

import shutil

import pytest

from game.engine.beginning import Setup
from game.engine.prompts import InPort, Invoking, Voting
from game.storage import shelf
from game.storage.documents import SaveError
from game.table.campaigns import open_campaign, restore_campaign, start_campaign
from tests.content.samples import FOE, PLACES, POND, bytes_under, edited
from tests.storage.playing import line_of, saved_campaign
from tests.support import write_mod

TALE = """
[story.tale]
title = "A Tale"
where = "london"
text = "As first written."

[[story.tale.choice]]
label = "Listen"
result.text = "The first ending."
result.effects = ["echoes += 7"]
"""
SEQUEL = TALE.replace("story.tale", "story.sequel").replace('where = "london"', "")
AMBITION = '[ambition.mine]\nname = "Mine"\ntext = "."\ndays = 999\ntoo_late = "sunk"\n'
STEP = '[[ambition.mine.step]]\ntext = "Listen"\nstory = "tale"\n'


def paused_in_the_tale(tmp_path, then=(), **files):
    mod = write_mod(tmp_path / "mine", **files)
    with start_campaign("voyage", Setup(1), [mod]) as table:
        for option in ("story:tale", *then):
            table.apply(option)
        return mod, line_of(table)


@pytest.mark.parametrize("now", [TALE.replace("first", "second").replace("7", "9"), ""])
def test_a_story_that_is_edited_or_deleted_plays_out_as_it_began(tmp_path, now):
    mod, last = paused_in_the_tale(tmp_path, stories=TALE)
    write_mod(mod, stories=now)
    with open_campaign("voyage") as table:
        assert line_of(table) == last
        echoes = table.view.status.echoes
        table.apply("choose:1")
        assert "The first ending." in line_of(table)
        assert table.view.status.echoes == echoes + 7


ROLLED = """
[[story.tale.choice]]
label = "Try"
check = { skill = "lore", against = 2 }
success.text = "As first rolled."
failure.text = "As first rolled."
"""
HEAD, _, LISTENING = TALE.partition("\n\n")
EDITS = {
    "reworded": (TALE + ROLLED).replace("first", "second"),
    "reordered": f"{HEAD}{ROLLED}{LISTENING}",
    "shortened": TALE,
    "deleted": "",
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_roll_keeps_its_choice_through_an_edit_and_a_reload(tmp_path, edit):
    mod = write_mod(tmp_path / "mine", stories=TALE + ROLLED)
    with start_campaign("voyage", Setup(1), [mod]) as table:
        table.apply("story:tale")
        table.game.play.forced = "fail"
        table.apply("choose:2")
        assert isinstance(table.situation.prompt.question, Invoking)
    write_mod(mod, stories=EDITS[edit])
    with open_campaign("voyage") as table:
        table.reload()
        while isinstance(table.situation.prompt.question, Invoking):
            table.apply(table.situation.prompt.options[0].id)
        assert "As first rolled." in str(table.log())


def paused_in_a_vote(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=TALE)
    with start_campaign("voyage", Setup(1, seats=3), [mod]) as table:
        table.view.state.terror = 1
        while not isinstance(table.situation.prompt.question, InPort):
            table.apply(table.situation.prompt.options[0].id)
        table.apply(next(o.id for o in table.situation.prompt.options if o.verb == "course"))
        assert isinstance(table.situation.prompt.question, Voting)
        return mod, table.situation.prompt


def test_a_vote_is_the_same_after_a_story_of_its_port_is_deleted(tmp_path):
    mod, asked = paused_in_a_vote(tmp_path)
    write_mod(mod, stories="")
    with open_campaign("voyage") as table:
        assert table.situation.prompt == asked


def test_a_vote_lapses_if_an_edit_overtakes_its_question(tmp_path):
    mod, _ = paused_in_a_vote(tmp_path)
    write_mod(mod, stories=TALE + '[patch.rules.terror]\nmost = 1\nmutiny = "tale"')
    with open_campaign("voyage") as table:
        assert table.situation.prompt.question.title == "A Tale"
        table.apply("choose:1")
        assert isinstance(table.situation.prompt.question, InPort)


def test_a_sequel_that_has_been_deleted_is_skipped(tmp_path):
    mod, _ = paused_in_the_tale(tmp_path, stories=TALE + 'result.goto = "sequel"' + SEQUEL)
    write_mod(mod, stories="")
    with open_campaign("voyage") as table:
        table.apply("choose:1")
        assert table.situation.prompt.phase == "port"


@pytest.mark.parametrize(
    "outcome, entry, needed",
    [
        ('result.fight = "brute"\n', FOE, 'foe "brute"'),
        ('result.ending = "fin"\n', '[ending.fin]\ntitle = "Fin"\ntext = "."', 'ending "fin"'),
        ('needs = ["cargo.jam < 1"]\n', '[good.jam]\nname = "Jam"\nbaseline = 1', 'good "jam"'),
    ],
    ids=["foe", "ending", "good"],
)
def test_what_a_paused_story_still_needs_is_asked_for(tmp_path, outcome, entry, needed):
    mod, last = paused_in_the_tale(tmp_path, stories=TALE + outcome + entry)
    write_mod(mod, stories="")
    with pytest.raises(SaveError, match=f"needs the {needed}"):
        open_campaign("voyage")
    write_mod(mod, stories=entry)
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_a_foe_can_be_given_a_new_skill_in_the_middle_of_a_fight(tmp_path):
    foe = edited(FOE, "mirrors = 1 }", "mirrors = 20 }\narmor = 99")
    stories = TALE + 'result.fight = "brute"'
    mod, _ = paused_in_the_tale(tmp_path, ["choose:1"], stories=stories, foes=foe)
    write_mod(mod, foes=foe.replace("iron", "teeth"))
    with open_campaign("voyage") as table:
        attackers = []
        while "foe" not in attackers and table.view.state.fight:
            table.apply(next(each.id for each in table.situation.prompt.options if each.enabled))
            attackers += [e["by"] for e in table.journal.happened if e["type"] == "attack"]
        assert "foe" in attackers


def test_an_ambition_that_has_lost_the_step_in_hand_is_asked_for(tmp_path):
    stories = edited(TALE, "echoes += 7", "ambition += 1")
    mod = write_mod(tmp_path / "mine", stories=stories, aims=AMBITION + 2 * STEP)
    with start_campaign("voyage", Setup(1, ambition="mine"), [mod]) as table:
        table.apply("ambition:tale")
        table.apply("choose:1")
    write_mod(mod, aims=AMBITION + STEP)
    with pytest.raises(SaveError, match='needs step 2 of the ambition "mine"'):
        open_campaign("voyage")


def test_redrawing_a_chart_does_not_move_the_land_under_a_campaign(tmp_path):
    mod = write_mod(tmp_path / "mine", places=PLACES, pond_txt=POND)
    with start_campaign("voyage", Setup(1, chart="pond"), [mod]) as table:
        last = line_of(table)
    write_mod(mod, pond_txt="Q" + "." * 30 + "\n" + "." * 30 + "L")
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_a_missing_mod_is_named_and_the_save_is_left_alone(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=TALE)
    folder = saved_campaign(mods=[mod])
    before = bytes_under(folder)
    shutil.rmtree(mod)
    with pytest.raises(SaveError) as refusal:
        open_campaign("voyage")
    assert str(mod) in str(refusal.value) and "--mod" in str(refusal.value)
    assert bytes_under(folder) == before
    assert "day" in shelf.listings()[0].summary


def test_a_moved_mod_is_remembered_once_it_is_pointed_out(tmp_path):
    mod, last = paused_in_the_tale(tmp_path, stories=TALE)
    moved = shutil.move(mod, tmp_path / "elsewhere" / "mine")
    with open_campaign("voyage", [moved]) as table:
        assert line_of(table) == last
        table.apply("choose:1")
    with open_campaign("voyage") as table:
        assert table.label.mods == {"mine": str(moved)}


def test_a_mod_moved_into_the_mods_folder_is_found(tmp_path, home):
    mod, last = paused_in_the_tale(tmp_path, stories=TALE)
    shutil.move(mod, home / "mods" / "mine")
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_a_mod_whose_folder_was_renamed_can_be_pointed_out(tmp_path):
    mod, last = paused_in_the_tale(tmp_path, stories=TALE)
    with open_campaign("voyage", [mod.rename(tmp_path / "mine-1.1")]) as table:
        assert line_of(table) == last


def test_every_missing_mod_is_named_even_if_another_has_taken_its_folder(tmp_path):
    mods = [write_mod(tmp_path / name) for name in ("one", "two")]
    start_campaign("voyage", Setup(1), mods).close()
    shutil.rmtree(mods[0])
    write_mod(mods[1], mod='[mod]\nid = "other"\nname = "Other"\n')
    with pytest.raises(SaveError, match='"one", which was in .* "two", which was in'):
        open_campaign("voyage")


def test_a_mod_that_is_put_back_opens_the_campaign_where_it_was(tmp_path):
    mod, last = paused_in_the_tale(tmp_path, stories=TALE)
    shutil.rmtree(mod)
    for attempt in (open_campaign, restore_campaign):
        with pytest.raises(SaveError, match='needs the mod "mine"'):
            attempt("voyage")
    write_mod(mod, stories=TALE)
    with open_campaign("voyage") as table:
        assert line_of(table) == last
