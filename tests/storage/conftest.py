import pytest

from tests.storage.disks import Disk
from tests.table.conftest import base_game_read_once  # noqa: F401


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
