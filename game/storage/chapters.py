"""The log is sealed a chapter at a time, in files of its own, so that the head stays small."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from game.storage.documents import SaveError
from game.storage.formats import dump
from game.storage.layout import chapter_name
from game.storage.reading import read_chapter
from game.storage.records import Call, Chapter, Journal
from game.storage.writer import Writer

ENTRIES_A_CHAPTER = 60
CALLS_A_PORT = 8
_STEPS_A_CHAPTER = 1000
# About as many as one captain fills, since an ending looks back over them all.
_MOST_IN_MEMORY = 20


class Chapters:
    """An open campaign's sealed chapters, including those that are still to be written."""

    def __init__(self, folder: Path, writer: Writer) -> None:
        self._folder = folder
        self._writer = writer
        self._in_memory: dict[int, Chapter] = {}

    def read(self, number: int) -> Chapter:
        """Counted from 1."""
        if number not in self._in_memory:
            self._in_memory[number] = read_chapter(self._folder, number)
        return self._in_memory[number]

    def calls(self, journal: Journal) -> list[Call]:
        try:
            return self.read(journal.chapters).calls if journal.chapters else []
        except SaveError:
            # Old prices are not worth a campaign. Reading the log reports the damage.
            return []

    def seal_if_full(self, journal: Journal) -> None:
        if not _is_full(journal):
            return
        calls = latest_calls(self.calls(journal)) + journal.calls
        chapter = replace(journal.open_chapter, calls=calls)
        if len(self._in_memory) > _MOST_IN_MEMORY:
            self._forget_the_written()
        journal.chapters += 1
        self._in_memory[journal.chapters] = chapter
        self._writer.put(chapter_name(journal.chapters), dump(chapter))
        journal.unsealed, journal.track, journal.fortunes, journal.calls = [], [], [], []

    def _forget_the_written(self) -> None:
        for number in [*self._in_memory]:
            if not self._writer.owes(chapter_name(number)):
                del self._in_memory[number]


def _is_full(journal: Journal) -> bool:
    longest = max(len(journal.unsealed), len(journal.fortunes), len(journal.calls))
    steps = sum(len(leg.steps) for leg in journal.track)
    return longest >= ENTRIES_A_CHAPTER or steps >= _STEPS_A_CHAPTER


def latest_calls(calls: list[Call]) -> list[Call]:
    later: Counter[str] = Counter()
    kept = []
    for call in reversed(calls):
        later[call.port] += 1
        if later[call.port] <= CALLS_A_PORT:
            kept.append(call)
    return kept[::-1]
