"""What Enter takes: never a story's choice, a destination, or cargo to throw away."""

from collections.abc import Callable

from game.bots.advice import Advice
from game.bots.invokes import choose_invoke
from game.bots.ports import OPTIONAL, in_port
from game.engine.game import Game
from game.engine.prompts import (
    COURSES,
    Advancing,
    AtCustoms,
    AtTable,
    AtZee,
    Drafting,
    HandingOver,
    Inheriting,
    InStory,
    Invoking,
    InWardroom,
    InYard,
    Jettisoning,
    Picking,
    Settling,
    TakingPrize,
    Voting,
)
from game.table.lessons import teaching

_THE_PLAYERS_OWN = (*COURSES, "steer")
_NOT_ROUTINE = (
    *(InStory, AtZee, Jettisoning, TakingPrize, Settling),
    *(InYard, InWardroom, Drafting, Advancing, Picking, AtCustoms, Inheriting, AtTable, Voting),
)


def routine_advice(game: Game, best: Callable[[], Advice | None]) -> Advice | None:
    situation, prompt = game.situation, game.prompt
    # Someone who is leaning on Enter must not uncover another player's secret.
    uncovers = isinstance(prompt.question, HandingOver) and prompt.question.player
    if uncovers or isinstance(prompt.question, _NOT_ROUTINE):
        return None
    if isinstance(prompt.question, Invoking):
        # Nor spend another player's fate point.
        return choose_invoke(situation, prompt.question, with_help=False)
    if prompt.phase == "port" and (lesson := teaching(game)) and not lesson.allows_suggestion:
        return None
    advice = best()
    if advice and advice.option.partition(":")[0] in OPTIONAL:
        # Enter is for getting under way, and must not promise or spend anything on the way.
        advice = in_port(situation, browses=False)
    option = prompt.option(advice.option) if advice else None
    return advice if option and option.verb not in _THE_PLAYERS_OWN else None
