"""Writing up the log."""

from game.engine import events as ev
from game.engine.fight.events import FightBegan
from game.engine.view import View
from game.narration.events import narrate
from game.narration.subjects import dealings, subject_of
from game.storage.records import Entry, Journal


def write_up(
    journal: Journal, view: View, events: list[ev.Event], day: int
) -> list[tuple[ev.Event, Entry]]:
    """Logs what belongs in the log, and returns every line for the screen."""
    at = next((e.start for e in events if isinstance(e, ev.Zailed)), view.state.position)
    when_and_where = {}
    for event in events:
        day = event.day if isinstance(event, ev.League | ev.Docked) else day
        at = event.path[-1] if isinstance(event, ev.Zailed) else at
        when_and_where[id(event)] = day, at
    lines = []
    for event, line in narrate(view, events):
        day, at = when_and_where[id(event)]
        if trade := _trade_done(journal, view, event):
            journal.unsealed.append(Entry(day, "note", view.worded(trade), event=ev.Traded.type))
        if isinstance(event, ev.Compelled) and event.accepted and event.text:
            journal.unsealed.append(Entry(day, "prose", event.text, event.audience, ev.Told.type))
        entry = Entry(day, line.kind, view.worded(line.text), event.audience)
        lines.append((event, entry))
        if line.logged:
            entry.event, entry.about = subject_of(view, event)
            entry.at = at if isinstance(event, FightBegan | ev.Ended) else None
            journal.unsealed.append(entry)
    return lines


def _trade_done(journal: Journal, view: View, event: ev.Event) -> str:
    """A call's deals make one line, when the call is over."""
    match event:
        case ev.Traded(good, units):
            journal.dealt[good] = journal.dealt.get(good, 0) + units
        case ev.Departed() | ev.Ended():
            text, journal.dealt = dealings(view, journal.dealt), {}
            return text
    return ""
