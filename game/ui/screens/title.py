"""The title screen, and the list of campaigns. Each item imports what it needs when taken."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from textual.app import App

from game.content.cache import cached_content
from game.storage import shelf
from game.storage.mod_choices import switched_on
from game.ui.kit import Kit
from game.ui.pictures import middle_of, picture_rows
from game.ui.rows import Row
from game.ui.screens.chooser import Choice, ChooserScreen

if TYPE_CHECKING:
    from game.table.table import Table

_MENU_WIDTH, _LIST_WIDTH = 46, 74
_LONGEST_PLACE = 30


def title_screen(app: App[None], kit: Kit, play: Callable[["Table"], None]) -> ChooserScreen:
    def resume(name: str) -> None:
        from game.ui.screens.mishaps import open_or_offer

        open_or_offer(app, kit, name, play)

    def new() -> None:
        from game.table.mod_shelf import chosen_mods
        from game.ui.screens.new_campaign import NewCampaignScreen

        app.push_screen(NewCampaignScreen(kit, cached_content(chosen_mods()), play))

    def choose_mods() -> None:
        from game.ui.screens.mods import ModsScreen

        app.push_screen(ModsScreen(kit))

    def learn() -> None:
        from game.table.campaigns import start_tutorial

        play(start_tutorial())

    def read(topic: str) -> None:
        from game.ui.screens.search import open_help

        open_help(app, cached_content(), kit, topic)

    def adjust() -> None:
        from game.ui.screens.settings import SettingsScreen

        app.push_screen(SettingsScreen(kit))

    def campaigns() -> list[Choice]:
        return [Choice(e.name, partial(resume, e.name), note=e.summary) for e in shelf.listings()]

    def load() -> None:
        heading = [[[kit.looks.say("chapter", "Campaigns")]]]
        app.push_screen(ChooserScreen(kit, lambda: heading, campaigns, _LIST_WIDTH))

    def choices() -> list[Choice]:
        latest, has_any, mods = shelf.latest_unfinished(), shelf.has_any(), len(switched_on())
        where = latest.where if latest else ""
        return [
            Choice(
                "Continue",
                partial(resume, latest.name if latest else ""),
                where if len(where) <= _LONGEST_PLACE else where.partition(",")[0],
                locked="" if latest else "There is no campaign under way.",
            ),
            Choice("New campaign", new),
            Choice("First voyage", learn, "learn to play", is_advised=not has_any),
            Choice("Load", load, locked="" if has_any else "There is no campaign to open yet."),
            Choice("Mods", choose_mods, f"{mods} on" * bool(mods)),
            Choice("Settings", adjust),
            Choice("Help", partial(read, "")),
            Choice("About", partial(read, "about")),
            Choice("Quit", app.exit),
        ]

    def pictures() -> list[list[Row]]:
        return [
            picture_rows(kit.looks, middle_of(picture, app.size.width))
            for picture in kit.decor.title
        ]

    return ChooserScreen(kit, pictures, choices, _MENU_WIDTH, ("quit", app.exit))
