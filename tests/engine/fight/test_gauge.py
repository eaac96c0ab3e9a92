import pytest

from tests.engine.support import (
    LEAK,
    RULES,
    act,
    enabled,
    faces,
    foe,
    in_fight,
    of,
    one,
    sighting,
    stand_by,
)

TOP = RULES.fight.rungs
MOD = (
    foe("hulk")
    + foe("gunboat", 'skill = "iron"')
    + foe("climber", 'skill = "veils"\ndoes = "climb"')
    + foe("watcher", skills="{ iron = 2, veils = 9, mirrors = 5 }")
    + LEAK
)


def rungs(game):
    fight = game.view.state.fight
    return fight.ship.rung, fight.foe.rung


def ships_turn(name="hulk", **options):
    game = in_fight(name, MOD, **options)
    stand_by(game)
    return game


def test_the_best_lookout_rolls_against_the_foes_mirrors():
    rolled = one(sighting("watcher", MOD, "+000 -000").opening, "roll")
    assert (rolled.who, rolled.skill, rolled.total, rolled.against) == ("Navigator", "notice", 4, 4)


def test_a_foe_that_sees_first_starts_on_top():
    assert rungs(sighting("hulk", MOD, "-000")) == (2, TOP)


def test_a_ship_that_sees_first_may_start_on_top_however_nimble_the_foe():
    game = sighting("watcher", MOD, "+++0")
    assert enabled(game) == ["engage", "slip"]
    game.apply("engage")
    assert rungs(game) == (TOP, TOP - 1)


def test_a_ship_that_sees_first_may_slip_away_for_nothing():
    game = sighting("hulk", MOD, "+000")
    events = game.apply("slip")
    assert (one(events, "fight_over").result, of(events, "change")) == ("slipped", [])
    assert game.prompt.phase == "port"


def test_when_neither_sees_first_veils_sets_the_start():
    assert rungs(sighting("hulk", MOD, "0000 0000 ++00 ----")) == (4, 1)


def test_a_doused_lamp_hides_the_ship():
    rolled = one(sighting("hulk", MOD, lamp_lit=False).opening, "roll")
    assert rolled.total == 3 + RULES.fight.doused


@pytest.mark.parametrize("start, foe_first", [((3, 2), False), ((2, 3), True)])
def test_the_highest_acts_first(start, foe_first):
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
        ((2, 3), {"fire", "manoeuvre"}),
        ((3, 3), {"fire", "manoeuvre", "ram", "board"}),
        ((3, 2), {"fire", "manoeuvre", "flee"}),
        ((TOP, 2), {"fire", "flee"}),
    ],
)
def test_ramming_and_boarding_need_level_and_fleeing_needs_above(start, actions):
    assert set(enabled(ships_turn(rungs=start))) == actions | {"wait", "concede"}


def test_a_shot_from_below_is_desperate_and_leaves_the_ship_exposed():
    level = act(ships_turn(), "fire", "++00")
    below = act(ships_turn(rungs=(2, 3)), "fire", "++00")
    assert one(below, "roll").total == one(level, "roll").total + RULES.fight.desperate
    assert (len(of(level, "exposed")), len(of(below, "exposed"))) == (0, 1)


def test_a_foes_shot_from_below_is_desperate_too():
    events = act(ships_turn("gunboat", rungs=(3, 2)), "wait", "--00")
    assert one(events, "roll").against == 2 + RULES.fight.desperate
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
