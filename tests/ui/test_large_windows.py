"""Room to spare is put to use, and gives nothing away."""

import pytest

from game.engine.prompts import ReadingAim
from game.storage.records import Entry
from tests.ui.scenes import after, in_a_story, played_until, table_in
from tests.ui.support import playing

LARGE = 200, 60


@pytest.mark.parametrize("size", [(80, 24), (120, 40), LARGE], ids=str)
async def test_a_page_of_news_keeps_the_chart_and_in_a_wide_window_the_gauges(size):
    async with playing(table_in(), size) as player:
        player.desk.lead_in = [Entry(0, "note", "Something went by.")]
        player.desk.make_page(1)
        await player.press("f12")
        rows = player.text.split("\n")
        assert "@" in player.text and ("Aboard" in player.text) == (size[0] > 80)
        assert size == LARGE or "Enter to go on" in "".join(rows[-3:])


async def test_what_came_earlier_is_under_a_story_but_not_its_outcome_while_the_dice_roll(
    monkeypatch,
):
    monkeypatch.setattr("game.ui.desk.Desk.animate", lambda _: None)
    async with playing(in_a_story("++0+"), LARGE, animations=True) as player:
        player.desk.table.journal.recent.append(Entry(0, "note", "Something went by."))
        await player.press("1")
        assert "Something went by." in player.text.partition("Earlier")[2]
        assert "full of coins" not in player.text


async def test_one_players_aim_is_not_among_what_came_earlier():
    table = played_until(table_in(seats=2), lambda question: isinstance(question, ReadingAim))
    async with playing(after(table, table.suggestion.option), LARGE) as player:
        await player.skip_beats()
        assert "You mean to" not in player.text and "Haven" in player.text
