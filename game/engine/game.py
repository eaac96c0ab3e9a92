"""The engine's three doors: `prompt`, `apply` and `forecast`."""

from collections.abc import Callable, Collection
from itertools import takewhile
from typing import Any

from game.content.expressions import Need
from game.engine import numbers
from game.engine.events import Event
from game.engine.forecasts import Forecast
from game.engine.play import Ask, Duty, Interjection, Offer, Play, RefusedError
from game.engine.prompts import DEALS, Over, Phase, Prompt, Voting
from game.engine.record import record
from game.engine.seats.table import asides
from game.engine.seats.turns import first_officer, note_decision, seat_asked
from game.engine.seats.votes import vote_on
from game.engine.succession import begin_succession
from game.engine.view import View


@record(frozen=True)
class Situation:
    """One decision, as a player sees it: all that narration and the bots are given."""

    prompt: Prompt
    view: View
    forecast: Callable[[str], Forecast | None]
    # For what a bot has worked out that no deal can change. Any other answer empties it.
    notes: dict[object, Any]


class _Forecasts:
    """Worked out when first asked for. They never touch the dice."""

    def __init__(self, offers: dict[str, Offer]) -> None:
        self._offers = offers
        self._known: dict[str, Forecast | None] = {}

    def __call__(self, option_id: str) -> Forecast | None:
        if option_id not in self._known:
            offer = self._offers.get(option_id)
            self._known[option_id] = offer.foresee() if offer and offer.foresee else None
        return self._known[option_id]


def _by_id(offers: list[Offer]) -> dict[str, Offer]:
    return {offer.option.id: offer for offer in offers}


class Game:
    situation: Situation

    def __init__(self, play: Play) -> None:
        # For storage and tests. Everything else goes through the doors and the view.
        self.play = play
        self.view = View(play)
        self._notes: dict[object, Any] = {}
        self.opening = self._run_to_prompt()

    @property
    def prompt(self) -> Prompt:
        return self.situation.prompt

    def apply(self, option_id: str) -> list[Event]:
        verb, _, text = option_id.partition(":")
        offer = self._offers.get(option_id) or self._offers.get(verb)
        if offer is None or not (offer.option.id == option_id or offer.write):
            raise RefusedError(f'"{option_id}" is not one of the options')
        if offer.option.locked:
            raise RefusedError(offer.option.locked)
        play, prompt = self.play, self.prompt
        if verb not in DEALS:
            self._notes = {}
        if offer.write:
            offer.write(text)
        elif (
            play.state.seats
            and offer.option in prompt.options
            and not isinstance(prompt.question, Voting)
        ):
            self._take_a_turn(offer)
        else:
            offer.take()
        return self._run_to_prompt()

    def _take_a_turn(self, offer: Offer) -> None:
        play, prompt = self.play, self.prompt
        is_real = sum(option.enabled for option in prompt.options) > 1
        if is_real and not any(isinstance(frame, Interjection) for frame in play.stack):
            note_decision(play.state, prompt.seat)
        if vote := vote_on(play, offer.option, prompt.seat, prompt.options):
            play.push(vote)
        else:
            offer.take()

    def pass_on(self, epitaph: str) -> list[Event]:
        """After an ending, an heir carries on in the same world."""
        over = self.prompt.question
        if not isinstance(over, Over):
            raise RefusedError("There can be no heir until the captain has died, won or retired")
        begin_succession(self.play, over.title, epitaph)
        return self._run_to_prompt()

    def forecast(self, option_id: str) -> Forecast | None:
        """None where there is nothing to foresee."""
        return self.situation.forecast(option_id)

    def holds(self, needs: Collection[Need]) -> bool:
        """It can read the game master's flags, so no bot is given it."""
        return numbers.hold(self.play, needs)

    def duties(self) -> list[Situation]:
        """This seat's run of orders from this prompt on, each as it would be asked now."""
        waiting = takewhile(lambda frame: isinstance(frame, Duty), reversed(self.play.stack))
        asks = (frame.ask(self.play) for frame in waiting if isinstance(frame, Duty))
        situations = (self._situation_of(ask, _by_id(ask.offers)) for ask in asks if ask)
        return list(takewhile(lambda each: each.prompt.seat == self.prompt.seat, situations))

    def _run_to_prompt(self) -> list[Event]:
        play = self.play
        while (ask := play.stack[-1].advance(play)) is None:
            pass
        offers = _by_id(ask.offers)
        self.situation = self._situation_of(ask, offers)
        besides = asides(play, ask, self.prompt.seat)
        self.prompt.asides.extend(offer.option for offer in besides)
        self._offers = offers | _by_id(besides) if besides else offers
        events, play.events = play.events, []
        return events

    def _situation_of(self, ask: Ask, offers: dict[str, Offer]) -> Situation:
        play = self.play
        phase: Phase = "port" if play.state.port else "zee"
        for frame in play.stack:
            phase = frame.phase or phase
        seat, owner = seat_asked(play, ask), play.state.officer(ask.post or "captain")
        post = owner.post if owner.seat == seat else first_officer(play.state, seat).post
        prompt = Prompt(phase, seat, post, ask.question, [each.option for each in offers.values()])
        return Situation(prompt, self.view, _Forecasts(offers), self._notes)
