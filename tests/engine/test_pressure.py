"""What makes a campaign harder as it goes farther, and for longer."""

from dataclasses import replace

import pytest

from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.engine.state import Journey
from tests.engine.support import LEAK, act, check, foe, new_pond, story, tuned


def with_rules(play, **sections):
    return replace(play, content=replace(play.content, rules=tuned(play.rules, **sections)))


def test_the_least_terror_rises_with_the_leagues_as_far_as_its_limit():
    play = new_pond(cargo={"food": 5, "fuel": 5}, echoes=99)
    game = Game(with_rules(play, terror={"weary_leagues": 1, "weary_most": 3, "dark_league": 0}))
    act(game, "course:alder")
    assert game.view.state.terror == 2
    act(game, "course:haven")
    assert game.view.state.terror == game.view.least_terror == 3
    assert "seen too much" in game.prompt.option("leave").locked


@pytest.mark.parametrize("had, has", [(0, 1), (2, 3), (3, 3), (5, 5)])
def test_fate_points_come_back_a_few_at_a_time(had, has):
    game = Game(with_rules(new_pond(fate_points=had), fate={"recovered": 1}))
    act(game, "course:alder course:haven")
    assert game.view.state.captain.fate_points == has


def test_a_regions_peril_hardens_its_foes_and_its_stories_at_zee_but_not_its_ports():
    mod = LEAK + foe("brute") + story("task", check('skill = "command", against = 4'))
    mod += '[region.wilds]\nname = "Wilds"\ntext = "Wild."\nperil = 2\n'
    mod += 'water = "lees-water"\nland = "lees-land"\n'

    def meeting(sequel, **state):
        chart = {"regions": {"W": "wilds"}, "region_rows": ["WWW"]}
        play = new_pond(mod=mod, chart=chart, **state)
        play.push(sequel)
        return Game(play)

    at_zee = {"port": None, "journey": Journey("haven", 0, total=0)}
    assert meeting(Sequel(None, "task")).forecast("choose:1").odds.against == 4
    assert meeting(Sequel(None, "task"), **at_zee).forecast("choose:1").odds.against == 6
    fight = meeting(Sequel("brute", None), **at_zee).view.fight
    assert fight.skill(fight.state.foe, "iron") == 4
