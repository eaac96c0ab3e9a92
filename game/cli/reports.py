"""The commands that print something and stop."""

import json
import sys
from pathlib import Path

from game.content.checking import check_content
from game.content.mods import MANIFEST
from game.narration import words
from game.storage import shelf


def print_saves() -> None:
    listings = shelf.listings()
    if not listings:
        print("No campaigns yet. Start one with: zeefarer play")
    for listing in listings:
        print(f"{listing.name}: {listing.summary}")


def print_check(mods: list[Path], as_json: bool) -> bool:
    """Returns whether the content can be played."""
    report = check_content(mods)
    for fault in report.faults:
        print(fault.in_full, file=sys.stderr)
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
    if not mods and Path(MANIFEST).is_file():
        print("That is only the base game. For the mod here: zeefarer check .", file=sys.stderr)
    return report.playable
