"""A campaign can be left at any prompt, and nobody could tell."""

import json

import pytest

from benchmarks.resuming import resume_often
from game.bots.captains import BOTS
from game.engine.campaign import Setup
from game.engine.prompts import Invoking
from game.storage import shelf
from game.storage.chapters import ENTRIES_A_CHAPTER
from game.storage.whole import read_whole
from game.table.campaigns import open_campaign, start_campaign
from tests.cli.pipes import json_lines
from tests.storage.playing import line_of, play_until, seed_with_an_early_fight


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.mark.parametrize("bot_name, last", [("careful", "fight"), ("random", "ended")])
def test_a_campaign_reopened_at_every_prompt_equals_the_unbroken_one(bot_name, last):
    """The careful bot's is long, so it is left once it has had a fight and sealed a chapter."""
    seed, choices = seed_with_an_early_fight(bot_name), []
    bot = BOTS[bot_name](seed)
    with start_campaign("unbroken", Setup(seed)) as table:
        lines, fought = [line_of(table)], False
        while table.situation.prompt.options:
            fought |= any(
                event["type"] == "fight_over" and event["rounds"] > 1
                for event in table.journal.happened
            )
            if last == "fight" and fought and len(table.log()) > ENTRIES_A_CHAPTER:
                break
            choices.append(bot(table.situation).option)
            table.apply(choices[-1])
            lines.append(line_of(table))
        log = table.log()
    assert {json.loads(line)["phase"] for line in lines} >= {"port", "story", "fight", last}

    start_campaign("broken", Setup(seed)).close()
    for line, choice in zip(lines, [*choices, None], strict=True):
        with open_campaign("broken") as table:
            assert line_of(table) == line
            assert len(table.journal.unsealed) < ENTRIES_A_CHAPTER
            if choice:
                table.apply(choice)
    assert read_whole(shelf.folder_of("broken")).entries == log


def can_reroll(table):
    return bool(table.situation.prompt.with_verb("reroll"))


def test_quitting_between_a_roll_and_its_invoke_changes_neither_the_dice_nor_a_reroll():
    with start_campaign("stayed", Setup(1)) as stayed:
        with start_campaign("quit", Setup(1)) as table:
            play_until(table, can_reroll)
        play_until(stayed, can_reroll)
        with open_campaign("quit") as resumed:
            prompt = resumed.situation.prompt
            assert isinstance(prompt.question, Invoking)
            assert prompt.question.dice == stayed.situation.prompt.question.dice
            reroll = prompt.with_verb("reroll")[0].id
            assert resumed.apply(reroll).events == stayed.apply(reroll).events
            assert line_of(resumed) == line_of(stayed)


def test_the_head_stays_small_as_the_log_is_sealed_into_chapters():
    folder, sizes = shelf.folder_of("long"), []
    with start_campaign("long", Setup(1)) as table:
        world, opening = (folder / "world.json").stat(), table.log()
        for _ in range(20 * ENTRIES_A_CHAPTER // len(opening)):
            table.journal.unsealed += opening
            table.save()
            sizes.append((folder / "head.json").stat().st_size)
        assert table.log() == read_whole(folder).entries == opening * (len(sizes) + 1)
    assert len(list(folder.glob("log-*.json"))) >= 15
    assert max(sizes) < 1.1 * max(sizes[: len(sizes) // 10])
    assert (folder / "world.json").stat().st_ino == world.st_ino


def test_processes_with_other_hash_seeds_take_turns_at_the_same_campaign():
    setups = [{"seed": 0}, {"seed": -(10**400), "seats": 3, "chart": "random"}]
    assert len(resume_often(setups, decisions=40)) >= 5


def test_the_command_takes_a_seed_of_thousands_of_digits():
    with start_campaign("here", Setup(seed := -(10**4000))) as table:
        assert json_lines("play", "there", "--seed", seed) == [json.loads(line_of(table))]
