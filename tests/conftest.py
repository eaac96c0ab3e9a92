import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches real saves."""
    monkeypatch.setenv("ZEEFARER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
