import pytest

from game.engine.prompts import GivingOrders, ShipActing
from game.engine.vessels import Damage
from game.fate.aspects import Advantage
from tests.engine.support import (
    LEAK,
    RULES,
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

MOD = foe("hulk", scale=5) + foe("launch", scale=-2) + foe("gunboat", 'skill = "iron"') + LEAK


def ships_turn(invokes, boost=False):
    game = in_fight("hulk", MOD)
    stand_by(game)
    return arranged(game, advantages=[Advantage("Ready", ["lore"], invokes, boost)])


def turn_of(post, game):
    while game.prompt.post != post:
        act(game, "prepare", "----")
    return game


def test_each_officer_does_one_thing_against_three_and_then_the_ship_acts():
    game = in_fight("hulk", MOD)
    rolls = [(each.who, each.skill, each.against) for each in of(stand_by(game), "roll")]
    assert rolls == [
        ("Captain", "command", 3),
        ("Navigator", "navigation", 3),
        ("Gunner", "gunnery", 3),
        ("Engineer", "engineering", 3),
    ]
    assert game.prompt.question == ShipActing(extra=False)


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
    assert enabled(working) == ["prepare", "climb", "concede"]
    assert enabled(broken) == ["wait", "concede"]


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
    assert (game.prompt.question, invokes_held(game)) == (ShipActing(extra=True), 3)
    assert enabled(game) == ["ram", "board", "manoeuvre", "wait", "concede"]
    act(game, "board")
    assert (enabled(game), invokes_held(game)) == (["ram", "manoeuvre", "wait", "concede"], 2)
    act(game, "manoeuvre")
    assert (type(game.prompt.question), invokes_held(game)) == (GivingOrders, 1)


def test_a_boost_buys_no_action():
    game = ships_turn(invokes=1, boost=True)
    assert one(act(game, "fire"), "round").number == 2


def test_declining_an_extra_action_keeps_the_invoke():
    game = ships_turn(invokes=1)
    assert one(act(game, "fire wait"), "round").number == 2
    assert invokes_held(game) == 1


def test_one_officer_cannot_hurt_a_massive_thing_without_permission():
    game = in_fight("launch", MOD)
    assert enabled(game) == ["prepare", "concede"]
    assert game.prompt.option("strike").locked


def test_spending_a_good_is_permission():
    game = turn_of("gunner", in_fight("launch", MOD, cargo={RULES.fight.powder: 1}))
    events = act(game, "blast", "++00")
    assert one(events, "strike").harm == 2 + RULES.fight.powder_weapon
    assert one(events, "fight_over").result == "won"
    assert game.view.state.held(RULES.fight.powder) == 0


def test_a_calamity_on_the_foe_is_permission_for_one_blow():
    game = in_fight("hulk", MOD)
    stand_by(game)
    assert len(one(act(game, "fire", "--00"), "attack").calamities) == 1
    events = act(turn_of("gunner", game), "strike", "++00")
    assert (one(events, "strike").harm, of(events, "attack")) == (2, [])
    assert "strike" not in enabled(game)


def test_advantages_and_stress_end_with_the_fight():
    game = in_fight("hulk", MOD)
    game.play.state.captain.stress = 2
    act(game, "prepare concede", "+000")
    assert (game.view.state.advantages, game.view.state.captain.stress) == ([], 0)
