"""The questions asked when a save cannot be read, or cannot be written."""

from collections.abc import Callable
from itertools import chain

from textual.app import App

from game.content.text import printable
from game.storage.documents import SaveError
from game.table.campaigns import open_campaign, restore_campaign
from game.table.errors import RestorableError
from game.table.table import Table
from game.ui.kit import Kit
from game.ui.rows import Row, blank, paragraph
from game.ui.screens.chooser import Choice, ChooserScreen

_WIDTH = 58


def open_or_offer(app: App[None], kit: Kit, name: str, play: Callable[[Table], None]) -> None:
    def restore() -> None:
        told = restore_campaign(name)
        go_on = Choice("Go on", lambda: play(open_campaign(name)))
        app.pop_screen()
        _ask(app, kit, "Restored", [told], [go_on, Choice("Not now", app.pop_screen)])

    try:
        play(open_campaign(name))
    except RestorableError as error:
        choices = [
            Choice("Go on from the checkpoint", restore, note="What is damaged will be kept."),
            Choice("Leave it as it is", app.pop_screen),
        ]
        _ask(app, kit, "This save is damaged", [error.damage, error.offer], choices)


def ask_about_unsaved(
    app: App[None], kit: Kit, error: SaveError, leave: Callable[[], None]
) -> None:
    """`leave` tries to save again, and asks again if it must."""

    def try_again() -> None:
        app.pop_screen()
        leave()

    choices = [
        Choice("Play on", app.pop_screen, note="It will be saved as soon as it can be."),
        Choice("Try again", try_again),
        Choice("Quit, and lose what is not saved", app.exit),
    ]
    _ask(app, kit, "The campaign is not saved", [str(error)], choices)


def _ask(app: App[None], kit: Kit, title: str, texts: list[str], choices: list[Choice]) -> None:
    def heading() -> list[list[Row]]:
        looks = kit.looks
        said = (blank() + paragraph(looks, "note", printable(text), _WIDTH) for text in texts)
        return [[[looks.say("chapter", title)]], [*chain.from_iterable(said)]]

    app.push_screen(ChooserScreen(kit, heading, lambda: choices, _WIDTH))
