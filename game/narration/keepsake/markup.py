"""Text on its way into HTML or SVG."""

import html

from game.content.text import one_line


def escaped(text: str) -> str:
    return html.escape(one_line(text))
