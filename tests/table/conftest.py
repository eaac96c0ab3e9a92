"""Reading the base game is most of what opening a campaign costs."""

import pickle
import tomllib
from functools import cache

import pytest

from game.content.loading import load_content
from tests.support import base_content

_loads = tomllib.loads


@cache
def _parsed(text):
    return pickle.dumps(_loads(text))


@pytest.fixture(autouse=True)
def base_game_read_once(monkeypatch):
    """Mods are still read each time, but no text is parsed twice."""
    monkeypatch.setattr("tomllib.loads", lambda text: pickle.loads(_parsed(text)))
    monkeypatch.setattr(
        "game.table.campaigns.cached_content",
        lambda mods: load_content(mods) if mods else base_content(),
    )
