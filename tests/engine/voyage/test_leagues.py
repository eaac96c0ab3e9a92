import pytest

from tests.engine.support import RULES, act, enabled, in_port, of, one, result, zee_story

THIEF = zee_story("thief", "internal", 1, result("cargo.food -= 3"))


def channel(tiles):
    return "H" + "." * (tiles - 1) + "A"


def test_each_league_costs_one_food_and_one_fuel_and_takes_four_days():
    game = in_port(channel(8))
    leagues = of(act(game, "course:alder"), "league")
    assert [(each.food, each.fuel, each.day) for each in leagues] == [(1, 1, 4), (1, 1, 8)]
    status = game.view.status
    assert (status.port, status.day, status.cargo) == ("alder", 8, {"food": 2, "fuel": 2})


@pytest.mark.parametrize("tiles, leagues", [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3)])
def test_distance_rounds_up_to_at_least_one_league_as_forecast(tiles, leagues):
    game = in_port(channel(tiles))
    course = game.forecast("course:alder")
    assert (course.leagues, course.food, course.fuel) == (leagues, leagues, leagues)
    assert len(of(act(game, "course:alder"), "league")) == leagues
    assert game.view.state.day == course.days == 4 * leagues


def test_stores_are_paid_as_a_league_begins():
    game = in_port()
    paid = [len(of(act(game, "steer:e"), "league")) for _ in range(8)]
    assert paid == [1, 0, 0, 0, 1, 0, 0, 0]


def test_slow_water_lengthens_a_passage():
    game = in_port("H.~.A")
    assert game.forecast("course:alder").leagues == 2
    assert len(of(act(game, "course:alder"), "league")) == 2


def test_close_stops_count_as_one_trip():
    game = in_port("H.A.B")
    act(game, "course:alder")
    assert game.forecast("course:birch").leagues == 0
    assert not of(act(game, "course:birch"), "league")
    assert game.view.status.port == "birch"
    assert game.forecast("course:alder").leagues == 1


def test_with_no_food_the_crew_goes_hungry_and_the_ship_goes_on():
    game = in_port(channel(4), cargo={"fuel": 1})
    events = act(game, "course:alder")
    changes = {change.name: change.by for change in reversed(of(events, "change"))}
    assert one(events, "league").food == 0
    assert changes["crew"] < 0 < changes["terror"]
    assert game.view.status.port == "alder"


def test_the_last_food_feeds_everyone():
    game = in_port(channel(4), cargo={"food": 1, "fuel": 1})
    act(game, "course:alder")
    assert game.view.state.crew == 12


def test_hunger_can_take_the_last_hand():
    game = in_port(cargo={"fuel": 4}, crew=1)
    assert one(act(game, "course:alder"), "ending").id == RULES.endings.no_crew


def test_with_no_fuel_the_captain_is_asked_before_each_league():
    game = in_port(cargo={"food": 4})
    events = act(game, "course:alder")
    assert (one(events, "story").id, of(events, "league")) == ("no-coal", [])
    events = act(game, "choose:1")
    assert (one(events, "league").fuel, one(events, "story").id) == (0, "no-coal")


def test_what_is_burnt_for_fuel_pays_for_the_league():
    game = in_port(channel(4), cargo={"food": 4})
    assert one(act(game, "course:alder choose:2"), "league").fuel == 1
    assert (game.view.status.port, game.view.state.held("fuel")) == ("alder", 0)


def test_a_tow_goes_to_the_nearest_port_known_to_sell_fuel_and_costs_days_not_stores():
    game = in_port("H...A...........B", cargo={"food": 6, "fuel": 2})
    act(game, "course:alder course:birch")
    events, status = act(game, "choose:3"), game.view.status
    assert (status.port, status.debt, status.cargo["food"]) == ("alder", 20, 4)
    assert (status.day, of(events, "league")) == (8 + 8, [])


def test_a_tow_passes_by_a_port_that_has_not_been_visited():
    game = in_port("H.....A", cargo={"food": 4, "fuel": 1})
    act(game, "course:alder choose:3")
    assert game.view.status.port == "haven"


def test_the_ship_stops_once_to_warn_when_the_stores_will_no_longer_last():
    game = in_port(channel(12), mod=THIEF)
    act(game, "course:alder", "0000 -000")
    assert one(act(game, "choose:1"), "halted").cause == "stores"
    assert "resume" in enabled(game)
    assert game.forecast("resume").lacking == {"food": 2}
    assert not of(act(game, "resume"), "halted")
    assert game.view.status.port == "alder"
