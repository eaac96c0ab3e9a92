"""Who works where: the hands, changing station, and ratings."""

import pytest

from game.engine.prompts import ShipActing
from game.engine.vessels import Damage
from tests.engine.fight.support import SCRATCH, dummy, idle_round, knack, order, turn_of
from tests.engine.support import act, enabled, in_fight, invokes_held, of, one, stand_by

MOD = (
    dummy("hulk")
    + knack("nimble")
    + SCRATCH
    + """
    [hull.rated]
    name = "Rated"
    scale = 1
    hold = 10
    boxes = 4
    slots = [2, 4]
    least_crew = 4
    full_crew = 16
    ratings = { bridge = 5, helm = 4, guns = 2, lookout = 0, hold = 2 }
    deck = "punt"
    """
)


def test_a_station_adds_one_if_it_is_better_than_its_worker_and_takes_one_if_worse():
    rolls = of(stand_by(in_fight("hulk", MOD, design="rated")), "roll")
    assert [each.total + 4 for each in rolls] == [3 + 1, 4, 3 - 1, 3, 1 + 1]


def test_the_hands_prepare_at_the_best_empty_station_with_their_competence():
    game = turn_of("crew", in_fight("hulk", MOD, design="rated", competence=2))
    odds = game.forecast("prepare")
    assert (game.prompt.question.station, odds.skill, odds.bonus) == ("hold", "medicine", 2)


def test_the_hands_give_any_empty_stations_orders_but_never_move_or_strike():
    game = in_fight("hulk", MOD, cargo={"gunpowder": 1})
    assert enabled(turn_of("crew", game)) == ["prepare", "read", "jam", "settle", "concede"]


def test_the_hands_take_over_from_an_officer_who_is_laid_up():
    game = in_fight("hulk", MOD)
    game.play.state.officer("navigator").laid_up = True
    assert {"climb", "evade", "read"} <= set(enabled(turn_of("crew", game)))


def test_the_hands_have_no_turn_without_an_empty_station_that_works():
    game = in_fight("hulk", MOD, slots=[4, 4], damage=[Damage("hold", 4), Damage("lookout", 4)])
    order(game, "engineer", "prepare", "----")
    assert isinstance(game.prompt.question, ShipActing)


def test_the_hands_fumbles_give_nothing_away():
    game = in_fight("hulk", MOD)
    order(game, "crew", "prepare", "+++0")
    act(game, "wait")
    assert (of(stand_by(game), "exposed"), invokes_held(game)) == ([], 1)


@pytest.mark.parametrize("fittings, bonus", [([], 3 - 1), (["test-nimble"], 3)])
def test_going_to_a_station_prepares_there_at_once_at_minus_one(fittings, bonus):
    game = in_fight("hulk", MOD, fittings=fittings)
    rolled = one(order(game, "navigator", "move:lookout", "++00"), "roll")
    assert (rolled.skill, rolled.total, invokes_held(game)) == ("notice", bonus + 2, 1)


def test_an_officer_stays_at_the_new_station_and_leaves_the_old_one_empty():
    game = in_fight("hulk", MOD)
    order(game, "navigator", "move:lookout", "----")
    assert [each.id for each in game.prompt.with_verb("move")] == ["move:helm", "move:hold"]
    idle_round(game)
    turn_of("navigator", game)
    assert (game.prompt.question.station, game.forecast("prepare").bonus) == ("lookout", 3)
    assert "read" in enabled(game) and "climb" not in enabled(game)


def test_nobody_goes_to_a_station_that_is_out_of_action():
    game = in_fight("hulk", MOD, damage=[Damage("hold", 4)])
    assert [each.id for each in game.prompt.with_verb("move")] == ["move:lookout"]
