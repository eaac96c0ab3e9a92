from collections import Counter
from dataclasses import replace

from game.fate.dice import Dice, maximized


def test_a_roll_is_four_dice():
    assert len(Dice("a").roll()) == 4


def test_minus_blank_and_plus_fall_about_equally():
    counts = Counter(Dice("fair").roll(3000))
    assert set(counts) == {-1, 0, 1}
    assert all(900 < count < 1100 for count in counts.values())


def test_the_seed_decides_the_rolls():
    assert Dice("a").roll(40) == Dice("a").roll(40) != Dice("b").roll(40)


def test_a_copy_taken_midway_rolls_on_alike():
    dice = Dice("a")
    first = dice.roll(40)
    assert replace(dice).roll(40) == dice.roll(40) != first


def test_a_fork_falls_the_same_whenever_it_is_made_and_disturbs_nothing():
    dice = Dice("a")
    early = dice.fork("price").roll(40)
    assert dice.roll(40) == Dice("a").roll(40)
    assert dice.fork("price").roll(40) == early != dice.fork("island").roll(40)


def test_maximizing_turns_the_worst_dice_to_plus_where_they_lie():
    turned = [maximized([0, -1, 1, -1], count) for count in range(5)]
    assert turned == [[0, -1, 1, -1], [0, 1, 1, -1], [0, 1, 1, 1], [1] * 4, [1] * 4]
