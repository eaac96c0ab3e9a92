"""Settling a fight as a contest or a challenge."""

import pytest

from tests.engine.fight.support import (
    LEFT,
    SCRATCH,
    dummy,
    ending,
    idle_round,
    move,
    told,
    with_foe,
)
from tests.engine.support import act, enabled, in_fight, of, sighting

LOSE, ROUT = "---- ++00", "---- ++++"
MOD = (
    dummy("hulk")
    + dummy("sharp", skills="{ iron = 2, veils = 4, mirrors = 9 }")
    + dummy("serious", rank='"serious"')
    + dummy("dire", rank='"dire"')
    + dummy("leviathan", scale=3)
    + dummy("convoy", escort='["hulk", "hulk"]')
    + dummy("plated", guard='[{ name = "Plate", against = ["fire"], armor = 2 }]')
    + dummy("spiteful", conceded='{ text = "conceded", harm = 2 }')
    + dummy("coward", move("leave"), escort='["hulk"]', left=LEFT)
    + dummy("grove", gather='{ good = "fuel", against = "iron" }')
    + dummy(
        "glass",
        move(skill="mirrors"),
        skills="{ mirrors = 3 }",
        gather='{ good = "fuel", against = "mirrors" }',
    )
    + SCRATCH
)


def settling(name="hulk", foe=(), **options):
    game = with_foe(in_fight(name, MOD, **options), **dict(foe))
    act(game, "settle")
    return game


def test_it_is_a_contest_on_any_skill_or_a_challenge_on_all_and_she_can_think_again():
    game = settling()
    assert enabled(game) == ["quick:iron", "quick:veils", "quick:hearts", "quick:all", "back"]
    assert (act(game, "back"), game.prompt.question.post) == ([], "captain")


def test_every_officer_helps_in_a_contest_and_two_fewer_in_a_challenge():
    game = settling()
    assert [each.bonus for each in game.forecast("quick:iron").rolls] == [3 + 4]
    assert [each.bonus for each in game.forecast("quick:all").rolls] == [3 + 2, 2 + 2, 1 + 2]


@pytest.mark.parametrize(
    "name, against",
    [
        ("hulk", 2),
        ("sharp", 4),
        ("serious", 3),
        ("dire", 4),
        ("leviathan", 4),
        ("convoy", 4),
        ("plated", 3),
    ],
)
def test_the_opposition_is_its_best_skill_raised_by_rank_size_company_and_guards(name, against):
    assert settling(name).forecast("quick:iron").odds.against == against


def test_a_guard_counts_only_against_the_skill_that_it_meets():
    assert settling("plated").forecast("quick:veils").odds.against == 2


@pytest.mark.parametrize("filled, against", [(1, 4), (2, 3), (4, 2)])
def test_the_opposition_falls_for_each_third_of_it_that_is_gone(filled, against):
    assert settling("leviathan", {"filled": filled}).forecast("quick:iron").odds.against == against


@pytest.mark.parametrize(
    "name, dice, hull", [("hulk", "", 4), ("hulk", LOSE, 3), ("serious", LOSE, 2)]
)
def test_a_contest_won_brings_the_spoils_and_harm_for_each_of_its_victories(name, dice, hull):
    game = settling(name)
    events = act(game, "quick:iron", dice)
    assert (ending(events), told(events), game.view.status.hull) == ("won", ["won"], hull)


def test_a_contest_lost_costs_its_stakes_and_gains_no_fate_point():
    game = settling()
    events = act(game, "quick:hearts", ROUT * 2)
    assert (ending(events), told(events)) == ("beaten", ["conceded"])
    assert (game.view.status.hull, game.view.status.fate_points) == (0, 0)


def test_the_harm_is_never_enough_to_sink_her():
    game = settling("dire", slots=[])
    assert ending(act(game, "quick:hearts", ROUT * 2)) == "beaten"
    assert (game.view.status.hull, game.prompt.phase) == (0, "port")


@pytest.mark.parametrize(
    "dice, result, hull", [("", "won", 4), ("----", "won", 3), ("---- ----", "beaten", 2)]
)
def test_a_challenge_needs_two_of_its_three_rolls(dice, result, hull):
    game = settling()
    events = act(game, "quick:all", dice)
    assert [each.skill for each in of(events, "roll")] == ["iron", "veils", "hearts"]
    assert (ending(events), game.view.status.hull) == (result, hull)


def test_the_harm_foreseen_in_losing_counts_the_stakes_too():
    game = settling("spiteful", boxes=20)
    foreseen = game.forecast("quick:hearts").stakes["fail"].harm
    act(game, "quick:hearts", ROUT * 2)
    assert foreseen == 20 - game.view.status.hull == 4 + 2


def test_the_spoils_foreseen_are_every_foes():
    game = settling("convoy")
    foreseen = game.forecast("quick:iron").stakes["style"].changes
    act(game, "quick:iron")
    assert (foreseen, game.view.state.echoes) == ({"echoes": 3 * 7}, 30 + 3 * 7)


def test_no_spoils_are_foreseen_of_a_foe_that_has_left():
    game = in_fight("coward", MOD)
    idle_round(game)
    act(game, "settle")
    foreseen = game.forecast("quick:iron").stakes["style"].changes
    assert told(act(game, "quick:iron")) == ["left", "won"]
    assert (foreseen, game.view.state.echoes) == ({"echoes": 7 - 1}, 30 + 7 - 1)


@pytest.mark.parametrize("name", ["grove", "glass"])
def test_a_place_is_settled_with_its_own_skill_and_yields_all_that_it_has(name):
    game = sighting(name, MOD, cargo={})
    act(game, "settle")
    assert enabled(game) == ["quick:hearts", "back"]
    assert game.forecast("quick:hearts").stakes["style"].changes == {"echoes": 7, "cargo.fuel": 4}
    assert (ending(act(game, "quick:hearts")), game.view.state.held("fuel")) == ("won", 4)
