"""Taking up edited files in the middle of play, for modders."""

from game.ui.beats import Page
from game.ui.books.book import Book, text_leaf
from game.ui.desk import Desk
from game.ui.kit import Kit
from game.ui.rows import Row, fit, paragraph
from game.ui.screens.reader import ReaderScreen

_MOST_LINES = 400
_QUOTED = "    | "


def note_reload(desk: Desk) -> None:
    desk.notice = "Reloaded."
    if desk.table.trial_is_over and not desk.beat:
        desk.beats.append(Page(desk.table.fresh_lines, desk.status, desk.position, desk.known))


def fault_screen(kit: Kit, faults: str, is_watched: bool) -> ReaderScreen:
    then = "save the file" if is_watched else "press Esc and F5"
    advice = f"The game goes on with the files as they last worked. Mend this, and {then}."

    def lay_out(width: int) -> list[Row]:
        rows = paragraph(kit.looks, "note", advice, width)
        for line in faults.split("\n")[:_MOST_LINES]:
            if line.startswith(_QUOTED):
                rows.append([kit.looks.say("faint", fit(line, width))])
            else:
                rows += [[], *paragraph(kit.looks, "bad", line, width)]
        return rows

    return ReaderScreen(kit, Book([("Not reloaded", text_leaf(lay_out))]))
