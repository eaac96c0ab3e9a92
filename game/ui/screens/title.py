"""The title screen, and the list of campaigns. Each item imports what it needs when taken."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.app import App

from game.storage import shelf
from game.ui.kit import Kit
from game.ui.pictures import picture_rows
from game.ui.rows import Row
from game.ui.screens.chooser import Choice, ChooserScreen

if TYPE_CHECKING:
    from game.content.catalogue import Content
    from game.table.table import Table

_MENU_WIDTH, _LIST_WIDTH = 46, 74
_LONGEST_PLACE = 30


def title_screen(
    app: App[None], kit: Kit, content: Callable[[], "Content"], play: Callable[["Table"], None]
) -> ChooserScreen:
    def resume(name: str) -> None:
        from game.table.campaigns import open_campaign

        play(open_campaign(name))

    def new() -> None:
        from game.ui.screens.new_campaign import NewCampaignScreen

        app.push_screen(NewCampaignScreen(kit, content(), play))

    def learn() -> None:
        from game.table.campaigns import start_tutorial

        play(start_tutorial())

    def read(topic: str) -> None:
        from game.ui.screens.search import open_help

        open_help(app, content(), kit, topic)

    def adjust() -> None:
        from game.ui.screens.settings import SettingsScreen

        app.push_screen(SettingsScreen(kit))

    def campaigns() -> list[Choice]:
        return [Choice(e.name, partial(resume, e.name), note=e.summary) for e in shelf.listings()]

    def load() -> None:
        heading = [[[kit.looks.say("chapter", "Campaigns")]]]
        app.push_screen(ChooserScreen(kit, lambda: heading, campaigns, _LIST_WIDTH))

    def choices() -> list[Choice]:
        listings = shelf.listings()
        latest = next((each for each in listings if not each.ended), None)
        label = latest.label if latest else None
        where = (
            f"day {label.day}, {label.place}" if label and not isinstance(label, Exception) else ""
        )
        return [
            Choice(
                "Continue",
                partial(resume, latest.name if latest else ""),
                where if len(where) <= _LONGEST_PLACE else where.partition(",")[0],
                locked="" if latest else "There is no campaign under way.",
            ),
            Choice("New campaign", new),
            Choice("First voyage", learn, "learn to play", is_advised=not listings),
            Choice("Load", load, locked="" if listings else "There is no campaign to open yet."),
            Choice("Settings", adjust),
            Choice("Help", partial(read, "")),
            Choice("About", partial(read, "about")),
            Choice("Quit", app.exit),
        ]

    def pictures() -> list[list[Row]]:
        return [picture_rows(kit.looks, picture) for picture in kit.decor.title]

    return ChooserScreen(kit, pictures, choices, _MENU_WIDTH, ("quit", app.exit))
