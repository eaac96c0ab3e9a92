"""Stress and consequences."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

SEVERITIES = {2: "mild", 4: "moderate", 6: "severe", 8: "extreme"}
MILD, MODERATE, SEVERE, EXTREME = SEVERITIES
CONSEQUENCES = (MILD, MODERATE, SEVERE)


@dataclass(frozen=True)
class Absorbed:
    stress: int
    slots: tuple[int, ...] = ()
    taken_out: bool = False


def absorb(harm: int, free_boxes: int, free_slots: Sequence[int]) -> Absorbed:
    """Fill one-shift boxes first, then the least in slots that will take the rest."""
    stress = min(harm, free_boxes)
    enough = [
        slots
        for count in range(len(free_slots) + 1)
        for slots in combinations(free_slots, count)
        if sum(slots) >= harm - stress
    ]
    if not enough:
        return Absorbed(stress, taken_out=True)
    return Absorbed(stress, min(enough, key=lambda slots: (EXTREME in slots, sum(slots))))
