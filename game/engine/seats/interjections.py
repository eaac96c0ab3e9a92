"""What any seat can do with its own fate points and its own words, when it likes."""

from functools import partial

from game.engine import numbers
from game.engine.company import with_names
from game.engine.events import Compelled
from game.engine.invokes import gain
from game.engine.officers.asking import Write, WriteAspect
from game.engine.outcomes import befall, stakes_of
from game.engine.play import Ask, Interjection, Offer, Play
from game.engine.prompts import Compelling, Option, Picking
from game.engine.record import record
from game.engine.seats.events import Penned
from game.engine.state import Officer, State
from game.engine.story.scene import compel_offers
from game.fate.aspects import COMPEL_POINTS, Aspect

LONGEST_WORDS = 120


def richest(state: State, seat: int) -> Officer:
    own = [officer for officer in state.officers if officer.seat == seat]
    return max(own or [state.captain], key=lambda officer: officer.fate_points)


@record
class Declare(Interjection):
    """A detail is true from now on, and has a free invoke. Whoever declares it pays."""

    def advance(self, play: Play) -> None:
        play.push(WriteAspect(False, "Just What Was Needed"))

    def receive(self, play: Play, result: Aspect | str) -> None:
        play.finish()
        if isinstance(result, Aspect):
            richest(play.state, self.seat).fate_points -= 1
            play.emit(Penned(play.state.seat(self.seat).name, result.name, "detail"))
            gain(play, result.name, result.tags)


@record
class Pen(Interjection):
    def advance(self, play: Play) -> None:
        play.push(Write("log", "", LONGEST_WORDS))

    def receive(self, play: Play, result: str) -> None:
        play.finish()
        if result:
            play.emit(Penned(play.state.seat(self.seat).name, result, "log"))


def has_proposed(state: State, seat: int) -> bool:
    return f"compel:{seat}" in state.done_lately


@record
class Propose(Interjection):
    """The proposer says how an officer's trouble goes wrong, and picks what that would cost."""

    post: str
    words: str = ""
    complication: str = ""

    @property
    def speaker(self) -> int | None:
        return None if self.complication else self.seat

    def advance(self, play: Play) -> Ask | None:
        officer, priced = play.state.officer(self.post), play.content.complication
        if not self.words:
            play.push(Write("compel", f"{officer.trouble.name}, again.", LONGEST_WORDS))
            return None
        if self.complication not in priced:
            offers = [
                Offer(
                    Option(
                        "price",
                        name,
                        f"As dear as: {with_names(play, each.label, self.post)}",
                        locked=numbers.why_not_pay(play, each.result.costs),
                    ),
                    partial(self._put, play, name),
                    partial(stakes_of, play, each.result),
                )
                for name, each in priced.items()
            ]
            return Ask(
                Picking("price", officer.name), [*offers, Offer(Option("back"), play.finish)]
            )
        outcome = priced[self.complication].result.model_copy(update={"text": ""})

        def answer(accepted: bool) -> None:
            play.finish()
            officer.fate_points += COMPEL_POINTS if accepted else -COMPEL_POINTS
            play.emit(Compelled(officer.name, officer.trouble.name, accepted))
            if accepted:
                befall(play, outcome, self.post, is_owed=True)

        title = f"{play.state.seat(self.seat).name} proposes"
        question = Compelling(title, self.words, officer.name, officer.trouble.name)
        return Ask(question, compel_offers(play, officer, outcome, answer), seat=officer.seat)

    def receive(self, play: Play, result: str) -> None:
        self.words = result
        if not result:
            play.finish()

    def _put(self, play: Play, complication: str) -> None:
        state, self.complication = play.state, complication
        state.done_lately.append(f"compel:{self.seat}")
        if state.officer(self.post).seat != self.seat:
            richest(state, self.seat).fate_points -= 1
        play.emit(Penned(state.seat(self.seat).name, self.words, "compel"))
