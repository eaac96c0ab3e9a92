import numpy as np
import pytest

from game.chart.sight import lamp_light
from tests.chart.support import find, tiles


def seen_from_the_ship(drawing, radius):
    """The drawing, with `?` for what the lamp at `@` does not show."""
    drawn = tiles(drawing)
    area, lit = lamp_light(~np.isin(drawn, ["#", "%"]), find(drawing, "@"), radius)
    shown = np.full(drawn.shape, "?")
    shown[area] = np.where(lit, drawn[area], "?")
    return ["".join(row) for row in shown]


def test_the_lamp_is_round():
    open_zee = "......... " * 4 + "....@.... " + "......... " * 4
    assert seen_from_the_ship(open_zee, 3) == [
        "?????????",
        "???...???",
        "??.....??",
        "?.......?",
        "?...@...?",
        "?.......?",
        "??.....??",
        "???...???",
        "?????????",
    ]


@pytest.mark.parametrize("wall", "#%")
def test_land_and_fog_are_seen_and_hide_what_is_behind(wall):
    drawing = f"..{wall}.. @.{wall}.. ..{wall}.."
    assert seen_from_the_ship(drawing, 4) == [f"..{wall}??", f"@.{wall}??", f"..{wall}??"]


def test_shoals_hide_nothing():
    assert seen_from_the_ship("@~~.", 4) == ["@~~."]


def test_in_thick_fog_only_the_tiles_alongside_are_seen():
    drawing = "%%%%% %%%%% %%@%% %%%%% %%%%%"
    assert seen_from_the_ship(drawing, 4) == ["?????", "?%%%?", "?%@%?", "?%%%?", "?????"]


def test_the_light_stops_at_the_edges_of_the_chart():
    assert seen_from_the_ship("@... .... ....", 1) == ["@.??", "..??", "????"]
    assert seen_from_the_ship(".... .... ...@", 1) == ["????", "??..", "??.@"]
