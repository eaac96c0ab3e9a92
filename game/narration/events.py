"""What happened, in words."""

from collections.abc import Iterator
from itertools import groupby

from game.engine import events as ev
from game.engine.view import View
from game.fate.harm import SEVERITIES
from game.narration import words
from game.narration.affairs import affair_lines
from game.narration.boarding import boarding_lines
from game.narration.fights import fight_lines, order_line
from game.narration.lines import Line, passing
from game.narration.offices import office_lines
from game.narration.seats import seat_lines

_FIRST_ADVICE = "Lay in food, fuel and something cheap to sell, then set a course."
_SERVED = {
    "reports": "The Admiralty pays {} for your port reports.",
    "repair": "The yard is paid {}.",
    "hire": "A new hand signs on for {}.",
    "surgeon": "The surgeon is paid {}, and earns it.",
    "leave": "The crew go ashore with {}, and come back without.",
    "gang": "New hands sign on for {}.",
    "drill": "The yard's gunner drills the crew, for {}.",
    "repay": "You pay off {} of debt.",
}
_HALTED = {
    "stores": "You heave to: the stores will no longer last this course.",
    "land": "You heave to: there is land in the way.",
}


def narrate(view: View, events: list[ev.Event]) -> Iterator[tuple[ev.Event, Line]]:
    """Each line, with the event that it tells of. A run of changes makes one line."""
    for (are_changes, _), run in groupby(events, lambda e: (type(e) is ev.Changed, e.audience)):
        group = list(run)
        if are_changes:
            yield group[0], _changes(view, [e for e in group if isinstance(e, ev.Changed)])
            continue
        while group:
            event = group[0]
            line, told = order_line(group)
            tellers = (
                _voyage_lines,
                _story_lines,
                _company_lines,
                affair_lines,
                seat_lines,
                office_lines,
                fight_lines,
                boarding_lines,
            )
            lines = [line] if line else [each for teller in tellers for each in teller(view, event)]
            yield from ((event, each) for each in lines)
            del group[:told]


def _changes(view: View, changes: list[ev.Changed]) -> Line:
    text = ", ".join(words.change(view.content, each.name, each.by) for each in changes)
    welcome = {words.is_welcome(each.name, each.by) for each in changes}
    return passing("note" if len(welcome) > 1 else "good" if all(welcome) else "bad", text)


def _voyage_lines(view: View, event: ev.Event) -> Iterator[Line]:
    content = view.content
    match event:
        case ev.Begun(ambition):
            yield Line("chapter", content.ambition[ambition].name)
            yield Line("setting", view.named(content.ambition[ambition].text))
            yield passing("note", f"You have {view.days_allowed} days. {_FIRST_ADVICE}")
        case ev.Departed(port, bound_for):
            goal = f"to {view.port_name(bound_for)}" if bound_for else "into the dark"
            yield Line("chapter", f"From {view.port_name(port)} {goal}")
        case ev.Plotted(result="fail"):
            yield Line("bad", "The reckoning is out. This journey will be the more eventful.")
        case ev.Plotted(shortened=True):
            yield Line("good", "A cunning use of the currents will save a league.")
        case ev.League():
            used = {view.rules.voyage.food: event.food, view.rules.voyage.fuel: event.fuel}
            where = ", far from any light" if event.dark else ""
            spent = f"used {words.goods(content, used)}. Event dice {words.dice(event.dice)}."
            yield passing("note", f"League {event.number}{where}: {spent}")
        case ev.Halted(cause):
            yield passing("bad", _HALTED[cause])
        case ev.Lamp(lit):
            bonus, dread = view.rules.fight.doused, view.rules.terror.doused_league
            dark = f"The lamp is doused: {bonus:+} to see a foe first, {dread:+} Terror a league."
            yield passing("note", "The lamp is lit." if lit else dark)
        case ev.Found(port, bearing, seen):
            news = "Lights to the {1}: {0}." if seen else "{0} is marked on the chart, to the {1}."
            yield Line("good", news.format(view.port_name(port), words.COMPASS[bearing]))
        case ev.Docked(port, _, first):
            yield Line("note", f"Made fast at {view.port_name(port)}.")
            if first:
                yield Line("setting", view.named(content.port[port].text))
        case ev.Report(_, fee):
            home = view.port_name(view.charted.home)
            yield passing("good", f"You write a port report, worth {words.echoes(fee)} in {home}.")
        case ev.Traded(good, units, price):
            deal = f"{'Bought' if units > 0 else 'Sold'} {content.good[good].name.lower()}"
            yield passing("note", f"{deal} at {words.echoes(price)}.")
        case ev.Served(service, price):
            text = _SERVED[service].format(words.echoes(abs(price)))
            yield Line(
                "good" if price < 0 else "note", text, logged=service in ("reports", "leave")
            )


def _story_lines(view: View, event: ev.Event) -> Iterator[Line]:
    match event:
        case ev.StoryBegan(_, title, text):
            yield from (Line("title", title), Line("prose", text))
        case ev.Chose(label):
            yield Line("choice", label)
        case ev.Told(text):
            yield Line("prose", text)
        case ev.Aside(text):
            yield Line("aside", text)
        case ev.Compelled(officer, aspect, True):
            yield Line("choice", f"{officer} gives in to {aspect}, and gains a fate point")
        case ev.Compelled(officer, aspect, False):
            yield passing("choice", f"{officer} pays a fate point to rise above {aspect}")
        case ev.Earned(name):
            yield Line("good", f"The {view.state.ship.name} earns an aspect: {name}.")
        case ev.Milestone(next_step):
            yield Line("good", f"A step nearer your ambition. Next: {next_step}")
        case ev.Ended(_, title, text):
            yield from (Line("chapter", title), Line("prose", text))


def _company_lines(view: View, event: ev.Event) -> Iterator[Line]:
    match event:
        case ev.Rolled():
            invoked = (
                f" with {words.counted(len(event.invokes), 'invoke')}" if event.invokes else ""
            )
            total = f"{words.dice(event.dice)} {words.rated(event.total)}"
            roll = f"{event.skill.replace('-', ' ').capitalize()} {total}{invoked}"
            roll = f"You defend: {roll}" if event.action == "defend" else roll
            yield passing(
                "roll", f"{roll} against {event.against:+}: {words.RESULTS[event.result]}."
            )
        case ev.Scored(form, won, lost):
            tally = (
                f"Victories: {won} to {lost}."
                if form == "contest"
                else f"{won} done, {lost} failed."
            )
            yield passing("note", tally)
        case ev.Gained(name, invokes, boost):
            yield passing(
                "good", f"{name}: {words.counted(invokes, 'boost' if boost else 'free invoke')}."
            )
        case ev.Healed(officer, shifts):
            how = f"is now only {SEVERITIES[shifts]}" if shifts else "has healed"
            yield passing("good", f"{officer}'s wound {how}.")
        case ev.Foundering(leagues):
            left = f"{words.counted(leagues, 'more league')}" if leagues else "only this league"
            yield Line("bad", f"She is going down. Without a dock, the pumps will last {left}.")
        case ev.Refreshed(points):
            yield passing("good", f"The officers regain {words.counted(points, 'fate point')}.")
        case ev.Wounded(officer, taken_out=True):
            yield Line("bad", f"{officer} is struck down.")
        case ev.Wounded(officer, stress, []):
            yield passing("bad", f"{officer} takes {stress} stress.")
        case ev.Wounded(officer, _, consequences):
            wounds = words.listed(f"a {SEVERITIES[shifts]} wound" for shifts in consequences)
            yield Line("bad", f"{officer} takes {wounds}.")
        case ev.Mended(zone, shifts):
            how = f"patched up: the damage is now {SEVERITIES[shifts]}" if shifts else "repaired"
            yield passing("good", f"{view.content.station[zone].name} {how}.")
