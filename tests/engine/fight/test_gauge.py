import pytest

from tests.engine.fight.support import ending, idle_round, knack, rungs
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
    stand_by,
)

TOP = 5
MOD = (
    foe("hulk")
    + foe("gunboat", 'skill = "iron"')
    + foe("climber", 'skill = "veils"\ndoes = "climb"')
    + foe("diver", 'skill = "veils"\ndoes = "dive"')
    + knack("turret")
    + knack("prow")
    + LEAK
)


def ships_turn(name="hulk", **options):
    game = in_fight(name, MOD, **options)
    stand_by(game)
    return game


@pytest.mark.parametrize("start, foe_first", [((3, 2), False), ((3, 3), False), ((2, 3), True)])
def test_the_highest_acts_first_and_the_ship_on_a_tie(start, foe_first):
    game = in_fight("gunboat", MOD, rungs=start)
    assert bool(of(stand_by(game), "attack")) == foe_first
    assert bool(of(act(game, "wait"), "attack")) != foe_first


@pytest.mark.parametrize("start, end", [((4, 3), (3, 2)), ((2, 1), (1, 1))])
def test_everyone_slips_a_rung_each_round_down_to_the_first(start, end):
    game = ships_turn(rungs=start)
    act(game, "wait")
    assert rungs(game) == end


@pytest.mark.parametrize(
    "start, actions",
    [
        ((1, 3), {"fire", "manoeuvre"}),
        ((2, 3), {"fire", "manoeuvre", "dive"}),
        ((3, 3), {"fire", "manoeuvre", "dive", "ram", "board"}),
        ((3, 2), {"fire", "manoeuvre", "dive", "ram", "board", "flee"}),
        ((TOP, 2), {"fire", "dive", "ram", "board", "flee"}),
    ],
)
def test_ramming_and_boarding_need_level_or_above_and_fleeing_needs_above(start, actions):
    assert set(enabled(ships_turn(rungs=start))) == actions | {"wait", "settle", "concede"}


def test_a_shot_from_below_is_desperate_and_leaves_the_ship_exposed():
    level = act(ships_turn(), "fire", "++00")
    below = act(ships_turn(rungs=(2, 3)), "fire", "++00")
    assert one(below, "roll").total == one(level, "roll").total - 2
    assert (len(of(level, "exposed")), len(of(below, "exposed"))) == (0, 1)


def test_a_foes_shot_from_below_is_desperate_too():
    events = act(ships_turn("gunboat", rungs=(3, 2)), "wait", "--00")
    assert one(events, "roll").against == 2 - 2
    assert one(events, "advantage").boost


@pytest.mark.parametrize("dice, rung", [(-2, 2), (0, 3), (2, 4)])
def test_the_helm_climbs_a_rung_or_two_with_style(dice, rung):
    game = in_fight("hulk", MOD, rungs=(2, 2))
    act(game, "prepare")
    assert one(act(game, "climb", faces(dice)), "roll").against == 3
    assert rungs(game) == (rung, 2)


def test_the_ship_climbs_by_an_opposed_veils_roll_and_never_past_the_top():
    events = act(ships_turn(rungs=(TOP - 1, 1)), "manoeuvre", "+000 --00")
    rolled = one(events, "roll")
    assert (rolled.skill, rolled.total, rolled.against) == ("veils", 3, 0)
    assert one(events, "gauge").rung == TOP


@pytest.mark.parametrize("dice, climbed", [(1, []), (-1, [3]), (-3, [4])])
def test_a_foe_climbs_unless_the_ship_outzails_it(dice, climbed):
    events = act(ships_turn("climber", rungs=(2, 2)), "wait", faces(dice))
    assert [each.rung for each in of(events, "gauge")] == climbed


def test_fleeing_is_an_opposed_veils_roll_and_escape_costs_something():
    caught, away = ships_turn(rungs=(4, 3)), ships_turn(rungs=(4, 3))
    assert of(act(caught, "flee", "+000 ++00"), "fight_over") == []
    assert one(act(away, "flee", "++00 +000"), "fight_over").result == "fled"
    assert (caught.view.state.held("fuel"), away.view.state.held("fuel")) == (4, 3)


@pytest.mark.parametrize("action", ["ram", "board"])
def test_from_above_she_comes_alongside(action):
    assert one(act(ships_turn(rungs=(TOP, 2)), action), "gauge").rung == 2


def test_a_ram_costs_nothing_if_it_misses_or_she_has_a_prow():
    missed, shod = ships_turn(), ships_turn(fittings=["test-prow"])
    act(missed, "ram", "-000")
    act(shod, "ram", "+000")
    assert (missed.view.status.hull, shod.view.status.hull) == (4, 4)


def test_diving_needs_no_roll_and_trades_a_rung_for_a_boost():
    game = ships_turn()
    events = act(game, "dive")
    assert (of(events, "roll"), one(events, "gauge").rung, boosts_held(game)) == ([], 2, 1)


def test_a_foe_dives_to_the_ships_rung():
    assert one(stand_by(in_fight("diver", MOD, rungs=(2, TOP))), "gauge").rung == 2


@pytest.mark.parametrize("foes_rung, bonus", [(3, 3), (4, 1)])
def test_a_turret_fires_one_rung_up_without_desperation(foes_rung, bonus):
    assert (
        ships_turn(rungs=(2, foes_rung), fittings=["test-turret"]).forecast("fire").bonus == bonus
    )


def test_the_price_of_fleeing_is_foreseen():
    assert ships_turn(rungs=(4, 3)).forecast("flee").brings.changes == {"cargo.fuel": -1}


def test_after_twelve_rounds_the_sides_drift_apart():
    game = in_fight("hulk", MOD)
    assert [ending(idle_round(game)) for _ in range(12)] == [None] * 11 + ["left"]
    assert game.view.state.echoes == 30
