"""The engine's three doors: `prompt`, `apply` and `forecast`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.events import Event
from game.engine.forecasts import Forecast
from game.engine.play import Offer, Play
from game.engine.prompts import Phase, Prompt
from game.engine.view import View


class RefusedError(Exception):
    """An option that is not on offer, or is locked. Nothing has changed."""


@dataclass(frozen=True)
class Situation:
    """One decision, as a player sees it: all that narration and the bots are given."""

    prompt: Prompt
    view: View
    forecast: Callable[[str], Forecast | None]


class Game:
    prompt: Prompt

    def __init__(self, play: Play) -> None:
        # For storage and tests. Everything else goes through the doors and the view.
        self.play = play
        self.view = View(play)
        self.opening = self._run_to_prompt()

    @property
    def situation(self) -> Situation:
        return Situation(self.prompt, self.view, self.forecast)

    def apply(self, option_id: str) -> list[Event]:
        offer = self._offers.get(option_id)
        if offer is None:
            raise RefusedError(f'"{option_id}" is not one of the options')
        if offer.option.locked:
            raise RefusedError(offer.option.locked)
        offer.take()
        return self._run_to_prompt()

    def forecast(self, option_id: str) -> Forecast | None:
        """None where there is nothing to foresee. It never touches the dice."""
        if option_id not in self._forecasts:
            offer = self._offers.get(option_id)
            self._forecasts[option_id] = offer.foresee() if offer and offer.foresee else None
        return self._forecasts[option_id]

    def _run_to_prompt(self) -> list[Event]:
        play = self.play
        while (ask := play.stack[-1].advance(play)) is None:
            pass
        self._offers: dict[str, Offer] = {offer.option.id: offer for offer in ask.offers}
        self._forecasts: dict[str, Forecast | None] = {}
        phases: list[Phase] = ["port" if play.state.port else "zee"]
        phases += [frame.phase for frame in play.stack if frame.phase]
        owner = play.state.officer(ask.post)
        self.prompt = Prompt(
            phases[-1],
            owner.seat,
            owner.post,
            ask.question,
            [offer.option for offer in self._offers.values()],
        )
        events, play.events = play.events, []
        return events
