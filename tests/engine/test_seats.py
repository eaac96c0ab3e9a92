import pytest

from tests.engine.support import (
    LEAK,
    act,
    check,
    enabled,
    foe,
    in_fight,
    in_port,
    in_story,
    result,
    roll,
    story,
)

MOD = (
    story("gunners-own", post='"gunner"')
    + story("nobodys", post='"surgeon"')
    + story("task", check('skill = "gunnery", against = 4'), check('skill = "iron", against = 4'))
    + story("lure", compel='{ tag = "navigator-flaw", text = "Go on.", accept.text = "Gone." }')
    + story("shot", result(harm=5), post='"gunner"')
    + foe("hulk")
    + LEAK
)


def test_the_officers_are_dealt_round_the_seats():
    assert [officer.seat for officer in in_port(seats=3).view.state.officers] == [1, 2, 3, 1]
    assert {officer.seat for officer in in_port().view.state.officers} == {1}


def test_the_captain_decides_in_port_and_the_navigator_at_zee():
    game = in_port(seats=3)
    assert (game.prompt.seat, game.prompt.post) == (1, "captain")
    act(game, "steer:e")
    assert (game.prompt.seat, game.prompt.post) == (2, "navigator")


@pytest.mark.parametrize("name, seat", [("gunners-own", 3), ("nobodys", 1), ("lure", 2)])
def test_a_story_goes_to_its_post_an_empty_post_to_the_captain_a_compel_to_the_troubled(name, seat):
    assert in_story(name, MOD, seats=3).prompt.seat == seat


def test_whoever_rolls_decides_on_invokes():
    game = in_story("task", MOD, seats=3, fate_points=1)
    roll(game, "choose:1")
    assert (game.prompt.seat, game.prompt.question.who) == (3, "Gunner")


def test_the_captain_places_damage_whoever_caused_it():
    game = in_story("shot", MOD, seats=3)
    act(game, "choose:1")
    assert (game.prompt.seat, enabled(game)) == (1, ["damage:guns", "damage:lookout"])


def test_each_seat_gives_its_own_orders_and_the_captain_the_hands_and_the_ships():
    game, seats = in_fight("hulk", MOD, seats=3), []
    for _ in range(5):
        seats.append(game.prompt.seat)
        act(game, "prepare")
    assert (seats, game.prompt.seat, "fire" in enabled(game)) == ([1, 2, 3, 1, 1], 1, True)


def test_no_seat_spends_anothers_fate_points():
    game = in_story("task", MOD, seats=3, fate_points=1)
    game.play.state.officer("gunner").fate_points = 3
    roll(game, "choose:2")
    seat = game.prompt.seat
    others = [officer for officer in game.view.state.officers if officer.seat != seat]
    before = [officer.fate_points for officer in others]
    game.apply("invoke:fate")
    assert [officer.fate_points for officer in others] == before
