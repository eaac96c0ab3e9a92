import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fate.harm import CONSEQUENCES, SEVERITIES, Absorbed, absorb


def test_consequences_are_two_four_and_six_and_damage_goes_on_to_eight():
    assert CONSEQUENCES == (2, 4, 6)
    assert [SEVERITIES[n] for n in (2, 4, 6, 8)] == ["mild", "moderate", "severe", "extreme"]


@pytest.mark.parametrize(
    "harm, taken",
    [
        (0, Absorbed(0)),
        (3, Absorbed(3)),
        (4, Absorbed(3, (2,))),
        (5, Absorbed(3, (2,))),
        (6, Absorbed(3, (4,))),
        (9, Absorbed(3, (2, 4))),
        (10, Absorbed(3, taken_out=True)),
    ],
)
def test_boxes_take_a_shift_each_and_the_least_slots_take_the_rest(harm, taken):
    assert absorb(harm, 3, [2, 4]) == taken


@given(st.integers(0, 20), st.integers(0, 6), st.lists(st.sampled_from([2, 4, 6]), max_size=4))
def test_only_harm_that_cannot_be_taken_takes_out(harm, boxes, slots):
    taken = absorb(harm, boxes, slots)
    assert taken.taken_out == (harm > boxes + sum(slots))
    assert taken.taken_out or taken.stress + sum(taken.slots) >= harm


def test_the_extreme_slot_is_used_only_when_the_rest_will_not_do():
    assert absorb(8, 0, [4, 6, 8]).slots == (4, 6)
    assert absorb(11, 0, [4, 6, 8]).slots == (4, 8)
