"""Cargo that will not fit."""

from functools import partial

from game.engine import numbers
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import Jettisoning, Option
from game.engine.record import record


@record
class Stow(Frame):
    """The units wait here, so that the hold is never over full."""

    good: str
    units: int

    def advance(self, play: Play) -> Ask | None:
        self.units -= numbers.change(play, f"cargo.{self.good}", self.units)
        goods = play.content.good
        offers = [
            Offer(
                Option("jettison", good, goods[good].name),
                partial(numbers.change, play, f"cargo.{good}", -1),
            )
            for good, units in play.state.cargo.items()
            if units and good != self.good
        ]
        if not self.units:
            play.finish()
            return None
        offers.append(Offer(Option("abandon", subject=goods[self.good].name), play.finish))
        return Ask(Jettisoning(self.good, self.units), offers)
