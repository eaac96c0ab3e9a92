"""Runs what `simulate` asks for."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from rich.progress import track

from game.bots import simulation, sparring
from game.bots.advice import Advice
from game.bots.captains import BOTS
from game.bots.findings import findings
from game.cli.balance import plain_console, print_simulation, print_sparring
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.game import Situation
from game.narration.events import narrate


def run_campaigns(
    mods: Sequence[Path], bot: str, first: Setup, campaigns: int, jobs: int, as_json: bool
) -> bool:
    """Returns whether every one came to an ending."""
    content, console = simulation.content_with(tuple(mods)), plain_console(stderr=True)
    played = simulation.simulate(mods, bot, first, campaigns, jobs)
    started = time.perf_counter()
    if console.is_terminal:
        played = iter(track(played, "Zailing", campaigns, False, console, transient=True))
    records = list(played)
    summary = {
        "bot": bot,
        **findings(content, records),
        "seconds": round(time.perf_counter() - started, 3),
        "cpu_seconds": round(sum(record.seconds for record in records), 3),
    }
    print(json.dumps(summary)) if as_json else print_simulation(summary)
    return not summary["faults"]


def run_fights(
    mods: Sequence[Path],
    bot: str,
    first: Setup,
    foes: Sequence[str],
    fights: int,
    jobs: int,
    as_json: bool,
) -> None:
    summary = sparring.spar(mods, bot, first, foes, fights, jobs)
    print(json.dumps(summary)) if as_json else print_sparring(summary)


def replay(mods: Sequence[Path], bot: str, first: Setup, seed: int, as_json: bool) -> None:
    """Tells the campaign as it goes, so that a crash comes after all that led to it."""
    content, record = simulation.content_with(tuple(mods)), simulation.Record(seed)
    [setup] = simulation.setups_from(content, replace(first, seed=seed), 1)
    game, captain, choices = new_game(content, setup), BOTS[bot](seed), []

    def noting(situation: Situation) -> Advice:
        choices.append((advice := captain(situation)).option)
        return advice

    for events in chain([game.opening], simulation.turns(game, noting, record)):
        for _, line in () if as_json else narrate(game.view, events):
            print(f"Day {game.view.state.day}: {line.text}")
    if as_json:
        outcome = {"ending": record.ending, "won": record.won, "leagues": record.leagues}
        print(
            json.dumps({"seed": seed, "ambition": record.ambition, **outcome, "choices": choices})
        )
