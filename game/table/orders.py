"""The order sheet, which comes filled in, and the standing order for invokes."""

from dataclasses import dataclass
from typing import get_args

from game.bots.captains import careful, choose_duty
from game.bots.invokes import choose_invoke
from game.engine.events import Event
from game.engine.fight.events import ExchangeBegan, FightEnded, RoundBegan
from game.engine.game import Game, Situation
from game.engine.invokes import FREE, OUTSIDE
from game.engine.prompts import GivingOrders, Invoking, LeadingGroup, Option, Prompt
from game.engine.seats.turns import people
from game.storage.records import StandingOrder

STANDING_ORDERS: tuple[StandingOrder, ...] = get_args(StandingOrder)


@dataclass(frozen=True)
class Slot:
    """One line of the sheet: an officer or a group, and what they will do."""

    situation: Situation
    option: Option
    changed: bool


class Orders:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._changed: dict[str, str] = {}
        # Given, and waiting behind a question.
        self._given: dict[str, str] = {}
        self._sheet: tuple[Prompt, list[Slot]] | None = None

    def sheet(self) -> list[Slot]:
        if self._sheet is None or self._sheet[0] is not self._game.prompt:
            slots: list[Slot] = []
            for situation in self._game.duties():
                wish = situation.prompt.option(self._changed.get(_key(situation), ""))
                planned = [*(slot.option.id for slot in slots), *self._changed.values()]
                chosen = wish if wish and wish.enabled else None
                option = chosen or situation.prompt.option(choose_duty(situation, planned))
                assert option is not None
                slots.append(Slot(situation, option, chosen is not None))
            self._sheet = self._game.prompt, slots
        return self._sheet[1]

    def change(self, slot: Slot, option_id: str) -> None:
        self._changed[_key(slot.situation)] = option_id
        self._sheet = None

    def carry_out(self, option_id: str | None, standing: StandingOrder) -> list[Event]:
        if option_id is None:
            self._given = {_key(slot.situation): slot.option.id for slot in self.sheet()}
        events: list[Event] = []
        while (option_id := option_id or self._settled(standing)) is not None:
            caused, option_id = self._game.apply(option_id), None
            events += caused
            if any(isinstance(each, RoundBegan | ExchangeBegan | FightEnded) for each in caused):
                self._changed, self._given = {}, {}
        return events

    def _settled(self, standing: StandingOrder) -> str | None:
        situation = self._game.situation
        prompt = situation.prompt
        if by_the_bot := bots_answer(situation):
            return by_the_bot
        if given := self._given.pop(_key(situation), None):
            # An earlier order may have made this one needless.
            still = prompt.option(given)
            return given if still and still.enabled else choose_duty(situation)
        if (
            standing == "none"
            or prompt.phase != "fight"
            or not isinstance(prompt.question, Invoking)
        ):
            return None
        advice = careful(situation).option
        costs_nothing = advice.partition(":")[2] in ("", FREE, OUTSIDE)
        return advice if costs_nothing or standing == "all" else None


def bots_answer(situation: Situation) -> str | None:
    """For a seat that has been handed to the bot, or left in the middle of something."""
    prompt, state = situation.prompt, situation.view.state
    if not (state.seats and prompt.options) or prompt.seat in people(state):
        return None
    if isinstance(prompt.question, Invoking):
        return choose_invoke(situation, prompt.question, with_help=False).option
    advice = careful(situation).option
    # Voted down, it would only propose it again.
    return choose_duty(situation) if advice == "concede" else advice


def _key(situation: Situation) -> str:
    match situation.prompt.question:
        case GivingOrders(post):
            return post
        case LeadingGroup(zone):
            return f"group at {zone}"
    return ""
