import pytest

from tests.engine.fight.support import FIRES
from tests.engine.support import (
    LEAK,
    act,
    boosts_held,
    enabled,
    faces,
    foe,
    in_fight,
    of,
    one,
    roll,
    stand_by,
)

SCALES = range(-2, 6)
# On blank dice the ship's Iron beats a foe's Veils by one, and a foe's Iron ties with her Veils.
MOD = (
    foe("hulk")
    + foe("ironclad", armor=2)
    + foe("named", slots=[2, 4])
    + foe("doomed", slots=[8])
    + foe("gunboat", FIRES)
    + foe("monitor", FIRES, weapon=2)
    + foe("leviathan", FIRES, scale=3)
    + foe("launch", FIRES, scale=-1)
    + foe("twin", FIRES, FIRES, 'skill = "hearts"', 'skill = "veils"', actions=2)
    + "".join(foe(f"size{scale + 2}", scale=scale) for scale in SCALES)
    + LEAK
)


def ships_turn(name="hulk", **options):
    game = in_fight(name, MOD, **options)
    stand_by(game)
    return game


def harm(events, by):
    (attack,) = (each for each in of(events, "attack") if each.by == by)
    return attack.harm


def test_a_foes_hull_is_three_and_its_scale():
    fights = [in_fight(f"size{scale + 2}", MOD).view.state.fight for scale in SCALES]
    assert [fight.foe.vessel.boxes for fight in fights] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_iron_fires_against_veils_and_the_shifts_fill_boxes():
    game = ships_turn()
    events = act(game, "fire", "+000 -000")
    rolled = one(events, "roll")
    assert (rolled.skill, rolled.total, rolled.against) == ("iron", 4, 1)
    assert harm(events, "ship") == game.view.state.fight.foe.vessel.filled == 3


def test_harm_is_shifts_and_weapon_less_armor_both_ways():
    assert harm(act(ships_turn("ironclad", weapon=3), "fire"), "ship") == 1 + 3 - 2
    assert harm(act(ships_turn("monitor", armor=1), "wait", "--00"), "foe") == 2 + 2 - 1


def test_a_hit_that_armor_stops_gives_a_boost():
    game = ships_turn("ironclad")
    assert (harm(act(game, "fire"), "ship"), boosts_held(game)) == (0, 1)


def test_each_step_of_scale_gives_the_larger_a_weapon_and_the_smaller_a_defence():
    against_larger = act(ships_turn("leviathan"), "wait", "---0")
    assert (one(against_larger, "roll").total, harm(against_larger, "foe")) == (2 - 3 + 2, 1 + 2)
    at_smaller = act(ships_turn("launch"), "fire", "++00")
    assert (of(at_smaller, "roll")[0].against, harm(at_smaller, "ship")) == (2 + 2, 1 + 2)


def test_the_smaller_attacker_gains_nothing_by_scale():
    assert harm(act(ships_turn("leviathan"), "fire"), "ship") == 1
    assert harm(act(ships_turn("launch"), "wait", "-000"), "foe") == 1


def test_style_may_trade_a_shift_for_a_boost():
    game = ships_turn()
    roll(game, "fire", "++00")
    assert (enabled(game), game.prompt.question.standing.harm) == (["keep", "trade"], 3)
    assert (harm(game.apply("trade"), "ship"), boosts_held(game)) == (2, 1)


def test_a_defence_with_style_gives_a_boost_to_either_side():
    game = ships_turn("gunboat")
    act(game, "wait", "+++0")
    assert boosts_held(game) == 1
    assert of(act(ships_turn(), "fire", "----"), "exposed")
    assert not of(act(ships_turn(), "fire", "---0"), "exposed")


def test_an_invoke_on_the_defence_takes_two_off_the_harm():
    game = ships_turn("gunboat", fate_points=1)
    roll(game, "wait", "---0")
    assert (game.prompt.question.standing.harm, game.forecast("invoke:fate").standing.harm) == (
        3,
        1,
    )
    assert harm(game.apply("invoke:fate"), "foe") == 1
    assert game.view.status.hull == 3


def test_station_damage_gives_the_foe_a_free_invoke_for_its_next_attack():
    game = ships_turn("gunboat", filled=4)
    act(game, "wait damage:lookout", "-000")
    against = []
    for _ in range(2):
        game.play.fight.ship.calamities.clear()
        stand_by(game)
        against.append(one(act(game, "wait", "++++"), "roll").against)
    assert against == [2 + 2, 2]


@pytest.mark.parametrize("dice, won", [(3, False), (4, True)])
def test_a_lesser_foe_is_beaten_by_harm_that_its_boxes_cannot_take(dice, won):
    game = ships_turn()
    ended = [each.result for each in of(act(game, "fire", faces(dice)), "fight_over")]
    assert (ended, game.view.state.echoes) == (["won"] * won, 30 + 7 * won)


def test_a_named_foe_takes_the_rest_as_damage():
    events = act(ships_turn("named"), "fire", "++++")
    assert (one(events, "damage").shifts, of(events, "fight_over")) == (2, [])


def test_extreme_damage_sends_a_foe_down_too():
    assert of(act(ships_turn("doomed"), "fire", "++++"), "fight_over")


def test_ramming_uses_veils_and_hurts_the_rammer_too():
    game = ships_turn()
    events = act(game, "ram", "+000")
    assert one(events, "roll").skill == "veils"
    assert harm(events, "ship") == 1 + 1
    assert game.view.status.hull == 3


def test_boarding_uses_hearts_passes_armor_and_costs_a_hand_if_it_fails():
    events = act(ships_turn("ironclad"), "board", "++00")
    assert (one(events, "roll").skill, harm(events, "ship")) == ("hearts", 1)
    game = ships_turn()
    act(game, "board")
    assert game.view.state.crew == 11


def test_a_serious_foe_takes_two_actions_with_different_skills_as_it_intended():
    game = ships_turn("twin")
    assert [each.move.skill for each in game.view.fight.threats()] == ["iron", "hearts"]
    assert len(of(act(game, "wait"), "attack")) == 2


def test_a_foe_that_is_beaten_does_not_strike_back():
    events = act(ships_turn("gunboat"), "fire", "++++")
    assert [each.by for each in of(events, "attack")] == ["ship"]
