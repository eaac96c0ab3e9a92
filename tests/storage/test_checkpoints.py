"""A damaged campaign is offered its last good checkpoint, and nothing is thrown away."""

import json
import shutil

import pytest

from game.engine.ending import End
from game.engine.game import Game
from game.storage import shelf
from game.storage.documents import DamageError, SaveError
from game.storage.formats import FORMAT
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, restore_campaign
from game.table.errors import RestorableError
from tests.cli.pipes import json_lines, zeefarer
from tests.content.samples import bytes_under
from tests.storage.playing import line_of, rewrite, saved_campaign
from tests.storage.test_released import RELEASED

FILES = ("head.json", "world.json", "log-00001.json")


@pytest.fixture
def folder(monkeypatch, disk):
    monkeypatch.setattr("game.storage.chapters.ENTRIES_A_CHAPTER", 3)
    return saved_campaign(until=lambda table: table.journal.chapters > 1)


def as_it_stands(name="voyage"):
    with open_campaign(name) as table:
        return line_of(table), table.log()


@pytest.mark.parametrize("names", [*((name,) for name in FILES), FILES], ids=" ".join)
@pytest.mark.parametrize("spoilt", [b"", b'{"zeefarer": {"1', None], ids=["empty", "cut", "gone"])
def test_any_file_is_put_back_with_nothing_lost_and_the_damaged_one_is_kept(folder, names, spoilt):
    before = as_it_stands()
    for name in names:
        (folder / name).unlink() if spoilt is None else (folder / name).write_bytes(spoilt)
    with pytest.raises(RestorableError, match=f"{names[0]}.*day .*zeefarer restore voyage"):
        open_campaign("voyage")
    restore_campaign("voyage")
    assert as_it_stands() == before
    kept = {file.name: data for file, data in bytes_under(folder / "damaged-1").items()}
    assert kept == ({} if spoilt is None else dict.fromkeys(names, spoilt))


def test_a_campaign_with_only_its_checkpoint_left_is_not_taken_for_a_new_one(folder):
    for file in folder.glob("*.json"):
        file.unlink()
    done = zeefarer("play", "voyage", "--json")
    assert (done.returncode, done.stdout) == (1, "")


def test_if_the_copy_is_bad_too_it_goes_back_to_where_it_was_last_opened(folder):
    opened = as_it_stands()
    with open_campaign("voyage") as table:
        chapters = table.journal.chapters
        while table.journal.chapters == chapters:
            table.apply(table.suggestion.option)
    later = (folder / f"log-{chapters + 1:05}.json").read_bytes()
    for head in (folder / "head.json", folder / "checkpoint" / "head.json"):
        rewrite(head, lambda document: document.update(stack=[]))
    restore_campaign("voyage")
    assert as_it_stands() == opened
    assert later in bytes_under(folder / "damaged-1").values()


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_copy_is_kept_and_made_again(folder, name):
    before = as_it_stands()
    (folder / "checkpoint" / name).write_bytes(b"torn")
    assert as_it_stands() == before
    assert (folder / "damaged-1" / "checkpoint" / name).read_bytes() == b"torn"
    (folder / name).write_bytes(b"")
    restore_campaign("voyage")
    assert as_it_stands() == before


def test_with_no_good_checkpoint_it_says_so_and_changes_nothing(folder):
    for head in [*folder.rglob("head.json"), *folder.rglob("opened.json")]:
        head.write_bytes(b"")
    before = bytes_under(folder)
    for attempt in (open_campaign, restore_campaign):
        with pytest.raises(SaveError, match="no good checkpoint"):
            attempt("voyage")
    assert bytes_under(folder) == before


def test_a_later_format_is_not_damage_and_is_never_rolled_back(folder):
    rewrite(folder / "head.json", lambda head: head.update(format=FORMAT + 1))
    before = bytes_under(folder)
    for attempt in (open_campaign, restore_campaign):
        with pytest.raises(SaveError, match="Upgrade") as refusal:
            attempt("voyage")
        assert not isinstance(refusal.value, DamageError)
    assert bytes_under(folder) == before


def test_a_chapter_with_no_copy_does_not_stop_play_and_can_be_left_blank(folder):
    line, log = as_it_stands()
    for file in folder.rglob("log-00001.json"):
        file.write_bytes(b"")
    with open_campaign("voyage") as table:
        assert line_of(table) == line
    assert "blank: 1" in restore_campaign("voyage")
    entries = read_whole(folder).entries
    assert "lost" in entries[0].text and entries[-1] == log[-1]


def test_a_save_of_the_first_release_gains_a_checkpoint_by_being_opened(home, disk):
    folder = shutil.copytree(RELEASED / "format-1-fight", home / "saves" / "old")
    before = as_it_stands("old")
    for file in folder.glob("*.json"):
        file.write_bytes(b"")
    restore_campaign("old")
    assert as_it_stands("old") == before


def test_a_sound_campaign_is_left_alone(folder):
    before = bytes_under(folder)
    done = zeefarer("restore", "voyage")
    assert (done.returncode, bytes_under(folder)) == (0, before)
    assert "nothing was changed" in done.stdout


def test_a_script_is_told_the_command(folder):
    [line] = json_lines("play", "voyage")
    (folder / "head.json").write_bytes(b"")
    assert zeefarer("play", "voyage", "--json").stderr.endswith("zeefarer restore voyage\n")
    assert str(folder / "damaged-1") in zeefarer("restore", "voyage").stdout
    assert json.loads(zeefarer("play", "voyage", "--json").stdout) == line


@pytest.mark.parametrize("typed, status", [("", 1), ("1\n1\n", 1), ("restore\n", 0)])
def test_plain_play_asks_and_takes_only_the_word_for_a_yes(folder, typed, status):
    (folder / "head.json").write_bytes(b"")
    done = zeefarer("play", "--plain", typed=typed)
    assert "head.json" in done.stdout and "last good checkpoint" in done.stdout
    assert done.returncode == status
    assert bool((folder / "head.json").read_bytes()) == (status == 0)
    assert [each.name for each in shelf.listings()] == ["voyage"]


def test_a_chapter_with_no_copy_does_not_stop_an_heir(folder):
    with open_campaign("voyage") as table:
        table.game.play.push(End(table.view.ambition.too_late))
        table.replace_game(Game(table.game.play))
        table.save()
    for file in folder.rglob("log-00001.json"):
        file.write_bytes(b"")
    [line] = json_lines("play", "voyage", "--heir")
    assert line["phase"] != "ended"
