"""Every word that can be typed in place of an option. The help is made from this table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from game.cli.plain import deeds, questions
from game.cli.plain.session import Session


@dataclass(frozen=True)
class Command:
    # It is given the rest of the line, in lower case. Whatever it returns is said.
    run: Callable[[Session, str], Iterable[str] | None]
    help: str


def _help(session: Session, typed: str) -> Iterable[str]:
    pages = {name: page for name, page in session.table.view.content.help.items() if page.plain}
    if typed == "commands":
        return [command.help for command in COMMANDS.values()]
    if page := pages.get(typed):
        return [page.text]
    if typed:
        return [COMMANDS[typed].help] if typed in COMMANDS else questions.what(session, typed)
    return [
        "Type an option's number, or a few words of it. Enter alone takes the suggestion, if there "
        "is one. To steer, type a direction and a count of tiles, like: east 5.",
        f"The commands are: {', '.join(COMMANDS)}, quit.",
        "To hear what they do, type: help commands.",
        f"For the rules, type help and one of: {', '.join(pages)}.",
    ]


def _reload(session: Session, _: str) -> None:
    session.table.reload()
    session.begin()


def _again(session: Session, _: str) -> None:
    session.table.start_again()
    session.begin()


COMMANDS = {
    "repeat": Command(lambda session, _: session.repeat(), "repeat, or r: all that again."),
    "options": Command(questions.options, "options: all of them; or, with a word, only some."),
    "more": Command(questions.more, "more 3: the whole story of option 3, with odds and stakes."),
    "look": Command(
        questions.look, "look, or l: what lies in each direction, or how a fight goes."
    ),
    "chart": Command(questions.chart, "chart: where the nearest ports lie. Add a port, or all."),
    "courses": Command(questions.courses, "courses: the ways to the nearest ports. Add all."),
    "go": Command(deeds.go, "go, and a port: set a course for it."),
    "stores": Command(deeds.stores, "stores, and a port: buy the food and fuel for that course."),
    "market": Command(questions.market, "market, or m: the prices here."),
    "buy": Command(partial(deeds.trade, "buy"), "buy 3 fuel, or buy all fuel."),
    "sell": Command(partial(deeds.trade, "sell"), "sell 3 fuel. sell all: everything but stores."),
    "ledger": Command(questions.ledger, "ledger: where your cargo sells. Add a good or a port."),
    "status": Command(questions.status, "status: the day, money, hold, hull, crew and Terror."),
    "ship": Command(questions.ship, "ship: her skills, aspects and fittings."),
    "crew": Command(questions.crew, "crew: the officers. Add a name or a post for more."),
    "journal": Command(questions.journal, "journal: your ambition, errands, news and favour."),
    "log": Command(questions.log, "log: its latest lines. Add a number, or all."),
    "foe": Command(questions.foe, "foe: its skills, its state, and what it will do next."),
    "order": Command(deeds.order, "order, a name and a number: change one order on the sheet."),
    "standing": Command(deeds.standing, "standing: change which invokes a fight spends unasked."),
    "bestiary": Command(questions.bestiary, "bestiary: the foes that you have met. Add a name."),
    "what": Command(questions.what, "what, and a word: its meaning. Alone: the words just heard."),
    "search": Command(questions.rules, "search, and some words: what the rules say of them."),
    "yes": Command(deeds.yes, "yes: go ahead in spite of a warning."),
    "no": Command(deeds.no, "no: heed a warning, or vote against."),
    "reload": Command(_reload, "reload: for modders, take up the files as they now are."),
    "again": Command(_again, "again: in zeefarer try, start over."),
    "help": Command(_help, "help, or a question mark: how to play. Add a command or a topic."),
}
SHORT_FORMS = {"r": "repeat", "l": "look", "m": "market", "y": "yes", "?": "help", "steer": "go"}
