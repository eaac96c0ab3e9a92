import pytest

from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    dummy,
    ending,
    order,
    ship_does,
    told,
    turn_of,
    with_foe,
)
from tests.engine.support import act, enabled, faces, of, one, sighting, stand_by

MOD = (
    dummy(
        "reef",
        FIRES,
        skills="{ iron = 2 }",
        gather='{ good = "food", against = "iron", skill = "veils" }',
    )
    + SCRATCH
)


def reef(**options):
    return sighting("reef", MOD, cargo={"gunpowder": 1}, **options)


def test_a_place_is_not_detected_and_has_no_gauge():
    game = reef()
    assert (of(game.opening, "roll"), of(game.opening, "gauge")) == ([], [])
    assert {"climb", "evade", "steady", "tail", "blast"}.isdisjoint(
        enabled(turn_of("navigator", game))
    )


@pytest.mark.parametrize("dice, units", [(-1, 0), (0, 1), (2, 1), (3, 2)])
def test_gathering_with_its_own_skill_yields_a_unit_or_two_with_style(dice, units):
    game = reef()
    assert of(ship_does(game, "gather", faces(dice)), "roll")[0].skill == "veils"
    assert game.view.state.held("food") == game.view.state.fight.foe.vessel.filled == units


def test_the_last_box_clears_it():
    game = with_foe(reef(), filled=3)
    events = ship_does(game, "gather")
    assert (ending(events), told(events), game.view.state.held("food")) == ("won", ["won"], 1)


def test_she_can_leave_before_any_order():
    events = order(reef(), "gunner", "withdraw")
    assert (ending(events), of(events, "attack")) == ("fled", [])


def test_she_cannot_gather_and_leave_before_it_answers():
    game = reef()
    act(game, "prepare", "+000")
    stand_by(game)
    assert one(act(game, "gather"), "attack").by == "foe"


def test_a_place_with_no_mirrors_is_read_against_three():
    assert turn_of("crew", reef()).forecast("read").against == 3
