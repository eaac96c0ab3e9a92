import shutil

import pytest

from game.engine.campaign import Setup
from game.storage import shelf
from game.table.campaigns import open_campaign, start_campaign
from tests.content.samples import bytes_under
from tests.storage.playing import line_of, saved_campaign
from tests.support import write_mod

ODD_NAMES = [".", "..", "../out", "/out", r"..\out", "a/b", "a%2Fb", "~", "*", "C:x", "Zoë's 船"]
ODD_NAMES += ["🦀" * shelf.LONGEST_NAME, "/" * shelf.LONGEST_NAME]


def test_odd_names_each_get_a_folder_of_their_own_inside_saves(home):
    for name in ODD_NAMES:
        assert shelf.folder_of(name).resolve().parent == home / "saves"
        saved_campaign(name)
    assert [each.name for each in home.iterdir()] == ["saves"]
    listed = {each.name: each.label.name for each in shelf.listings()}
    assert listed == {name: name for name in ODD_NAMES}


@pytest.mark.parametrize("name", ["", " \t", "\x1b", "x" * (shelf.LONGEST_NAME + 1), "x" * 5000])
def test_a_blank_or_overlong_name_is_refused(home, name):
    with pytest.raises(shelf.BadNameError, match="characters"):
        start_campaign(name, Setup(1))
    assert not home.exists()


def test_stray_blanks_and_controls_are_no_part_of_a_name():
    assert shelf.folder_of(" my\x07  voyage\n") == shelf.folder_of("my voyage")


def test_starting_never_replaces_a_campaign():
    folder = saved_campaign("voyage")
    before = bytes_under(folder)
    with pytest.raises(shelf.BadNameError, match="already"):
        start_campaign("voyage", Setup(2))
    assert bytes_under(folder) == before


def test_a_free_name_is_not_in_use():
    first = shelf.free_name()
    saved_campaign(first)
    assert shelf.free_name() != first


@pytest.mark.parametrize("copy", ["voyage (copy)", "voyage.bak", "voyage" + " - Copy" * 6])
def test_a_folder_copied_by_hand_opens_under_its_listed_name(copy):
    folder = saved_campaign("voyage")
    shutil.copytree(folder, folder.with_name(copy))
    assert {each.name for each in shelf.listings()} == {"voyage", copy}
    assert shelf.exists(copy)
    with open_campaign("voyage") as original, open_campaign(copy) as copied:
        assert line_of(copied) == line_of(original)
        assert copied.label.name == copy


def test_folders_whose_names_are_not_utf_8_can_hold_saves_and_mods(home, monkeypatch):
    monkeypatch.setenv("ZEEFARER_HOME", str(odd := home / "caf\udce9"))
    saved_campaign(mods=[write_mod(odd / "mine")])
    with open_campaign("voyage") as table:
        assert table.label.mods == {"mine": str(odd / "mine")}
