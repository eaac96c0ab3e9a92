from game.engine.vessels import Damage
from tests.engine.support import (
    LEAK,
    RULES,
    act,
    enabled,
    foe,
    in_fight,
    in_port,
    one,
    result,
    roll,
    stand_by,
    zee_story,
)

MOD = (
    foe("gunboat", 'skill = "iron"')
    + foe("press-gang", conceded='{ text = "Two are taken.", effects = ["crew -= 2"] }')
    + zee_story("ambush", "external", 1, result(fight='"gunboat"'))
    + LEAK
)


def test_conceding_loses_the_stakes_and_gains_a_fate_point():
    game = in_fight("gunboat", MOD)
    foreseen = game.forecast("concede")
    assert one(act(game, "concede"), "fight_over").result == "conceded"
    assert (game.view.state.echoes, game.view.status.fate_points) == (21, 1)
    assert (foreseen.changes, foreseen.fate_points) == ({"echoes": -9}, 1)


def test_each_consequence_taken_in_this_fight_is_a_point_more():
    game = in_fight("gunboat", MOD, filled=4, damage=[Damage("hold", 4)])
    game.play.state.officer("gunner").stress = RULES.fate.stress
    stand_by(game)
    act(game, "wait damage:guns", "-000")
    assert game.forecast("concede").fate_points == 3
    assert one(act(game, "concede"), "fight_over").fate_points == game.view.status.fate_points == 3


def test_conceding_comes_before_a_roll_and_not_after():
    game = in_fight("gunboat", MOD, fate_points=1)
    stand_by(game)
    assert "concede" in enabled(game)
    roll(game, "wait", "--00")
    assert "keep" in enabled(game) and "concede" not in enabled(game)


def test_whoever_concedes_keeps_their_life():
    game = in_fight("press-gang", MOD, crew=2)
    act(game, "concede")
    assert game.prompt.phase == "port"


def test_after_a_fight_at_zee_the_ship_waits_for_orders():
    game = in_port(mod=MOD)
    act(game, "course:alder choose:1 concede", "0000 +000")
    assert game.prompt.phase == "zee"
    act(game, "resume")
    assert game.view.status.port == "alder"
