from copy import deepcopy

import pytest

from game.engine.play import RefusedError
from game.engine.prompts import Drafting, InWardroom
from game.fate.aspects import Aspect
from game.storage.snapshots import restore, snapshot
from tests.engine.support import act, arranged, check, enabled, in_port, one, story

MOD = story("task", check('skill = "lore", against = 5'), where='"haven"')


def drafting(post="lookout", **state):
    game = in_port(mod=MOD, **state)
    act(game, f"wardroom make pick:{post}")
    return game


def sheet(game):
    return game.prompt.question.officer


def test_an_officer_is_made_from_the_players_own_words_and_then_plays_by_them():
    game = drafting()
    for step in [
        "edit:name",
        "write:Ada Plimsoll",
        "edit:concept",
        "write:Reads: Everything",
        "pick:lore",
        "pick:iron",
        "edit:trouble",
        "write:Cannot Stop",
        "pick:curious",
        "edit:skill-1",
        "pick:lore",
        "edit:stunt",
        "pick:told-you-so",
        "sign",
    ]:
        game.apply(step)
    ada = game.view.state.officer("lookout")
    assert (ada.name, ada.stunts, game.view.state.echoes) == ("Ada Plimsoll", ["told-you-so"], 0)
    assert ada.concept == Aspect("Reads: Everything", ["lore", "iron"])
    assert ada.trouble == Aspect("Cannot Stop", ["curious"])
    for step in "back", "story:task", "choose:1":
        game.apply(step)
    rolled = one(game.apply("invoke:fate"), "roll")
    assert (rolled.who, rolled.total, rolled.invokes) == (ada.name, 6, ["Reads: Everything"])


@pytest.mark.parametrize(
    "post, skill",
    [("captain", "command"), ("gunner", "gunnery"), ("lookout", "notice"), ("surgeon", "medicine")],
)
def test_a_sheet_starts_as_a_pyramid_with_the_posts_own_skill_on_top(post, skill):
    skills = sheet(drafting(post)).skills
    assert (list(skills.values()), skills[skill]) == ([4, 3, 2, 2, 1, 1], 4)


@pytest.mark.parametrize("line", range(1, 7))
def test_no_choice_of_skill_breaks_the_pyramid(line):
    game = drafting()
    for skill in "notice", "lore", "lore", "guile", "command", "charm":
        act(game, f"edit:skill-{line} pick:{skill}")
        assert list(sheet(game).skills.values()) == [4, 3, 2, 2, 1, 1]
        assert list(sheet(game).skills)[line - 1] == skill


def test_the_first_four_are_free_to_make_over_until_she_leaves_port():
    game = drafting("captain", echoes=0)
    act(game, "edit:name write:Nemo sign")
    assert [each.name for each in game.view.state.officers][:2] == ["Nemo", "Navigator"]
    game = arranged(game, leagues=1, echoes=29)
    game.apply("make")
    assert "pick:captain" not in enabled(game)
    game.apply("pick:gunner")
    assert game.prompt.option("sign").price == 30
    assert "sign" not in enabled(game)


def test_making_an_officer_over_gains_no_fate_points():
    game = drafting("gunner", fate_points=1)
    game.apply("sign")
    assert game.view.state.officer("gunner").fate_points == 1


@pytest.mark.parametrize("line, longest", [("name", 24), ("concept", 40), ("trouble", 40)])
def test_text_that_is_too_long_is_refused_and_can_be_typed_again(line, longest):
    game = drafting()
    game.apply(f"edit:{line}")
    asked, before = game.prompt, deepcopy(snapshot(game))
    with pytest.raises(RefusedError, match=f"only {longest} characters"):
        game.apply("write:" + "x" * (longest + 1))
    assert (game.prompt, snapshot(game)) == (asked, before)
    game.apply("write:  " + "x" * longest + "  ")
    assert game.prompt != asked


@pytest.mark.parametrize(
    "typed, name",
    [
        ("  Ada \t\n Plimsoll ", "Ada Plimsoll"),
        ("A\x1b[2Jda\x00\u202e\ud800", "A[2Jda"),
        ("Zoë 海 {ship} [b]", "Zoë 海 {ship} [b]"),
        ("back", "back"),
        ("", "The new lookout"),
        (" \x07 ", "The new lookout"),
        ("\u200b \ufeff", "The new lookout"),
    ],
)
def test_odd_characters_are_cleaned_out_and_a_blank_keeps_what_was_there(typed, name):
    game = drafting()
    game.apply("edit:name")
    game.apply(f"write:{typed}")
    assert sheet(game).name == name


def test_an_aspect_takes_two_different_tags():
    game = drafting()
    act(game, "edit:aspect write:Odd pick:lore")
    assert "pick:lore" not in enabled(game)
    game.apply("pick:veils")
    assert sheet(game).aspect == Aspect("Odd", ["lore", "veils"])


@pytest.mark.parametrize(
    "steps",
    [
        "edit:name",
        "edit:concept",
        "edit:concept write:Odd",
        "edit:concept write:Odd pick:lore",
        "edit:trouble write:Odd",
        "edit:skill-2",
        "edit:stunt",
    ],
)
def test_going_back_at_any_point_leaves_the_sheet_as_it_was(steps):
    game = drafting()
    before = deepcopy(sheet(game))
    act(game, f"{steps} back")
    assert game.prompt.question == Drafting(before)


def test_a_sheet_that_is_not_signed_changes_nobody():
    game = drafting("gunner")
    before = deepcopy(game.view.state)
    act(game, "edit:name write:Other edit:concept write:Odd pick:lore pick:iron back make back")
    assert (game.prompt.question, game.view.state) == (InWardroom(), before)


def test_a_sheet_can_be_saved_in_the_middle_of_a_line(tmp_path):
    game = drafting()
    act(game, "edit:skill-1 pick:lore edit:concept write:Odd pick:lore")
    loaded = restore(game.play.content, game.play.world, deepcopy(snapshot(game)), tmp_path)
    for step in "pick:iron", "edit:skill-2", "pick:charm", "sign":
        assert loaded.apply(step) == game.apply(step)
    assert loaded.view.state.officers == game.view.state.officers
    assert loaded.view.state.officer("lookout").concept.name == "Odd"
