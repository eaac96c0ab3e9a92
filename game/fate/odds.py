"""Exact chances, by counting the ways the dice can fall."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from typing import NamedTuple

from game.fate.actions import RESULTS, Result, result_of
from game.fate.dice import DICE_IN_A_ROLL, FACES, maximized


class Throw(NamedTuple):
    """All that decides how a roll's margin can fall."""

    # How far ahead the roller is before the dice.
    lead: int
    opposed: bool = False
    maximized: int = 0
    # The most that the roller's own dice may add.
    headroom: int = DICE_IN_A_ROLL


@cache
def _sums(count: int) -> Counter[int]:
    return Counter(sum(maximized(faces, count)) for faces in product(FACES, repeat=DICE_IN_A_ROLL))


@cache
def margins(throw: Throw) -> dict[int, float]:
    found: Counter[int] = Counter()
    for ours, ways in _sums(throw.maximized).items():
        for theirs, their_ways in (_sums(0) if throw.opposed else {0: 1}).items():
            found[throw.lead + min(ours, throw.headroom) - theirs] += ways * their_ways
    return {margin: ways / found.total() for margin, ways in sorted(found.items())}


def average(throw: Throw, worth: Callable[[int], float]) -> float:
    return sum(chance * worth(margin) for margin, chance in margins(throw).items())


@cache
def chances(throw: Throw) -> dict[Result, float]:
    found = dict.fromkeys(RESULTS, 0.0)
    for margin, chance in margins(throw).items():
        found[result_of(margin)] += chance
    return found
