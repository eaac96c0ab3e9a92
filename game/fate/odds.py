"""Exact chances, by counting the ways the dice can fall."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

from game.fate.actions import Result, result_of
from game.fate.dice import DICE_IN_A_ROLL, FACES


@cache
def _sums(opposed: bool) -> dict[int, float]:
    # Fate dice are symmetrical, so the foe's four subtracted fall like four more added.
    one_side = [sum(faces) for faces in product(FACES, repeat=DICE_IN_A_ROLL)]
    sums = [ours + theirs for ours in one_side for theirs in one_side] if opposed else one_side
    return {total: ways / len(sums) for total, ways in sorted(Counter(sums).items())}


def average(lead: int, opposed: bool, worth: Callable[[int], float]) -> float:
    """The mean worth of the margin, for a roller who is `lead` ahead before the dice."""
    return sum(chance * worth(lead + total) for total, chance in _sums(opposed).items())


@cache
def chances(lead: int, opposed: bool) -> dict[Result, float]:
    found: dict[Result, float] = {"fail": 0.0, "tie": 0.0, "success": 0.0, "style": 0.0}
    for total, chance in _sums(opposed).items():
        found[result_of(lead + total)] += chance
    return found
