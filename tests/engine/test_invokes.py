import pytest

from game.engine.prompts import Invoking
from game.fate.aspects import Advantage
from tests.engine.support import RULES, arranged, check, enabled, in_story, of, one, roll, story

# The captain has command +3, so blank dice leave choice N short by N.
MOD = story(
    "task", *(check(f'skill = "command", against = {3 + short}') for short in range(1, 10))
) + story(
    "errand",
    check('skill = "command", against = 7, tags = ["outrun"]'),
    check('skill = "command", against = 4, tags = ["bribe"]'),
    check('skill = "iron", against = 4'),
    check('skill = "command", against = 3'),
)


def task(free=0, tags=("command",), **state):
    advantages = [Advantage("Ready", list(tags), free)] if free else []
    return in_story("task", MOD, advantages=advantages, **state)


def test_a_roll_is_four_dice_and_the_skill():
    rolled = one(roll(task(), "choose:1", "++-+"), "roll")
    assert (rolled.dice, rolled.total, rolled.against) == ([1, 1, -1, 1], 5, 4)
    assert (rolled.who, rolled.result) == ("Captain", "success")


def test_an_invoke_is_chosen_after_the_roll_and_adds_two_for_a_fate_point():
    game = task(fate_points=3)
    assert not of(roll(game, "choose:1"), "roll")
    assert (game.prompt.question.dice, game.prompt.question.total) == ([0, 0, 0, 0], 3)
    rolled = one(game.apply("invoke:fate"), "roll")
    assert (rolled.total, rolled.result, rolled.invokes) == (5, "success", ["Born Captain"])
    assert [officer.fate_points for officer in game.view.state.officers] == [2, 3, 3, 3]


def test_an_invoke_may_instead_reroll_all_four_dice():
    game = task(fate_points=1)
    roll(game, "choose:1", "---0")
    rolled = one(roll(game, "reroll:fate", "+++0"), "roll")
    assert (rolled.dice, rolled.total) == ([1, 1, 1, 0], 6)
    assert game.view.state.captain.fate_points == 0


def test_a_reroll_keeps_what_was_added_before_it():
    game = task(free=2)
    roll(game, "choose:1", "---0")
    game.apply("invoke:free")
    assert one(roll(game, "reroll:free"), "roll").total == 5


def test_keeping_a_roll_spends_nothing():
    game = task(free=1, fate_points=1)
    roll(game, "choose:1")
    assert one(game.apply("keep"), "outcome").text == "failure"
    assert game.view.state.captain.fate_points == game.view.state.advantages[0].invokes == 1


def test_free_invokes_stack_and_the_advantage_goes_with_the_last():
    game = task(free=2)
    roll(game, "choose:4")
    game.apply("invoke:free")
    assert one(game.apply("invoke:free"), "roll").total == 7
    assert game.view.state.advantages == []


def test_only_one_invoke_a_roll_is_paid_for():
    game = task(free=1, fate_points=3)
    roll(game, "choose:4")
    game.apply("invoke:fate")
    assert enabled(game) == ["keep", "invoke:free"]


def test_a_roll_takes_at_most_three_invokes():
    game = task(free=3, fate_points=3)
    roll(game, "choose:1", "----")
    roll(game, "reroll:fate", "----")
    roll(game, "reroll:free", "----")
    rolled = one(roll(game, "reroll:free", "----"), "roll")
    assert (len(rolled.invokes), rolled.result) == (3, "fail")
    assert game.view.state.advantages[0].invokes == 1


def test_adding_two_is_offered_only_if_three_invokes_would_be_enough():
    near, far = task(free=3, fate_points=3), task(free=3, fate_points=3)
    roll(near, "choose:6")
    assert "invoke:free" in enabled(near)
    roll(far, "choose:7")
    assert set(enabled(far)) == {"keep", "reroll:free", "reroll:fate"}


def test_nobody_is_asked_to_invoke_on_a_roll_that_is_good_enough():
    game = in_story("errand", MOD, fate_points=3)
    assert one(roll(game, "choose:4"), "outcome").text == "success"


def test_an_advantage_is_no_use_where_its_tags_do_not_fit():
    assert one(roll(task(free=1, tags=["iron"]), "choose:1"), "roll").result == "fail"


def test_a_fate_point_needs_an_aspect_that_fits():
    game = task(fate_points=3)
    captain = game.play.state.captain
    captain.concept.tags = captain.aspect.tags = ["lore"]
    assert one(roll(game, "choose:1"), "roll").result == "fail"


def test_an_officer_pays_only_with_their_own_fate_points():
    game = task(fate_points=3)
    game.play.state.captain.fate_points = 0
    assert one(roll(game, "choose:1"), "roll").result == "fail"


def test_an_officer_can_pay_for_the_ships_roll():
    game = in_story("errand", MOD)
    game.play.state.officer("gunner").fate_points = 1
    game = arranged(game)
    roll(game, "choose:3")
    assert one(game.apply("invoke:fate"), "roll").total == 5
    assert game.view.status.fate_points == 0


def test_each_unit_of_a_fitting_good_is_an_invoke_that_costs_no_fate_point():
    game = in_story("errand", MOD, fate_points=1)
    roll(game, "choose:1")
    assert enabled(game) == ["keep", "invoke:fate", "invoke:cargo.fuel"]
    game.apply("invoke:cargo.fuel")
    assert one(game.apply("invoke:cargo.fuel"), "roll").total == 7
    assert game.view.state.cargo == {"food": 4, "fuel": 2}
    assert game.view.state.captain.fate_points == 1


def test_money_is_an_invoke_on_a_bribe_if_there_is_enough():
    game = in_story("errand", MOD, echoes=RULES.fate.bribe)
    roll(game, "choose:2")
    assert one(game.apply("invoke:echoes"), "roll").total == 5
    assert game.view.state.echoes == 0
    poor = in_story("errand", MOD, echoes=RULES.fate.bribe - 1)
    roll(poor, "choose:2")
    assert not isinstance(poor.prompt.question, Invoking)


def test_the_forecast_of_an_invoke_is_what_it_then_does():
    game = task(free=2)
    roll(game, "choose:3")
    foreseen = game.forecast("invoke:free")
    assert not of(game.apply("invoke:free"), "roll")
    settled = one(game.apply("invoke:free"), "roll")
    assert foreseen.invokes == 2
    assert foreseen.standing.margin == settled.total - settled.against


def test_the_forecast_of_a_reroll_counts_the_eighty_one_rolls():
    game = task(free=1)
    roll(game, "choose:1", "----")
    assert game.forecast("reroll:free").chance == pytest.approx(31 / 81)


def test_a_reroll_is_offered_when_it_is_the_only_hope():
    game = task(fate_points=1)
    roll(game, "choose:3")
    assert "reroll:fate" in enabled(game)
