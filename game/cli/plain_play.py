"""`play --plain`: the whole game in sentences, with no colour and no cursor tricks."""

import sys
from collections.abc import Iterator

from game.cli.plain import deeds
from game.cli.plain.commands import COMMANDS, SHORT_FORMS
from game.cli.plain.session import Session, SlipError
from game.cli.streams import answers, answers_or_reloads
from game.content.stamps import Watch
from game.engine.play import RefusedError
from game.engine.prompts import Option, Writing
from game.narration.options import full_label
from game.narration.seats import cover_lines
from game.narration.spoken.speech import guess, meant
from game.table.errors import EXPECTED
from game.table.table import Table

_TRIAL_OVER = "That is the end of it. Save a file to hear it as changed, or type again, or quit."
_QUIT = ("quit", "q")
# Fewer letters than this could choose something by accident.
_SHORTEST_LABEL = 3


def play_plain(table: Table) -> None:
    session = Session(table)
    session.say(
        ["Type an option's number, or help, or quit.", *(entry.text for entry in table.recap)]
    )
    is_watched = table.is_trial and sys.stdin.isatty() and sys.platform != "win32"
    watch = Watch(table.view.content.mods.values()) if is_watched else None
    incoming = answers_or_reloads(watch) if watch else answers()
    if not _uncover(session, incoming):
        return
    session.begin()
    while session.is_open or watch:
        session.say([] if session.is_open else [_TRIAL_OVER])
        print("> ", end="", flush=True)
        if (typed := next(incoming, "quit")).lower() in _QUIT:
            print()
            return
        try:
            if session.is_open or typed.lower() in ("reload", "again"):
                _obey(session, typed)
        except (SlipError, RefusedError, *EXPECTED) as refusal:
            session.say([str(refusal)])


def _uncover(session: Session, incoming: Iterator[str]) -> bool:
    """A campaign that was left at something private opens with a hand-over. False to quit."""
    while cover := cover_lines(session.table.view):
        session.say([*(line.text for line in cover), "1. Ready."])
        print("> ", end="", flush=True)
        if (answer := next(incoming, "quit").lower()) in ("1", "ready", *_QUIT):
            print()
            return answer not in _QUIT
    return True


def _obey(session: Session, typed: str) -> None:
    line, numbered = typed.lower(), session.menu.numbered
    word, _, rest = line.partition(" ")
    known = numbered | {option.id: option for option in numbered.values()}
    if isinstance(session.prompt.question, Writing):
        deeds.answer(session, "back" if line == "back" else f"write:{typed}")
    elif line == "n" and session.warned:  # Not north.
        deeds.no(session, rest)
    elif not line:
        _take_the_suggestion(session)
    elif (option := known.get(word.rstrip("."))) and (not rest or word not in COMMANDS):
        _choose(session, option, rest, line)
    elif command := COMMANDS.get(SHORT_FORMS.get(word, word)):
        session.say(command.run(session, rest) or ())
    elif direction := deeds.direction_of(word):
        deeds.steer(session, direction, rest)
    else:
        _choose(session, _labelled(session, line), "", line)


def _take_the_suggestion(session: Session) -> None:
    advice = session.table.routine_suggestion
    if not (advice and (option := session.prompt.option(advice.option))):
        raise SlipError("This one is yours to choose. Type its number.")
    if session.table.order_sheet:
        deeds.answer(session, None)
    else:
        _choose(session, option, "", "")


def _choose(session: Session, option: Option, count: str, line: str) -> None:
    if option.verb in ("buy", "sell"):
        deeds.deal(session, option, deeds.count_of(count or "1"))
    elif option.verb == "steer":
        deeds.steer(session, option.target, count)
    elif count.isdigit():
        raise SlipError("Only a deal takes a count, or a direction.")
    else:
        deeds.take(session, _labelled(session, line) if count else option)


def _labelled(session: Session, line: str) -> Option:
    worded = session.table.view.worded
    named = [(worded(full_label(option)), option) for option in session.menu.numbered.values()]
    # A mistyped number must not find the price in a label.
    if len(line) < _SHORTEST_LABEL or line[0].isdigit() or not meant(line, named):
        mend = guess(line.partition(" ")[0], COMMANDS) or " Type options, or help."
        raise SlipError(f'"{line}" is not one of the options.{mend}')
    return deeds.the_one(line, named, "")
