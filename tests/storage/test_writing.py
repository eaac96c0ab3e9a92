"""Locks, and disks that fail."""

import json
import resource
import subprocess

import pytest

from benchmarks.kills import kill_often
from game.engine.campaign import Setup
from game.storage import shelf
from game.storage.chapters import ENTRIES_A_CHAPTER
from game.storage.documents import SaveError
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, start_campaign
from tests.cli.pipes import running
from tests.content.samples import bytes_under
from tests.storage.disks import eventually
from tests.storage.playing import line_of, saved_campaign
from tests.support import COMMAND, ROOT, zeefarer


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
    open_campaign("voyage").close()
    before = bytes_under(folder)
    with open_campaign("voyage") as table:
        disk.fill()
        step(table)
        assert "head.json: cannot be saved: No space" in str(table.unsaved)
        assert bytes_under(folder) == before
        disk.mend()
        step(table)
        assert table.unsaved is None
        last = line_of(table)
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_a_write_that_is_cut_short_is_reported_and_play_goes_on_and_saves_later():
    """A limit on the size of files fails a real process half-way through, as a full disk does."""
    folder, limits = saved_campaign(), resource.getrlimit(resource.RLIMIT_FSIZE)
    open_campaign("voyage").close()
    before = bytes_under(folder)
    with running("play", "voyage", "--json", encoding="utf-8") as game:
        line = json.loads(game.stdout.readline())
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (1000, limits[1]))
        for _ in range(3):
            print(line["suggested"], file=game.stdin, flush=True)
            line = json.loads(last := game.stdout.readline())
        assert "Not saved" in game.stderr.readline()
        assert bytes_under(folder) == before
        resource.prlimit(game.pid, resource.RLIMIT_FSIZE, limits)
        game.stdin.close()
        assert game.wait(60) == 0
    with open_campaign("voyage") as table:
        assert line_of(table) == last.strip()


def test_closing_says_so_if_the_campaign_is_still_unsaved(disk):
    saved_campaign()
    table = open_campaign("voyage")
    first = line_of(table)
    disk.fill()
    step(table)
    with pytest.raises(SaveError, match="cannot be saved"):
        table.close()
    disk.mend()
    with open_campaign("voyage") as table:
        assert line_of(table) == first


@pytest.mark.parametrize("failing", ["voyage/log-*.draft", "voyage/head.draft"])
def test_a_failure_while_sealing_chapters_neither_loses_nor_repeats_a_line(disk, failing):
    folder = saved_campaign()
    with open_campaign("voyage") as table:
        opening = table.log()
        disk.fill(failing)
        for _ in range(3):
            table.journal.unsealed += opening * ENTRIES_A_CHAPTER
            table.save()
        assert table.unsaved
        assert read_whole(folder).entries == opening
        assert table.log() == opening * (3 * ENTRIES_A_CHAPTER + 1)
        disk.mend()
    assert read_whole(folder).entries == opening * (3 * ENTRIES_A_CHAPTER + 1)


def test_a_start_that_could_not_be_saved_does_not_take_the_name(disk):
    disk.fill("head.draft")
    with pytest.raises(SaveError, match="cannot be saved"):
        start_campaign("voyage", Setup(2))
    assert shelf.listings() == []
    disk.mend()
    folder = saved_campaign("voyage")
    assert (folder / "world.json").read_bytes() == (folder / "checkpoint/world.json").read_bytes()


def test_a_campaign_in_a_read_only_folder_opens_and_saves_when_it_can(disk):
    saved_campaign()
    disk.make_read_only()
    with open_campaign("voyage") as table:
        step(table)
        assert "Read-only" in str(table.unsaved)
        disk.mend()
        step(table)
        assert table.unsaved is None
        with pytest.raises(SaveError, match="open in another"):
            open_campaign("voyage")
        last = line_of(table)
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_one_that_opened_without_the_lock_never_writes_over_another_s_play(disk):
    saved_campaign()
    disk.make_read_only()
    late = open_campaign("voyage")
    disk.mend()
    with open_campaign("voyage") as table:
        step(table)
        step(table)
        last = line_of(table)
    step(late)
    with pytest.raises(SaveError, match="meanwhile"):
        late.close()
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_a_sync_that_hangs_holds_up_neither_play_nor_the_save_nor_leaving(disk):
    folder = saved_campaign()
    disk.syncs.clear()
    table = open_campaign("voyage")
    while table.label.day < 2:
        step(table)
    assert shelf.read_label(folder) == table.label != shelf.read_label(folder / "checkpoint")
    table.close(wait=False)
    disk.syncs.set()
    with open_campaign("voyage"):
        assert shelf.read_label(folder / "checkpoint") == table.label


def test_in_the_background_a_failure_is_told_at_once_and_mends_without_a_key(disk):
    folder, told = saved_campaign(), []
    with open_campaign("voyage") as table:
        table.save_in_background(lambda save: save(), lambda: told.append(bool(table.unsaved)))
        before = (folder / "head.json").read_bytes()
        disk.fill("voyage/head.draft")
        step(table)
        eventually(lambda: told == [True])
        disk.mend()
        eventually(lambda: told == [True, False])
        assert (folder / "head.json").read_bytes() != before


def test_a_checkpoint_that_cannot_be_written_counts_as_unsaved(disk):
    saved_campaign()
    with open_campaign("voyage") as table:
        disk.fill("checkpoint/*")
        step(table)
        eventually(lambda: table.unsaved)
        disk.mend()
        eventually(lambda: not table.unsaved)


def test_a_choice_that_crashes_is_not_saved_and_the_one_before_it_is(monkeypatch):
    def crash(option_id):
        table.view.state.echoes = -1
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError), start_campaign("voyage", Setup(1)) as table:
        table.save_in_background(lambda save: None, lambda: None)
        step(table)
        last = line_of(table)
        monkeypatch.setattr(table.game, "apply", crash)
        step(table)
    with open_campaign("voyage") as table:
        assert line_of(table) == last


def test_killed_at_random_it_opens_at_the_last_decision_shown():
    assert kill_often(12, seed=1, sync_seconds=0.05, decisions=120) == {0: 12}


def test_a_home_that_cannot_hold_saves_is_explained(home):
    home.write_text("a file, not a folder")
    with pytest.raises(SaveError, match="ZEEFARER_HOME"):
        start_campaign("voyage", Setup(1))
