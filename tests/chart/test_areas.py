from game.chart.areas import count_within, richest_darkness, room_for
from game.chart.routes import Routes
from tests.chart.support import costs, find, tiles


def darkest(drawing):
    routes = Routes(costs(drawing), [find(drawing, "@")])
    return richest_darkness(tiles(drawing) != "?", routes, radius=1, detour=20)


def test_each_box_is_counted_at_its_top_left_corner():
    assert count_within(tiles("##. #.. ..#") == "#", 2, 2).tolist() == [[3, 1], [1, 1]]


def test_an_island_needs_a_channel_all_round():
    assert room_for(tiles("#.... ..... .....") == ".", 1, 2) == [(2, 1)]


def test_an_island_as_large_as_the_chart_has_no_room():
    assert room_for(tiles("... ... ...") == ".", 3, 3) == []


def test_exploring_prefers_the_larger_darkness():
    assert darkest("?..@..???") == (7, 0)


def test_exploring_prefers_the_nearer_of_two_alike():
    assert darkest("?....@.?") == (7, 0)


def test_darkness_that_cannot_be_reached_is_not_sought():
    assert darkest("@.#??") is None
