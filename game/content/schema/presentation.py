"""How things look and are explained."""

from typing import Annotated, Literal

from pydantic import AfterValidator
from rich.cells import cell_len
from rich.color import Color, ColorParseError

from game.content.schema.fields import Line, LookId, Prose, Table, Word
from game.content.schema.places import Gridded
from game.content.text import printable


def _colour(name: str) -> str:
    try:
        Color.parse(name)
    except ColorParseError as error:
        raise ValueError(f'"{name}" is not a colour; write one like "#40c0a0"') from error
    return name


def _glyph(glyph: str) -> str:
    if glyph != printable(glyph) or "\n" in glyph or cell_len(glyph) > 2:
        raise ValueError("a glyph is one or two columns of printable characters")
    return glyph


Colour = Annotated[Word, AfterValidator(_colour)]


class Look(Table):
    glyph: Annotated[str, AfterValidator(_glyph)] = ""
    colour: Colour
    background: Colour | None = None
    bold: bool = False


class Art(Gridded):
    shown: Literal["title"]
    look: LookId


class Help(Table):
    title: Line
    text: Prose
    # False for a page that is only about the full-screen game.
    plain: bool = True


class Term(Table):
    name: Line
    text: Prose


class Theme(Table):
    name: Line
