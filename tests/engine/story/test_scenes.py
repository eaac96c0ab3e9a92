import pytest

from game.engine.play import RefusedError
from tests.engine.support import (
    LEAK,
    act,
    boosts_held,
    check,
    enabled,
    faces,
    foe,
    in_port,
    in_story,
    of,
    one,
    result,
    stand_by,
    story,
)

EVEN = 'skill = "command", against = 3'
MOD = (
    story(
        "task",
        check(EVEN),
        check(EVEN, tie=result(key="tie"), style=result("echoes += 5", key="style")),
        check('skill = "combat", against = 3', failure=result(key="failure", wound=1)),
        check('skill = "command", gather = "human-souls"'),
        check('skill = "command", gather = "human-souls", against = 1'),
    )
    + story(
        "shop",
        result("echoes -= 31"),
        result("cargo.food -= 5"),
        'needs = ["terror >= 3 or crew < 5"]\n' + result(),
        'needs = ["flag.friend == 1"]\nlocked = "You have no friend here"\n' + result(),
    )
    + story("excess", result("terror -= 5", "crew += 99", "hull += 3", "echoes = 4"))
    + story("gift", result("cargo.candles += 4"), result("cargo.candles += 4", "cargo.food -= 2"))
    + story("ambush", result("echoes += 1", fight='"hulk"', goto='"after"'))
    + story("after")
    + story("once", result("flag.friend = 1", goto='"shop"'), where='"haven"')
    + story("often", result("echoes -= 1"), result(), where='"haven"', repeat="true")
    + story(
        "honours",
        *(result(aspect=f'{{ name = "{name}", tags = ["iron"] }}') for name in "ABCD"),
    ).replace("result.text", 'result.goto = "honours"\nresult.text', 3)
    + '[story.named]\ntitle = "T"\ntext = "{gunner} of the {ship} {sighs}"\n'
    + 'choice = [{ label = "Go", result.text = "." }]\n'
    + foe("hulk", scale=-2)
    + LEAK
)


@pytest.mark.parametrize(
    "dice, plain, full",
    [(-1, "failure", "failure"), (0, "success", "tie"), (2, "success", "success")]
    + [(3, "success", "style")],
)
def test_success_serves_for_a_tie_or_style_that_has_no_outcome_of_its_own(dice, plain, full):
    for choice, text in (("choose:1", plain), ("choose:2", full)):
        assert one(act(in_story("task", MOD), choice, faces(dice)), "outcome").text == text


@pytest.mark.parametrize("dice, boosts", [(2, 0), (3, 1)])
def test_overcoming_with_style_gives_a_boost(dice, boosts):
    game = in_story("task", MOD)
    act(game, "choose:1", faces(dice))
    assert boosts_held(game) == boosts


def test_the_best_aboard_rolls_and_takes_the_wound():
    events = act(in_story("task", MOD), "choose:3")
    assert one(events, "roll").who == one(events, "wound").officer == "Gunner"


def test_a_gambles_forecast_gives_the_odds_and_the_stakes():
    gamble = in_story("task", MOD).forecast("choose:2")
    assert gamble.odds.chances["style"] == pytest.approx(5 / 81)
    assert (gamble.stakes["style"].changes, gamble.stakes["success"].changes) == ({"echoes": 5}, {})


@pytest.mark.parametrize("dice, taken, units", [(0, "fail", 0), (1, "tie", 1), (4, "style", 2)])
def test_gathering_is_against_the_baseline_price_and_style_yields_two(dice, taken, units):
    game = in_story("task", MOD)
    foreseen = game.forecast("choose:4").stakes[taken].changes.get("cargo.human-souls", 0)
    rolled = one(act(game, "choose:4", faces(dice)), "roll")
    assert (rolled.against, rolled.result) == (4, taken)
    assert game.view.state.held("human-souls") == foreseen == units


def test_gathering_from_a_hazard_is_against_the_hazard():
    assert one(act(in_story("task", MOD), "choose:5"), "roll").against == 1


def test_a_choice_is_locked_with_a_reason_when_its_needs_fail_or_it_cannot_be_paid():
    game = in_story("shop", MOD)
    reasons = [option.locked for option in game.prompt.with_verb("choose")]
    for reason, word in zip(reasons, ["31", "food", " or ", "no friend"], strict=True):
        assert word in reason
    with pytest.raises(RefusedError):
        game.apply("choose:1")


def test_a_choice_opens_with_just_enough_or_with_either_side_of_an_or():
    game = in_story("shop", MOD, echoes=31, cargo={"food": 5}, crew=4)
    assert enabled(game) == ["choose:1", "choose:2", "choose:3"]


def test_a_story_with_every_choice_locked_can_be_passed_by():
    game = in_story("shop", MOD)
    assert enabled(game) == ["pass"]
    game.apply("pass")
    assert game.prompt.phase == "port"


def test_effects_stop_at_a_numbers_limits():
    game = in_story("excess", MOD, terror=2, filled=1)
    changes = {each.name: each.by for each in of(act(game, "choose:1"), "change")}
    assert changes == {"terror": -2, "crew": 4, "hull": 1, "echoes": -26}


def test_a_flag_is_read_by_later_stories_and_never_shown():
    game = in_port(mod=MOD)
    act(game, "story:once")
    assert game.forecast("choose:1").changes == {}
    assert of(act(game, "choose:1"), "change") == []
    assert enabled(game) == ["choose:4"]


def test_cargo_that_will_not_fit_asks_what_to_jettison():
    game = in_story("gift", MOD)
    act(game, "choose:1")
    assert enabled(game) == ["jettison:food", "jettison:fuel", "abandon"]
    assert (game.prompt.phase, game.prompt.question.units) == ("story", 2)
    act(game, "jettison:food jettison:fuel")
    assert (game.view.state.cargo, game.prompt.phase) == (
        {"food": 3, "fuel": 3, "candles": 4},
        "port",
    )


def test_what_will_not_fit_may_be_abandoned():
    game = in_story("gift", MOD)
    act(game, "choose:1 abandon")
    assert game.view.state.cargo == {"food": 4, "fuel": 4, "candles": 2}


def test_room_made_by_the_same_outcome_is_used_without_asking():
    game = in_story("gift", MOD)
    act(game, "choose:2")
    assert (game.view.state.held("candles"), game.prompt.phase) == (4, "port")


def test_text_then_effects_then_the_fight_and_goto_follows_a_victory():
    game = in_story("ambush", MOD)
    kinds = [event.type for event in act(game, "choose:1")]
    assert kinds.index("outcome") < kinds.index("change") < kinds.index("fight")
    stand_by(game)
    assert one(act(game, "fire", "++++"), "story").id == "after"


def test_goto_does_not_follow_a_fight_that_was_not_won():
    game = in_story("ambush", MOD)
    assert of(act(game, "choose:1 concede"), "story") == []
    assert game.prompt.phase == "port"


def test_the_ship_keeps_her_three_newest_aspects():
    game = in_story("honours", MOD)
    act(game, "choose:1 choose:2 choose:2 choose:3 choose:4")
    assert [aspect.name for aspect in game.view.state.ship.aspects] == ["B", "C", "D"]


def test_a_port_story_is_told_once_or_once_a_visit_if_it_repeats():
    game = in_port(mod=MOD)
    act(game, "story:once choose:1 choose:4 story:often choose:1")
    assert game.prompt.with_verb("story") == []
    act(game, "course:alder")
    assert game.prompt.with_verb("story") == []
    act(game, "course:haven")
    assert [option.id for option in game.prompt.with_verb("story")] == ["story:often"]


def test_text_names_the_ship_and_her_officers_and_leaves_the_rest_as_typed():
    game = in_story("named", MOD, name="Teal")
    assert game.prompt.question.text == "Gunner of the Teal {sighs}"


def test_walking_away_from_a_standing_offer_leaves_it_on_offer():
    game = in_port(mod=MOD)
    act(game, "story:often choose:2 story:often choose:2")
    assert "story:often" in enabled(game)
    act(game, "story:often choose:1")
    assert "story:often" not in enabled(game)


def test_the_stakes_stop_at_a_numbers_limits_and_warn_of_a_full_hold():
    mod = story("gift", result("terror -= 3", "cargo.food += 2"), result("cargo.food += 3"))
    game = in_story("gift", mod, terror=1)
    fits, overflows = game.forecast("choose:1"), game.forecast("choose:2")
    assert (fits.changes, fits.overflows) == ({"terror": -1, "cargo.food": 2}, False)
    assert overflows.overflows
