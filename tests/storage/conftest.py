import pytest

from game.content.loading import load_content
from tests.support import base_content


@pytest.fixture(autouse=True)
def base_game_read_once(monkeypatch):
    """Reading it is most of what opening a campaign costs. Mods are still read each time."""
    monkeypatch.setattr(
        "game.table.campaigns.load_content",
        lambda mods: load_content(mods) if mods else base_content(),
    )
