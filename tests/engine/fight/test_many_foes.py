"""Escorts, calls, flights and swarms."""

import pytest

from tests.engine.fight.support import (
    FIRES,
    LEFT,
    SCRATCH,
    conditions,
    dummy,
    ending,
    harms,
    idle_round,
    intent,
    move,
    order,
    ship_does,
    ships_rolls,
    target,
    told,
    turn_of,
    with_foe,
)
from tests.engine.support import act, enabled, faces, in_fight, of, one, stand_by

MOD = (
    dummy("hulk")
    + dummy("tender", FIRES, won='{ text = "tender sunk" }', escort='["hulk"]')
    + dummy("sloop", skills="{ iron = 2, veils = 4, mirrors = 3 }", fled='{ text = "no" }')
    + dummy("flagship", FIRES, escort='["tender"]')
    + dummy("convoy", escort='["sloop"]')
    + dummy("coward", move("leave"), escort='["tender"]', left=LEFT)
    + dummy("crier", move("call", calls='"hulk"'))
    + dummy("flight", FIRES, boats=3)
    + dummy("skiffs", FIRES, boats=5, scale=-1)
    + dummy("swarm", swarm="true")
    + SCRATCH
)


def names(game):
    return [each.foe for each in game.view.state.fight.foes]


def pair(name="flagship", rungs=(3, 3, 3)):
    return with_foe(in_fight(name, MOD, rungs=rungs[:2]), 2, rung=rungs[2])


def test_an_escort_comes_along_and_leaves_its_own_at_home():
    assert names(in_fight("flagship", MOD)) == ["flagship", "tender"]


def test_each_foe_acts_in_the_order_of_the_gauge():
    game = pair(rungs=(3, 2, 4))
    assert [each.foe for each in of(stand_by(game), "move")] == ["tender"]
    assert [each.foe for each in of(act(game, "wait"), "move")] == ["flagship"]


def test_changing_target_costs_nothing_and_her_attacks_follow_it():
    game = pair()
    assert (act(game, "target:2"), game.prompt.post) == ([], "captain")
    assert [each.id for each in game.prompt.with_verb("target")] == ["target:1"]
    ship_does(game, "fire")
    assert [each.vessel.filled for each in game.view.state.fight.foes] == [0, 1]


def test_the_fight_goes_on_until_the_last_is_sunk_and_each_pays():
    game = pair()
    events = ship_does(game, "fire", "++++")
    assert (conditions(events), ending(events), target(game).foe) == (["sunk"], None, "tender")
    events = ship_does(game, "fire", "++++")
    assert (ending(events), told(events)) == ("won", ["won", "tender sunk"])


def test_when_the_first_has_left_she_still_has_what_she_sank():
    game = pair("coward")
    assert conditions(idle_round(game)) == ["left"]
    events = ship_does(game, "fire", "++++")
    assert (ending(events), told(events)) == ("left", ["left", "tender sunk"])


def test_conceding_forfeits_what_she_sank_and_costs_the_first_foes_stakes():
    game = pair()
    ship_does(game, "target:2 fire", "++++")
    assert told(act(game, "concede")) == ["conceded"]


def test_she_flees_from_above_them_all_against_the_fastest_at_the_first_ones_price():
    level, above = pair("convoy", (4, 3, 4)), pair("convoy", (4, 3, 3))
    stand_by(level)
    assert level.prompt.option("flee").locked
    events = ship_does(above, "flee", "++00")
    assert (one(events, "roll").against, told(events)) == (4, ["fled"])


def test_a_call_brings_one_foe_a_round_on_the_callers_rung_until_there_are_four():
    game = in_fight("crier", MOD, rungs=(3, 5))
    idle_round(game)
    assert [each.rung for each in game.view.state.fight.foes] == [4, 4]
    idle_round(game)
    idle_round(game)
    assert (names(game), intent(game)) == (["crier", "hulk", "hulk", "hulk"], [])


def test_a_flight_has_one_more_to_attack_for_each_further_boat():
    game = in_fight("flight", MOD, boxes=20)
    assert ships_rolls(idle_round(game))[0].against == 2 + 2
    events = ship_does(game, "fire", "+++0")
    assert (conditions(events), ships_rolls(events)[1].against) == (["boat-sunk"], 2 + 1)


def test_a_flights_teamwork_stops_at_its_bulk():
    assert ships_rolls(idle_round(in_fight("skiffs", MOD)))[0].against == 2 + 2


def test_a_hit_sinks_at_most_one_boat_and_the_last_ends_the_fight():
    game = with_foe(in_fight("flight", MOD, boxes=20), filled=7)
    assert harms(ship_does(game, "fire", "++++"), "ship") == [1]
    assert ending(ship_does(game, "fire", "+++0")) == "won"


@pytest.mark.parametrize("action, harm", [("fire", 1), ("ram", 1), ("board", 3)])
def test_shot_and_ram_do_one_harm_to_a_swarm_and_hands_do_more(action, harm):
    assert harms(ship_does(in_fight("swarm", MOD), action, "++++"), "ship") == [harm]


def test_an_officers_blow_does_one_harm_to_a_swarm():
    game = in_fight("swarm", MOD, cargo={"gunpowder": 1})
    assert one(order(game, "gunner", "blast", "++++"), "strike").harm == 1


@pytest.mark.parametrize("dice, harm", [(-1, 0), (0, 1), (1, 2), (3, 3)])
def test_the_guns_thin_a_swarm(dice, harm):
    game = in_fight("swarm", MOD)
    order(game, "gunner", "thin", faces(dice))
    assert target(game).vessel.filled == harm


def test_a_swarm_is_gone_with_its_last_box():
    game = with_foe(in_fight("swarm", MOD), filled=3)
    assert ending(order(game, "gunner", "thin")) == "won"


def test_only_a_swarm_can_be_thinned():
    assert "thin" not in enabled(turn_of("gunner", in_fight("flight", MOD)))
