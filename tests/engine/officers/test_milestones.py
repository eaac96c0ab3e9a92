from copy import deepcopy

import pytest

from tests.engine.support import (
    LEAK,
    act,
    arranged,
    check,
    enabled,
    foe,
    in_fight,
    in_port,
    in_story,
    one,
    result,
    stand_by,
    story,
)

MOD = (
    story("task", check('skill = "gunnery", against = 5'), where='"haven"')
    + story("deed", result(milestone="true"), result("ambition += 1"), result())
    + "".join(foe(rank, rank=f'"{rank}"') for rank in ("lesser", "serious", "dire"))
    + LEAK
)


def promoting(milestones=1):
    game = in_port(mod=MOD, milestones=milestones)
    act(game, "wardroom promote:gunner")
    return game


def gunner(game):
    return game.view.state.officer("gunner")


@pytest.mark.parametrize("choice, milestones", [(1, 1), (2, 1), (3, 0)])
def test_one_comes_with_a_step_of_the_ambition_and_with_some_stories(choice, milestones):
    game = in_story("deed", MOD)
    act(game, f"choose:{choice}")
    assert game.view.state.milestones == milestones


@pytest.mark.parametrize("rank, milestones", [("lesser", 0), ("serious", 1), ("dire", 1)])
def test_one_comes_with_only_the_first_win_over_a_serious_or_dire_foe(rank, milestones):
    bestiary = {}
    for expected in milestones, 0:
        game = in_fight(rank, MOD, bestiary=bestiary)
        stand_by(game)
        assert one(act(game, "fire", "++++ ----"), "fight_over").result == "won"
        assert game.view.state.milestones == expected


def test_a_skill_point_is_felt_in_the_next_roll():
    game = promoting()
    assert one(game.apply("raise:gunnery"), "advanced").gain == "Gunnery +4"
    assert not game.prompt.with_verb("promote")
    assert one(act(game, "back story:task choose:1"), "roll").total == 4


def test_a_skill_can_be_learnt_from_nothing_and_raised_to_five_at_most():
    game = promoting(9)
    act(game, "raise:lore promote:gunner " * 5)
    assert (gunner(game).skill("lore"), game.view.state.milestones) == (5, 4)
    assert "raise:lore" not in enabled(game)


def test_an_officer_has_at_most_three_stunts_and_none_twice():
    game = promoting(9)
    act(game, "learn pick:interrupts promote:gunner learn")
    assert "pick:interrupts" not in enabled(game)
    act(game, "pick:raking-fire promote:gunner learn pick:pulls-rank promote:gunner")
    assert gunner(game).stunts == ["interrupts", "raking-fire", "pulls-rank"]
    assert "learn" not in enabled(game)


def test_an_earned_aspect_can_be_invoked():
    game = promoting()
    act(game, "earn write:Deadeye pick:gunnery pick:iron back")
    gunner(game).concept.tags = gunner(game).aspect.tags = []
    game = arranged(game, fate_points=1)
    game.apply("story:task")
    game.apply("choose:1")
    assert one(game.apply("invoke:fate"), "roll").invokes == ["Deadeye"]


@pytest.mark.parametrize("steps", ["", "learn back", "earn back", "earn write:X pick:lore back"])
def test_going_back_keeps_the_milestone(steps):
    game = promoting()
    before = deepcopy(game.view.state)
    act(game, f"{steps} back")
    assert game.view.state == before
    assert "promote:gunner" in enabled(game)


def test_it_can_be_spent_in_any_port():
    game = in_port(milestones=1)
    act(game, "course:alder wardroom promote:captain raise:command back")
    assert game.view.state.captain.skill("command") == 4
    assert game.prompt.option("wardroom") is None
