"""The example mod, played as written, with its bell as the only story at zee."""

from dataclasses import replace
from functools import cache

import pytest

from game.content.loading import load_content
from game.engine.campaign import Setup, new_game
from tests.engine.support import act, arranged, enabled, of, one, tuned
from tests.support import SALT_WIDOW, ScriptedDice

BELL = "++++ ++00"
either_chart = pytest.mark.parametrize("chart", ["", "millpond"])


@cache
def content():
    loaded = load_content([SALT_WIDOW])
    stories = {
        name: story
        for name, story in loaded.story.items()
        if story.where != "zee" or name == "widow-bell"
    }
    calm = tuned(loaded.rules, terror={"dark_league": 0, "port_relief": 0})
    return replace(loaded, story=stories, vignette={}, rules=calm)


def start(chart, seed=1):
    game = new_game(content(), Setup(seed, chart))
    game.play.secrets.dice = ScriptedDice()
    return arranged(game, cargo={"food": 5, "fuel": 5}, terror=3)


def hear_the_bell(game):
    step = next(option for option in enabled(game) if option.startswith("steer"))
    events = act(game, step, BELL)
    assert one(events, "story").id == "widow-bell"
    return events


def go_to_the_rock(game):
    # Showing the chart stands in for the search, which is not the mod's affair.
    game.play.charted.fog.lift((slice(0, 999), slice(0, 999)), ~game.play.charted.fog.known)
    game = arranged(game)
    if "widows-rock" not in game.view.state.known_ports:
        game.play.state.known_ports.append("widows-rock")
        game = arranged(game)
    events = act(game, "course:widows-rock")
    for _ in range(10):
        events += act(game, "resume") if "resume" in enabled(game) else []
    assert game.view.status.port == "widows-rock"
    return game, events


@either_chart
def test_the_ring_is_found_at_zee_and_returned_at_the_rock(chart):
    game = start(chart)
    assert game.view.state.ship.name in one(hear_the_bell(game), "story").text
    events = act(game, "choose:1", "++++")
    assert (one(events, "roll").against, one(events, "story").id) == (3, "widow-ring")
    act(game, "choose:1")
    game, events = go_to_the_rock(game)
    assert of(events, "story") == []
    changes = of(act(game, "story:widow-waits choose:1"), "change")
    assert [(each.name, each.by) for each in changes] == [("echoes", 12), ("terror", -2)]
    assert "story:widow-waits" not in enabled(game)


@either_chart
def test_without_the_ring_the_rock_is_only_a_market(chart):
    game = start(chart)
    hear_the_bell(game)
    assert one(act(game, "choose:2"), "change").name == "cargo.fuel"
    game, _ = go_to_the_rock(game)
    prices = game.view.status.prices
    assert (prices["food"], prices["mushroom-wine"], len(prices)) == (5, 4, 3)
    assert 1 <= prices["fuel"] <= 4
    assert game.prompt.with_verb("story") == []


@either_chart
def test_a_bad_sounding_raises_the_crab(chart):
    game = start(chart)
    hear_the_bell(game)
    assert one(act(game, "choose:1", "----"), "fight").foe == "giant-crab"


def test_with_no_coal_left_the_bell_cannot_be_outrun():
    game = arranged(start("millpond"), cargo={"food": 1, "fuel": 1})
    hear_the_bell(game)
    assert enabled(game) == ["choose:1", "choose:3"]


def test_the_millpond_is_two_leagues_across_and_gets_no_second_rock():
    game = start("millpond")
    assert game.play.world.ports == {"london": (2, 3), "widows-rock": (25, 3)}
    assert game.forecast("course:widows-rock").leagues == 2


@pytest.mark.parametrize("seed", range(4))
def test_the_rock_lies_one_to_three_leagues_from_home_on_the_base_chart(seed):
    world = start("", seed).play.world
    assert 1 <= world.from_home.distance(world.ports["widows-rock"]) / world.league_length <= 3
