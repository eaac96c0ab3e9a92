"""What a choice leaves for the front ends to show, now and on coming back."""

from dataclasses import dataclass, fields
from typing import Any

from game.engine.events import Event
from game.engine.view import View
from game.narration.lines import passing
from game.narration.seats import recap_lines
from game.storage.records import Entry, Journal
from game.table.history import note_history
from game.table.logbook import write_up

_RECENT_LINES = 40


@dataclass(frozen=True)
class Turn:
    """What one choice caused: the events, and each line with the event that it tells of."""

    events: list[Event]
    lines: list[tuple[Event, Entry]]


def record_turn(journal: Journal, view: View, events: list[Event], day: int) -> Turn:
    lines = write_up(journal, view, events, day)
    note_history(journal, view, events)
    # Only what may be on the screen now is kept for it, so no front end can show the rest.
    known = (None, view.confiding)
    lines = [(event, entry) for event, entry in lines if entry.audience in known]
    events = [event for event in events if event.audience in known]
    earlier = [entry for entry in journal.recent if entry.audience in known]
    journal.fresh = len(lines)
    journal.recent = [*earlier, *(entry for _, entry in lines)][-max(_RECENT_LINES, len(lines)) :]
    journal.happened = [_as_data(event) for event in events]
    return Turn(events, lines)


def recap_of(journal: Journal, view: View) -> list[Entry]:
    told = [e.text for e in journal.unsealed if (e.kind, e.audience) == ("title", None)]
    lately = [passing("note", f"Lately: {'; '.join(told[-3:])}.")] * bool(told)
    return [Entry(view.state.day, line.kind, line.text) for line in (*recap_lines(view), *lately)]


def _as_data(event: Event) -> dict[str, Any]:
    public = (each.name for each in fields(event) if not each.metadata.get("internal"))
    return {"type": event.type} | {name: getattr(event, name) for name in public}
