"""The wider world in words: regions, roamers, news, commissions, the journal and past captains."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Protocol

from game.chart.geometry import bearing
from game.engine import events as ev
from game.engine.forecasts import Errand
from game.engine.numbers import in_words
from game.engine.state import Forebear
from game.engine.view import View
from game.narration import words
from game.narration.lines import Kind, Line, passing

_SEARCHED: dict[str, tuple[Kind, str]] = {
    "declared": ("note", "You pay the duty, and are given a stamp."),
    "forfeited": ("note", "The customs take it away, and sign for rather less."),
    "smuggled": ("good", "The customs officer sits on it to write you a clearance."),
    "caught": ("bad", "The probe goes in, and comes out interested."),
}


class _Logged(Protocol):
    day: int
    kind: str
    text: str


def affair_lines(view: View, event: ev.Event) -> Iterator[Line]:
    content = view.content
    match event:
        case ev.Entered(region):
            yield Line(
                "aside", f"{content.region[region].name}. {view.named(content.region[region].text)}"
            )
        case ev.Sighted(name, way):
            spec = content.roamer[name]
            yield Line(
                "bad" if spec.hunts else "note",
                f"To the {words.COMPASS[way]}: {view.named(spec.text)}",
            )
        case ev.Eluded(name):
            yield passing("note", f"The {content.roamer[name].name} is lost in the dark.")
        case ev.Scouted(found):
            how = (
                "with soot on its wings" if found else "with nothing: there is no unknown port near"
            )
            yield passing("note", f"The scout comes back {how}.")
        case ev.Noted(text, "opened"):
            yield passing("good", f"In the journal: {text.rstrip('.')}.")
        case ev.Noted(text):
            yield Line("bad", f"Too late: {text.rstrip('.')}.")
        case ev.Heard(port, good, by, text):
            told = text or "Others have noticed your route, and got here first."
            yield Line("aside", f"News: {told} ({_swing(view, port, good, by)})")
        case ev.Commissioned(name, change, paid):
            title = view.named(content.commission[name].title)
            deed = "Taken on" if change == "taken" else "Delivered"
            yield Line(
                "good",
                f"{deed}: {title}, and {words.echoes(paid)} paid.",
            )
        case ev.Searched(result):
            yield Line(*_SEARCHED[result])
        case ev.Inherited(captain, forebear):
            yield Line("note", f"{captain} has the chart and the ledger of {forebear}.")


def _swing(view: View, port: str, good: str, by: int) -> str:
    return f"{view.content.good[good].name} {by:+} at {view.port_name(port)}"


def errand_line(view: View, errand: Errand) -> Line:
    wanted = [f"{n} {in_words(view.content, name)}" for name, n in errand.wants.items()]
    bring = f" Bring {words.listed(wanted)}." if wanted else ""
    where = f"{view.port_name(errand.to)}, about {words.counted(errand.leagues, 'league')}"
    return passing(
        "roll", f"To {where}, in {errand.days} days.{bring} {words.echoes(errand.fee)}, half now."
    )


def whereabouts(view: View) -> str:
    region = view.charted.region_at(view.state.position)
    return view.content.region[region].name if region else "At zee"


def _place(view: View, port: str | None) -> str:
    if port is None or port == view.state.port:
        return " Here." * bool(port)
    here, there = view.state.position, view.charted.ports[port]
    leagues = words.counted(ceil(view.charted.leagues_apart(here, there)), "league")
    return f" {view.port_name(port)}, {leagues} {words.COMPASS[bearing(here, there)]}."


def _within(view: View, due: int | None) -> str:
    return "" if due is None else f" {words.counted(max(due - view.state.day, 0), 'day')} left."


def journal_lines(view: View) -> list[Line]:
    from game.narration.questions import aim_line

    state, aim = view.state, view.aim
    favour = [
        f"{f.name} {state.favour.get(name, 0):+}. {f.text}"
        for name, f in view.content.faction.items()
    ]
    sections = {
        view.ambition.name: [
            f"{aim_line(view)}{_place(view, aim.port)}{_within(view, state.day + aim.days_left)}"
        ],
        "Open matters": [
            f"{m.text.rstrip('.')}.{_place(view, m.at)}{_within(view, m.due)}"
            for m in state.matters.values()
        ],
        "News": [
            f"{_swing(view, s.port, s.good, s.by)}.{_within(view, s.until)}"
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
