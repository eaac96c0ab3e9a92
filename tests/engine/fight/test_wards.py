import pytest

from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    conditions,
    dummy,
    fitting,
    harms,
    idle_round,
    intent,
    knack,
    move,
    order,
    ship_does,
    target,
    turn_of,
    with_foe,
)
from tests.engine.support import arranged, enabled, faces, in_fight, one

WARD = "{ stability = 3, rating = 5 }"
MOD = (
    dummy("hulk")
    + dummy("gunboat", FIRES, skills="{ iron = 4, veils = 2, mirrors = 3 }", weapon=2)
    + dummy("snatcher", move(skill="iron", harms='"crew"'))
    + dummy("warded", ward=WARD, scale=5)
    + dummy("warlock", move("ward"), ward=WARD)
    + knack("ward")
    + fitting("great-ward", knacks="{ ward = 2 }")
    + SCRATCH
)


def behind_a_ward(name, stability=4):
    game = in_fight(name, MOD, fittings=["test-ward"], boxes=20)
    game.play.fight.ship.ward = stability
    return arranged(game)


def test_only_a_ship_with_a_ward_can_raise_one():
    assert "ward" not in enabled(turn_of("engineer", in_fight("hulk", MOD)))


@pytest.mark.parametrize(
    "fitted, dice, stability",
    [("ward", -1, None), ("ward", 0, 3), ("ward", 2, 5), ("ward", 4, 6), ("great-ward", 4, 7)],
)
def test_the_engineers_roll_is_its_stability_up_to_its_rating(fitted, dice, stability):
    game = in_fight("hulk", MOD, fittings=[f"test-{fitted}"])
    order(game, "engineer", "ward", faces(dice))
    assert game.view.state.fight.ship.ward == stability


def test_raising_it_again_never_weakens_it_and_is_not_offered_at_its_rating():
    game = behind_a_ward("hulk", 5)
    order(game, "engineer", "ward")
    assert game.view.state.fight.ship.ward == 5
    assert "ward" not in enabled(turn_of("engineer", behind_a_ward("hulk", 6)))


@pytest.mark.parametrize(
    "attack, harm, ward", [(3, 0, 4), (4, 1, 4), (6, 1, 4), (7, 1 + 2, None), (8, 2 + 2, None)]
)
def test_her_ward_takes_the_place_of_the_defence(attack, harm, ward):
    game = behind_a_ward("gunboat")
    events = ship_does(game, "wait", faces(attack - 4))
    assert (one(events, "roll").who, one(events, "roll").total) == ("gunboat", attack)
    assert (harms(events, "foe"), game.view.state.fight.ship.ward) == ([harm], ward)


def test_the_threat_shown_allows_for_her_ward():
    # Of 81 throws, 45 come to between 0 and +2, 4 to +3 and 1 to +4.
    (threat,) = behind_a_ward("gunboat").view.fight.threats()
    assert threat.mean_harm == pytest.approx([(45 * 1 + 4 * 3 + 1 * 4) / 81] * 2)


def test_her_ward_does_not_cover_the_crew():
    game = behind_a_ward("snatcher")
    idle_round(game, "-000")
    assert game.view.state.crew == 11


@pytest.mark.parametrize("attack, harm, ward", [(2, 0, 3), (3, 1, 3), (5, 1, 3), (7, 2 + 1, None)])
def test_a_foes_ward_is_up_from_the_start_and_works_the_same(attack, harm, ward):
    game = in_fight("warded", MOD, weapon=1)
    events = ship_does(game, "fire", faces(attack - 3) + "++++")
    assert (harms(events, "ship"), target(game).ward) == ([harm], ward)


def test_boarders_pass_a_ward():
    game = in_fight("warded", MOD)
    assert (harms(ship_does(game, "board", "+++0"), "ship"), target(game).ward) == ([2], 3)


def test_a_foe_raises_its_ward_only_when_it_has_fallen():
    game = in_fight("warlock", MOD)
    assert intent(game) == []
    game = with_foe(game, ward=None)
    assert (conditions(idle_round(game)), target(game).ward) == (["foe-ward-up"], 3)
