import pytest

from game.engine.fight.state import Stricken
from tests.engine.support import (
    LEAK,
    RULES,
    act,
    arranged,
    enabled,
    faces,
    foe,
    in_fight,
    of,
    one,
    stand_by,
)

WORST = RULES.fight.calamity_worst
MOD = (
    foe("hulk")
    + foe("gunboat", 'skill = "iron"')
    + foe("sniper", 'skill = "iron"\nonce = true')
    + foe("shredder", 'skill = "iron"', calamities='["shards"]')
    + LEAK
    + '[calamity.shards]\nname = "Shards"\nskills = ["medicine"]\nwounds = 2\n'
)


def attacked(name, dice, draws=0):
    """`draws` shuffles which zones are struck."""
    game = in_fight(name, MOD)
    stand_by(game)
    game.play.dice.draws = draws
    return game, act(game, "wait", dice)


def stricken(**severities):
    game = in_fight("hulk", MOD)
    for zone, severity in severities.items():
        game.play.fight.ship.calamities[zone] = Stricken("leak", severity)
    return arranged(game)


def aboard(game):
    return {zone: each.severity for zone, each in game.view.state.fight.ship.calamities.items()}


@pytest.mark.parametrize("dice, zones", [("++++", 1), ("0000", 1), ("-000", 2)])
def test_every_attack_leaves_a_calamity_and_two_in_different_zones_if_it_hurts(dice, zones):
    for draws in range(10):
        game, events = attacked("gunboat", dice, draws)
        assert sorted(aboard(game)) == sorted(one(events, "attack").calamities)
        assert len(aboard(game)) == zones


@pytest.mark.parametrize("dice, zones", [("--00", 1), ("0000", 2)])
def test_the_ships_attacks_do_the_same_to_the_foe(dice, zones):
    game = in_fight("hulk", MOD)
    stand_by(game)
    struck = one(act(game, "fire", dice), "attack").calamities
    assert len(set(struck)) == len(game.view.state.fight.foe.calamities) == zones


def test_an_attack_on_a_zone_wounds_whoever_is_there_and_is_over():
    posts = {"bridge": "Captain", "helm": "Navigator", "guns": "Gunner", "engine": "Engineer"}
    for draws in range(10):
        game, events = attacked("shredder", "+000", draws)
        (zone,) = one(events, "attack").calamities
        wounded = [each.officer for each in of(events, "wound")]
        assert (wounded, aboard(game)) == ([posts[zone]] if zone in posts else [], {})


def test_a_calamity_left_alone_worsens_and_then_does_harm_each_round():
    game, _ = attacked("sniper", "+000")
    seen = []
    for _ in range(WORST + 1):
        seen.append((*aboard(game).values(), game.view.status.hull))
        stand_by(game)
        act(game, "wait")
    assert seen == [*((severity, 4) for severity in range(1, WORST + 1)), (WORST, 3)]


def test_work_in_a_stricken_zone_is_harder():
    rolls = of(stand_by(stricken(bridge=1, guns=2)), "roll")
    assert [each.against for each in rolls] == [4, 3, 5, 3]


@pytest.mark.parametrize("dice, left, stress", [(-1, {"hold": 1}, 0), (0, {}, 1), (1, {}, 0)])
def test_an_officer_clears_a_calamity_against_three_and_a_tie_has_a_cost(dice, left, stress):
    game = stricken(hold=1)
    assert one(act(game, "clear:hold", faces(dice)), "roll").against == 3
    assert (aboard(game), game.view.state.captain.stress) == (left, stress)


def test_a_calamity_that_has_worsened_is_harder_to_clear():
    assert stricken(hold=2).forecast("clear:hold").against == 4


@pytest.mark.parametrize("dice, left", [(0, ["hold", "lookout"]), (2, ["hold"]), (4, [])])
def test_hearts_fights_the_worst_calamity_and_with_style_the_next(dice, left):
    game = stricken(hold=1, lookout=2)
    stand_by(game)
    assert one(act(game, "muster", faces(dice)), "roll").skill == "hearts"
    assert list(aboard(game)) == left


def test_calamities_do_not_outlast_the_fight():
    game = stricken(hold=WORST)
    act(game, "concede")
    assert (game.view.state.fight, game.view.status.hull) == (None, 4)
    assert "buy:fuel" in enabled(game)
