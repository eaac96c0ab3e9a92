import pytest

from game.engine.campaign import Setup
from game.storage import shelf
from game.table.campaigns import start_trial
from game.ui.desk import Desk
from game.ui.widgets.tale import TalePane
from tests.support import ROOT, base_content
from tests.ui.support import campaign, playing, words_of


async def test_a_new_campaign_takes_its_names_and_skills_from_the_form():
    async with playing(None) as player:
        await player.press("2", *"Ada", "down", *"Eel", "down", "right", "right", "enter")
        state = player.desk.view.state
        assert (state.captain.name, state.ship.name) == ("Ada", "Eel")
        assert state.ship.skills == {"veils": 3, "iron": 2, "hearts": 1}
        await player.press("q")
        await player.pilot.pause()
        assert "day 0, London" in player.text


async def test_the_form_does_not_overwrite_a_campaign_or_take_a_bad_seed():
    campaign().close()
    async with playing(None) as player:
        await player.press("2", "up", "x", "enter")
        assert "whole number" in player.text
        await player.press("backspace", "up", *"voyage", "enter")
        assert "already a campaign" in player.text
        assert [each.name for each in shelf.listings()] == ["voyage"]


async def test_continuing_a_damaged_campaign_names_the_file(home):
    campaign().close()
    (home / "saves" / "voyage" / "head.json").write_text("{")
    async with playing(None, (200, 40)) as player:
        await player.press("1")
        assert "head.json" in "".join(player.text.split()) and "damaged" in player.text


@pytest.mark.parametrize(
    "key, shown",
    [("s", "Hold: 7 of 10"), ("p", "day 0"), ("r", "Day 0"), ("question_mark", "Best")],
)
async def test_each_sheet_opens_and_closes(key, shown):
    async with playing(campaign()) as player:
        await player.press(key)
        assert shown in player.text and "Ashore" not in player.text
        await player.press("escape")
        assert "Ashore" in player.text


async def test_the_credits_are_on_the_about_screen_and_in_the_readme():
    credits = (ROOT / "LICENSE.md").read_text(encoding="utf-8").strip().split("\n\n")[1:]
    readme = words_of((ROOT / "README.md").read_text(encoding="utf-8"))
    async with playing(None, (100, 40)) as player:
        await player.press("5")
        assert len(credits) == 4
        for notice in credits:
            assert notice in words_of(player.text) and notice in readme


def test_every_story_fits_a_small_window_with_all_its_choices(monkeypatch):
    content = base_content()
    monkeypatch.setattr("game.table.campaigns.load_content", lambda mods: content)
    cut_off = []
    for story in content.story:
        desk = Desk(start_trial(story, Setup(1)))
        while True:
            rows = TalePane(desk).draw(78, 22)
            if len(rows) > 22 or any(row and row[0].text.startswith("…") for row in rows):
                cut_off.append(story)
            if not desk.take("refuse"):
                break
    assert cut_off == []


async def test_every_page_of_the_help_and_its_tab_fits_a_small_window():
    async with playing(campaign()) as player:
        await player.press("question_mark")
        pages = base_content().help
        for _ in pages:
            tabs = player.text.split("\n")[0]
            assert tabs.replace("▸", " ").split() == [page.title for page in pages.values()]
            assert "… more" not in player.text or "▸About" in tabs, tabs
            await player.press("right")
