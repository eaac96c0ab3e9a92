"""Locks, and disks that fail."""

import errno
import os
import subprocess

import pytest

from game.engine.campaign import Setup
from game.storage import shelf
from game.storage.campaign_files import ENTRIES_A_CHAPTER
from game.storage.documents import SaveError
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, start_campaign
from tests.content.samples import bytes_under
from tests.storage.playing import line_of, saved_campaign
from tests.support import COMMAND, ROOT, zeefarer


class Disk:
    """Takes `room` more files, and is then full."""

    room = float("inf")

    def sync(self, descriptor):
        if self.room < 1:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self.room -= 1


@pytest.fixture
def disk(monkeypatch):
    monkeypatch.setattr("os.fsync", (disk := Disk()).sync)
    return disk


def step(table):
    table.apply(table.suggestion.option)


def test_a_second_process_is_refused_until_the_first_is_killed():
    command, pipe = [*COMMAND, "play", "voyage", "--json", "--seed", "1"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT) as first:
        first.stdout.readline()
        print("buy:fuel", file=first.stdin, flush=True)
        last = first.stdout.readline()
        second = zeefarer("play", "voyage", "--json")
        log = zeefarer("log", "voyage")
        first.kill()
    assert (second.returncode, second.stdout) == (1, "")
    assert "open in another" in second.stderr
    assert log.returncode == 0
    assert zeefarer("play", "voyage", "--json").stdout == last


def test_a_failed_write_leaves_the_old_save_and_the_next_choice_tries_again(disk):
    folder = saved_campaign()
    before = bytes_under(folder)
    with open_campaign("voyage") as table:
        disk.room = 0
        step(table)
        assert "head.json: cannot be saved: No space" in str(table.unsaved)
        assert bytes_under(folder) == before
        disk.room = 1
        step(table)
        assert table.unsaved is None
        last = line_of(table)
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_closing_tries_once_more(disk):
    saved_campaign()
    with open_campaign("voyage") as table:
        disk.room = 0
        step(table)
        disk.room, last = 1, line_of(table)
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_closing_says_so_if_the_campaign_is_still_unsaved(disk):
    saved_campaign()
    table = open_campaign("voyage")
    first, disk.room = line_of(table), 0
    step(table)
    with pytest.raises(SaveError, match="cannot be saved"):
        table.close()
    with open_campaign("voyage") as table:
        assert line_of(table) == first


@pytest.mark.parametrize("room", [0, 1], ids=["at the chapter", "at the head"])
def test_a_failure_while_sealing_a_chapter_neither_loses_nor_repeats_a_line(disk, room):
    folder = saved_campaign()
    with open_campaign("voyage") as table:
        opening = table.log()
        table.journal.unsealed += opening * ENTRIES_A_CHAPTER
        disk.room = room
        table.save()
        assert table.unsaved
        assert read_whole(folder).entries == opening
        disk.room = 2
    assert read_whole(folder).entries == opening * (ENTRIES_A_CHAPTER + 1)


def test_a_start_that_could_not_be_saved_does_not_take_the_name(disk):
    disk.room = 1
    with pytest.raises(SaveError, match="cannot be saved"):
        start_campaign("voyage", Setup(1))
    assert shelf.listings() == []
    disk.room = 2
    assert (saved_campaign("voyage") / "head.json").exists()


def test_a_home_that_cannot_hold_saves_is_explained(home):
    home.write_text("a file, not a folder")
    with pytest.raises(SaveError, match="ZEEFARER_HOME"):
        start_campaign("voyage", Setup(1))
