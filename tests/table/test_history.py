"""The track, the fortunes and the prices, and that keeping them slows nothing."""

import shutil
from itertools import pairwise

import pytest

from game.engine.campaign import Setup, new_game
from game.engine.events import Docked, Zailed
from game.storage import reading, shelf
from game.storage.chapters import CALLS_A_PORT, ENTRIES_A_CHAPTER
from game.storage.records import Call, Entry, Fortune, Leg
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, start_campaign
from tests.storage.test_released import RELEASED


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


def test_every_tile_day_and_price_survives_sealing_and_reopening():
    with start_campaign("kept", Setup(1)) as table:
        state = table.view.state
        tiles, days, calls = [], {}, {state.port: [table.view.status.prices]}
        while table.journal.chapters < 2 or not state.port:
            for event in table.apply(table.suggestion.option).events:
                if isinstance(event, Zailed):
                    tiles += event.path
                if isinstance(event, Docked):
                    calls.setdefault(event.port, []).append(table.view.status.prices)
            days[state.day] = (state.echoes - state.debt, state.held("fuel"), state.terror)
    with open_campaign("kept") as table:
        history = table.history
        assert [tile for leg in history.track() for tile in leg.points[1:]] == tiles
        assert all(one.end == other.start for one, other in pairwise(history.track()))
        kept = {each.day: (each.echoes, each.fuel, each.terror) for each in history.fortunes()}
        assert kept[state.day] == days[state.day] and set(days) <= set(kept)
        seen = {port: [call.prices for call in each] for port, each in history.prices().items()}
        assert seen == calls


def test_the_ledger_and_the_end_of_the_log_read_no_more_of_a_long_campaign(monkeypatch):
    with start_campaign("long", Setup(1)) as table:
        for day in range(41):
            table.journal.unsealed += [Entry(day, "note", "A line.")] * ENTRIES_A_CHAPTER
            table.journal.calls.append(Call("far", day, {"wine": day}))
            table.save()
    sizes = [file.stat().st_size for file in sorted(shelf.folder_of("long").glob("log-*"))]
    assert sizes[-1] == sizes[20]
    read, real = [], reading.read_record
    with open_campaign("long") as table:
        monkeypatch.setattr(reading, "read_record", lambda f: read.append(f) or real(f))
        history = table.history
        assert [call.day for call in history.prices()["far"]] == [*range(41 - CALLS_A_PORT, 41)]
        assert "london" in history.prices()
        assert next(table.log_backwards()).day == 40
        assert len(read) == 1
        assert [*table.log_backwards()][::-1] == read_whole(shelf.folder_of("long")).entries


def test_looking_back_over_one_captain_reads_none_of_the_forebears_chapters():
    with start_campaign("line", Setup(1)) as table:
        for day, captain in enumerate([0, 0, 0, 1, 1, 1]):
            table.journal.unsealed += [Entry(day, "note", "A line.")] * ENTRIES_A_CHAPTER
            table.journal.track.append(Leg(captain, (day, 0)))
            table.journal.fortunes.append(Fortune(captain, day, *[1] * 6))
            table.save()
    for file in shelf.folder_of("line").rglob("log-00002.json"):
        file.unlink()
    with open_campaign("line") as table:
        assert [leg.start[0] for leg in table.history.track(1)] == [3, 4, 5]
        assert [each.day for each in table.history.fortunes(1)] == [3, 4, 5]


def test_an_older_save_has_a_history_from_where_it_was_left(home):
    shutil.copytree(RELEASED / "format-1-story", home / "saves" / "old")
    with open_campaign("old") as table:
        history, left_at = table.history, table.view.state.position
        assert (history.track(), history.fortunes(), history.prices()) == ([], [], {})
        while not table.history.track():
            table.apply(table.suggestion.option)
        assert table.history.track()[0].start == left_at


def test_a_game_can_be_replaced_under_the_same_journal():
    with start_campaign("swapped", Setup(1)) as table:
        log, other = table.log(), new_game(table.view.content, Setup(2))
        before = table.suggestion
        table.replace_game(other)
        assert (table.game, table.view, table.log()) == (other, other.view, log)
        assert table.suggestion is not before
