from collections import Counter
from itertools import product

import pytest

from game.fate.odds import Throw, average, chances, margins

SUMS = [sum(dice) for dice in product((-1, 0, 1), repeat=4)]


@pytest.mark.parametrize("opposed", [False, True])
def test_chances_equal_a_count_of_every_way_the_dice_can_fall(opposed):
    rolls = Counter(ours - theirs for ours in SUMS for theirs in (SUMS if opposed else [0]))
    for lead in range(-9, 12):
        ways = {
            "fail": sum(n for total, n in rolls.items() if lead + total < 0),
            "tie": rolls[-lead],
            "success": rolls[1 - lead] + rolls[2 - lead],
            "style": sum(n for total, n in rolls.items() if lead + total >= 3),
        }
        exact = {result: n / rolls.total() for result, n in ways.items()}
        assert chances(Throw(lead, opposed)) == pytest.approx(exact), lead


def test_an_even_roll_ties_nineteen_times_in_eighty_one():
    assert chances(Throw(0))["tie"] == pytest.approx(19 / 81)


def test_an_average_weighs_each_margin_by_its_chance():
    shifts = sum(max(1 + total, 0) for total in SUMS) / 81
    assert average(Throw(1), lambda margin: max(margin, 0)) == pytest.approx(shifts)


@pytest.mark.parametrize("turned, headroom", product(range(5), (-5, 0, 2, 4)))
def test_dice_are_maximized_before_the_cap_and_only_the_rollers_own(turned, headroom):
    ours = [turned + sum(sorted(dice)[turned:]) for dice in product((-1, 0, 1), repeat=4)]
    ways = Counter(1 + min(total, headroom) - theirs for total in ours for theirs in SUMS)
    exact = {margin: n / 81**2 for margin, n in ways.items()}
    assert margins(Throw(1, True, turned, headroom)) == pytest.approx(exact)


def test_maximizing_a_die_is_worth_about_one_point_eight():
    assert average(Throw(0, maximized=1), float) == pytest.approx(1.8, abs=0.02)
