from collections import defaultdict
from itertools import product

import pytest

from game.engine.campaign import Setup, new_play
from game.engine.company import Trouble
from game.engine.game import Game
from game.engine.story.scene import Scene
from game.storage import shelf
from game.storage.records import Journal
from game.table.table import Table
from game.ui.desk import Desk
from game.ui.kit import Kit
from game.ui.panels.tale import tale_rows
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
    [
        ("s", "Aspects"),
        ("p", "Cheapest"),
        ("r", "Day 0"),
        ("a", "Favour"),
        ("/", "Search the rules"),
        (",", "Animations"),
    ],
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
        await player.click("About")
        assert len(credits) == 4
        for notice in credits:
            assert notice in words_of(player.text) and notice in readme


def shown_together(story):
    """Each largest set of choices whose needs can hold at once."""
    needs = [need for choice in story.choice if choice.hidden for need in choice.needs]
    values = defaultdict(set)
    for each in (each for need in [*needs, *story.needs] for each in need.any_of):
        values[each.name] |= {each.value - 1, each.value, each.value + 1}
    sets = set()
    for numbers in product(*values.values()):
        read = dict(zip(values, numbers, strict=True)).get
        if all(need.holds(read) for need in story.needs):
            shown = (not c.hidden or all(n.holds(read) for n in c.needs) for c in story.choice)
            sets.add(frozenset(n for n, is_shown in enumerate(shown) if is_shown))
    return [sorted(each) for each in sets if not any(each < other for other in sets)]


def at_its_longest(story):
    """With its longest recall, and once for each set of choices, none of them locked by needs."""
    recall = max((each.text for each in story.recall), key=len, default="")
    text = f"{story.text}\n\n{recall}".strip()
    for shown in shown_together(story):
        choices = [story.choice[n].model_copy(update={"needs": []}) for n in shown]
        yield story.model_copy(update={"text": text, "choice": choices})


def test_every_story_fits_a_small_window_with_its_recall_compel_and_choices():
    play, cut_off = new_play(base_content(), Setup(1)), set()
    kit = Kit.of(base_content())
    play.state.echoes, trouble = 999, Trouble(play.state.captain.trouble.name, "captain")
    for name, written in base_content().story.items():
        assert shown_together(written), f"{name} has needs that cannot hold"
        for story in at_its_longest(written):
            for compelled in [None, trouble] if story.compel else [None]:
                play.stack[1:] = [Scene(name, story, compelled)]
                desk = Desk(Table(Game(play), None, Journal(), None), kit)
                # The bars take two rows, and the banner of several seats a third.
                rows = tale_rows(desk, 78, 21)
                if len(rows) > 21 or any(row and row[0].text.startswith("…") for row in rows):
                    cut_off.add(name)
    assert sorted(cut_off) == []


async def test_every_page_of_the_help_and_its_tab_fits_a_small_window():
    async with playing(campaign()) as player:
        await player.press("?", "enter")
        unread = {page.title for page in base_content().help.values()}
        while unread:
            tabs = player.text.split("\n")[0]
            title = tabs.partition("▸")[2].split()[0]
            unread.remove(title)
            assert "About" in tabs or tabs.rstrip().endswith("…")
            assert "… more" not in player.text or title in ("About", "Keys"), title
            await player.press("right")


async def test_the_form_fits_with_any_ambition_and_offers_a_random_chart():
    async with playing(None) as player:
        await player.press("2", "down", "down", "down")
        for ambition in base_content().ambition.values():
            for part in (ambition.text, "Captain", "Seed"):
                assert words_of(part) in words_of(player.text)
            await player.press("right")
        await player.press("down", "right", "down", "down", "right", "enter")
        assert player.desk.table.label.chart == "random"
        assert player.desk.view.difficulty.name == "Unforgiving"
