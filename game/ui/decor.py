"""The content's looks, themes and title as plain data, which needs no schema to be read back."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content.cache import cached, cached_content

if TYPE_CHECKING:
    from game.content.catalogue import Content


class Paint(NamedTuple):
    """A `[look]`."""

    glyph: str
    bare: str
    ascii: str
    colour: str
    background: str | None
    bold: bool
    reverse: bool
    quiet: bool
    means: str | None


class Palette(NamedTuple):
    """A `[theme]`."""

    name: str
    text: str
    invert: bool
    contrast: int
    dimming: int
    warmth: int
    colour: Mapping[str, str]
    background: Mapping[str, str]


class Picture(NamedTuple):
    rows: list[str]
    look: str
    # By look, the characters drawn in it.
    inks: Mapping[str, str]


class Decor(NamedTuple):
    looks: dict[str, Paint]
    # The first is the default.
    themes: dict[str, Palette]
    title: list[Picture]


def decor_of(content: "Content") -> Decor:
    return Decor(
        {name: Paint(**vars(look)) for name, look in content.look.items()},
        {name: Palette(**vars(theme)) for name, theme in content.theme.items()},
        [_picture(content, name) for name, art in content.art.items() if art.shown == "title"],
    )


def base_decor() -> Decor:
    return cached("decor", [Path(__file__).parent], lambda: decor_of(cached_content()))


def port_picture(content: "Content", port: str | None) -> Picture | None:
    """None, for `port`, asks for the one that stands in for any."""
    shown = {art.port: name for name, art in content.art.items() if art.shown == "port"}
    stand_in = _picture(content, shown[None]) if None in shown else None
    if port not in shown:
        return stand_in
    own = _picture(content, shown[port])
    return own._replace(inks=stand_in.inks) if stand_in and not own.inks else own


def _picture(content: "Content", name: str) -> Picture:
    art = content.art[name]
    return Picture(content.grids["art", name], art.look or "portrait", art.inks)
