"""Prints what a simulation found."""

import json
from typing import Any, get_args

from rich.console import Console
from rich.table import Table

from game.engine.fight.state import FightResult
from game.narration import words


def print_sparring(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
        return
    seen = {result for found in summary["foes"].values() for result in found["results"]}
    results = sorted(seen, key=lambda result: (result != "won", result))
    table = Table(
        "Foe", *map(str.capitalize, results), "Rounds", title=f"The {summary['bot']} bot", box=None
    )
    for foe, found in summary["foes"].items():
        shares = (words.percent(found["results"].get(r, 0) / summary["fights"]) for r in results)
        table.add_row(foe, *shares, f"{found['median_rounds']:g}")
    Console(markup=False, highlight=False, emoji=False).print(table)


def print_simulation(summary: dict[str, Any], as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(
        f"The {summary['bot']} bot won {summary['won']} of {summary['campaigns']} campaigns, "
        f"with {summary['decisions']:,} decisions in {summary['seconds']:.1f} s."
    )
    if summary["won"]:
        console.print(f"A win took a median of {summary['median_leagues_won']:g} leagues.")
    endings = Table("Ending", "Campaigns")
    for ending, count in summary["endings"].items():
        endings.add_row(ending, str(count))
    results = get_args(FightResult)
    fights = Table("Foe", *map(str.capitalize, results))
    for foe, tally in summary["fights"].items():
        fights.add_row(foe, *(str(tally.get(result, 0)) for result in results))
    console.print(endings, fights)
