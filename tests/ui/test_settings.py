"""The settings screen, rebinding, and the file that keeps them."""

import re

import pytest

from game.ui.keymap import DEFAULTS
from game.ui.settings import read_settings
from tests.support import ROOT
from tests.ui.scenes import in_a_story, in_port
from tests.ui.support import playing, row_with

TO_THE_FIRST_KEY = [",", *["down"] * 4]


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.toml"


async def test_each_setting_takes_effect_at_once_and_is_kept(file):
    file.write_text("# Mine.\n")
    async with playing(in_port(), animations=True) as player:
        paper = player.desk.looks.background
        await player.press(
            ",", "right", "down", "right", "down", "right", "down", "right", "escape"
        )
        assert player.desk.looks.background != paper and player.text.isascii()
    kept = read_settings()
    assert (kept.theme, kept.colours) == ("light", "truecolour")
    assert (kept.ascii, kept.animations) == (True, False)
    assert "# Mine." in file.read_text()


async def test_a_rebound_key_works_and_is_named_wherever_the_old_one_was():
    async with playing(in_port()) as player:
        await player.press(*TO_THE_FIRST_KEY, "enter", "g", "escape", "c")
        assert player.desk.mode == "port" and player.text.count("g course") == 2
        await player.press("?")
        assert "g sets a course" in " ".join(player.text.split())
        await player.press("escape", "g")
        assert player.desk.mode == "plot"
    assert read_settings().keys == {"course": ["g"]}


async def test_binding_a_key_in_use_swaps_the_two_and_all_can_be_put_back():
    async with playing(in_port()) as player:
        await player.press(*TO_THE_FIRST_KEY, "enter", "x")
        assert "had that key, and now has c" in player.text
        assert read_settings().keys == {"course": ["x"], "explore": ["c"]}
        await player.press("end", "enter")
        assert read_settings().keys == {}


async def test_a_key_that_every_screen_needs_cannot_be_bound():
    async with playing(in_port()) as player:
        await player.press(*TO_THE_FIRST_KEY, "enter", "1")
        assert "1 has a use of its own" in player.text
        await player.press("escape")
        assert row_with(player.text, "Set a course").endswith(" c")


@pytest.mark.parametrize(
    "written, fault",
    [
        ('theme = "ligth"', 'did you mean "light"'),
        ('ascii = "yes"', "true or false"),
        ("colours = 8", "use one of"),
        ("animation = false", 'did you mean "animations"'),
        ('[keys]\ncorse = "g"', 'did you mean "course"'),
        ('[keys]\ncourse = "enter"', "a use of its own"),
        ("theme = ", "cannot be read"),
    ],
)
async def test_a_slip_in_the_file_is_named_and_left_to_be_mended(file, written, fault):
    file.write_text(written)
    async with playing(None, (120, 40)) as player:
        assert "settings.toml" in player.text and fault in player.text
    assert file.read_text() == written


async def test_a_setting_that_cannot_be_saved_still_holds_and_says_so(file):
    file.mkdir()
    async with playing(None) as player:
        await player.press("6", "down", "down", "right")
        assert "not saved" in player.text and player.text.isascii()


@pytest.mark.parametrize("animations", [True, False])
async def test_the_dice_tumble_unless_animations_are_off_and_a_key_skips_them(
    animations, monkeypatch
):
    monkeypatch.setattr("game.ui.desk.Desk.animate", lambda _: None)
    async with playing(in_a_story("++0+"), animations=animations) as player:
        await player.press("1")
        assert ("full of coins" in player.text) != animations
        await player.press("enter")
        assert (player.desk.mode == "page") == animations and not player.desk.is_animating


def test_the_guide_has_every_command_and_its_example_is_sound(file):
    guide = (ROOT / "docs" / "guide.md").read_text(encoding="utf-8")
    for command, (keys, does) in DEFAULTS.items():
        assert f"`{keys[0]}`" in guide and (f"`{command}`" in guide or does.startswith("Steer"))
    file.write_text(re.search("```toml\n(.*?)```", guide, re.S)[1])
    assert read_settings().faults == {} and read_settings().keys
