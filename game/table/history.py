"""Where a campaign has been, how it has fared, and the prices that it has seen."""


from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise, takewhile

from game.chart.geometry import Point
from game.engine.events import Begun, Docked, Event, Zailed
from game.engine.status import Status
from game.engine.view import View
from game.storage.chapters import Chapters, latest_calls
from game.storage.documents import SaveError
from game.storage.records import Call, Chapter, Entry, Fortune, Journal, Label, Leg, readable


@dataclass(frozen=True)
class History:
    """All but `prices` and `since` raise SaveError if a chapter that they need is damaged."""

    journal: Journal
    label: Label
    sealed: Chapters | None

    def log(self) -> list[Entry]:
        return [*self.backwards()][::-1]

    def backwards(self) -> Iterator[Entry]:
        """The log, latest first. A chapter is read only when it is reached."""
        for number in range(self.journal.chapters + 1, 0, -1):
            yield from reversed(readable(self._chapter(number).entries, self.label))

    def since(self, day: int) -> list[Entry]:
        """As much of the log from that day on as can be read."""
        entries = []
        with suppress(SaveError):
            for entry in takewhile(lambda entry: entry.day >= day, self.backwards()):
                entries.append(entry)
        return entries[::-1]

    def track(self, captain: int = 0) -> list[Leg]:
        legs = (leg for chapter in self._chapters_from(captain) for leg in chapter.track)
        return [leg for leg in legs if leg.captain == captain]

    def fortunes(self, captain: int = 0) -> list[Fortune]:
        days = (each for chapter in self._chapters_from(captain) for each in chapter.fortunes)
        return [each for each in days if each.captain == captain]

    def prices(self) -> dict[str, list[Call]]:
        """By port, the latest few calls there, oldest first."""
        sealed = self.sealed.calls(self.journal) if self.sealed else []
        by_port: dict[str, list[Call]] = {}
        for call in latest_calls(sealed + self.journal.calls):
            by_port.setdefault(call.port, []).append(call)
        return by_port

    def _chapters_from(self, captain: int) -> list[Chapter]:
        """Those of the forebears are not read, so an ending costs no more in a long line."""
        chapters = []
        for number in range(self.journal.chapters + 1, 0, -1):
            chapters.append(chapter := self._chapter(number))
            if any(each.captain < captain for each in chapter.fortunes):
                break
        return chapters[::-1]

    def _chapter(self, number: int) -> Chapter:
        if number > self.journal.chapters:
            return self.journal.open_chapter
        return self.sealed.read(number) if self.sealed else Chapter([])


def note_history(journal: Journal, view: View, events: list[Event]) -> None:
    state = view.state
    captain = len(state.forebears)
    for event in events:
        match event:
            case Zailed(start, path, before):
                _note_fortune(journal, _fortune(view, before))
                _note_passage(journal.track, Leg(captain, start, day=before.day), path, view)
            case Docked(port, day):
                _note_call(journal, view, port, day)
            case Begun() if state.port:
                _note_call(journal, view, state.port, state.day)
    if events:
        _note_fortune(journal, _fortune(view, view.status))


def _note_passage(track: list[Leg], leg: Leg, path: list[Point], view: View) -> None:
    """Each leaving of home begins a leg, so that a voyage's track can be told from the next."""
    goes_on = track and (track[-1].captain, track[-1].end) == (leg.captain, leg.start)
    if not goes_on or leg.start == view.charted.ports[view.charted.home]:
        track.append(leg)
    for here, there in pairwise([leg.start, *path]):
        if not track[-1].step(here, there):
            track.append(Leg(leg.captain, there, day=leg.day))


def _fortune(view: View, status: Status) -> Fortune:
    rules = view.rules.voyage
    return Fortune(
        captain=len(view.state.forebears),
        day=status.day,
        echoes=status.echoes - status.debt,
        food=status.cargo.get(rules.food, 0),
        fuel=status.cargo.get(rules.fuel, 0),
        hull=status.hull,
        crew=status.crew,
        terror=status.terror,
    )


def _note_fortune(journal: Journal, fortune: Fortune) -> None:
    """A day keeps only its last, but for the one that a chapter opens with."""
    kept = journal.fortunes
    if len(kept) > 1 and (kept[-1].captain, kept[-1].day) == (fortune.captain, fortune.day):
        kept.pop()
    if kept[-1:] != [fortune]:
        kept.append(fortune)


def _note_call(journal: Journal, view: View, port: str, day: int) -> None:
    prices = {good: seen.price for good, seen in view.state.ledger.get(port, {}).items()}
    if (call := Call(port, day, prices)) not in journal.calls[-1:]:
        journal.calls.append(call)
