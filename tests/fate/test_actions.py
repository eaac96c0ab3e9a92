import pytest

from game.fate.actions import Gain, Hit, attack, attack_on_ward, create_advantage, result_of
from game.fate.ladder import adjective


def test_below_fails_equal_ties_one_or_two_succeed_and_three_is_style():
    results = [result_of(margin) for margin in range(-2, 5)]
    assert results == ["fail", "fail", "tie", "success", "success", "style", "style"]


def test_the_ladder_runs_from_terrible_at_minus_two_to_legendary_at_eight():
    assert " ".join(adjective(rating) for rating in range(-2, 9)) == (
        "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
    )


def test_ratings_off_the_ladder_take_the_name_of_its_end():
    assert (adjective(-5), adjective(12)) == ("Terrible", "Legendary")


@pytest.mark.parametrize(
    "margin, new, existing",
    [
        (-1, Gain(), Gain(foe_invokes=1)),
        (0, Gain(boost=True), Gain(invokes=1)),
        (1, Gain(invokes=1), Gain(invokes=1)),
        (2, Gain(invokes=1), Gain(invokes=1)),
        (3, Gain(invokes=2), Gain(invokes=2)),
    ],
)
def test_creating_an_advantage_follows_the_table(margin, new, existing):
    assert create_advantage(margin, existing=False) == new
    assert create_advantage(margin, existing=True) == existing


def test_a_failed_attack_does_no_harm_whatever_the_weapon():
    assert attack(-1, weapon=3) == Hit()


def test_a_tied_attack_gives_a_boost_or_the_weapons_shifts():
    assert attack(0) == Hit(attacker_boost=True)
    assert attack(0, weapon=2) == Hit(harm=2)


def test_weapon_adds_to_a_hit_and_armor_subtracts():
    assert attack(2) == Hit(harm=2)
    assert attack(2, weapon=3, armor=1) == Hit(harm=4)


def test_a_hit_reduced_to_nothing_gives_the_attacker_a_boost():
    assert attack(1, armor=2) == Hit(attacker_boost=True)


def test_only_style_may_trade_a_shift_for_a_boost():
    assert attack(3) == Hit(harm=3)
    assert attack(3, trade=True) == Hit(harm=2, attacker_boost=True)
    assert attack(2, trade=True) == Hit(harm=2)


def test_a_defence_with_style_gives_the_defender_a_boost():
    assert attack(-2) == Hit()
    assert attack(-3) == Hit(defender_boost=True)


def test_a_ward_lets_through_nothing_then_one_and_then_the_excess_plus_weapon():
    harms = [attack_on_ward(margin, span=2, weapon=3).harm for margin in range(-1, 5)]
    assert harms == [0, 1, 1, 1, 4, 5]
