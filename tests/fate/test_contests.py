import pytest

from game.fate.contests import challenge_chances, contest_chances, victories
from game.fate.odds import Throw


def test_the_higher_roll_earns_a_victory_or_two_with_style():
    earned = [victories(margin) for margin in range(-3, 4)]
    assert earned == [(0, 2), (0, 1), (0, 1), (0, 0), (1, 0), (1, 0), (2, 0)]


@pytest.mark.parametrize("lead", range(10))
def test_one_side_wins_a_contest_as_often_as_the_other_loses_it(lead):
    ours, theirs = contest_chances(Throw(lead, True)), contest_chances(Throw(-lead, True))
    assert ours["success"] + ours["style"] == pytest.approx(theirs["fail"])
    assert (sum(ours.values()), ours["tie"]) == (pytest.approx(1), 0)


def test_a_challenge_of_two_is_tied_when_one_is_done():
    exact = {"fail": 0.4, "tie": 0.5, "success": 0, "style": 0.1}
    assert challenge_chances([0.5, 0.2]) == pytest.approx(exact)
