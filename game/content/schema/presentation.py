"""How things look and are explained."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field
from rich.cells import cell_len
from rich.color import Color, ColorParseError

from game.content.schema.fields import (
    AnyCase,
    Line,
    LookId,
    Names,
    PortId,
    Prose,
    Table,
    Word,
    whole_table_rule,
)
from game.content.schema.places import Gridded
from game.content.text import printable

Topic = Literal[
    "port",
    "chart",
    "look",
    "overview",
    "course",
    "story",
    "invoke",
    "orders",
    "fight",
    "boarding",
    "yard",
    "officers",
    "players",
    "ending",
]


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


def _ascii(glyph: str) -> str:
    if not glyph.isascii():
        raise ValueError("use only ASCII characters here")
    return glyph


Colour = Annotated[Word, AfterValidator(_colour)]
Glyph = Annotated[str, AfterValidator(_glyph)]
Percent = Annotated[int, Field(ge=0, le=100)]


class Look(Table):
    """The glyph and colours of a terrain, a mark or a kind of text."""

    glyph: Glyph = ""
    """One or two columns. A tile of the chart is two wide."""
    bare: Glyph = ""
    """In place of `glyph` where there are no backgrounds: with 16 colours, or none."""
    ascii: Annotated[Glyph, AfterValidator(_ascii)] = ""
    """In place of `glyph` under the ASCII setting. Left out, something like it is found."""
    colour: Colour
    """Of the glyph or the text, like `"#40c0a0"`."""
    background: Colour | None = None
    """Left out, it is that of whatever lies behind."""
    bold: bool = False
    """Heavier type."""
    reverse: bool = False
    """Drawn in reverse video where there are no backgrounds, so that it still stands out."""
    quiet: bool = False
    """Only decoration, so a theme's `contrast` leaves it faint."""
    means: Line | None = None
    """What the chart's legend says of this mark."""


class Theme(Table):
    """A way of colouring the whole game, mods included, that the player picks in the settings."""

    name: Line
    """As the settings show it."""
    text: Prose = ""
    """Shown under the name."""
    invert: bool = False
    """Turns dark to light and light to dark, in each look that `look` does not colour."""
    contrast: Annotated[int, Field(ge=1, le=21)] = 1
    """Text is lightened or darkened until it has this contrast ratio with its background."""
    dimming: Percent = 55
    """How far what is only remembered fades, on the chart."""
    warmth: Percent = 30
    """How far the look `lamp` tints what is nearest the ship."""
    colour: dict[LookId, Colour] = {}
    """By look: its colour in this theme."""
    background: dict[LookId, Colour] = {}
    """By look: its background in this theme."""


class Art(Gridded):
    """A picture in text."""

    shown: Annotated[Literal["title", "port"], AnyCase]
    """The title's pictures are stacked. A port's has room for 44 columns by 6 rows."""
    port: PortId | None = None
    """The port that it shows. One with none stands in for every port that has no picture."""
    look: LookId | None = None
    """Of the characters that no ink names. Left out, it is the look `portrait`."""
    inks: dict[LookId, str] = {}
    """By look: the characters drawn in it. A port's picture with none uses the stand-in's."""

    @whole_table_rule
    def _port_is_shown(self) -> Self:
        if self.port and self.shown != "port":
            raise ValueError('a picture of a port needs shown = "port"')
        return self


class Help(Table):
    """A page of the rules, to read or search in the game."""

    title: Line
    """On its tab. One word is best."""
    text: Prose
    """A paragraph that opens "Term: " is an entry in a list."""
    plain: bool = True
    """False for a page only about the full screen, where a key in backticks is shown as bound."""
    shows: Annotated[Literal["keys", "legend"], AnyCase] | None = None
    """What follows the text: the keys as they are bound, or the chart's legend."""


class Term(Table):
    """A word of the game, which `?` explains wherever it is on the screen."""

    name: Line
    """It is found as written, in any case unless `proper`, with or without a final s."""
    text: Prose
    """About 230 characters fit a small window."""
    also: list[Line] = []
    """Other spellings."""
    proper: bool = False
    """Found only with its capitals, so that Iron is not found in an iron pot."""
    page: Annotated[Word, Names("help")] | None = None
    """The page of the help that says more."""
    screen: Annotated[Topic, AnyCase] | None = None
    """Makes it the account of a whole screen, shown first there. Keys go in backticks."""
