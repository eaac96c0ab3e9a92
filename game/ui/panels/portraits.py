"""A foe's picture, and its page of the bestiary."""

from game.content.schema.foes import PORTRAIT_WIDTH, Foe
from game.engine.view import View
from game.narration.foes import bestiary_entry
from game.ui.decor import Picture
from game.ui.looks import Looks
from game.ui.pictures import picture_rows
from game.ui.rows import Row, beside, blank, narration


def portrait(looks: Looks, foe: Foe) -> list[Row]:
    return picture_rows(looks, Picture(foe.portrait.splitlines(), "portrait", {"ripple": "~"}))


def bestiary_rows(view: View, looks: Looks, name: str, width: int) -> list[Row]:
    picture, entry = portrait(looks, view.content.foe[name]), bestiary_entry(view, name)
    if width < 2 * PORTRAIT_WIDTH:
        return [*picture, *blank(bool(picture)), *narration(looks, entry, width)]
    margin = PORTRAIT_WIDTH + 2
    return beside(looks, picture, margin, narration(looks, entry, width - margin))
