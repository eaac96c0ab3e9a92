"""The one table of glyphs and colours, as Rich styles for a theme and a terminal."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Literal

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet as Rgb
from rich.segment import Segment
from rich.style import Style

from game.ui import colours
from game.ui.decor import Paint, Palette

if TYPE_CHECKING:
    from game.content.schema.presentation import Look

Depth = Literal["truecolour", "256", "16", "none"]
UNTHEMED = Palette("", "", False, 1, 55, 30, {}, {})

# How a tile is lit: not at all, by a buoy or a port, or by the lamp, from its edge inwards.
REMEMBERED, GLOW, LAMP_EDGE, LAMP_HEART = 0, 1, 2, 5
# For each of those: its share of the theme's dimming, and of its warmth.
_LIGHTS = ((1, 0), (0.85, 0.22), (0.6, 0.05), (0.3, 0.2), (0.05, 0.52), (0, 1))
# How much of its glyph's colour a tile's background takes, along a shore or on higher ground.
_RELIEF = 0.1
# The least contrast of a mark with its tile.
_MARKS = 4.5


class Looks:
    def __init__(
        self,
        table: Mapping[str, "Paint | Look"],
        theme: Palette = UNTHEMED,
        depth: Depth = "truecolour",
        is_ascii: bool = False,
        worded: Callable[[str], str] = str,
    ) -> None:
        # Puts text in a mod's own words. It must be whole, and not yet wrapped or cut.
        self.worded = worded
        self._table, self._theme, self._depth = table, theme, depth
        self.is_ascii = is_ascii
        # With few colours there are none, and glyphs tell land from water and light from dark.
        self.has_backgrounds = depth in ("truecolour", "256")
        self._paper = self._background("screen") or colours.BLACK
        self.style = cache(self._style)
        self.ground = cache(self._ground)
        self.over = cache(self._over)
        self.halves = cache(self._halves)

    def glyph(self, name: str) -> str:
        look = self._look(name)
        bare = "" if self.has_backgrounds else look.bare
        if self.is_ascii and look.ascii:
            return look.ascii
        return bare or look.glyph

    def meanings(self) -> dict[str, str]:
        """By look, for the marks that the legend explains."""
        return {name: look.means for name, look in self._table.items() if look.means}

    def say(self, name: str, text: str, on: str = "screen") -> Segment:
        return Segment(text, self.style(name, on))

    def mark(self, name: str, times: int = 1, on: str = "screen") -> Segment:
        return self.say(name, self.glyph(name) * times, on)

    @property
    def background(self) -> str:
        return self._paper.hex

    def _style(self, name: str, on: str = "screen") -> Style:
        """A look with no background of its own takes that of `on`."""
        look = self._look(name)
        if not self.has_backgrounds:
            reversed_by = next((each for each in (name, on) if self._look(each).reverse), None)
            if reversed_by:
                return self._bare(self._stands_out(reversed_by), look.bold) + Style(reverse=True)
            return self._bare(self._colour(name), look.bold, dim=name == "faint")
        behind = self._background(name) or self._background(on) or self._paper
        return self._painted(self._legible(name, behind), behind, look.bold)

    def _ground(self, name: str, light: int, raised: bool = False) -> Style:
        if not self.has_backgrounds:
            return self._bare(self._colour(name), light > LAMP_EDGE + 1, dim=light < LAMP_EDGE)
        return self._painted(*self._lit(name, light, raised), self._look(name).bold)

    def _over(self, name: str, ground: Style) -> Style:
        """A mark with no background keeps the tile's, dulled until the mark can be read."""
        if self._look(name).background or not (self.has_backgrounds and ground.bgcolor):
            return self.style(name)
        colour, behind = self._legible(name, self._paper), ground.bgcolor.get_truecolor()
        behind = colours.legible(behind, colour, max(self._theme.contrast, _MARKS), self._paper)
        return self._painted(colour, behind, self._look(name).bold)

    def _halves(self, upper: Style, lower: Style) -> Segment:
        """Two grounds in one cell, which makes each of them square."""
        if upper.bgcolor == lower.bgcolor:
            return Segment(" ", upper.background_style)
        return Segment("▀", Style(color=upper.bgcolor, bgcolor=lower.bgcolor))

    def _lit(self, name: str, light: int, raised: bool) -> tuple[Rgb, Rgb]:
        (fade, warm), theme = _LIGHTS[light], self._theme
        colour, behind = self._colour(name), self._background(name) or self._paper
        behind = blend_rgb(behind, colour, _RELIEF * raised)
        lamp, warm = self._colour("lamp"), warm * theme.warmth / 100
        shine = colours.tinted if colours.is_light(self._paper) else colours.lit
        colour, behind = (
            shine(blend_rgb(each, self._paper, fade * theme.dimming / 100), lamp, warm)
            for each in (colour, behind)
        )
        return colour, behind

    def _look(self, name: str) -> "Paint | Look":
        # A mod's terrain may come without a look.
        return self._table.get(name) or self._table["shoal"]

    def _themed(self, own: str, themes: str | None) -> Rgb:
        colour = colours.rgb(themes or own)
        return colours.inverted(colour) if self._theme.invert and not themes else colour

    def _colour(self, name: str) -> Rgb:
        return self._themed(self._look(name).colour, self._theme.colour.get(name))

    def _background(self, name: str) -> Rgb | None:
        own, themes = self._look(name).background, self._theme.background.get(name)
        return self._themed(own or "", themes) if own or themes else None

    def _legible(self, name: str, behind: Rgb) -> Rgb:
        return colours.legible(
            self._colour(name), behind, 1 if self._look(name).quiet else self._theme.contrast
        )

    def _stands_out(self, name: str) -> Rgb:
        """Its background if that is vivid, or else the colour least like the screen's."""
        colour, behind = self._colour(name), self._background(name) or self._paper
        is_vivid = max(behind) - min(behind) > 64
        return behind if is_vivid else max(colour, behind, key=self._against_the_paper)

    def _against_the_paper(self, colour: Rgb) -> float:
        return colours.contrast(colour, self._paper)

    def _painted(self, colour: Rgb, behind: Rgb, bold: bool) -> Style:
        return Style(color=self._shown(colour), bgcolor=self._shown(behind), bold=bold)

    def _shown(self, colour: Rgb) -> Color:
        return colours.of_256(colour) if self._depth == "256" else Color.from_triplet(colour)

    def _bare(self, colour: Rgb, bold: bool, dim: bool = False) -> Style:
        if self._depth == "none":
            return Style(bold=bold, dim=dim)
        on_light = colours.is_light(self._paper)
        paper = "bright_white" if on_light else "black"
        return Style(color=colours.of_16(colour, on_light, dim), bgcolor=paper, bold=bold)
