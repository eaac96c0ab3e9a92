"""The checks that are too slow, or too fussy, to run at every start."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.content.catalogue import KINDS, Content, pile_name
from game.content.faults import Fault, KeyPath
from game.content.loading import Entry, Reading
from game.content.references import Reference, references
from game.content.schema.fields import Table
from game.content.schema.stories import Outcome, Story
from game.content.text import PLACEHOLDER, PLACEHOLDERS, did_you_mean
from game.content.world import draw_chart, with_island
from game.fate.dice import Dice

_PROSE_KEYS = ("text", "title", "label", "locked", "manner", "lore", "errand", "achieved", "missed")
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
    reading = Reading(mods)
    report = Report(list(reading.faults), {kind: len(reading.entries[kind]) for kind in KINDS})
    for entry, table in reading.tables():
        if isinstance(table, Story):
            report.remembering += remembers(table)
            piles = ["zee_stories", pile_name(table.side, table.tier)]
            report.stories.update(piles if table.side else ["port_stories"] * bool(table.where))
        for path, text in _prose(table.model_dump(), ()):
            report.words += len(text.split())
            report.faults += _unknown_placeholders(entry, path, text)
    # These would mislead if an entry were missing only because it has a fault.
    if not reading.faults:
        content = reading.content()
        report.faults += [*_chart_faults(reading, content), *_loose_ends(reading)]
        report.faults += _idle_news(reading, content)
    report.faults = sorted(set(report.faults))
    return report


def remembers(story: Story) -> bool:
    lists = [story.needs, *(c.needs for c in story.choice), *(r.needs for r in story.recall)]
    needs = [need for each in lists for need in each]
    families = {each.name.partition(".")[0] for need in needs for each in need.any_of}
    return story.compel is not None or bool(families & _MEMORIES)


def _prose(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _prose(member, (*path, key))
    elif isinstance(value, str) and path[-1] in _PROSE_KEYS:
        yield path, value


def _unknown_placeholders(entry: Entry, path: KeyPath, text: str) -> Iterator[Fault]:
    for match in PLACEHOLDER.finditer(text):
        if match[1] not in PLACEHOLDERS:
            message = f"{match[0]} will be shown as typed{did_you_mean(match[1], PLACEHOLDERS)}"
            yield entry.fault(path, message, match[0], advice=True)


def _chart_faults(reading: Reading, content: Content) -> Iterator[Fault]:
    worlds = {chart: draw_chart(content, chart) for chart in content.chart}
    for chart, world in worlds.items():
        for port in world.cut_off():
            message = f'no water leads from "{world.home}" to "{port}"'
            yield reading.entries["chart"][chart].fault(("ports",), message, port)
        if len(world.ports) == 1 and world.is_landlocked():
            message = f'no water leads out of "{world.home}"'
            yield reading.entries["chart"][chart].fault(("home",), message)
    usual = worlds[content.rules.start.chart]
    for island, entry in reading.entries["island"].items():
        if any(port in usual.ports for port in content.island[island].ports.values()):
            continue
        if with_island(content, usual, island, Dice(island)) is None:
            message = f"{usual.name} has no room for this island, or its port has no way out"
            yield entry.fault((), message, advice=True)


def _idle_news(reading: Reading, content: Content) -> Iterator[Fault]:
    for name, news in content.news.items():
        if news.good not in content.port[news.port].market:
            message = f'this is never heard: "{news.port}" has no "{news.good}" in its market'
            yield reading.entries["news"][name].fault(("good",), message, advice=True)


def _places_port(entry: Entry, reference: Reference) -> bool:
    return entry.kind in ("chart", "island") and reference.kind == "port"


def _is_memory(reference: Reference) -> bool:
    return reference.kind == "story" and "needs" in reference.path


def _unsettled_notes(reading: Reading) -> Iterator[Fault]:
    outcomes = [(entry, each) for entry, table in reading.tables() for each in outcomes_in(table)]
    opened = {each.note.id for _, each in outcomes if each.note}
    settled = {each.settles for _, each in outcomes}
    for entry, each in outcomes:
        if each.note and not each.note.days and each.note.id not in settled:
            yield entry.fault((), f'nothing settles the note "{each.note.id}"', advice=True)
        if each.note and each.note.late and not each.note.days:
            message = f'the note "{each.note.id}" can never be late; give it "days"'
            yield entry.fault((), message, advice=True)
        if each.settles and each.settles not in opened:
            mend = did_you_mean(each.settles, opened)
            yield entry.fault((), f'no note has the id "{each.settles}"{mend}', advice=True)


def outcomes_in(value: object) -> Iterator[Outcome]:
    if isinstance(value, Outcome):
        yield value
    elif isinstance(value, Table | list):
        for member in value if isinstance(value, list) else vars(value).values():
            yield from outcomes_in(member)


def _loose_ends(reading: Reading) -> Iterator[Fault]:
    found = [(entry, each) for entry, table in reading.tables() for each in references(table)]
    # Asking whether a story has been told does not lead to it.
    used = {(each.kind, each.target, each.changes) for _, each in found if not _is_memory(each)}
    for entry, each in found:
        if each.kind == "flag" and ("flag", each.target, not each.changes) not in used:
            how = "set but never tested" if each.changes else "tested but never set"
            yield entry.fault(each.path, f"flag.{each.target} is {how}", each.target, advice=True)
    yield from _unsettled_notes(reading)
    placed = {each.target for entry, each in found if _places_port(entry, each)}
    for name, entry in reading.entries["port"].items():
        if name not in placed:
            yield entry.fault((), "no chart or island has this port; add it to one", advice=True)
    for name, entry in reading.entries["story"].items():
        assert isinstance(entry.table, Story)
        if entry.table.where is None and ("story", name, False) not in used:
            yield entry.fault((), 'nothing leads to this story; give it a "where"', advice=True)
        if all(choice.needs or choice.costs for choice in entry.table.choice):
            message = "every choice here can be locked; add one with no needs and no cost"
            yield entry.fault((), message, advice=True)
