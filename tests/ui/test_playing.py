import random
from functools import partial

import pytest
from textual import events

from game.engine.campaign import Setup
from game.engine.prompts import InStory
from game.table.campaigns import start_campaign, start_trial
from game.ui import keys
from game.ui.desk import Desk
from tests.support import write_mod
from tests.table.support import facing, in_harbour
from tests.ui.support import campaign, playing, words_of


def stocked():
    return in_harbour(echoes=30, cargo={"food": 3, "fuel": 4})


async def test_the_market_is_worked_with_the_arrows():
    async with playing(stocked()) as player:
        await player.press("down", "right", "right", "left")
        assert player.desk.view.status.cargo == {"food": 3, "fuel": 5}
        assert "Fuel 5" in player.text and "Echoes 29" in player.text


async def test_a_refused_key_says_why():
    async with playing(stocked()) as player:
        await player.press("left", "left", "left", "left")
        assert "None in the hold" in player.text


async def test_a_course_is_shown_in_full_before_the_ship_commits_to_it():
    async with playing(stocked()) as player:
        await player.press("c", "enter")
        assert player.desk.view.state.port == "haven"
        await player.press("1")
        assert player.desk.view.state.port == "haven"
        side = words_of("\n".join(line[48:] for line in player.text.split("\n")))
        for fact in ("2 food and 2 fuel, 8 days", "Navigation: ", "get home"):
            assert fact in side
        assert "@ 1 • • • 2 • • ★" in player.text.replace("⌂", "★")
        await player.press("enter")
        assert player.desk.view.state.port is None


async def test_one_key_buys_what_a_course_lacks():
    async with playing(stocked()) as player:
        await player.press("left", "left", "left", "c", "1")
        assert player.desk.course.lacking == {"food": 2}
        await player.press("+")
        assert player.desk.course.lacking == {}


@pytest.mark.parametrize("key", ["right", "l", "6"])
async def test_arrows_letters_and_the_keypad_all_steer(key):
    async with playing(stocked()) as player:
        await player.press("m", key)
        assert player.desk.view.state.port is None


def about_to_meet_a_story():
    """On the first step to the south-east."""
    for seed in range(200):
        with in_harbour(f"scout {seed}", seed=seed) as scout:
            scout.apply("steer:se")
            prompt = scout.situation.prompt
        if isinstance(prompt.question, InStory) and prompt.options[0].enabled:
            return in_harbour(seed=seed)
    raise AssertionError("no seed leads straight to a story")


async def test_a_held_steering_digit_does_not_answer_the_story_that_it_zails_into():
    async with playing(about_to_meet_a_story()) as player:
        await player.press("m", "3")
        prompt = player.desk.situation.prompt
        assert isinstance(prompt.question, InStory)
        await player.press("3", "3", "3")
        assert player.desk.situation.prompt is prompt and not player.desk.notice
        await player.skip_beats()
        await player.press("1")
        assert player.desk.situation.prompt is not prompt


async def test_a_steering_key_that_has_waited_too_long_is_dropped():
    async with playing(stocked()) as player:
        await player.press("z", "l", "l")
        stale = events.Key("l", "l")
        stale.time -= 5
        player.app.screen.on_key(stale)
        assert player.desk.spot == (2, 0)


async def test_enter_does_not_choose_in_a_story():
    async with playing(start_trial("mutiny", Setup(1))) as player:
        prompt = player.desk.situation.prompt
        await player.press("enter")
        assert player.desk.situation.prompt is prompt


async def test_an_outcome_waits_to_be_read():
    async with playing(start_trial("cold-boilers", Setup(1))) as player:
        await player.press("1")
        assert "smells like a Sunday" in player.text and "-2 food, +1 fuel" in player.text


async def test_markup_in_names_and_mods_stays_text(tmp_path):
    story = '[story.x]\ntitle = "[/] {ship}"\ntext = "[b]{captain}"\n'
    story += '[[story.x.choice]]\nlabel = "[@click=app.quit]Go"\nresult.text = "."\n'
    setup = Setup(1, captain="Bob\\", ship="[red]鯨\x1b[2J")
    async with playing(start_trial("x", setup, [write_mod(tmp_path / "m", s=story)])) as player:
        for shown in ("[/] [red]鯨[2J", "[b]Bob\\", "[@click=app.quit]Go"):
            assert shown in player.text


async def test_a_failed_save_is_shown_at_once(home):
    async with playing(campaign()) as player:
        draft = home / "saves" / "voyage" / "head.draft"
        draft.mkdir()
        await player.press("right")
        await player.until(lambda: "NOT SAVED" in player.text)
        draft.rmdir()
        await player.press("right")
        await player.until(lambda: "NOT SAVED" not in player.text)


@pytest.mark.parametrize("size", [(60, 18), (80, 24), (200, 60)])
@pytest.mark.parametrize(
    "start",
    [campaign, partial(facing, "convoy", dice=None), partial(facing, "trader", hearts=3)],
    ids=["port", "foes", "crew"],
)
async def test_random_keys_do_no_harm_in_any_window(start, size):
    chance = random.Random(size[0])
    anything = [
        *"1234567cxmfdhjklsprtoiavegz[]",
        "?",
        "+",
        "pageup",
        "pagedown",
        "escape",
    ]
    anything += ["up", "down", "left", "right", *["enter"] * 8]
    async with playing(start(), size) as player:
        desk, modes = player.desk, set()
        await player.press("enter")
        for _ in range(120):
            if not desk.situation.prompt.options:
                break
            await player.press(chance.choice(anything))
            assert len(player.text.split("\n")) == size[1]
            modes.add(desk.mode)
        assert len(modes) > 1 and player.app.crash is None


def test_the_passage_shows_no_more_of_the_chart_than_has_been_zailed():
    with start_campaign("voyage", Setup(1)) as table:
        desk = Desk(table)
        desk.take("explore")
        while not (desk.mode == "passage" and desk.known.sum() < desk.view.charted.fog.known.sum()):
            if desk.beat:
                desk.next_beat()
            else:
                desk.take("explore" if desk.mode == "chart" else table.suggestion.option)
        before, passage = desk.known.sum(), desk.beat
        keys.press(desk, "space")
        assert before < passage.known.sum() <= desk.view.charted.fog.known.sum()


async def test_enter_does_not_throw_cargo_overboard(tmp_path):
    gift = '[story.x]\ntitle = "X"\ntext = "X"\n[[story.x.choice]]\nlabel = "Take"\n'
    gift += 'result = { text = "Heavy.", effects = ["cargo.candles += 9"] }\n'
    async with playing(start_trial("x", Setup(1), [write_mod(tmp_path / "m", s=gift)])) as player:
        await player.press("1", "enter")
        assert "The hold is full" in player.text
        assert player.desk.view.status.cargo == {"food": 3, "fuel": 4, "candles": 3}


async def test_the_key_of_a_locked_service_names_it():
    async with playing(campaign()) as player:
        await player.choose("reports")
        assert player.text.split("\n")[-1].strip().startswith("File reports: ")
