from collections import Counter
from itertools import product

import pytest

from game.fate.odds import average, chances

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
        assert chances(lead, opposed) == pytest.approx(exact), lead


def test_an_even_roll_ties_nineteen_times_in_eighty_one():
    assert chances(0, False)["tie"] == pytest.approx(19 / 81)


def test_an_average_weighs_each_margin_by_its_chance():
    shifts = sum(max(1 + total, 0) for total in SUMS) / 81
    assert average(1, False, lambda margin: max(margin, 0)) == pytest.approx(shifts)
