"""The journal, and the roll of past captains."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, inf
from typing import Protocol

from game.chart.geometry import bearing
from game.engine.state import Forebear, Matter
from game.engine.view import View
from game.narration import words
from game.narration.affairs import bring, swing_in_words
from game.narration.lines import Line, passing
from game.narration.questions import aim_line


class _Logged(Protocol):
    day: int
    kind: str
    text: str


def dated(entry: _Logged) -> str:
    """A line of the ship's log, as it is read during play."""
    return f"Day {entry.day}: {entry.text}" if entry.kind in ("chapter", "title") else entry.text


def whereabouts(view: View) -> str:
    region = view.charted.region_at(view.state.position)
    return view.content.region[region].name if region else "At zee"


def _placed(view: View, text: str, port: str | None) -> str:
    """The port is not named twice."""
    text = f"{text.rstrip('.')}."
    if port is None or port == view.state.port:
        return text + " Here." * bool(port)
    here, there = view.state.position, view.charted.ports[port]
    leagues = words.counted(ceil(view.charted.leagues_apart(here, there)), "league")
    name = view.port_name(port)
    where = "About" if name.removeprefix("The ") in text else f"{name}, about"
    return f"{text} {where} {leagues} {words.COMPASS[bearing(here, there)]}."


def _wanted(view: View, matter: Matter) -> str:
    spec = view.content.commission.get(matter.commission or "")
    return bring(view, spec.delivered.costs) if spec else ""


def _within(view: View, due: int | None) -> str:
    return "" if due is None else f" {words.counted(max(due - view.state.day, 0), 'day')} left."


def journal_lines(view: View) -> list[Line]:
    state, aim = view.state, view.aim
    favour = [
        f"{f.name} {state.favour.get(name, 0):+}. {f.text}"
        for name, f in view.content.faction.items()
    ]
    sections = {
        view.ambition.name: [
            _placed(view, aim_line(view), aim.port) + _within(view, state.day + aim.days_left)
        ],
        "Open matters": [
            _placed(view, m.text, m.at) + _wanted(view, m) + _within(view, m.due)
            for m in sorted(state.matters.values(), key=lambda m: m.due or inf)
        ],
        "News": [
            f"{swing_in_words(view, s.port, s.good, s.by)}.{_within(view, s.until)}"
            for s in state.swings
            if s.until >= state.day
        ],
        "Favour": favour,
        "Past captains": [_forebear(each) for each in reversed(state.forebears)],
    }
    return [
        line
        for title, texts in sections.items()
        if texts
        for line in (passing("title", title), *(passing("note", text) for text in texts))
    ]


def _forebear(past: Forebear) -> str:
    span = f"{words.counted(past.days, 'day')}, {words.counted(past.leagues, 'league')}"
    return f"{past.captain} of the {past.ship}: {span}. {past.fate}. {past.epitaph}"


def epitaph_from(view: View, log: Sequence[_Logged]) -> str:
    """What the captain chose in the gravest story of their log; the last, if several were."""
    tiers = {view.named(story.title): story.tier or 0 for story in view.content.story.values()}
    own = [
        entry
        for entry in log
        if entry.day >= view.state.began_on and entry.kind in ("title", "choice")
    ]
    deeds = [(a.text, b.text) for a, b in pairwise(own) if (a.kind, b.kind) == ("title", "choice")]
    if not deeds:
        return "Did nothing that anybody wrote down."
    title, choice = max(reversed(deeds), key=lambda deed: tiers.get(deed[0], 0))
    return f'Remembered for {title.rstrip(".")}, and the words "{choice.rstrip(".")}".'
