"""Colour arithmetic, and what a colour becomes on a terminal that has few."""

from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache

from rich.color import Color, blend_rgb
from rich.color_triplet import ColorTriplet as Rgb

WHITE, BLACK = Rgb(255, 255, 255), Rgb(0, 0, 0)
_CUBE = (0, 95, 135, 175, 215, 255)
# The six hues of a terminal, from red round to magenta, as its colour numbers.
_HUES = (1, 3, 2, 6, 4, 5)
_BLUE, _GREY, _DARK_GREY, _BRIGHT = 4, 7, 8, 8


@cache
def rgb(name: str) -> Rgb:
    return Color.parse(name).get_truecolor()


def luminance(colour: Rgb) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in colour.normalized
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Rgb, other: Rgb) -> float:
    """As the web's accessibility guidelines measure it: from 1 to 21."""
    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def is_light(colour: Rgb) -> bool:
    return contrast(colour, BLACK) > contrast(colour, WHITE)


def legible(colour: Rgb, behind: Rgb, ratio: float, limit: Rgb | None = None) -> Rgb:
    """Moved toward `limit`, or else black or white, until it has that contrast."""
    limit = limit or (BLACK if is_light(behind) else WHITE)
    tries = (blend_rgb(colour, limit, step / 20) for step in range(20))
    return next((each for each in tries if contrast(each, behind) >= ratio), limit)


def lit(colour: Rgb, light: Rgb, strength: float) -> Rgb:
    """Brighter, and a little of the light's hue. A plain blend would only turn it muddy."""
    parts = zip(colour, light, strict=True)
    gains = ((own, strength * part * (0.5 + own / 80) * (1 - own / 255)) for own, part in parts)
    return Rgb(*(min(round(own + gain), 255) for own, gain in gains))


def tinted(colour: Rgb, light: Rgb, strength: float) -> Rgb:
    """On paper, where nothing can be made brighter."""
    return blend_rgb(colour, light, strength)


def inverted(colour: Rgb) -> Rgb:
    hue, lightness, saturation = rgb_to_hls(*colour.normalized)
    return Rgb(*(round(255 * part) for part in hls_to_rgb(hue, 1 - lightness, saturation)))


@cache
def of_256(colour: Rgb) -> Color:
    """Rich's own choice passes over the greys, and so turns every dark tint black."""
    steps = [min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in colour]
    grey = min(max(round((sum(colour) / 3 - 8) / 10), 0), 23)
    tinted, plain = (
        Color.from_ansi(number)
        for number in (16 + 36 * steps[0] + 6 * steps[1] + steps[2], 232 + grey)
    )

    def error(choice: Color) -> float:
        """A wrong hue shows more than a wrong brightness."""
        gaps = [a - b for a, b in zip(choice.get_truecolor(), colour, strict=True)]
        return sum(gap * gap for gap in gaps) + 2 * (max(gaps) - min(gaps)) ** 2

    return min(tinted, plain, key=error)


@cache
def of_16(colour: Rgb, on_light: bool, dim: bool = False) -> Color:
    """For text. It keeps the hue, and is never the colour of the screen."""
    hue, lightness, _ = rgb_to_hls(*colour.normalized)
    strength = 1 - lightness if on_light else lightness
    if max(colour) - min(colour) < 36:
        strong = 0 if on_light else _GREY + _BRIGHT * (strength > 0.9)
        return Color.from_ansi(_DARK_GREY if dim or strength < 0.6 else strong)
    number = _HUES[round(hue * 6) % 6]
    # Plain blue is too dark to be read on black.
    is_bright = number == _BLUE or strength > 0.55 and not dim
    return Color.from_ansi(number + _BRIGHT * (is_bright and not on_light))
