import pytest

from tests.engine.support import (
    LEAGUE,
    LEAGUES_A_STEP,
    act,
    boosts_held,
    faces,
    in_port,
    of,
    one,
    roll,
)

# The navigator has +4.
FAIL, TIE, STYLE = faces(-2), faces(-1), faces(2)


def channel(tiles):
    return "H" + "." * (tiles - 1) + "A"


def test_a_journey_starts_with_one_navigation_check_against_three():
    game = in_port(channel(8))
    odds = game.forecast("course:alder").odds
    rolled = one(act(game, "course:alder"), "roll")
    assert (rolled.who, rolled.skill, rolled.against) == ("Navigator", "navigation", 3)
    assert (odds.rating, odds.against, odds.holds) == (4, 3, pytest.approx(66 / 81))


@pytest.mark.parametrize(
    "drawing, against",
    [(channel(LEAGUE * LEAGUES_A_STEP), 4), ("H~A", 4), ("H~~A", 4), ("H~%A", 5)],
)
def test_length_and_each_kind_of_hazard_raise_the_opposition(drawing, against):
    game = in_port(drawing)
    assert game.forecast("course:alder").odds.against == against
    assert one(act(game, "course:alder"), "roll").against == against


def test_style_rounds_the_distance_down():
    game = in_port(channel(11))
    events = act(game, "course:alder", faces(4))
    assert one(events, "plotted").shortened
    assert (len(of(events, "league")), of(events, "advantage")) == (2, [])
    assert game.view.status.port == "alder"


def test_nothing_carries_over_from_a_distance_rounded_down():
    game = in_port("H....AB")
    act(game, "course:alder", STYLE)
    assert game.forecast("course:birch").leagues == 1


@pytest.mark.parametrize("tiles, leagues", [(2, 1), (4, 1), (8, 2)])
def test_style_with_nothing_to_round_gives_a_boost(tiles, leagues):
    events = act(in_port(channel(tiles)), "course:alder", STYLE)
    assert (len(of(events, "league")), one(events, "advantage").boost) == (leagues, True)


def test_a_boost_lasts_no_longer_than_the_journey():
    game = in_port()
    act(game, "steer:e", STYLE)
    assert boosts_held(game) == 1
    act(game, "course:alder")
    assert boosts_held(game) == 0


def test_an_invoke_can_buy_the_style_that_saves_a_league():
    game = in_port(channel(5), fate_points=1)
    roll(game, "course:alder")
    assert len(of(game.apply("invoke:fate"), "league")) == 1


def test_failure_rerolls_one_blank_die_on_every_league():
    events = act(in_port(channel(8)), "course:alder", FAIL + "+000 - 00+0 +")
    leagues = [(each.dice, each.on_course) for each in of(events, "league")]
    assert leagues == [([1, -1, 0, 0], False), ([1, 0, 1, 0], False)]


def test_failure_rerolls_nothing_when_no_die_is_blank():
    events = act(in_port(channel(8)), "course:alder", FAIL + "++-- +--+")
    assert [each.dice for each in of(events, "league")] == [[1, 1, -1, -1], [1, -1, -1, 1]]


def test_a_tie_holds_the_course_at_a_minor_cost():
    events = act(in_port(channel(4)), "course:alder", TIE + "0000 +")
    league = one(events, "league")
    assert (league.on_course, league.dice) == (True, [0, 0, 0, 0])
    assert of(events[: events.index(league)], "change")


def test_replotting_never_rerolls():
    game = in_port("B...H...A")
    act(game, "steer:e", FAIL)
    course = game.forecast("course:birch")
    assert (course.odds, course.on_course) == (None, False)
    events = act(game, "course:birch")
    assert (of(events, "roll"), one(events, "league").on_course) == ([], False)


def test_stepping_out_of_harbour_and_in_again_never_rerolls():
    game = in_port()
    act(game, "steer:e steer:w", FAIL)
    assert game.view.status.port == "haven"
    events = act(game, "course:alder")
    assert of(events, "roll") == []
    assert {league.on_course for league in of(events, "league")} == {False}


def test_the_next_journey_has_a_roll_of_its_own():
    game = in_port()
    act(game, "course:alder", FAIL)
    assert one(act(game, "course:haven"), "plotted").result == "success"


def test_steering_by_hand_keeps_its_roll_while_the_opposition_rises():
    game = in_port("H" + "." * 30, cargo={"food": 5, "fuel": 5})
    events = act(game, "steer:e " * (LEAGUE * LEAGUES_A_STEP), TIE)
    assert len(of(events, "roll")) == 1
    assert [league.on_course for league in of(events, "league")] == [True, True, False]


def test_a_hazard_met_on_the_way_can_put_the_ship_off_course():
    game = in_port("H.%......")
    events = act(game, "steer:e " * 5, TIE)
    assert [league.on_course for league in of(events, "league")] == [True, False]
