"""`?` and `/`."""

import pytest

from tests.ui.scenes import in_a_fight, in_a_story, in_port, sound
from tests.ui.support import playing, words_of


def fighting():
    table = in_a_fight("0000 0000 0000 0000 0000 0000 0000 ++++")
    while not table.view.state.fight.ship.calamities:
        table.apply("wait" if table.situation.prompt.option("wait") else table.suggestion.option)
    return table


@pytest.mark.parametrize(
    "begin, keys, names",
    [
        (in_port, "", ["Best known", "Terror", "Commission"]),
        (in_port, "c 1", ["League", "Navigation"]),
        (lambda: in_a_story("--00"), "1", ["Invoke", "Fate point"]),
        (in_a_fight, "", ["Gauge", "Invoke"]),
        (fighting, "", ["Calamity"]),
        (in_port, "s", ["Aspect"]),
    ],
)
async def test_each_game_word_on_a_screen_is_explained_there(begin, keys, names):
    texts = {term.name: words_of(term.text) for term in sound().term.values() if not term.screen}
    async with playing(begin()) as player:
        await player.press(*keys.split())
        before, read = player.text, []
        await player.press("?")
        for _ in player.app.screen._terms:
            read.append(words_of(player.text))
            await player.press("right")
        assert [name for name in names if not any(texts[name] in each for each in read)] == []
        await player.press("escape")
        assert player.text == before


async def test_a_key_that_it_lists_works_from_it():
    async with playing(in_port()) as player:
        await player.press("?", "c")
        assert player.desk.mode == "plot"


async def test_enter_opens_the_rules_at_the_words_page():
    async with playing(in_a_fight()) as player:
        await player.press("?", "enter")
        assert "▸Fights" in player.text


async def test_the_rules_are_searched_as_you_type():
    async with playing(in_port()) as player:
        await player.press("/", *"calam")
        assert "Calamity:" in player.text
        await player.press(*"qq")
        assert "The rules say nothing of that" in player.text
