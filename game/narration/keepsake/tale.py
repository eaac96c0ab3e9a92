"""The log in parts, one to a captain, and in voyages, each from home until she is home again."""

import re
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field

from game.chart.geometry import Point
from game.content.wording import Wording
from game.narration import words
from game.narration.keepsake.editing import Block, Editor
from game.narration.keepsake.sources import Logged, Sources, Standing

_ORDINALS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth"
# The first releases kept only the words of each line, so these can never change.
_OLD_WORDINGS = {
    ("departed", "chapter"): "From (.+?) (?:to .+|into the dark)",
    ("docked", "note"): r"Made fast at (.+)\.",
    ("found", "good"): "(.+) is marked on the chart, to the .+",
    ("words", "aside"): "(.{1,40}?) (?:writes|declares|proposes): .+",
    ("heir", "note"): "(.+) has the chart and the ledger of .+",
}
_AFTERWORDS = ("epilogue", "aim")


@dataclass
class Chapter:
    """A voyage; or what comes before the first, or after the last."""

    title: str
    first_day: int
    last_day: int
    is_voyage: bool = False
    blocks: list[Block] = field(default_factory=list)
    calls: list[str] = field(default_factory=list)
    track: list[list[Point]] = field(default_factory=list)
    # How things stood when it ended.
    standing: Standing | None = None

    @property
    def days(self) -> str:
        return _days(self.first_day, self.last_day)

    @property
    def summary(self) -> str:
        calls = words.listed(map(words.in_a_sentence, dict.fromkeys(self.calls)), none="")
        return f"{self.days}{f', by way of {calls}' * bool(calls)}."


@dataclass
class Part:
    captain: str
    ship: str
    chapters: list[Chapter]

    @property
    def title(self) -> str:
        return f"{self.captain}, of the {self.ship}"


@dataclass
class Tale:
    title: str
    byline: str
    parts: list[Part]
    worded: Wording


def tell(sources: Sources) -> Tale:
    state = sources.state
    captains = [(each.captain, each.ship) for each in state.forebears]
    captains.append((state.captain.name, state.ship.name))
    editor, parts = Editor([seat.name for seat in state.seats]), []
    for number, entries in enumerate(_split(_recognised(sources.entries), "heir")):
        chapters = list(_chapters(entries, sources.port_name(sources.world.home), editor))
        _add_history(chapters, sources, number)
        parts.append(Part(*captains[min(number, len(captains) - 1)], chapters))
    return Tale(
        f"The Log of the {state.ship.name}", _byline(sources, parts), parts, Wording(sources.words)
    )


def _byline(sources: Sources, parts: list[Part]) -> str:
    state = sources.state
    captains = words.listed([part.captain for part in parts] or [state.captain.name])
    leagues = state.leagues + sum(each.leagues for each in state.forebears[: len(parts) - 1])
    calls = {call for part in parts for chapter in part.chapters for call in chapter.calls}
    figures = (("day", state.day), ("league", leagues), ("port", len(calls) + 1))
    end = {"won": "It ended well.", "lost": "It ended badly."}.get(sources.outcome or "")
    players = f" Played by {words.listed(seat.name for seat in state.seats)}." * bool(state.seats)
    return (
        f"As kept by {captains}: {words.listed(words.counted(n, noun) for noun, n in figures)}. "
        f"{end or 'It is not over yet.'}{players}"
    )


def _recognised(entries: Sequence[Logged]) -> Iterator[Logged]:
    """Says what each line of an older save tells of, where its wording shows it."""
    for entry, after in zip(entries, [*entries[1:], None], strict=False):
        if not entry.event:
            entry = copy(entry)
            if entry.kind == "chapter":
                entry.event = "begun" if after and after.kind == "setting" else "ending"
            for (event, kind), wording in _OLD_WORDINGS.items():
                if kind == entry.kind and (match := re.fullmatch(wording, entry.text)):
                    entry.event, entry.about = event, match[1]
        yield entry


def _split(entries: Iterator[Logged], event: str) -> list[list[Logged]]:
    runs: list[list[Logged]] = []
    for entry in entries:
        if not runs or entry.event == event:
            runs.append([])
        runs[-1].append(entry)
    return runs


def _chapters(entries: list[Logged], home: str, editor: Editor) -> Iterator[Chapter]:
    end = next((n for n, each in enumerate(entries) if each.event == "ending"), len(entries))
    afterwords = [each for sort in _AFTERWORDS for each in entries[:end] if each.event == sort]
    living = (each for each in entries[:end] if each.event not in _AFTERWORDS)
    voyages: list[Chapter] = []
    for run in _split(living, "departed"):
        first, last_day = run[0], run[-1].day
        if first.event != "departed":
            title = next((each.text for each in run if each.kind == "chapter"), home)
            told = editor.edit([each for each in run if each.kind != "chapter"], first.day)
            yield Chapter(title, first.day, last_day, blocks=told)
            continue
        port = next((each.about for each in run if each.event == "docked"), None)
        # Stepping out of harbour and in again is no passage.
        if voyages and port == first.about and last_day == first.day:
            voyages[-1].blocks += editor.edit([e for e in run[1:] if e.event != "docked"], last_day)
            continue
        is_from_home = first.about.casefold() == home.casefold()
        if not voyages or (is_from_home and first.day > voyages[-1].first_day):
            voyages.append(Chapter(_voyage(len(voyages)), first.day, last_day, is_voyage=True))
        voyage = voyages[-1]
        voyage.last_day = last_day
        voyage.calls += [port] if port and port.casefold() != home.casefold() else []
        voyage.blocks.append(
            Block("passage", _passage(first.about, port), when=_days(first.day, last_day))
        )
        voyage.blocks += editor.edit(run[1:], first.day)
    yield from voyages
    if ending := entries[end:]:
        day = ending[0].day
        # Every captain has an ending of their own, though the words be the same.
        told = Editor(editor.players).edit([*ending[1:], *afterwords], day)
        yield Chapter(ending[0].text, day, day, blocks=told)


def _voyage(before: int) -> str:
    ordinals = _ORDINALS.split()
    return f"The {ordinals[before]} Voyage" if before < len(ordinals) else f"Voyage {before + 1}"


def _passage(origin: str, port: str | None) -> str:
    if port is None or port == origin:
        return f"Out of {words.in_a_sentence(origin)}{', and back' * bool(port)}"
    return f"{origin} to {words.in_a_sentence(port)}"


def _days(first: int, last: int) -> str:
    return f"Days {first} to {last}" if last > first else f"Day {first}"


def _add_history(chapters: list[Chapter], sources: Sources, captain: int) -> None:
    voyages = [chapter for chapter in chapters if chapter.is_voyage]
    home, number = sources.world.ports[sources.world.home], 0
    for leg in (each for each in sources.track if each.captain == captain and voyages):
        points = leg.points
        while number + 1 < len(voyages) and (
            leg.day > voyages[number + 1].first_day
            or (leg.day == voyages[number + 1].first_day and points[0] == home)
        ):
            number += 1
        voyages[number].track.append(points)
    by_day = {each.day: each for each in sources.fortunes if each.captain == captain}
    for voyage in voyages:
        voyage.standing = by_day.get(voyage.last_day)
