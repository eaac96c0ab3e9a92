"""The one table of glyphs and colours, as Rich styles."""

from rich.color import Color, blend_rgb
from rich.segment import Segment
from rich.style import Style

from game.content.schema.presentation import Look

_REMEMBERED_FADE = 0.5


class Looks:
    def __init__(self, table: dict[str, Look]) -> None:
        self._table = table
        self._styles: dict[tuple[str, str, bool], Style] = {}

    def glyph(self, name: str) -> str:
        return self._look(name).glyph

    def style(self, name: str, on: str = "screen", faded: bool = False) -> Style:
        """A look with no background of its own takes that of `on`."""
        key = (name, on, faded)
        if key not in self._styles:
            look = self._look(name)
            behind = look.background or self._look(on).background or self.background
            colour, background = (self._colour(each, faded) for each in (look.colour, behind))
            self._styles[key] = Style(color=colour, bgcolor=background, bold=look.bold)
        return self._styles[key]

    def over(self, name: str, ground: Style) -> Style:
        """A mark on the chart keeps the tile's background, unless it has its own."""
        style = self.style(name)
        return style if self._look(name).background else style + ground.background_style

    def say(self, name: str, text: str, on: str = "screen") -> Segment:
        return Segment(text, self.style(name, on))

    def mark(self, name: str, times: int = 1, on: str = "screen") -> Segment:
        return self.say(name, self.glyph(name) * times, on)

    @property
    def background(self) -> str:
        return self._table["screen"].background or "black"

    def _look(self, name: str) -> Look:
        # A mod's terrain may come without a look.
        return self._table.get(name) or self._table["shoal"]

    def _colour(self, name: str, faded: bool) -> Color:
        colour = Color.parse(name)
        if not faded:
            return colour
        dark = Color.parse(self.background).get_truecolor()
        return Color.from_triplet(blend_rgb(colour.get_truecolor(), dark, _REMEMBERED_FADE))
