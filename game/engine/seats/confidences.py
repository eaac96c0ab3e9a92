"""What one seat is told alone, between two hand-overs."""

from functools import partial
from typing import Literal

from game.engine.company import with_names
from game.engine.play import Ask, Frame, Offer, Play
from game.engine.prompts import HandingOver, Option, ReadingAim
from game.engine.record import record
from game.engine.seats.aims import aim_of, standing_of
from game.engine.seats.turns import first_officer, people, present
from game.engine.story.scene import Tell


@record
class Confidence(Frame):
    """A story if there is one, and then how the seat's aim stands."""

    seat: int
    story: str | None = None
    stage: Literal["hand-over", "private", "hand-back"] = "hand-over"

    @property
    def speaker(self) -> int | None:
        return self.seat if self.stage == "private" else None

    def advance(self, play: Play) -> Ask | None:
        state, aim = play.state, aim_of(play, self.seat)
        if self.stage == "hand-over" and (state.seat(self.seat).gone or aim is None):
            self.stage = "hand-back"
            return None
        if self.stage == "hand-over":
            question = HandingOver(state.seat(self.seat).name)
            return Ask(
                question, [Offer(Option("ready"), partial(self._begin, play))], seat=self.seat
            )
        if self.stage == "private" and aim:
            text = with_names(play, aim.text, first_officer(state, self.seat).post)
            reading = ReadingAim(aim.name, text, standing_of(play, aim))
            return Ask(reading, [Offer(Option("hide"), partial(self._end, play))])
        if self.stage == "private":
            self._end(play)
            return None
        # The next hand-over will hide it just as well, and a bot has shown nothing.
        if not play.secrets.hiding or isinstance(play.stack[-2], Confidence):
            play.finish()
            return None
        return Ask(HandingOver(None), [Offer(Option("ready"), partial(_carry_on, play))])

    def _begin(self, play: Play) -> None:
        self.stage, play.secrets.confiding = "private", self.seat
        play.secrets.hiding |= self.seat in people(play.state)
        if self.story:
            play.push(Tell(self.story))

    def _end(self, play: Play) -> None:
        self.stage, play.secrets.confiding = "hand-back", None


def _carry_on(play: Play) -> None:
    play.secrets.hiding = False
    play.finish()


def confide(play: Play) -> None:
    """As a league begins. The seats' stories are spread over each round of leagues."""
    rules, secrets, seats = play.rules.table, play.secrets, present(play.state)
    for place, seat in enumerate(seats):
        aim, told = aim_of(play, seat), secrets.confided.get(seat, 0)
        due = rules.first_confidence + rules.leagues_a_round * (told + place / len(seats))
        if aim and told < len(aim.stories) and play.state.leagues >= due:
            secrets.confided[seat] = told + 1
            play.push(Confidence(seat, aim.stories[told]))
            return
