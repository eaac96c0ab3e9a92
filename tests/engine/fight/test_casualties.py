"""Attacks on the crew and its nerve, and the Hold's answers."""

import pytest

from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    conditions,
    dummy,
    harms,
    idle_round,
    knack,
    move,
    order,
    turn_of,
    with_foe,
)
from tests.engine.support import act, arranged, enabled, faces, in_fight, of, one

MOD = (
    dummy("hulk")
    + dummy("gunboat", FIRES)
    + dummy("snatcher", move(skill="iron", harms='"crew"', once="true"))
    + dummy("siren", move(skill="iron", harms='"terror"', against='"hearts"'))
    + "".join(map(knack, ("lifeboats", "decoys", "tough")))
    + SCRATCH
)


def four_in_the_water(**options):
    game = in_fight("snatcher", MOD, **options)
    idle_round(game, "---- ++++")
    return game


@pytest.mark.parametrize("shifts, hands", [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)])
def test_an_attack_on_the_crew_takes_a_hand_for_every_two_shifts_whatever_her_armor(shifts, hands):
    game = in_fight("snatcher", MOD, armor=3)
    idle_round(game, faces(-shifts))
    state = game.view.state
    assert (state.crew, state.fight.overboard, game.view.status.hull) == (12 - hands, hands, 4)


@pytest.mark.parametrize("shifts, terror", [(0, 0), (1, 1), (4, 1), (5, 2)])
def test_an_attack_on_its_nerve_costs_a_terror_for_every_four(shifts, terror):
    game = in_fight("siren", MOD)
    idle_round(game, faces(1 - shifts))
    assert (game.view.state.terror, game.view.status.hull) == (terror, 4)


@pytest.mark.parametrize("dice, saved", [(-1, 0), (0, 1), (2, 3), (4, 4)])
def test_a_rescue_is_against_one_and_saves_a_hand_and_one_for_each_shift(dice, saved):
    game = four_in_the_water()
    assert one(order(game, "crew", "rescue", faces(dice)), "roll").against == 1
    assert (game.view.state.crew, game.view.state.fight.overboard) == (8 + saved, 4 - saved)


@pytest.mark.parametrize("fittings, crew", [([], 8), (["test-lifeboats"], 8 + 2)])
def test_those_still_in_the_water_are_lost_but_for_the_lifeboats(fittings, crew):
    game = four_in_the_water(fittings=fittings)
    act(game, "concede")
    assert game.view.state.crew == crew


def test_losing_the_last_hand_ends_the_campaign():
    game = in_fight("snatcher", MOD, crew=1)
    assert one(idle_round(game, "---0"), "ending").id == "no-crew"


def test_the_hold_has_no_orders_while_all_are_well():
    assert {"treat", "rescue"}.isdisjoint(enabled(turn_of("crew", in_fight("hulk", MOD))))


@pytest.mark.parametrize(
    "dice, after", [(-1, (3, True, [4])), (0, (0, False, [4])), (3, (0, False, [2]))]
)
def test_treating_gets_the_worst_hurt_up_and_style_eases_a_wound(dice, after):
    game = in_fight("hulk", MOD, competence=3)
    gunner, captain = game.play.state.officer("gunner"), game.play.state.captain
    gunner.stress, gunner.laid_up, gunner.consequences, captain.stress = 3, True, [4], 3
    order(arranged(game), "crew", "treat", faces(dice))
    assert ((gunner.stress, gunner.laid_up, gunner.consequences), captain.stress) == (after, 3)


def test_a_decoy_takes_the_first_hit_that_would_break_a_station():
    game = in_fight("gunboat", MOD, fittings=["test-decoys"], filled=3)
    assert (conditions(idle_round(game, "-000")), game.view.status.hull) == ([], 0)
    decoyed = idle_round(game, "-000")
    assert (conditions(decoyed), harms(decoyed, "foe")) == (["decoy"], [0])
    idle_round(game, "-000")
    assert of(act(game, "damage:lookout"), "damage")


@pytest.mark.parametrize("fittings, harm", [([], 2), (["test-tough"], 1)])
def test_a_foe_spends_one_invoke_an_attack_which_is_worth_less_against_a_tough_ship(fittings, harm):
    game = with_foe(in_fight("gunboat", MOD, fittings=fittings), invokes=3)
    assert (harms(idle_round(game), "foe"), game.view.state.fight.foe.invokes) == ([harm], 2)
