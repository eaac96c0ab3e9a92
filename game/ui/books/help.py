"""The rules, with the keys as they are bound and the chart's legend as it is drawn."""

from functools import partial

from game.content.catalogue import Content
from game.content.schema.presentation import Help
from game.narration.lookup import entry_of
from game.ui.books.book import Book, Leaf
from game.ui.keymap import DEFAULTS, shown
from game.ui.kit import Kit
from game.ui.panels.legend import legend_rows
from game.ui.rows import MEASURE, Row, blank, fit, packed, with_keys, wrap_row

_KEY_COLUMN, _KEY_ENTRY = 7, 39


def help_book(content: Content, kit: Kit, topic: str | None = None) -> Book:
    pages = [
        (page.title, Leaf(partial(_as_airy_as_fits, content, kit, page)))
        for page in content.help.values()
    ]
    at = list(content.help).index(topic) if topic in content.help else 0
    return Book(pages, at, spreads=True)


def entry_rows(kit: Kit, head: str, text: str, width: int) -> list[Row]:
    row = with_keys(kit.looks, kit.keymap, "title", f"{head}: " * bool(head))
    return wrap_row(row + with_keys(kit.looks, kit.keymap, "prose", text), width)


def _as_airy_as_fits(content: Content, kit: Kit, page: Help, width: int, height: int) -> list[Row]:
    rows = _rows(content, kit, page, width, airy=True)
    return rows if len(rows) <= height else _rows(content, kit, page, width, airy=False)


def _rows(content: Content, kit: Kit, page: Help, width: int, airy: bool) -> list[Row]:
    rows: list[Row] = []
    for head, text in map(entry_of, page.text.split("\n\n")):
        entry = entry_rows(kit, head, text, width)
        rows += entry if head and not airy else [*blank(bool(rows and rows[-1])), *entry, *blank()]
    rows += blank(bool(rows and rows[-1]))
    if page.shows == "keys":
        rows += packed(kit.looks, map(partial(_binding, kit), DEFAULTS), width, gap=0)
    if page.shows == "legend":
        terrain = {kind.name: name for name, kind in content.terrain.items()}
        meanings = kit.looks.meanings() | {look: name for name, look in terrain.items()}
        rows += legend_rows(kit.looks, meanings, min(width, MEASURE))
    return rows


def _binding(kit: Kit, command: str) -> Row:
    keys = " ".join(map(shown, kit.keymap.keys[command])) or kit.keymap.label(command)
    keys = keys if len(keys) < _KEY_COLUMN else kit.keymap.label(command)
    keys = f"{keys} ".ljust(_KEY_COLUMN)
    does = kit.looks.worded(DEFAULTS[command].does)
    does = fit(does, max(_KEY_ENTRY - len(keys), len(does)))
    return [kit.looks.say("key", keys), kit.looks.say("prose", does)]
