"""The table's menu, and each seat's own fate points."""

import pytest

from game.engine.game import Game
from game.engine.harm import wound
from game.engine.outcomes import Sequel
from game.engine.play import RefusedError
from game.engine.seats.confidences import Confidence
from game.engine.seats.table import TableMenu
from tests.engine.seats.support import at_table, points, say, seated, seats_of
from tests.engine.support import act, enabled, of, one, roll

COMPEL = "table seat:1 propose:{} write:Oops price:spill"


def rolling(**state):
    """The gunner, of seat 3, has failed by one."""
    game = seated(3, Sequel(None, "task"), **state)
    roll(game, "choose:1")
    return game


def test_the_table_is_nobodys_turn_and_the_game_goes_on_where_it_was():
    game = rolling(fate_points=1)
    before = game.prompt
    say(game, "table seat:2 back back")
    assert game.prompt == before


@pytest.mark.parametrize("payer, left", [("fate", [1, 1, 0, 1]), ("help-2", [1, 0, 1, 1])])
def test_a_roll_takes_one_paid_invoke_from_the_roller_or_a_seat_that_helps(payer, left):
    game = rolling(fate_points=1)
    assert {"invoke:fate", "invoke:help-1", "invoke:help-2"} <= set(enabled(game))
    assert of(game.apply(f"invoke:{payer}"), "roll")
    assert points(game) == left


def with_help_alone():
    game = rolling(fate_points=3)
    game.play.state.officer("gunner").fate_points = 0
    return at_table(Game(game.play))


def test_enter_never_spends_another_seats_fate_point():
    table = with_help_alone()
    assert table.suggestion.option.startswith("invoke:help-")
    assert table.routine_suggestion.option == "keep"


def test_nor_does_the_bot():
    table = with_help_alone()
    assert of(say(table, "table seat:3 to-bot").events, "roll")
    assert points(table) == [3, 3, 0, 3]


def test_nor_the_bot_that_finishes_a_private_story_for_a_seat_that_has_left():
    game = seated(3, Confidence(3, "own-1-a"), fate_points=3)
    game.play.dice.script("0000")
    table = at_table(game)
    say(table, "ready choose:1")
    assert "invoke:fate" in enabled(game)
    say(table, "table seat:3 get-up")
    assert points(table) == [3] * 4


def test_a_private_story_does_not_compel_another_seats_officer():
    game = seated(3, Confidence(3, "lure"), fate_points=1)
    game.apply("ready")
    assert enabled(game) == ["choose:1"]


def test_a_detail_costs_a_fate_point_and_has_one_free_invoke():
    game = seated(fate_points=1)
    say(game, "table seat:2 detail write:Rope pick:gunnery pick:iron")
    (detail,) = game.view.state.advantages
    assert (detail.name, detail.invokes, points(game)) == ("Rope", 1, [1, 0, 1, 1])
    with pytest.raises(RefusedError, match="Needs a fate point"):
        say(game, "table seat:2 detail")


def test_going_back_on_a_detail_or_a_compel_costs_nothing():
    game = seated(fate_points=1)
    say(game, "table seat:2 detail write:Rope back table seat:2 propose:gunner write back")
    assert (points(game), game.view.state.advantages) == ([1] * 4, [])


@pytest.mark.parametrize(
    "post, seat, answer, left, echoes",
    [
        ("gunner", 3, "accept", [0, 1, 2, 1], 25),
        ("gunner", 3, "refuse", [0, 1, 0, 1], 30),
        ("captain", 1, "accept", [2, 1, 1, 1], 25),
    ],
)
def test_a_compel_is_answered_by_the_officers_player(post, seat, answer, left, echoes):
    game = seated(fate_points=1)
    say(game, COMPEL.format(post))
    assert game.prompt.seat == seat
    game.apply(answer)
    assert (points(game), game.view.state.echoes) == (left, echoes)


def test_a_compel_is_once_a_journey_even_for_one_who_leaves_and_joins_again():
    game = seated()
    say(game, COMPEL.format("captain") + " accept")
    say(game, "table seat:1 get-up table join write:Again ready hide ready table seat:1")
    assert {each.locked for each in game.prompt.with_verb("propose")} == {"Once a journey"}


def test_a_compel_waits_for_port_or_the_helm():
    with pytest.raises(RefusedError, match="Only in port or at the helm"):
        say(rolling(fate_points=1), COMPEL.format("gunner"))


def test_only_the_keeper_writes_in_the_log_and_it_passes_round_with_each_journey():
    game = seated(2)
    assert one(say(game, "table seat:1 pen write:Calm"), "words").text == "Calm"
    game.play.state.leagues = 1
    game.play.secrets.aims.clear()
    act(game, "steer:e steer:e")
    assert one(say(game, "table seat:2 pen write:Wet"), "words").player == "Player 2"
    with pytest.raises(RefusedError, match="Player 2 keeps the log"):
        say(game, "table seat:1 pen")


def test_a_newcomer_takes_a_spare_officer_and_reads_an_aim():
    game = seated()
    say(game, "table join write:Dot")
    assert (seats_of(game), game.prompt.question.player) == ([1, 2, 3, 4], "Dot")


def test_joining_and_leaving_over_and_over_makes_no_fate_points():
    game = seated(6, fate_points=1)
    for _ in range(3):
        say(game, "table seat:6 get-up table join write:Dot ready hide ready")
    assert (points(game), seats_of(game)) == ([1] * 6, [1, 2, 3, 4, 5, 6])
    with pytest.raises(RefusedError, match="Every post has a player"):
        say(game, "table join")


@pytest.mark.parametrize("way", ["get-up", "to-bot"])
def test_the_last_person_cannot_go(way):
    with pytest.raises(RefusedError, match="Somebody has to play"):
        say(seated(2), f"table seat:1 to-bot table seat:2 {way}")


def test_the_bot_leaves_trade_to_people_until_the_seat_is_taken_back():
    game = seated(2)
    say(game, "table seat:1 to-bot")
    assert game.prompt.seat == 2
    say(game, "table seat:1 take-back")
    assert game.prompt.seat == 1


def test_the_table_is_told_of_a_seat_that_leaves_during_a_private_story():
    table = at_table(seated(3, Confidence(3, "own-1-a")))
    say(table, "ready table seat:3 get-up ready")
    assert any("Player 3" in entry.text for entry in table.log())


def test_in_the_lobby_players_take_names_and_posts():
    game = seated(4, TableMenu(1, is_lobby=True))
    say(game, "seat:1 rename write:Ann back seat:2 rename write:Ann post pick:captain back begin")
    assert [seat.name for seat in game.view.state.seats[:2]] == ["Ann", "Ann 2"]
    assert (seats_of(game), game.prompt.question.player) == ([2, 1, 3, 4], "Ann")


def test_a_hand_steps_up_for_a_dead_captain_with_skills_one_lower():
    game = seated()
    wound(game.play, game.play.state.captain, 99)
    game = Game(game.play)
    state = game.view.state
    assert one(game.opening, "stepped_up").dead == "Captain" != state.captain.name
    assert (state.captain.skills, state.captain.seat, state.crew) == ({"command": 2}, 1, 11)
    assert game.prompt.phase == "port"


def test_with_no_hand_to_spare_the_captains_death_is_the_end():
    game = seated(crew=1)
    wound(game.play, game.play.state.captain, 99)
    assert Game(game.play).prompt.phase == "ended"
