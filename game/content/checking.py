"""`zeefarer check`: all that loading finds, and what is too slow or too fussy for every start."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.content.advice import loose_ends
from game.content.catalogue import KINDS, pile_name
from game.content.chart_checks import chart_faults
from game.content.entries import Entry
from game.content.faults import Fault, KeyPath, OverLimitError
from game.content.loading import Reading
from game.content.schema.stories import Story
from game.content.text import PLACEHOLDER, PLACEHOLDERS, did_you_mean

_PROSE_KEYS = {"text", "title", "label", "locked", "manner", "lore", "errand", "achieved", "missed"}
_MEMORIES = {"flag", "told", "cargo", "trouble", "wounds", "favour", "beaten", "aboard", "visits"}


@dataclass
class Report:
    faults: list[Fault]
    totals: dict[str, int] = field(default_factory=dict)
    words: int = 0
    # The stories that read something from earlier play.
    remembering: int = 0
    # How many are in each pile at zee, and in port.
    stories: Counter[str] = field(default_factory=Counter)

    @property
    def playable(self) -> bool:
        return all(fault.advice for fault in self.faults)


def check_content(mods: Sequence[Path] = ()) -> Report:
    try:
        reading = Reading(mods)
    except OverLimitError as error:
        return Report(error.faults)
    report = Report(list(reading.faults), {kind: len(reading.entries[kind]) for kind in KINDS})
    for entry in reading.each():
        if isinstance(story := entry.table, Story):
            report.remembering += remembers(story)
            piles = ["zee_stories", pile_name(story.side, story.tier)]
            report.stories.update(piles if story.side else ["port_stories"] * bool(story.where))
        for path, text in _prose(entry.written and entry.written.plain(), ()):
            report.words += len(text.split())
            report.faults += _unknown_placeholders(entry, path, text) if "{" in text else ()
    report.faults = sorted({*report.faults, *chart_faults(reading), *loose_ends(reading)})
    return report


def remembers(story: Story) -> bool:
    lists = [story.needs, *(c.needs for c in story.choice), *(r.needs for r in story.recall)]
    needs = [need for each in lists for need in each]
    families = {each.name.partition(".")[0] for need in needs for each in need.any_of}
    return story.compel is not None or bool(families & _MEMORIES)


def _prose(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            if not isinstance(member, str):
                yield from _prose(member, (*path, key))
            elif key in _PROSE_KEYS:
                yield (*path, key), member


def _unknown_placeholders(entry: Entry, path: KeyPath, text: str) -> Iterator[Fault]:
    for match in PLACEHOLDER.finditer(text):
        if match[1] not in PLACEHOLDERS:
            message = f"{match[0]} will be shown as typed{did_you_mean(match[1], PLACEHOLDERS)}"
            yield entry.fault(path, message, match[0], advice=True)
