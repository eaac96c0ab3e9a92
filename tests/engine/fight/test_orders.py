import pytest

from game.engine.prompts import GivingOrders, ShipActing
from game.engine.vessels import Damage
from game.fate.aspects import Advantage
from tests.engine.fight.support import idle_round, knack, order, ship_does, turn_of
from tests.engine.support import (
    LEAK,
    act,
    arranged,
    boosts_held,
    enabled,
    faces,
    foe,
    in_fight,
    invokes_held,
    of,
    one,
    roll,
    stand_by,
)

VEILS_AND_THE_REST = ["manoeuvre", "dive", "wait", "settle", "concede"]
MOD = (
    foe("hulk", scale=5)
    + foe("gunboat", 'skill = "iron"')
    + LEAK
    + "".join(map(knack, ("commands", "free-actions", "patch", "ready")))
)


def ships_turn(invokes, boost=False):
    game = in_fight("hulk", MOD)
    stand_by(game)
    return arranged(game, advantages=[Advantage("Ready", ["lore"], invokes, boost)])


def test_each_officer_does_one_thing_against_three_and_the_hands_one_more_and_then_the_ship_acts():
    game = in_fight("hulk", MOD)
    rolls = [(each.who, each.skill, each.against) for each in of(stand_by(game), "roll")]
    assert rolls == [
        ("Captain", "command", 3),
        ("Navigator", "navigation", 3),
        ("Gunner", "gunnery", 3),
        ("Engineer", "engineering", 3),
        ("The hands", "notice", 3),
    ]
    assert game.prompt.question == ShipActing(extra=False, bought=False)


def test_an_officer_who_is_laid_up_has_no_turn():
    game = in_fight("hulk", MOD)
    game.play.state.officer("navigator").laid_up = True
    act(game, "prepare")
    assert game.prompt.post == "gunner"


@pytest.mark.parametrize("dice, invokes, boosts", [(-1, 0, 0), (0, 0, 1), (1, 1, 0), (3, 2, 0)])
def test_preparing_creates_an_advantage(dice, invokes, boosts):
    game = in_fight("hulk", MOD)
    assert of(act(game, "prepare", faces(dice)), "exposed") == []
    assert (invokes_held(game), boosts_held(game)) == (invokes, boosts)


@pytest.mark.parametrize("dice, invokes, foes", [(-1, 1, 1), (0, 2, 0), (1, 2, 0), (3, 3, 0)])
def test_preparing_again_adds_to_it_and_a_failure_gives_the_foe_an_invoke(dice, invokes, foes):
    game = in_fight("hulk", MOD)
    act(game, "prepare", "+000")
    stand_by(game)
    act(game, "wait prepare", faces(dice))
    assert (invokes_held(game), game.view.state.fight.foe.invokes) == (invokes, foes)


def test_the_ship_spends_what_the_gunner_prepared():
    game = turn_of("gunner", in_fight("hulk", MOD))
    act(game, "prepare", "+000")
    stand_by(game)
    roll(game, "fire", "-000")
    assert one(game.apply("invoke:free"), "attack").harm == 2


def test_a_station_that_is_out_of_action_gives_no_orders():
    working = turn_of("navigator", in_fight("hulk", MOD, damage=[Damage("helm", 2)]))
    broken = turn_of("navigator", in_fight("hulk", MOD, damage=[Damage("helm", 4)]))
    anywhere = ["move:lookout", "move:hold", "settle", "concede"]
    assert enabled(working) == ["prepare", "climb", "evade", "steady", "tail", *anywhere]
    assert enabled(broken) == [*anywhere[:2], "wait", *anywhere[2:]]


def test_the_engineer_patches_only_boxes_filled_in_this_fight():
    game = turn_of("engineer", in_fight("gunboat", MOD, filled=1))
    assert "patch" not in enabled(game)
    stand_by(game)
    act(game, "wait", "--00")
    game.play.fight.ship.calamities.clear()
    assert game.view.status.hull == 1
    act(turn_of("engineer", game), "patch", "+000")
    assert game.view.status.hull == 2


def test_an_invoke_of_an_officers_advantage_buys_an_action_with_another_skill():
    game = ships_turn(invokes=3)
    act(game, "fire")
    assert (game.prompt.question, invokes_held(game)) == (ShipActing(extra=True, bought=True), 3)
    assert enabled(game) == ["ram", "board", *VEILS_AND_THE_REST]
    act(game, "board")
    assert (enabled(game), invokes_held(game)) == (["ram", *VEILS_AND_THE_REST], 2)
    act(game, "manoeuvre")
    assert (type(game.prompt.question), invokes_held(game)) == (GivingOrders, 1)


def test_a_boost_buys_no_action():
    game = ships_turn(invokes=1, boost=True)
    assert one(act(game, "fire"), "round").number == 2


def test_declining_an_extra_action_keeps_the_invoke():
    game = ships_turn(invokes=1)
    assert one(act(game, "fire wait"), "round").number == 2
    assert invokes_held(game) == 1


def test_advantages_and_stress_end_with_the_fight():
    game = in_fight("hulk", MOD)
    game.play.state.captain.stress = 2
    act(game, "prepare concede", "+000")
    assert (game.view.state.advantages, game.view.state.captain.stress) == ([], 0)


def test_an_officer_with_nothing_to_do_can_wait():
    wrecked = [Damage(zone, 4) for zone in ("bridge", "lookout", "hold")]
    game = in_fight("hulk", MOD, slots=[4, 4, 4], damage=wrecked)
    assert enabled(game) == ["wait", "settle", "concede"]


def test_all_together_gives_a_boost_for_each_fit_officer_for_one_round_once_a_fight():
    game = in_fight("hulk", MOD)
    game.play.state.officer("gunner").laid_up = True
    assert (of(act(game, "command"), "roll"), boosts_held(game)) == ([], 3)
    idle_round(game)
    assert (boosts_held(game), game.prompt.option("command")) == (0, None)


def test_a_knack_gives_the_command_again():
    game, offered = in_fight("hulk", MOD, fittings=["test-commands"]), []
    for _ in range(2):
        act(game, "command")
        idle_round(game)
        offered.append("command" in enabled(game))
    assert offered == [True, False]


@pytest.mark.parametrize("fed, bonuses", [("iron", [5, 1, 1]), ("veils", [2, 4, 1])])
def test_rerouting_feeds_one_skill_and_drains_the_other_for_the_round(fed, bonuses):
    def ships_bonuses():
        stand_by(game)
        return [game.forecast(action).bonus for action in ("fire", "ram", "board")]

    game = in_fight("hulk", MOD)
    assert of(order(game, "engineer", f"reroute:{fed}"), "roll") == []
    assert ships_bonuses() == bonuses
    act(game, "wait")
    assert ships_bonuses() == [3, 2, 1]


@pytest.mark.parametrize(
    "dice, fittings, hull, stress",
    [(-1, [], 1, 0), (0, [], 2, 1), (1, [], 2, 0), (1, ["test-patch"], 3, 0)],
)
def test_a_patch_clears_a_box_and_a_tie_costs_a_stress(dice, fittings, hull, stress):
    game = arranged(in_fight("hulk", MOD, fittings=fittings), filled=3)
    order(game, "engineer", "patch", faces(dice))
    assert (game.view.status.hull, game.view.state.officer("engineer").stress) == (hull, stress)


def test_a_better_patch_still_leaves_old_holes():
    game = arranged(in_fight("hulk", MOD, filled=2, fittings=["test-patch"]), filled=3)
    order(game, "engineer", "patch", "+000")
    assert game.view.status.hull == 2


def test_a_free_action_costs_no_invoke_once_a_fight():
    game = in_fight("hulk", MOD, fittings=["test-free-actions"])
    ship_does(game, "fire")
    assert game.prompt.question == ShipActing(extra=True, bought=False)
    assert one(act(game, "dive"), "round").number == 2
    assert one(ship_does(game, "fire"), "round").number == 3


def test_a_ready_ship_opens_with_one_invoke():
    game = in_fight("hulk", MOD, fittings=["test-ready"])
    assert invokes_held(game) == 1
    idle_round(game)
    assert invokes_held(game) == 1


def test_the_odds_of_a_bought_action_leave_out_the_invoke_that_buys_it():
    game = in_fight("hulk", MOD)
    stand_by(game)
    game = arranged(game, advantages=[Advantage("Ready", ["veils"], 2)])
    assert game.forecast("ram").backed.bonus == 2 + 4
    act(game, "fire")
    assert game.forecast("ram").backed.bonus == 2 + 2
