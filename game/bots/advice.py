"""What a bot answers with."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.game import Situation


@dataclass(frozen=True)
class Advice:
    option: str
    # The port that a purchase or a sale is meant for.
    toward: str | None = None


Bot = Callable[[Situation], Advice]
