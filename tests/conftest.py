import signal

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches real saves, or depends on the terminal that runs it."""
    monkeypatch.setenv("ZEEFARER_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True, scope="session")
def cache_home(tmp_path_factory):
    """Nor the real cache. The whole run shares one, so that each command need not fill it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder := tmp_path_factory.mktemp("cache")))
        yield folder


def pytest_addoption(parser):
    parser.addoption("--renew", action="store_true", help="write the screens' snapshots afresh")


@pytest.fixture(autouse=True, scope="session")
def signals_are_heard():
    """A run in the background, or under nohup, would pass its deafness on to each game."""
    for ending in (signal.SIGINT, signal.SIGHUP):
        if signal.getsignal(ending) == signal.SIG_IGN:
            signal.signal(ending, lambda *_: None)
