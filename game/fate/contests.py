"""Zooming out: a contest of opposed rolls, and a challenge of several overcomes."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import prod

from game.fate import odds
from game.fate.actions import RESULTS, STYLE, TIE, Result
from game.fate.odds import Throw

VICTORIES = 3


def victories(margin: int) -> tuple[int, int]:
    """Each side's from one exchange: one for the higher roll, or two with style."""
    won = 2 if abs(margin) >= STYLE else int(margin != TIE)
    return (won, 0) if margin > TIE else (0, won)


def contest_result(won: int, lost: int) -> Result | None:
    """None until it is decided. A win that gave nothing away is with style."""
    if won >= VICTORIES:
        return "success" if lost else "style"
    return "fail" if lost >= VICTORIES else None


def challenge_result(won: int, lost: int) -> Result:
    if not lost:
        return "style"
    return "success" if won > lost else "tie" if won == lost else "fail"


@cache
def contest_chances(throw: Throw, won: int = 0, lost: int = 0) -> dict[Result, float]:
    found = dict.fromkeys(RESULTS, 0.0)
    if result := contest_result(won, lost):
        return found | {result: 1.0}
    # A tied exchange is simply rolled again.
    decisive = {margin: chance for margin, chance in odds.margins(throw).items() if margin != TIE}
    for margin, chance in decisive.items():
        ours, theirs = victories(margin)
        for result, then in contest_chances(throw, won + ours, lost + theirs).items():
            found[result] += then * chance / sum(decisive.values())
    return found


def challenge_chances(holds: Sequence[float]) -> dict[Result, float]:
    """`holds` is each roll's chance of a tie or better."""
    found = dict.fromkeys(RESULTS, 0.0)
    for way in product((True, False), repeat=len(holds)):
        chance = prod(each if won else 1 - each for won, each in zip(way, holds, strict=True))
        found[challenge_result(sum(way), len(way) - sum(way))] += chance
    return found
