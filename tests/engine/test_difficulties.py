import pytest

from game.engine.beginning import Setup, SetupError
from game.engine.campaign import new_game
from game.engine.prompts import Over, Reprieving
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
    result,
    stand_by,
    story,
    zee_story,
)
from tests.support import base_content

MOD = (
    """
    [difficulty.soft]
    name = "Soft"
    text = "Soft."
    way_back = { text = "Back.", effects = ["day += 10", "debt += 5"] }
    [difficulty.hard]
    name = "Hard"
    text = "Hard."
    time_percent = 50
    stories = 2
    foes = 1
    fate_points = -20
    """
    + story("task", check('skill = "command", against = 3'))
    + story("race", check('skill = "command", against = 3').replace("check", "contest", 1))
    + zee_story("wreck", "external", 1, result("crew -= 12"), result(harm=99))
    + foe("gunboat", 'skill = "iron"')
    + LEAK
)


def lost_at_zee(choice, **state):
    game = in_port(mod=MOD, difficulty="soft", **state)
    act(game, "course:alder", "0000 0000 +000")
    act(game, f"choose:{choice}")
    return game


def test_a_campaign_is_standard_unless_another_is_asked_for():
    usual, merciful = (new_game(base_content(), Setup(1, difficulty=d)) for d in ("", "Merciful"))
    assert (usual.view.state.difficulty, merciful.view.state.difficulty) == ("standard", "merciful")
    assert merciful.view.state.echoes == usual.view.state.echoes + merciful.view.difficulty.echoes
    with pytest.raises(SetupError, match=r'no difficulty "mercyful".*merciful'):
        new_game(base_content(), Setup(1, difficulty="mercyful"))


@pytest.mark.parametrize("name", ["task", "race"])
def test_a_story_shows_the_harder_opposition(name):
    assert in_story(name, MOD, difficulty="hard").forecast("choose:1").odds.against == 5


def test_foes_are_stronger():
    usual, hard = (in_fight("gunboat", MOD, difficulty=each) for each in ("standard", "hard"))
    stand_by(usual), stand_by(hard)
    assert hard.forecast("fire").against == usual.forecast("fire").against + 1


def test_there_is_less_time_and_luck():
    game = in_port(mod=MOD, difficulty="hard")
    act(game, "course:alder course:haven")
    assert game.view.status.fate_points == 0
    assert arranged(game, day=200).prompt.phase == "port"
    assert arranged(game, day=201).prompt.question.ending == "late"


@pytest.mark.parametrize("choice", [1, 2])
def test_a_lost_ship_goes_back_to_her_last_port_at_a_price(choice):
    game = lost_at_zee(choice)
    assert isinstance(game.prompt.question, Reprieving)
    assert game.forecast("go-back").changes == {"day": 10, "debt": 5}
    day = game.view.state.day
    game.apply("go-back")
    state = game.view.state
    assert (state.port, state.position, state.day, state.debt) == ("haven", (0, 0), day + 10, 5)
    assert state.crew >= 4 and not state.ship.filled
    act(game, "course:alder")
    assert state.port == "alder"


def test_the_way_back_can_be_refused_and_an_heir_has_the_same_difficulty():
    game = lost_at_zee(2)
    game.apply("give-up")
    assert game.prompt.question.ending == "sunk"
    game.pass_on("")
    game.apply("pursue:get-by"), game.apply("write:Heir")
    assert (game.prompt.phase, game.view.state.difficulty) == ("port", "soft")


def test_there_is_no_way_back_from_the_deadline_or_from_retiring():
    assert isinstance(in_port(mod=MOD, difficulty="soft", day=401).prompt.question, Over)
    game = in_port(mod=MOD, difficulty="soft", leagues=10)
    game.apply("retire")
    assert not enabled(game)
