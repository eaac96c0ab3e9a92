import pytest

from tests.ui.editor.support import Modder, make_mod


@pytest.fixture
def mod(tmp_path):
    return make_mod(tmp_path / "my mod")


@pytest.fixture
def modder(mod):
    return Modder(mod)
