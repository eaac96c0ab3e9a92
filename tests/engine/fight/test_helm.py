"""Evading, holding steady, tails, grips and vanishing."""

import pytest

from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    conditions,
    dummy,
    harms,
    idle_round,
    intent,
    knack,
    move,
    order,
    rungs,
    ship_does,
    ships_rolls,
    target,
    turn_of,
    with_foe,
)
from tests.engine.support import (
    act,
    arranged,
    boosts_held,
    enabled,
    faces,
    in_fight,
    of,
    one,
    stand_by,
)

BOARDS = move("board", "hearts", against='"hearts"')
MOD = (
    dummy("hulk")
    + dummy("gunboat", FIRES)
    + dummy("siren", move(skill="iron", against='"hearts"'))
    + dummy("climber", move("climb"))
    + dummy("diver", move("dive"))
    + dummy("shaker", move("shake"))
    + dummy("stalker", move("tail"), FIRES)
    + dummy("squid", move("grip"), scale=2)
    + dummy("raider", BOARDS, crew=12)
    + knack("cloak")
    + SCRATCH
)


def tailing(name="hulk", **options):
    return with_foe(in_fight(name, MOD, **options), tailed=True)


def tailed(name="hulk", **options):
    return with_foe(in_fight(name, MOD, **options), tailing=True)


def gripped(name="squid", **options):
    return with_foe(in_fight(name, MOD, **options), gripping=True)


def test_evading_adds_two_to_the_defence_and_takes_one_from_the_shot_for_a_round():
    game = in_fight("gunboat", MOD)
    assert of(order(game, "navigator", "evade"), "roll") == []
    assert [each.total for each in ships_rolls(ship_does(game, "fire"))] == [3 - 1, 2 + 2]
    game = arranged(game, advantages=[])
    assert [each.total for each in ships_rolls(ship_does(game, "fire"))] == [3, 2]


@pytest.mark.parametrize(
    "name, total",
    [("stalker", 2 + 2), ("squid", 2 + 2), ("raider", 1 + 2), ("climber", 2), ("siren", 1)],
)
def test_evading_helps_against_a_tail_a_grip_or_a_boarding_and_nothing_else(name, total):
    game = in_fight(name, MOD)
    order(game, "navigator", "evade")
    assert ships_rolls(ship_does(game, "wait"))[0].total == total


def test_held_steady_she_keeps_her_rung_and_both_sides_shoot_better():
    game = in_fight("gunboat", MOD)
    order(game, "navigator", "steady")
    shot, defence = ships_rolls(ship_does(game, "fire"))
    assert (shot.total, defence.against, rungs(game)) == (3 + 1, 2 + 1, (3, 2))


@pytest.mark.parametrize("dice, on_it", [(-3, False), (-2, True)])
def test_the_helm_gets_on_a_tail_against_its_veils(dice, on_it):
    game = in_fight("hulk", MOD)
    rolled = one(order(game, "navigator", "tail", faces(dice)), "roll")
    assert (rolled.against, target(game).tailed) == (2, on_it)


def test_she_cannot_tail_from_below_nor_a_foe_that_is_on_hers():
    for game in (in_fight("hulk", MOD, rungs=(2, 3)), tailed()):
        assert turn_of("navigator", game).prompt.option("tail").locked


def test_on_its_tail_she_attacks_at_plus_two_and_its_attacks_are_desperate():
    game = tailing("gunboat")
    shot, defence = ships_rolls(ship_does(game, "fire", "--00"))
    assert (shot.total, defence.against) == (3 + 2 - 2, 2 - 2)
    assert boosts_held(game) == 1


def test_she_climbs_with_the_foe_that_she_tails():
    events = idle_round(tailing("climber"))
    assert [(each.who, each.rung) for each in of(events, "gauge")] == [("foe", 4), ("ship", 4)]


@pytest.mark.parametrize("dice, on_it", [("--00", True), ("---0", False)])
def test_she_loses_its_tail_when_it_hurts_her(dice, on_it):
    game = tailing("gunboat")
    idle_round(game, dice)
    assert target(game).tailed == on_it


@pytest.mark.parametrize("action", ["ram", "board", "dive"])
def test_she_leaves_its_tail_to_ram_board_or_dive(action):
    game = tailing()
    ship_does(game, action)
    assert not target(game).tailed


@pytest.mark.parametrize("dice, on_it", [(1, True), (0, False)])
def test_a_foe_shakes_her_off_and_a_tie_goes_to_it(dice, on_it):
    game = tailing("shaker")
    idle_round(game, faces(dice))
    assert target(game).tailed == on_it
    assert intent(game) == ["shake"] * on_it


def test_a_foe_gets_on_her_tail_from_level_or_above_and_then_attacks_at_plus_two():
    assert intent(in_fight("stalker", MOD, rungs=(3, 2))) == ["attack"]
    game = in_fight("stalker", MOD)
    assert conditions(idle_round(game)) == ["tailed"]
    assert harms(idle_round(game), "foe") == [2]


def test_with_a_foe_on_her_tail_her_shots_are_desperate_and_she_cannot_flee():
    game = tailed(rungs=(4, 3))
    stand_by(game)
    assert game.prompt.option("flee").locked
    events = act(game, "fire")
    assert (one(events, "roll").total, len(of(events, "exposed"))) == (3 - 2, 1)


def test_a_foe_on_her_tail_climbs_and_holds_its_rung_with_her():
    climbing, steady = tailed(), tailed()
    order(climbing, "navigator", "climb")
    order(steady, "navigator", "steady")
    idle_round(steady)
    assert (rungs(climbing), rungs(steady)) == ((4, 4), (3, 3))


@pytest.mark.parametrize(
    "action, dice, free",
    [("shake", -1, False), ("shake", 0, True), ("fire", 1, False), ("fire", 2, True)],
)
def test_she_is_rid_of_a_tail_by_shaking_it_or_hurting_it(action, dice, free):
    game = tailed()
    ship_does(game, action, faces(dice))
    assert target(game).tailing != free


@pytest.mark.parametrize("name, start", [("diver", (2, 4)), ("raider", (3, 3))])
def test_a_foe_leaves_her_tail_to_dive_or_board(name, start):
    game = tailed(name, rungs=start)
    events = idle_round(game)
    assert ("untailed" in conditions(events), target(game).tailing) == (True, False)


@pytest.mark.parametrize("dice, dragged", [(0, [4]), (1, [])])
def test_a_grip_is_opposed_and_drags_her_to_its_rung(dice, dragged):
    game = in_fight("squid", MOD, rungs=(2, 4))
    events = stand_by(game, faces(dice))
    assert [each.rung for each in of(events, "gauge")] == dragged
    assert target(game).gripping == bool(dragged)


def test_in_a_grip_she_cannot_climb_evade_dive_vanish_or_flee():
    game = turn_of("navigator", gripped(fittings=["test-cloak"]))
    assert {"climb", "evade", "steady", "tail"}.isdisjoint(enabled(game))
    stand_by(game)
    assert enabled(game) == ["fire", "ram", "board", "cut", "wait", "settle", "concede"]


def test_a_foe_that_climbs_takes_what_it_grips_along():
    game = gripped("climber")
    idle_round(game)
    assert rungs(game) == (3, 3)


@pytest.mark.parametrize("dice, freed", [(2, False), (3, True)])
def test_cutting_free_is_hearts_against_two_and_its_scale(dice, freed):
    events = ship_does(gripped(), "cut", faces(dice))
    rolled = of(events, "roll")[0]
    assert (rolled.skill, rolled.against, "freed" in conditions(events)) == ("hearts", 4, freed)


@pytest.mark.parametrize("harm, freed", [(1, False), (2, True)])
def test_two_harm_breaks_a_grip(harm, freed):
    assert ("freed" in conditions(ship_does(gripped(), "fire", faces(harm - 1)))) == freed


def test_vanishing_needs_a_cloak():
    game = in_fight("gunboat", MOD)
    stand_by(game)
    assert game.prompt.option("vanish") is None


def test_vanishing_takes_her_to_the_top_and_out_of_reach_for_a_round_and_drops_the_ward():
    game = tailed("gunboat", fittings=["test-cloak"])
    game.play.fight.ship.ward = 4
    events = ship_does(game, "vanish", "+000")
    assert (one(events, "roll").against, one(events, "gauge").rung) == (3, 5)
    assert (conditions(events), of(events, "attack")) == (["vanished", "untailed"], [])
    assert (game.view.state.fight.ship.ward, intent(game)) == (None, ["attack"])


def test_a_failed_vanishing_is_spent_all_the_same():
    game = in_fight("gunboat", MOD, fittings=["test-cloak"])
    assert harms(ship_does(game, "vanish"), "foe") == [0]
    stand_by(game)
    assert game.prompt.option("vanish") is None
