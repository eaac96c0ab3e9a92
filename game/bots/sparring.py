"""Single fights played by a bot, each with a fresh first ship."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import median
from typing import Any

from game.bots.advice import Bot
from game.bots.captains import BOTS
from game.bots.findings import tally
from game.bots.simulation import MOST_DECISIONS, content_with, in_parallel
from game.content.text import did_you_mean
from game.engine.beginning import Setup, SetupError
from game.engine.campaign import new_play
from game.engine.fight.events import ExchangeBegan, FightEnded, RoundBegan
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.play import Play
from game.engine.prompts import Unseen
from game.fate.dice import Dice

# In place of a `FightResult`, when the fight ended the campaign.
LOST = "lost"


@dataclass(frozen=True)
class Bout:
    result: str
    rounds: int
    # The ship's best skill.
    best: str


def fights_with(
    play: Play, foe: str, bot: Callable[[int], Bot], seeds: Iterable[int]
) -> list[Bout]:
    """Each starts from `play`, with her skills in each of their orders by turns."""
    orders = list(permutations(play.state.ship.skills))
    ratings, bouts = sorted(play.state.ship.skills.values(), reverse=True), []
    for seed in seeds:
        order, state = orders[seed % len(orders)], deepcopy(play.state)
        state.ship.skills = dict(zip(order, ratings, strict=True))
        secrets = replace(play.secrets, dice=Dice(f"{foe}/{seed}"), flags={}, queued=[])
        fresh = replace(
            play, state=state, secrets=secrets, stack=[*play.stack, Sequel(foe, None)], events=[]
        )
        bouts.append(Bout(*_fight(Game(fresh), bot(seed)), order[0]))
    return bouts


def _fight(game: Game, bot: Bot) -> tuple[str, int]:
    """It never slips away, which would show nothing."""
    events, rounds = game.opening, 0
    for _ in range(MOST_DECISIONS):
        rounds += sum(isinstance(event, RoundBegan | ExchangeBegan) for event in events)
        if ended := next((event for event in events if isinstance(event, FightEnded)), None):
            return ended.result, rounds
        if not game.prompt.options:
            return LOST, rounds
        unseen = isinstance(game.prompt.question, Unseen)
        events = game.apply("engage" if unseen else bot(game.situation).option)
    return "unfinished", rounds


def spar(
    mods: Sequence[Path], bot: str, first: Setup, foes: Sequence[str], fights: int, jobs: int
) -> dict[str, Any]:
    """Plays seeds from `first.seed` upward. The result does not depend on `jobs`."""
    content, names = content_with(tuple(mods)), [name.lower() for name in foes]
    names = list(content.foe) if "all" in names else names
    for name in names:
        if name not in content.foe:
            raise SetupError(f'There is no foe "{name}"{did_you_mean(name, content.foe)}')
    new_play(content, first)
    found = in_parallel(partial(_spar_with, tuple(mods), bot, first, fights), names, jobs)
    return {"bot": bot, "fights": fights, "foes": dict(zip(names, found, strict=True))}


def _spar_with(
    mods: tuple[Path, ...], bot: str, first: Setup, fights: int, foe: str
) -> dict[str, Any]:
    play = new_play(content_with(mods), first)
    return summary_of(fights_with(play, foe, BOTS[bot], range(first.seed, first.seed + fights)))


def summary_of(bouts: list[Bout]) -> dict[str, Any]:
    return {
        "results": tally(bout.result for bout in bouts),
        "median_rounds": median(bout.rounds for bout in bouts),
        "fights_by_best_skill": tally(bout.best for bout in bouts),
        "wins_by_best_skill": tally(bout.best for bout in bouts if bout.result == "won"),
    }
