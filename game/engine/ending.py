"""The end of a campaign."""

from game.engine.company import with_names
from game.engine.events import Ended
from game.engine.play import Ask, Frame, Play
from game.engine.prompts import Over
from game.engine.record import record
from game.engine.seats.aims import reveal_aims


@record
class End(Frame):
    """Ends the campaign when its turn comes, whatever else was under way."""

    ending: str
    # The way back has been offered, and refused.
    is_final: bool = False

    def advance(self, play: Play) -> None:
        ending = play.content.ending[self.ending]
        play.secrets.confiding, play.secrets.hiding = None, False
        play.state.fight = play.state.heading = None
        if self._has_a_way_back(play):
            # The way back has an outcome, and outcomes lead to endings.
            from game.engine.reprieve import Reprieve

            play.stack[1:] = [Reprieve(self.ending)]
            return
        title, text = with_names(play, ending.title), with_names(play, ending.text)
        over = Over(self.ending, title, text, ending.won, reveal_aims(play, ending.won))
        play.emit(Ended(over.ending, over.title, over.text, over.won))
        play.stack[:] = [Epilogue(over)]

    def _has_a_way_back(self, play: Play) -> bool:
        """Not once the time has run out, so that every campaign still ends."""
        is_a_loss = not play.content.ending[self.ending].won
        is_chosen = self.is_final or self.ending == play.rules.endings.retired
        return bool(
            play.difficulty.way_back and is_a_loss and not is_chosen and play.days_left >= 0
        )


@record
class Epilogue(Frame):
    phase = "ended"
    over: Over

    def advance(self, play: Play) -> Ask:
        return Ask(self.over, [])
