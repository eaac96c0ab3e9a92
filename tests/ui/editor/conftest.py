import pytest

from game.content import layering
from game.content.syntax import parse
from tests.ui.editor.support import Modder, make_mod

_parsed = {}


@pytest.fixture(autouse=True)
def each_text_parsed_once(monkeypatch):
    """Every opening reads the whole base game."""

    def remembered(source):
        key = source.file, source.text
        return _parsed.get(key) or _parsed.setdefault(key, parse(source))

    monkeypatch.setattr(layering, "parse", remembered)


@pytest.fixture
def mod(tmp_path):
    return make_mod(tmp_path / "my mod")


@pytest.fixture
def modder(mod):
    return Modder(mod)
