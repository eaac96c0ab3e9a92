"""Chance that can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

FACES = (-1, 0, 1)
DICE_IN_A_ROLL = 4


def maximized(faces: Sequence[int], count: int) -> list[int]:
    """The worst `count` dice turn to plus."""
    worst = sorted(range(len(faces)), key=faces.__getitem__)[:count]
    return [max(FACES) if number in worst else face for number, face in enumerate(faces)]


@dataclass
class Dice:
    """Each draw is a hash of the seed and a count, so the whole state is two small values."""

    seed: str
    draws: int = 0

    def pick(self, choices: Sequence[T]) -> T:
        self.draws += 1
        digest = blake2b(f"{self.seed}/{self.draws}".encode(), digest_size=8).digest()
        return choices[int.from_bytes(digest) % len(choices)]

    def one_in(self, so_many: int) -> bool:
        return self.pick(range(so_many)) == 0

    def face(self) -> int:
        return self.pick(FACES)

    def roll(self, count: int = DICE_IN_A_ROLL) -> list[int]:
        return [self.face() for _ in range(count)]

    def fork(self, purpose: str) -> "Dice":
        """Dice that fall the same way whenever they are asked for, and disturb no other roll."""
        return Dice(f"{self.seed}:{purpose}")
