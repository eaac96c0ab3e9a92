"""Whose decision it is."""

import pytest

from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.seats.table import TableMenu
from game.engine.seats.turns import first_officer, people
from tests.engine.seats.support import MOD, say, seated, seats_of
from tests.engine.support import act, enabled, in_fight, in_port, roll


def test_the_officers_are_shared_out_and_a_fifth_and_sixth_player_bring_their_own():
    assert seats_of(seated(3)) == [1, 2, 3, 1]
    extra = seated(6).view.state.officers[4:]
    assert [(each.post, each.seat) for each in extra] == [("lookout", 5), ("surgeon", 6)]


def test_one_player_has_no_table():
    game = in_port()
    assert (people(game.view.state), game.prompt.asides, set(seats_of(game))) == ([], [], {1})


def test_business_in_port_stays_for_three_decisions_and_goes_to_whoever_has_waited_longest():
    game, asked = seated(), []
    for trade in ["sell:fuel", "buy:fuel"] * 5:
        asked.append(game.prompt.seat)
        game.apply(trade)
    assert asked == [1, 1, 1, 2, 2, 2, 3, 3, 3, 1]


def test_a_turn_in_port_can_be_passed():
    game = seated()
    game.apply("hand-on")
    assert game.prompt.seat == 2


def test_the_navigator_has_the_helm_unless_the_bot_has_the_navigator():
    game = seated()
    act(game, "steer:e steer:e steer:e")
    assert (game.prompt.phase, game.prompt.seat, game.prompt.post) == ("zee", 2, "navigator")
    say(game, "table seat:2 to-bot")
    assert game.prompt.seat != 2


@pytest.mark.parametrize("name, seat", [("gunners-own", 3), ("nobodys", 1), ("lure", 2)])
def test_a_story_goes_to_its_post_or_else_the_turn_and_a_compel_to_the_troubled(name, seat):
    assert seated(3, Sequel(None, name)).prompt.seat == seat


def test_a_story_at_zee_goes_to_whoever_has_waited_longest():
    game = seated()
    act(game, "sell:fuel hand-on sell:fuel")
    game.play.push(Sequel(None, "sail"))
    assert Game(game.play).prompt.seat == 3


def test_whoever_rolls_decides_on_invokes():
    game = seated(3, Sequel(None, "task"), fate_points=1)
    roll(game, "choose:1")
    assert (game.prompt.seat, game.prompt.question.who) == (3, "Gunner")


def test_the_captain_places_damage_whoever_caused_it():
    game = seated(3, Sequel(None, "shot"))
    act(game, "choose:1")
    assert (game.prompt.seat, enabled(game)) == (1, ["damage:guns", "damage:lookout"])


def test_each_seat_gives_its_own_orders():
    game, asked = in_fight("hulk", MOD, seats=3), []
    for _ in range(4):
        asked.append(game.prompt.seat)
        act(game, "prepare")
    assert asked == [1, 2, 3, 1]


def test_whoever_gives_an_order_can_pick_who_gives_the_next():
    game, asked = in_fight("hulk", MOD, seats=4), []
    game.apply("next:engineer")
    for _ in range(4):
        asked.append(game.prompt.post)
        act(game, "prepare")
    assert asked == ["captain", "engineer", "navigator", "gunner"]


def test_a_player_with_two_officers_is_the_one_that_they_picked_in_the_lobby():
    game = seated(2, TableMenu(1, is_lobby=True))
    say(game, "seat:1 post pick:engineer")
    assert first_officer(game.view.state, 1).post == "engineer"


def test_a_seats_own_menu_is_that_seats():
    game = seated(3)
    say(game, "table seat:3")
    assert game.prompt.seat == 3
