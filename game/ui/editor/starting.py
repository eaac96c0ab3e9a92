"""The questions before there is anything to edit: which one, or what kind and how big."""

from dataclasses import replace
from functools import partial

from game.chart.geometry import Point
from game.content.limits import MOST_TILES_A_SIDE
from game.content.text import did_you_mean, normal, one_line
from game.ui.editor.drafts import Draft, draft_file, drafts_in
from game.ui.editor.errors import RefusalError
from game.ui.editor.questions import Choice, Question, numbers_in
from game.ui.editor.session import Session
from game.ui.editor.workshop import USUAL_SIZES, Workshop, id_for


def start(workshop: Workshop, wanted: str = "") -> Session:
    _ask_which(session := Session(workshop), normal(one_line(wanted)))
    return session


def _ask_which(session: Session, wanted: str) -> None:
    workshop = session.workshop
    drafts: dict[tuple[str, str], Draft] = {
        (each.kind, each.id): each for each in drafts_in(workshop.folder)
    }
    margins = {(kind, name): kind for kind, name in workshop.own}
    margins |= {(kind, name): f"{kind}, with unsaved work" for kind, name in drafts}
    for kind, name in workshop.others:
        margins.setdefault((kind, name), f"replace this {kind} with a copy of your own")
    choices = [
        Choice(name, partial(_open, session, kind, name, drafts.get((kind, name))), margin)
        for (kind, name), margin in margins.items()
        if not wanted or name in (wanted.lower(), id_for(wanted))
    ]
    if wanted and len(choices) == 1:
        choices[0].act()
    elif wanted and not choices:
        _ask_kind(session, wanted)
    else:
        naming = Question("What is it called?", answer=partial(_ask_kind, session))
        new = Choice("A new chart or island", partial(session.ask, naming))
        choices.insert(len(choices) if wanted else len({*workshop.own, *drafts}), new)
        session.ask(Question("What do you want to edit?", choices=choices))


def size_in(text: str, island: bool) -> Point:
    width, height = numbers_in(text, 2, 1 if island else 2, MOST_TILES_A_SIDE, "40 x 30")
    return width, height


def _open(session: Session, kind: str, name: str, draft: Draft | None) -> None:
    workshop = session.workshop
    if (kind, name) in workshop.own:
        document, sketch = workshop.open(kind, name)
    else:
        document = workshop.new(kind, name)
        sketch = draft.sketch(workshop.water) if draft else workshop.copy_of(kind, name)
    if not draft:
        session.open(document, sketch)
        return

    def recover() -> None:
        session.open(document, sketch)
        session.drafted = draft.sketch(workshop.water)
        session.bench.change(session.drafted)
        session.bench.move_to(session.bench.cursor)

    def throw_away() -> None:
        kept.unlink(missing_ok=True)
        _ask_which(session, name)

    kept = draft_file(workshop.folder, kind, name)
    files = [each.path for each in (document.toml, document.grid) if each.data]
    text = "The editor was stopped before it was saved."
    if newer := [each.name for each in files if each.stat().st_mtime > kept.stat().st_mtime]:
        text += f" {newer[0]} has changed since, and saving this work may undo that."
    choices = [Choice("Go on with it", recover), Choice("Throw it away", throw_away)]
    session.ask(Question(f"There is unsaved work on {name}.", text, choices))


def _ask_kind(session: Session, given: str) -> None:
    workshop, new_id = session.workshop, id_for(given)
    if not new_id:
        raise RefusalError("A name needs a letter or a digit in it.")
    known = [name for _, name in (*workshop.own, *workshop.others)]
    if new_id in (*known, "random", *(each.id for each in drafts_in(workshop.folder))):
        raise RefusalError(f'"{new_id}" is taken. Give it another name.')
    name = given.replace("-", " ").title() if given == new_id else given

    def begin(kind: str, size: str) -> None:
        sketch = workshop.blank(kind, name, size_in(size, kind == "island"))
        session.open(workshop.new(kind, new_id), sketch)

    def ask_size(kind: str) -> None:
        usual, text = "{} x {}".format(*USUAL_SIZES[kind]), "Width by height, in tiles."
        session.ask(Question("How big?", text, answer=partial(begin, kind), default=usual))

    def copy(chart: str) -> None:
        sketch = replace(workshop.copy_of("chart", chart), name=name)
        session.open(workshop.new("chart", new_id), sketch)

    choices = [
        Choice("A chart: a whole zee of your own", partial(ask_size, "chart")),
        Choice("An island, which appears on any chart", partial(ask_size, "island")),
        *(
            Choice(f"A chart that starts as a copy of {table.name}", partial(copy, each))
            for each, table in workshop.content.chart.items()
            if ("chart", each) in workshop.content.grids
        ),
    ]
    text = f'There is no "{new_id}" yet{did_you_mean(new_id, known, or_list=False) or "."}'
    session.ask(Question(f"What is {name} to be?", text, choices))
