import pytest

from game.engine.campaign import Setup, SetupError, new_game, trial_game
from game.engine.play import RefusedError
from tests.engine.support import (
    LEAK,
    RULES,
    act,
    arranged,
    foe,
    in_fight,
    in_port,
    in_story,
    one,
    result,
    stand_by,
    story,
)
from tests.support import base_content

MOD = (
    story(
        "doom",
        result(harm=10),
        result(harm=11),
        result(wound=16),
        result("crew -= 99"),
        result(ending='"adrift"', goto='"doom"'),
    )
    + foe("reaper", 'skill = "hearts"\nagainst = "hearts"\nharms = "crew"')
    + LEAK
)


def opening(**choices):
    return new_game(base_content(), Setup(1, **choices))


def ending(game):
    assert (game.prompt.phase, game.prompt.options) == ("ended", [])
    return game.prompt.question.ending, game.prompt.question.won


def test_a_campaign_opens_in_the_home_port():
    game = opening()
    assert (game.prompt.phase, game.view.status.port, game.view.status.day) == ("port", "london", 0)


def test_the_first_ship_is_a_light_hull():
    ship = opening().view.state.ship
    hull = base_content().hull[ship.design]
    assert (ship.scale, ship.hold, ship.boxes) == (1, 10, 4)
    assert (hull.least_crew, hull.full_crew) == (4, 16)


def test_the_player_shares_three_two_and_one_over_the_ships_skills():
    ship = opening(skills=["hearts", "iron", "veils"]).view.state.ship
    assert ship.skills == {"hearts": 3, "iron": 2, "veils": 1}


def test_four_officers_start_with_three_fate_points_and_a_best_skill_of_four_or_five():
    officers = opening().view.state.officers
    assert [each.post for each in officers] == ["captain", "navigator", "gunner", "engineer"]
    assert [each.fate_points for each in officers] == [3, 3, 3, 3]
    assert {max(each.skills.values()) for each in officers} <= {4, 5}


@pytest.mark.parametrize(
    "choices, message",
    [
        ({"chart": "the-zea"}, "the-zee"),
        ({"ambition": "nothing-much"}, "no ambition"),
        ({"ship": "x" * 200}, "at most"),
    ],
)
def test_an_impossible_setup_is_refused_with_the_reason(choices, message):
    with pytest.raises(SetupError, match=message):
        opening(**choices)


def test_a_trial_opens_in_its_fight():
    game = trial_game(base_content(), Setup(1), "Giant-Crab")
    assert (game.prompt.phase, one(game.opening, "fight").foe) == ("fight", "giant-crab")


def test_a_step_of_the_ambition_is_locked_until_its_needs_hold():
    assert "100" in in_port(echoes=99).prompt.option("ambition:saved").locked


def test_a_milestone_tops_fate_points_up_to_three():
    game = in_port(echoes=100, fate_points=1)
    assert one(act(game, "ambition:saved choose:1"), "milestone").next_step == "Retire"
    assert [officer.fate_points for officer in game.view.state.officers] == [3, 3, 3, 3]


def test_finishing_the_ambition_wins_and_nothing_more_can_be_done():
    game = in_port(echoes=200)
    assert one(act(game, "ambition:saved choose:1 ambition:retired choose:1"), "ending").won
    assert ending(game) == ("content", True)
    with pytest.raises(RefusedError):
        game.apply("buy:fuel")


def test_harm_that_can_just_be_taken_leaves_her_afloat():
    game = in_story("doom", MOD)
    act(game, "choose:1 damage:lookout damage:lookout")
    assert game.prompt.phase == "port"


@pytest.mark.parametrize(
    "choice, lost_by",
    [
        (2, RULES.endings.sunk),
        (3, RULES.endings.no_captain),
        (4, RULES.endings.no_crew),
        (5, "adrift"),
    ],
)
def test_the_campaign_is_lost_with_the_ship_the_captain_the_crew_or_by_a_story(choice, lost_by):
    game = in_story("doom", MOD)
    act(game, f"choose:{choice}")
    assert ending(game) == (lost_by, False)


def test_losing_the_last_hand_in_a_fight_ends_it_at_once():
    game = in_fight("reaper", MOD, crew=1)
    stand_by(game)
    act(game, "wait", "----")
    assert ending(game) == (RULES.endings.no_crew, False)


def test_the_ambition_runs_out_after_its_last_day():
    game = in_port(day=400)
    assert game.prompt.phase == "port"
    assert ending(arranged(game, day=401)) == ("late", False)
