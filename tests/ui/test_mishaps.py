"""The full screen, when a save cannot be read or written."""

import asyncio
from threading import Event

import pytest
from textual import events

from game.storage import shelf
from game.table.campaigns import open_campaign
from game.ui.running import SECONDS_TO_SAVE
from tests.storage.disks import Disk
from tests.storage.playing import saved_campaign
from tests.ui.support import campaign, playing, words_of


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


async def sees(player, text):
    async with asyncio.timeout(20):
        while text not in words_of(player.text):
            await player.settle()


async def test_the_title_names_a_damaged_file_and_offers_the_checkpoint():
    head = saved_campaign() / "head.json"
    head.write_bytes(b"torn")
    async with playing(None) as player:
        await player.press("1")
        await sees(player, "Its last good checkpoint is")
        assert "head.json" in "".join(player.text.split())
        await player.press("escape")
        assert head.read_bytes() == b"torn"
        for key, then in (("1", "checkpoint"), ("1", "Restored"), ("1", "Fuel")):
            await player.press(key)
            await sees(player, then)
    assert (head.parent / "damaged-1" / "head.json").read_bytes() == b"torn"


async def test_a_failed_save_shows_with_no_further_key_and_quitting_asks_first(disk):
    async with playing(campaign()) as player:
        before = (head := shelf.folder_of("voyage") / "head.json").read_bytes()
        disk.fill()
        await player.press("+")
        await sees(player, "NOT SAVED: No space")
        await player.press("q")
        await sees(player, "lose what is not saved")
        await player.press("enter")
        await sees(player, "Fuel")
        disk.mend()
        await sees(player, "help")
        assert "NOT SAVED" not in player.text and head.read_bytes() != before


async def test_keys_typed_ahead_go_to_the_screen_that_the_key_before_has_opened():
    async with playing(campaign()) as player:
        food = player.desk.view.status.cargo["food"]
        desk = player.desk
        for key in ("s", "escape", "a", "escape", "+"):
            player.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await sees(player, f"Food {food + 1}")
        assert player.desk is desk


async def test_a_disk_that_hangs_holds_up_no_key_and_no_screen(disk):
    async with playing(campaign()) as player:
        food, answers, waits = player.desk.view.status.cargo["food"], Event(), []
        disk.refuses = lambda file: file.match("*.draft") and waits.append(answers.wait(20))
        for more in (1, 2, 3):
            await player.press("+", "m", "escape")
            await asyncio.sleep(2 * SECONDS_TO_SAVE)
            await sees(player, f"Food {food + more}")
        answers.set()
    assert waits and all(waits)
    with open_campaign("voyage") as table:
        assert table.view.status.cargo["food"] == food + 3
