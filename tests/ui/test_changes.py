"""A terminal that is sent only the changes shows what one that is sent everything would."""

import pyte
import pytest
from rich.color import ColorSystem
from rich.console import Console

from game.ui.widgets.changes import Changes
from tests.ui.scenes import in_port
from tests.ui.support import playing

SIZE = 120, 40


def terminal():
    screen = pyte.Screen(*SIZE)
    return screen, pyte.Stream(screen).feed


def whole(player, console):
    strips = enumerate(player.app.screen.canvas._strips, 1)
    return "".join(f"\x1b[{row};1H{strip.render(console)}" for row, strip in strips)


def cells(screen):
    """The colour of a space cannot be seen."""
    every = (screen.buffer[y][x] for y in range(SIZE[1]) for x in range(SIZE[0]))
    return [c._replace(fg="") if c.data == " " and not c.reverse else c for c in every]


@pytest.mark.parametrize("colours", ["truecolour", "16", "none"])
async def test_it_is_the_same_and_a_step_is_under_four_kilobytes(home, colours):
    table, console, sent = in_port(), Console(force_terminal=True), []
    console._color_system = ColorSystem.TRUECOLOR
    (home / "settings.toml").write_text(f'colours = "{colours}"')
    async with playing(table, SIZE) as player:
        (patched, feed), (fresh, feed_fresh) = terminal(), terminal()
        feed(whole(player, console))

        def display(_, update):
            if isinstance(update, Changes):
                sent.append(update.render_segments(console))
                feed(sent[-1])

        player.app._display = display
        await player.press("down", "]", "c", "1", "escape", "m", *"llll")
        feed_fresh(whole(player, console))
    assert cells(patched) == cells(fresh)
    assert len(sent) == 10 and len(sent[-1].encode()) < 4096
