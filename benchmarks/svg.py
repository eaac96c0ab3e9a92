"""A screen as SVG. Rich's own export leaves gaps between block characters, and fetches a font."""

from collections import defaultdict
from html import escape
from itertools import groupby

from rich.cells import cell_len
from rich.terminal_theme import MONOKAI

WIDE, HIGH, MARGIN = 10, 20, 10
FONTS = "'DejaVu Sans Mono',Menlo,Consolas,'Liberation Mono',monospace"
# What a terminal draws itself, so that it joins up: a top and a height in the cell, and an opacity.
BLOCKS = {"▀": (0, 10, 1), "░": (0, 20, 0.2), "▒": (0, 20, 0.45), "▓": (0, 20, 0.7)}
BLOCKS |= {"─": (9, 2, 0.7)}
BLOCKS |= {bar: (HIGH - 2.5 * n, 2.5 * n, 1) for n, bar in enumerate("▁▂▃▄▅▆▇█", 1)}
UPRIGHTS = {"│": (4, 2), "▐": (5, 5), "▌": (0, 5)}


def svg_of(rows, title: str) -> str:
    """`rows` are of Rich segments."""
    grounds, blocks, texts = defaultdict(list), defaultdict(list), []
    for number, row in enumerate(rows):
        y, cells = number * HIGH, list(_cells(row))
        for (_, behind, _), run in _runs(cells, lambda cell: cell[2][1]):
            grounds[behind, 1].append(_box(run[0][0], y, len(run) * WIDE, HIGH))
        for (colour, _, weight), run in _runs(cells, _pen):
            x, character, _ = run[0]
            if character in BLOCKS:
                top, height, opacity = BLOCKS[character]
                blocks[colour, opacity].append(_box(x, y + top, len(run) * WIDE, height))
            elif character in UPRIGHTS:
                left, width = UPRIGHTS[character]
                blocks[colour, 1] += [_box(cell[0] + left, y, width, HIGH) for cell in run]
            elif inked := [cell for cell in run if cell[1].strip()]:
                xs, text = " ".join(str(c[0]) for c in inked), "".join(c[1] for c in inked)
                place = f'x="{xs}" y="{y + 15}" fill="{colour}"{weight}'
                texts.append(f"<text {place}>{escape(text, quote=False)}</text>")
    width, height = len(cells) * WIDE + 2 * MARGIN, len(rows) * HIGH + 2 * MARGIN
    paper, _ = max(grounds, key=lambda key: sum(map(len, grounds[key])))
    paths = (
        f'<path fill="{colour}" opacity="{opacity}" d="{"".join(boxes)}"/>'
        for (colour, opacity), boxes in (*grounds.items(), *blocks.items())
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}" font-family="{FONTS}" font-size="16.5">',
            f"<title>{escape(title)}</title>",
            f'<rect width="{width}" height="{height}" rx="8" fill="{paper}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges">',
            *paths,
            *texts,
            "</g></svg>\n",
        ]
    )


def _cells(row):
    """For each column: its x, its character, and its colour, background and weight."""
    x = 0
    for text, style, _ in row:
        colour = style.color.get_truecolor(MONOKAI).hex if style.color else "#d0d0d0"
        behind = style.bgcolor.get_truecolor(MONOKAI, False).hex if style.bgcolor else "#000000"
        weight = ' font-weight="bold"' * bool(style.bold) + ' opacity=".6"' * bool(style.dim)
        look = (behind, colour, weight) if style.reverse else (colour, behind, weight)
        for character in text:
            for shown in [character, ""][: cell_len(character)]:
                yield x, shown, look
                x += WIDE


def _pen(cell):
    _, character, (colour, _, weight) = cell
    return colour, weight, character if character in BLOCKS or character in UPRIGHTS else ""


def _runs(cells, key):
    for _, group in groupby(cells, key):
        run = list(group)
        yield run[0][2], run


def _box(x, y, width, height):
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"
