"""Hands in the water, who are lost unless they are picked up."""

from typing import Literal

from game.engine import numbers
from game.engine.fight.events import Saved
from game.engine.play import Play


def lose_overboard(play: Play, hands: int) -> None:
    play.fight.overboard -= numbers.change(play, "crew", -hands)


def pick_up(play: Play, hands: int, by: Literal["rescue", "lifeboats"]) -> None:
    fight = play.fight
    if saved := numbers.change(play, "crew", min(hands, fight.overboard), quietly=True):
        play.emit(Saved(by, saved, fight.overboard))
        fight.overboard -= saved
