"""The title screen, and the list of campaigns."""

from collections.abc import Callable
from functools import partial

from textual.app import App

from game.content.catalogue import Content
from game.storage import shelf
from game.storage.records import Label
from game.table.campaigns import open_campaign
from game.table.table import Table
from game.ui.looks import Looks
from game.ui.menu import INDENT, Item
from game.ui.pages import help_book
from game.ui.rows import paragraph
from game.ui.screens.chooser import Choices, ChooserPane, ChooserScreen
from game.ui.screens.reader import ReaderScreen

_LIST_WIDTH = 74


def title_screen(app: App[None], content: Content, play: Callable[[Table], None]) -> ChooserScreen:
    looks = Looks(content.look)

    def resume(name: str) -> None:
        play(open_campaign(name))

    def new() -> None:
        from game.ui.screens.new_campaign import NewCampaignScreen

        app.push_screen(NewCampaignScreen(content, looks, play))

    def read(topic: str) -> None:
        app.push_screen(ReaderScreen(looks, help_book(content, looks, topic)))

    def load() -> None:
        pane = ChooserPane(looks, [[looks.say("chapter", "Campaigns")]], _LIST_WIDTH)
        app.push_screen(
            ChooserScreen(pane, partial(_campaigns, looks, resume), ("back", app.pop_screen))
        )

    def choices() -> Choices:
        listings = shelf.listings()
        latest = next((each for each in listings if not each.ended), None)
        label = latest.label if latest else None
        where = f"day {label.day}, {label.place}" if isinstance(label, Label) else ""
        return [
            (
                Item("Continue", where[:30], latest is not None),
                partial(resume, latest.name if latest else ""),
            ),
            (Item("New campaign"), new),
            (Item("Load", enabled=bool(listings)), load),
            (Item("Help"), partial(read, "")),
            (Item("About"), partial(read, "about")),
            (Item("Quit"), app.exit),
        ]

    art = [
        [looks.say(picture.look or "portrait", row)]
        for name, picture in content.art.items()
        if picture.shown == "title"
        for row in content.grids["art", name]
    ]
    return ChooserScreen(ChooserPane(looks, art, 44), choices, ("quit", app.exit))


def _campaigns(looks: Looks, resume: Callable[[str], None]) -> Choices:
    return [
        (
            Item(each.name, notes=paragraph(looks, "faint", each.summary, _LIST_WIDTH, INDENT)),
            partial(resume, each.name),
        )
        for each in shelf.listings()
    ]
