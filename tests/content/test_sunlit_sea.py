"""The example of a total conversion."""

from functools import cache

import pytest

from game.bots.simulation import play_out
from game.content.checking import check_content
from game.content.loading import load_content
from game.engine.beginning import Setup
from tests.support import ROOT, base_content

SUNLIT_SEA = ROOT / "examples" / "sunlit-sea"


@cache
def content():
    return load_content([SUNLIT_SEA])


def test_it_has_no_advice_and_none_of_the_base_games_world():
    assert check_content([SUNLIT_SEA]).faults == []
    for kind in ("chart", "port", "story", "foe", "officer", "ambition", "ending"):
        assert not getattr(content(), kind).keys() & getattr(base_content(), kind).keys()


@pytest.mark.parametrize("seed, seats", [(1, 1), (2, 1), (3, 6)])
def test_the_careful_captain_wins_it(seed, seats):
    assert play_out(content(), "careful", Setup(seed, seats=seats)).won


def test_its_pirate_roams_though_the_chart_has_no_regions():
    records = (play_out(content(), "careful", Setup(seed)) for seed in range(20))
    assert any(foe == "saucy-sal" for record in records for foe, _ in record.fights)
