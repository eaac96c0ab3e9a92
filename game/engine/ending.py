"""The end of a campaign."""

from dataclasses import dataclass

from game.engine.company import with_names
from game.engine.events import Ended
from game.engine.play import Ask, Frame, Play
from game.engine.prompts import Over
from game.engine.seats.aims import reveal_aims


@dataclass
class End(Frame):
    """Ends the campaign when its turn comes, whatever else was under way."""

    ending: str

    def advance(self, play: Play) -> None:
        ending = play.content.ending[self.ending]
        play.secrets.confiding, play.secrets.hiding = None, False
        title, text = with_names(play, ending.title), with_names(play, ending.text)
        over = Over(self.ending, title, text, ending.won, reveal_aims(play, ending.won))
        play.emit(Ended(over.ending, over.title, over.text, over.won))
        play.state.fight = play.state.heading = None
        play.stack[:] = [Epilogue(over)]


@dataclass
class Epilogue(Frame):
    phase = "ended"
    over: Over

    def advance(self, play: Play) -> Ask:
        return Ask(self.over, [])
