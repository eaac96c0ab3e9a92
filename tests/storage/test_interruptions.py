"""Things that come between a choice and its save."""

import shutil
import sys
from contextlib import suppress
from itertools import count

import pytest

from game.engine.beginning import Setup
from game.storage import shelf
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, start_campaign
from game.table.errors import EXPECTED
from tests.storage.playing import line_of, saved_campaign
from tests.support import write_mod
from tests.table.test_changing_mods import TALE


def stop_at_call(number):
    """As the handler of Ctrl+C does in --plain and --json. Returns the calls still to come."""
    ahead = [number]

    def trace(frame, *_):
        if frame.f_globals["__name__"].startswith("game.storage"):
            ahead[0] -= 1
            if not ahead[0]:
                sys.exit(0)

    sys.settrace(trace)
    return ahead


def test_a_signal_at_any_point_of_sealing_a_chapter_leaves_a_whole_campaign(disk, monkeypatch):
    folder = saved_campaign()
    monkeypatch.setattr("game.storage.chapters.ENTRIES_A_CHAPTER", 1)
    log, tracer = read_whole(folder).entries, sys.gettrace()
    for number in count(1):
        copy = shutil.copytree(folder, shelf.folder_of(f"copy-{number}"))
        with suppress(SystemExit), open_campaign(copy.name) as table:
            ahead = stop_at_call(number)
            table.save()
        sys.settrace(tracer)
        assert read_whole(copy).entries == log
        if ahead[0] > 0:
            break
    assert number > 10 and table.journal.chapters == 1


@pytest.mark.parametrize("is_mod_there", [True, False], ids=["edited", "removed"])
def test_a_reload_while_a_save_is_pending_loses_nothing(tmp_path, is_mod_there):
    mod, pending = write_mod(tmp_path / "mine", stories=TALE), []
    with start_campaign("voyage", Setup(1), [mod]) as table:
        table.save_in_background(pending.append, lambda: None)
        table.apply("story:tale")
        if is_mod_there:
            write_mod(mod, stories=TALE.replace("first written", "rewritten"))
            table.reload()
        else:
            shutil.rmtree(mod)
            with pytest.raises(EXPECTED, match="mine"):
                table.reload()
            write_mod(mod, stories=TALE)
        pending[0]()
        last = line_of(table)
    assert ("As rewritten." if is_mod_there else "As first written.") in last
    with open_campaign("voyage") as table:
        assert line_of(table) == last
