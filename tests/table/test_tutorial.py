"""The first voyage, and lessons in general."""

from functools import cache
from random import Random

import pytest

from game.content.checking import check_content
from game.content.folders import TUTORIAL
from game.content.loading import load_content
from game.engine.beginning import Setup
from game.engine.prompts import Invoking
from game.table.campaigns import start_campaign, start_tutorial
from tests.cli.pipes import json_lines
from tests.support import write_mod

tutorial_content = cache(lambda: load_content([TUTORIAL]))


@pytest.fixture
def begin(monkeypatch):
    monkeypatch.setattr("game.table.campaigns.cached_content", lambda mods: tutorial_content())
    return lambda seed: start_tutorial(seed=seed)


def the_shortest_way(table):
    """Buys nothing, and heads for the next step of the ambition."""
    prompt = table.situation.prompt
    if steps := prompt.with_verb("ambition"):
        return steps[0].id
    course = prompt.option(f"course:{table.view.aim.port}")
    return course.id if course else table.suggestion.option


def finish(table):
    for _ in range(500):
        assert table.lesson, table.situation.prompt
        if not table.situation.prompt.options:
            return table.situation.prompt.question
        table.answer(the_shortest_way(table))
    pytest.fail("it does not end")


def test_it_has_no_fault_and_each_lesson_fits_its_box():
    assert list(map(str, check_content([TUTORIAL]).faults)) == []
    lessons = tutorial_content().lesson.values()
    assert max(len(lesson.text) for lesson in lessons) <= 190
    assert not [lesson for lesson in lessons if "`" in (lesson.plain or lesson.text)]


@pytest.mark.parametrize("seed", range(12))
def test_no_blundering_strands_a_newcomer(begin, seed):
    table, chance = begin(seed), Random(seed)
    for _ in range(25 * seed):
        prompt = table.situation.prompt
        choices = [o.id for o in prompt.options if o.enabled and o.verb != "give-up"]
        assert table.lesson, prompt
        if choices:
            table.answer(chance.choice(choices))
    assert finish(table).won
    assert table.view.state.bestiary


def test_the_worst_dice_still_pass(begin, monkeypatch):
    monkeypatch.setattr("game.fate.dice.Dice.face", lambda dice: -1)
    assert finish(begin(1)).won


def test_the_story_gives_cause_to_invoke_whatever_is_chosen(begin):
    for seed in range(9):
        table = begin(seed)
        while not table.situation.prompt.with_verb("ambition"):
            table.answer(the_shortest_way(table))
        table.answer(the_shortest_way(table))
        table.answer(f"choose:{seed % 2 + 1}")
        assert isinstance(table.situation.prompt.question, Invoking)


def test_enter_does_not_undo_a_lesson(begin):
    table = begin(1)
    table.trade(["buy:fuel"] * 3 + ["buy:candles"] * 4)
    assert table.suggestion and table.routine_suggestion is None


def test_programs_are_given_the_lesson_and_nothing_is_saved(home):
    first, *_, last = json_lines("tutorial", choices=["buy:fuel"] * 3)
    assert (first["lesson"]["number"], last["lesson"]["number"]) == (1, 2)
    assert not list(home.glob("saves/*"))


def test_a_mod_teaches_in_an_ordinary_campaign_and_the_last_that_fits_is_shown(tmp_path):
    lessons = """
        [lesson.any]
        title = "Welcome"
        text = "Press `c`, {captain}."
        [lesson.later]
        title = "Later"
        text = "At zee."
        during = ["zee"]
        [lesson.poor]
        title = "Money"
        text = "Earn some."
        at = "london"
        needs = ["echoes == 0"]
    """
    mod = write_mod(tmp_path / "mine", lessons=lessons)
    with start_campaign("voyage", Setup(1, captain="Ann"), [mod]) as table:
        assert (table.lesson.text, table.lesson.plain) == ("Press `c`, Ann.", "Press c, Ann.")
        table.view.state.echoes = 0
        assert (table.lesson.number, table.lesson.count, table.lesson.title) == (3, 3, "Money")
