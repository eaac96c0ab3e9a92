"""The commands that print something and stop."""

import json
import sys
from pathlib import Path
from typing import Any, get_args

from rich.console import Console
from rich.table import Table

from game.content.checking import check_content
from game.content.text import did_you_mean, one_line
from game.engine.fight.state import FightResult
from game.narration import words
from game.narration.exports import as_html, as_markdown
from game.storage import shelf
from game.storage.campaign_files import read_log
from game.storage.records import readable


def print_saves() -> None:
    listings = shelf.listings()
    if not listings:
        print("No campaigns yet. Start one with: zeefarer play")
    for listing in listings:
        print(f"{listing.name}: {listing.summary}")


def print_log(name: str, form: str) -> None:
    if not shelf.exists(name):
        mend = did_you_mean(name, [each.name for each in shelf.listings()])
        raise shelf.BadNameError(f'There is no campaign "{one_line(name)}"{mend}')
    folder = shelf.folder_of(name)
    title = f"The Log of the {shelf.read_label(folder).ship}"
    entries = readable(read_log(folder), shelf.read_label(folder))
    print((as_html if form == "html" else as_markdown)(title, entries), end="")


def print_check(mods: list[Path], as_json: bool) -> bool:
    """Returns whether the content can be played."""
    report = check_content(mods)
    for fault in report.faults:
        print(fault, file=sys.stderr)
    advice = sum(fault.advice for fault in report.faults)
    if as_json:
        faults = [vars(fault) | {"file": str(fault.file)} for fault in report.faults]
        print(
            json.dumps(
                {
                    **report.totals,
                    **report.stories,
                    "words": report.words,
                    "remembering": report.remembering,
                    "faults": faults,
                }
            )
        )
    elif report.playable:
        kinds = (("port", "ports"), ("story", "stories"), ("foe", "foes"))
        totals = ", ".join(words.counted(report.totals[kind], kind, many) for kind, many in kinds)
        notes = f", and {words.counted(advice, 'piece')} of advice" if advice else ""
        print(f"No faults{notes}: {totals}, {report.words:,} words.")
    else:
        print(f"{words.counted(len(report.faults) - advice, 'fault')} to mend.", file=sys.stderr)
    return report.playable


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
