"""What is asked while editing: of ports, of settings, and before saving or leaving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.chart.geometry import Point
from game.ui.editor.captions import distance_to, paint_name
from game.ui.editor.errors import ChangedOnDiskError, RefusalError
from game.ui.editor.questions import Action, Choice, Question, numbers_in
from game.ui.editor.session import Session
from game.ui.editor.starting import size_in

# How much of a change in size falls to the west and to the north, in halves.
_SIDES = {
    "East and south": (0, 0),
    "West and north": (2, 2),
    "East and north": (0, 2),
    "West and south": (2, 0),
    "All round": (1, 1),
}


def ask_paint(session: Session) -> None:
    bench = session.bench
    choices = [
        Choice(paint_name(bench, each), partial(bench.choose, each), _effect(session, each))
        for each in bench.palette
    ]
    at = bench.palette.index(bench.paint)
    session.ask(Question("Paint with what?", choices=choices, searched=True, at=at))


def _effect(session: Session, paint: str) -> str:
    if session.bench.on_regions:
        return ""
    kind = session.bench.content.terrain[paint]
    qualities = {
        "no way through": not kind.cost,
        f"{kind.cost} times as slow": kind.cost > 1 and not kind.current,
        "quick with it, slow against": bool(kind.current),
        "hides what is behind": kind.opaque and bool(kind.cost),
        "a hazard": kind.hazard,
        "lit": kind.lit,
    }
    return ", ".join(text for text, holds in qualities.items() if holds)


def ask_port(session: Session) -> None:
    bench = session.bench
    ports = bench.sketch.ports
    if bench.port_here:
        raise RefusalError(f"{bench.port_name(bench.port_here)} is here: m moves it, x removes it.")
    undrawn = [port for port, berth in ports.items() if not berth.at]
    others = [
        port for port in (*bench.workshop.own_ports, *bench.content.port) if port not in ports
    ]
    margins = {port: "move it here" if berth.at else "not drawn" for port, berth in ports.items()}
    choices = [
        Choice(bench.port_name(port), partial(bench.place, port), margins.get(port, ""))
        for port in dict.fromkeys([*undrawn, *others, *ports])
    ]
    text = "Type a name to make a new port, or choose one that the game has."
    question = Question("Which port goes here?", text, choices, searched=True)
    session.ask(replace(question, answer=bench.found, offer="A new port:"))


def ask_where(session: Session) -> None:
    _ask_of_ports(session, "Go to which port?", partial(show_port, session))


def show_port(session: Session, port: str) -> None:
    session.bench.finish()
    if not (at := session.bench.sketch.ports[port].at):
        raise RefusalError("That port is not drawn. Place it with p.")
    session.bench.move_to(at)


def remove_port(session: Session) -> None:
    bench = session.bench

    def remove(port: str) -> None:
        name = bench.port_name(port)
        if port in bench.document.inherited.get("ports", {}).values():
            raise RefusalError(f'A patch cannot do that. Write port = ["{port}"] under [remove].')
        bench.change(bench.sketch.without_port(port))
        session.notice = f"{name} is removed; u brings it back."

    if bench.port_here:
        remove(bench.port_here)
    else:
        _ask_of_ports(session, "Remove which port?", remove)


def _ask_of_ports(session: Session, title: str, act: Callable[[str], None]) -> None:
    bench = session.bench
    if not bench.sketch.ports:
        raise RefusalError("There are no ports yet; p places one.")
    found = bench.survey
    ports = sorted(
        bench.sketch.ports.items(),
        key=lambda each: each[1].at and found.leagues_to(each[1].at) or 0,
    )
    choices = [
        Choice(bench.port_name(port), partial(act, port), distance_to(bench, port, " leagues"))
        for port, _ in ports
    ]
    session.ask(Question(title, choices=choices, searched=True))


def ask_settings(session: Session) -> None:
    bench = session.bench
    sketch = bench.sketch

    def setting(label: str, now: str, text: str, answer: Callable[[str], object]) -> Choice:
        question = Question(label, text, answer=answer, default=now)
        return Choice(label, partial(session.ask, question), now)

    def set_league(text: str) -> None:
        bench.change(sketch.with_league(*numbers_in(text, 1, 2, 1000, "8")))

    def set_range(text: str) -> None:
        leagues = sorted(numbers_in(text, 2, 0, 1000, "1 to 3"))
        bench.change(replace(sketch, leagues_from_home=leagues))

    size = "{} x {}".format(*sketch.size)
    choices = [setting("Size", size, "Width by height, in tiles.", partial(_resize, session))]
    if sketch.is_island:
        leagues, text = "{} to {}".format(*sketch.leagues_from_home), "The least and the most."
        choices.append(setting("Leagues from home", leagues, text, set_range))
    else:
        text = "A ship burns fuel, eats and meets a story once a league."
        choices += [
            setting("Name", sketch.name, "", lambda name: bench.change(replace(sketch, name=name))),
            setting("Tiles to a league", str(sketch.league), text, set_league),
        ]
    session.ask(Question("Change what?", choices=choices))


def _resize(session: Session, text: str) -> None:
    bench = session.bench
    old, size = bench.sketch.size, size_in(text, bench.sketch.is_island)

    def shift(halves: Point) -> Point:
        return (size[0] - old[0]) * halves[0] // 2, (size[1] - old[1]) * halves[1] // 2

    choices = [Choice(side, partial(bench.resize, size, shift(by))) for side, by in _SIDES.items()]
    if size != old:
        session.ask(Question("Which edges move?", "New tiles are open water.", choices))


def next_flaw(session: Session) -> None:
    bench = session.bench
    if not (flaws := bench.survey.flaws):
        session.notice = "No faults." if bench.is_surveyed else "Still surveying…"
        return
    flaw = flaws[session.flaws_seen % len(flaws)]
    session.flaws_seen += 1
    bench.move_to(flaw.at or bench.cursor)
    session.notice = f"{flaw.text}. {flaw.mend}"


def save(session: Session, then: Action = str, overwrite: bool = False) -> None:
    bench = session.bench

    def ask(title: str, text: str, label: str, overwrite: bool) -> None:
        """Enter alone takes the choice that loses nothing."""
        again = Choice(label, partial(save, session, then, overwrite))
        session.ask(Question(title, text, [Choice("Go on editing", str), again]))

    def write() -> None:
        try:
            bench.document.save(bench.sketch, overwrite)
        except ChangedOnDiskError as error:
            text = f"Another program has changed {error} since it was opened or saved here."
            ask("Save over it?", text, "Save over it", True)
        except RefusalError as error:
            text = f"{error} The files are as they were, and your work is still here."
            ask("Not saved", text, "Try again", False)
        else:
            files = f"{bench.document.grid.path.name} and {bench.document.toml.path.name}"
            session.notice, session.has_saved = f"Saved {files}.", True
            then()

    if bench.unsaved:
        session.slowly("Saving…", write)
    else:
        session.notice = "Nothing has changed."


def leave(session: Session) -> None:
    if not session.bench.unsaved:
        session.close()
        return
    choices = [
        Choice("Save and leave", partial(save, session, session.close)),
        Choice("Leave without saving", session.close),
        Choice("Go on editing", str),
    ]
    session.ask(Question("You have changes that are not saved.", choices=choices))
