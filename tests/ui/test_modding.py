"""The Mods screen, and editing files while the game is on the screen."""

import pytest

from game.engine.beginning import Setup
from game.storage.mod_choices import switched_on
from game.table.campaigns import start_campaign, start_trial
from tests.content.samples import PLACES, POND, STORY
from tests.support import write_mod
from tests.ui.support import playing, words_of

IN_PORT = STORY.replace('"zee"\nside = "external"\ntier = 1', '"london"')


def install(home, name, requires=(), **files):
    manifest = f'[mod]\nid = "{name}"\nname = "The {name} [/] mod"\nrequires = {list(requires)}'
    return write_mod(home / "mods" / name, mod=manifest, **files)


async def test_a_mod_goes_on_with_what_it_needs_and_into_a_new_campaign(home):
    install(home, "first", places=PLACES, pond_txt=POND)
    install(home, "second", ["first"])
    async with playing(None) as player:
        await player.click("Mods")
        await player.press("2")
        assert "[x] The first [/] mod" in player.text and switched_on() == {"first", "second"}
        await player.press("escape")
        assert "2 on" in player.text
        await player.click("New campaign")
        assert "with first, second" in player.text
        await player.click("Chart")
        await player.press("left", "enter")
        assert list(player.app.table.label.mods) == ["first", "second"]
        assert player.desk.view.charted.fog.known.shape == (4, 8)


async def test_a_mod_goes_off_with_what_needs_it_and_is_not_in_the_next_campaign(home):
    install(home, "first", stories=STORY)
    install(home, "second", ["first"])
    async with playing(None) as player:
        await player.click("Mods")
        await player.press("2", "1", "escape")
        await player.click("New campaign")
        await player.press("enter")
        assert player.app.table.label.mods == {} and "tale" not in player.desk.view.content.story


@pytest.mark.parametrize("file, said", [("mod", "broken"), ("stories", "stories.toml:1")])
async def test_a_faulty_mod_says_what_is_wrong(home, file, said):
    write_mod(install(home, "first"), **{file: "[oops"})
    async with playing(None) as player:
        await player.click("Mods")
        await player.press("1")
        if file != "mod":
            await player.press("escape")
            await player.click("New campaign")
        assert said in player.text.replace("\n", "").replace(" ", "")


async def test_f5_takes_up_an_edit_and_a_broken_one_changes_nothing(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=IN_PORT)
    table = start_campaign("voyage", Setup(1), [mod])
    table.apply("story:tale")
    async with playing(table) as player:
        write_mod(mod, stories=IN_PORT.replace("title", "titel"))
        await player.press("f5")
        assert 'did you mean "title"' in words_of(player.text)
        await player.press("escape")
        assert "Something floats by." in player.text
        write_mod(mod, stories=IN_PORT.replace("floats", "sinks"))
        await player.press("f5")
        await player.settle()
        assert "Something sinks by." in player.text and "floats" not in player.text


async def test_a_trial_follows_its_files_through_a_fault_and_past_its_end(tmp_path):
    mod = write_mod(tmp_path / "mine", stories=STORY)
    async with playing(start_trial("tale", Setup(1), [mod])) as player:
        await player.press("2")
        for stories, seen in (("[", "Not reloaded"), (STORY.replace("follows", "waves"), "waves")):
            write_mod(mod, stories=stories)
            await player.until(lambda seen=seen: seen in player.text)
        await player.press("f6")
        await player.until(lambda: "Hook it" in player.text)
        assert len(player.app.screen_stack) == 2
