from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.chart.geometry import BEARINGS, STRAIGHT, bearing, window
from game.chart.routes import Routes, can_step, step_cost, with_current
from tests.chart.support import costs, find


def way(drawing):
    routes, goal = Routes(costs(drawing), [find(drawing, "A")]), find(drawing, "B")
    return routes.path(goal), routes.distance(goal)


def test_a_route_lists_the_steps_after_the_start():
    assert way("A..B ####") == ([(1, 0), (2, 0), (3, 0)], 3 * STRAIGHT)


def test_a_diagonal_is_nearly_root_two():
    assert way("A. .B")[1] / STRAIGHT == pytest.approx(2**0.5, abs=0.02)


def test_a_route_goes_round_land():
    assert way("A#B .#. ...")[0] == [(0, 1), (1, 2), (2, 1), (2, 0)]


def test_shoals_are_avoided_when_that_is_shorter_and_crossed_when_not():
    assert way("A~~B ....")[0] == [(1, 1), (2, 1), (3, 0)]
    assert way("A~B .#. ...") == ([(1, 0), (2, 0)], 3 * STRAIGHT)


@pytest.mark.parametrize("drawing", ["A# #B", "#A B#", "B# #A", "#B A#"])
def test_a_ship_cannot_slip_between_two_corners_of_land(drawing):
    assert not can_step(costs(drawing), find(drawing, "A"), find(drawing, "B"))
    assert way(drawing) == ([], None)


def test_a_ship_may_round_one_corner():
    assert way("A# .B")[0] == [(1, 1)]


@pytest.mark.parametrize("goal", [(1, 0), (2, 0), (3, 0), (-1, 0), (0, -1), (0, 1)])
def test_land_closed_water_and_points_off_the_chart_have_no_route(goal):
    routes = Routes(costs("A#."), [(0, 0)])
    assert (routes.distance(goal), routes.path(goal)) == (None, [])


def test_no_step_leaves_the_chart():
    assert not any(can_step(costs("A"), (0, 0), step) for step in BEARINGS.values())


def test_with_several_starts_the_nearest_is_used():
    assert Routes(costs("......"), [(0, 0), (5, 0)]).path((3, 0)) == [(4, 0), (3, 0)]


def test_routes_within_a_window_use_the_whole_charts_points():
    routes = Routes(costs("...... " * 4), [(2, 2)], window((2, 2), (4, 3), 0))
    assert routes.path((4, 2)) == [(3, 2), (4, 2)]
    assert routes.distance((1, 2)) is None


def test_each_step_has_its_own_bearing_and_north_is_up():
    assert [bearing((0, 0), step) for step in BEARINGS.values()] == list(BEARINGS)
    assert bearing((5, 20), (6, 0)) == "n"


@given(st.lists(st.sampled_from([0, 1, 2]), min_size=19, max_size=19))
def test_the_pathfinder_agrees_with_steering_by_hand(drawn):
    chart = np.array([1, *drawn], np.int32).reshape(4, 5)
    best, waiting = {(0, 0): 0}, [(0, 0)]
    for x, y in waiting:
        for there in [(x + dx, y + dy) for dx, dy in BEARINGS.values()]:
            if can_step(chart, (x, y), there):
                length = best[x, y] + step_cost(chart, (x, y), there)
                if length < best.get(there, length + 1):
                    best[there] = length
                    waiting.append(there)
    routes = Routes(chart, [(0, 0)])
    for goal in product(range(5), range(4)):
        steps = list(pairwise([(0, 0), *routes.path(goal)]))
        assert routes.distance(goal) == best.get(goal)
        assert all(can_step(chart, *step) for step in steps)
        assert sum(step_cost(chart, *step) for step in steps) == best.get(goal, 0)


def test_going_with_a_current_counts_three_fifths_and_any_other_way_double():
    stream = np.full((3, 3), with_current(2, "e"), np.int32)
    east, west, north = (step_cost(stream, (1, 1), to) for to in ((2, 1), (0, 1), (1, 0)))
    assert (east * 5, west, north) == (3 * STRAIGHT, 2 * STRAIGHT, 2 * STRAIGHT)
    assert step_cost(stream, (1, 1), (2, 0)) < STRAIGHT < step_cost(stream, (1, 1), (0, 0))


def test_land_with_a_current_is_still_land():
    assert with_current(0, "e") == 0


@pytest.mark.parametrize("inward", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_among_currents_a_route_is_as_long_as_its_steps_and_none_is_shorter(seed, inward):
    kinds = [0, 0, 1, 1, 2, *(with_current(cost, way) for cost in (2, 9) for way in BEARINGS)]
    grid = np.random.default_rng(seed).choice(kinds, (6, 7)).astype(np.int32)
    start = (3, 3)
    grid[start] = with_current(2, "nw")
    routes = Routes(grid, [start], inward=inward)

    def cost(near, far):
        return step_cost(grid, far, near) if inward else step_cost(grid, near, far)

    reached = [at for at in product(range(7), range(6)) if routes.distance(at) is not None]
    assert len(reached) > 1
    for x, y in reached:
        steps, far = list(pairwise([start, *routes.path((x, y))])), routes.distance((x, y))
        assert all(can_step(grid, *step) for step in steps)
        assert sum(cost(*step) for step in steps) == far
        for beside in ((x + dx, y + dy) for dx, dy in BEARINGS.values()):
            if can_step(grid, (x, y), beside):
                assert routes.distance(beside) <= far + cost((x, y), beside)
