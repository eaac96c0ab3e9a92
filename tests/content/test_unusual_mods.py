"""A mod that passes `check` can be played. In full: `python -m benchmarks.mutating`."""

import random
from collections import Counter
from pathlib import Path

import pytest

from benchmarks import mutating
from game.bots.simulation import play_out
from game.content.checking import check_content
from game.content.loading import load_content
from game.engine.beginning import Setup

LEAST, FIRST_RELEASE = (Path(__file__).parent / "mods" / n for n in ("least", "first-release"))


@pytest.mark.parametrize("chart, seats", [("", 1), ("random", 1), ("", 3)])
def test_the_least_total_conversion_can_be_played(chart, seats):
    content, done = load_content([LEAST]), Counter()
    setup = Setup(1, chart, seats=seats)
    mutating.campaign(content, content, setup, random.Random(1), 200, 10, done)
    assert done["inputs"]


def test_a_mod_for_the_first_release_still_loads_and_plays():
    assert check_content([FIRST_RELEASE]).faults == []
    content, done = load_content([FIRST_RELEASE]), Counter()
    setup = Setup(1, "tin", "the-lid")
    assert play_out(content, "careful", setup).ending == "lidless"
    mutating.campaign(content, content, setup, random.Random(1), 12, 10, done)
    mutating.trial(content, "wasp", random.Random(1), 50, done)
    assert done["inputs"]


def test_an_absurd_mod_can_be_played(tmp_path):
    done = Counter()
    for ordeal in mutating.ordeals(tmp_path / "mutant", 1, decisions=60, inputs=5, done=done):
        ordeal()
    assert done["decisions"]
