"""What opens over the play screen. The first frame needs none of it, so it is imported late."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Offset

from game.content.schema.presentation import Topic
from game.engine import prompts
from game.ui.books import ship
from game.ui.books.book import Book
from game.ui.books.ledger import ledger_book
from game.ui.books.log import log_book
from game.ui.desk import Desk
from game.ui.modes import FIGHT_MODES, Mode
from game.ui.screens.base import GameScreen
from game.ui.screens.explain import explain
from game.ui.screens.reader import ReaderScreen
from game.ui.screens.search import open_search
from game.ui.screens.settings import SettingsScreen

_BOOKS: dict[str, Callable[[Desk], Book]] = {
    "ship": ship.ship_book,
    "journal": ship.journal_book,
    "bestiary": ship.bestiary_book,
    "prices": ledger_book,
    "log": log_book,
}
_TOPICS: dict[Mode, Topic] = {
    "port": "port",
    "chart": "chart",
    "look": "look",
    "overview": "overview",
    "plot": "course",
    "warning": "course",
    "orders": "orders",
    "order": "orders",
    "office": "officers",
    "write": "officers",
    "ending": "ending",
}


def open_over(screen: GameScreen, desk: Desk, command: str) -> None:
    app, kit, content = screen.app, desk.kit, desk.view.content
    if command == "help":
        explain_play(screen, desk)
    elif command == "search":
        open_search(app, content, kit)
    elif command == "settings":
        app.push_screen(SettingsScreen(kit))
    else:
        book = _BOOKS[command](desk)
        app.push_screen(ReaderScreen(kit, book, explain=partial(_explain_a_book, desk)))


def explain_play(screen: GameScreen, desk: Desk, clicked: Offset | None = None) -> None:
    explain(screen, desk.view.content, _topic(desk), clicked)


def _explain_a_book(desk: Desk, reader: GameScreen, clicked: Offset | None) -> None:
    explain(reader, desk.view.content, "", clicked)


def _topic(desk: Desk) -> Topic:
    question, fight = desk.situation.prompt.question, desk.view.state.fight
    if desk.beat:
        return "story"
    match question:
        case prompts.AtTable() | prompts.HandingOver() | prompts.ReadingAim() | prompts.Voting():
            return "players"
        case prompts.Invoking():
            return "invoke"
        case prompts.InYard():
            return "yard"
        case prompts.TakingPrize():
            return "boarding"
    if fight and fight.melee:
        return "boarding"
    return _TOPICS.get(desk.mode, "fight" if desk.mode in FIGHT_MODES else "story")
