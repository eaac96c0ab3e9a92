from itertools import product

import pytest

from game.content.checking import check_content
from game.content.schema.stories import ZEE
from game.content.world import draw_chart
from tests.support import base_content


def test_there_is_no_fault_and_no_advice():
    assert list(map(str, check_content().faults)) == []


def test_the_usual_chart_has_eight_ports_or_more():
    content = base_content()
    assert len(draw_chart(content, content.rules.start.chart).ports) >= 8


def test_forty_zee_stories_or_more_fill_all_eight_piles():
    at_zee = [story for story in base_content().story.values() if story.where == ZEE]
    assert len(at_zee) >= 40
    piles = set(product(("internal", "external"), (1, 2, 3, 4)))
    assert {(story.side, story.tier) for story in at_zee} == piles


def test_an_ambition_needs_no_port():
    ambitions = base_content().ambition.values()
    assert any(all(step.at is None for step in ambition.step) for ambition in ambitions)


def words(text):
    return len(text.split())


VOICE = {
    "75 words of text": lambda story: words(story.text) <= 75,
    "50 words an outcome": lambda story: all(words(each.text) <= 50 for each in story.outcomes),
    "48 characters a label": lambda story: all(len(each.label) <= 48 for each in story.choice),
    "two choices or more": lambda story: len(story.choice) >= 2,
    "four choices at most": lambda story: len(story.choice) <= 4,
}


@pytest.mark.parametrize("limit", VOICE)
def test_every_story_keeps_to_the_size_in_the_voice_guide(limit):
    too_big = {name for name, story in base_content().story.items() if not VOICE[limit](story)}
    if limit == "four choices at most":
        too_big.discard(base_content().rules.voyage.no_fuel)
    assert too_big == set()


def test_the_story_of_running_out_of_fuel_has_four_choices_at_most():
    content = base_content()
    assert len(content.story[content.rules.voyage.no_fuel].choice) <= 4
