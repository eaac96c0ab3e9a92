from functools import cache
from itertools import chain, product

import pytest

from game.content.advice import outcomes_in
from game.content.checking import check_content
from game.content.references import references
from game.content.world import draw_chart
from tests.support import base_content


@cache
def report():
    return check_content()


def usual_chart():
    return draw_chart(base_content(), base_content().rules.start.chart)


def test_there_is_no_fault_and_no_advice():
    assert list(map(str, report().faults)) == []


def test_the_usual_chart_is_twelve_leagues_by_nine_in_six_regions():
    world = usual_chart()
    assert world.tiles.shape == (9 * world.league, 12 * world.league)
    assert list(map(len, world.regions)) == [12] * 9
    assert len(set(chain(*world.regions))) == 6


def test_it_has_thirty_six_ports_with_three_stories_or_more_each():
    ports, stories = usual_chart().ports, base_content().stories_at
    assert len(ports) >= 36
    assert [port for port in ports if len(stories.get(port, [])) < 3] == []


@pytest.mark.parametrize(
    "kind, least",
    [
        ("good", 20),
        ("faction", 3),
        ("foe", 24),
        ("calamity", 40),
        ("vignette", 100),
        ("ambition", 5),
    ],
)
def test_there_are_enough_of_each_kind(kind, least):
    assert len(getattr(base_content(), kind)) >= least


def test_twelve_officers_wait_to_be_hired_in_ports_on_the_chart():
    ports = usual_chart().ports
    assert sum(officer.port in ports for officer in base_content().officer.values()) >= 12


def test_every_foe_has_a_portrait():
    assert [name for name, foe in base_content().foe.items() if not foe.portrait] == []


def test_every_foe_is_met_in_a_story_or_roaming_or_in_the_company_of_one_that_is():
    content = base_content()

    def named_by(tables):
        return {each.target for t in tables for each in references(t) if is_a_meeting(each)}

    def is_a_meeting(reference):
        return reference.kind == "foe" and "needs" not in reference.path

    met = named_by([*content.story.values(), *content.roamer.values()])
    assert set(content.foe) - met - named_by(content.foe[foe] for foe in met) == set()


def test_the_ports_have_a_hundred_and_ten_stories():
    assert report().stories["port_stories"] >= 110


@pytest.mark.parametrize(
    "side, tier, least",
    [
        (side, *pile)
        for side, pile in product(("internal", "external"), enumerate((25, 50, 20, 5), 1))
    ],
)
def test_each_pile_at_zee_is_about_as_deep_as_it_is_often_dealt(side, tier, least):
    assert report().stories[f"{side}-{tier}"] >= least


def test_every_story_of_tier_four_leads_on_to_two_more_scenes():
    stories = base_content().story

    def scenes_after(name, seen):
        ahead = {each.goto for each in outcomes_in(stories[name]) if each.goto} - seen
        return max((1 + scenes_after(each, seen | {each}) for each in ahead), default=0)

    gravest = [name for name, story in stories.items() if story.tier == 4]
    assert gravest
    assert [name for name in gravest if scenes_after(name, {name}) < 2] == []


def test_a_third_of_the_stories_remember_earlier_play():
    assert 3 * report().remembering >= report().totals["story"]


def test_there_are_sixty_thousand_words():
    assert report().words >= 60_000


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
    "four choices at most": lambda story: sum(not each.hidden for each in story.choice) <= 4,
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
