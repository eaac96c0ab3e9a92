"""The engine's three doors: `prompt`, `apply` and `forecast`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from game.engine.events import Event
from game.engine.forecasts import Forecast
from game.engine.play import Ask, Duty, Offer, Play, RefusedError
from game.engine.prompts import Over, Phase, Prompt
from game.engine.succession import begin_succession
from game.engine.view import View


@dataclass(frozen=True)
class Situation:
    """One decision, as a player sees it: all that narration and the bots are given."""

    prompt: Prompt
    view: View
    forecast: Callable[[str], Forecast | None]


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


class Game:
    situation: Situation

    def __init__(self, play: Play) -> None:
        # For storage and tests. Everything else goes through the doors and the view.
        self.play = play
        self.view = View(play)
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
        if offer.write:
            offer.write(text)
        else:
            offer.take()
        return self._run_to_prompt()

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

    def duties(self) -> list[Situation]:
        """The run of orders that begins with this prompt, each as it would be asked now."""
        waiting = takewhile(lambda frame: isinstance(frame, Duty), reversed(self.play.stack))
        asks = (frame.ask(self.play) for frame in waiting if isinstance(frame, Duty))
        return [self._situation_of(ask) for ask in asks if ask]

    def _run_to_prompt(self) -> list[Event]:
        play = self.play
        while (ask := play.stack[-1].advance(play)) is None:
            pass
        self._offers = {offer.option.id: offer for offer in ask.offers}
        self.situation = self._situation_of(ask)
        events, play.events = play.events, []
        return events

    def _situation_of(self, ask: Ask) -> Situation:
        play, offers = self.play, {offer.option.id: offer for offer in ask.offers}
        phases: list[Phase] = ["port" if play.state.port else "zee"]
        phases += [frame.phase for frame in play.stack if frame.phase]
        owner, options = play.state.officer(ask.post), [each.option for each in offers.values()]
        prompt = Prompt(phases[-1], owner.seat, owner.post, ask.question, options)
        return Situation(prompt, self.view, _Forecasts(offers))
