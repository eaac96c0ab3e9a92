"""Regions, currents, terrain's stories, roamers and the scout."""

from math import dist

import pytest

from game.engine.prompts import AtZee, InPort
from game.engine.state import Roaming
from tests.engine.support import act, arranged, enabled, of, one
from tests.engine.wide import OPEN_WATER, act_and_reload, reloaded, wide

CHANNEL = "H" + "!" * 45


def test_a_region_is_announced_only_on_first_entering_it():
    game = wide("H" + "!" * 12 + "A")
    assert one(act(game, "course:alder"), "region").region == "far"
    assert of(act(game, "course:haven course:alder"), "region") == []


def test_a_current_shortens_the_way_out_and_lengthens_the_way_back_as_foreseen():
    game, leagues = wide("H" + ">" * 11 + "A"), []
    assert game.forecast("course:alder").home == 6
    for course in ("course:alder", "course:haven"):
        leagues += [game.forecast(course).leagues, len(of(act(game, course), "league"))]
    assert leagues == [2, 2, 6, 6]


def test_terrain_tells_its_story_once_a_journey():
    game = wide("H!@!@!!!A")
    assert one(act(game, "course:alder"), "story").id == "spun"
    assert game.view.state.position == (2, 0)
    assert of(act(game, "choose:1"), "story") == []
    assert game.prompt.question == InPort("alder")
    assert one(act(game, "course:haven"), "story").id == "spun"


def test_a_plotted_ship_stops_for_a_roamer_at_the_edge_of_the_lamplight():
    game = wide(CHANNEL + "A", flags="raft")
    sighted = one(act(game, "course:alder"), "sighted")
    assert (sighted.roamer, sighted.bearing, game.prompt.question) == ("raft", "e", AtZee())
    assert 4 < dist(game.view.roamer.at, game.view.state.position) <= 6
    assert {"hunt", "resume"} <= set(enabled(game))


def test_a_roamer_keeps_to_its_regions():
    game = wide(CHANNEL + "A", flags="seal")
    assert one(act(game, "course:alder"), "sighted").roamer == "seal"
    assert game.view.state.position[0] >= 12


def test_a_hunt_ends_in_a_meeting_and_can_be_saved_at_every_prompt():
    game = wide(OPEN_WATER, flags="raft")
    act_and_reload(game, "steer:e")
    game.play.secrets.flags.clear()
    first, second = reloaded(game), reloaded(game)
    assert first.apply("hunt") == second.apply("hunt")
    assert one(act_and_reload(game, "hunt"), "story").id == "spun"
    act_and_reload(game, "choose:1")
    assert (game.prompt.question, game.view.roamer, game.view.state.heading) == (
        AtZee(),
        None,
        None,
    )


def shadowed(at, lamp_lit=True):
    """At (20, 0) in a channel, with a hunter near."""
    game = wide(CHANNEL)
    act(game, "steer:e " * 20)
    game.play.secrets.roamer = Roaming("snapper", at, sighted=lamp_lit)
    return arranged(game, lamp_lit=lamp_lit)


def test_a_hunter_makes_for_a_lit_lamp_and_brings_on_a_fight():
    game = shadowed((25, 0))
    act_and_reload(game, "steer:w steer:e steer:w steer:e steer:w steer:e")
    assert game.view.state.fight.foe.foe == "snapper"


def test_a_hunter_neither_sees_nor_is_seen_by_a_doused_ship():
    game = shadowed((26, 0), lamp_lit=False)
    events = act(game, "steer:w steer:e steer:w steer:e steer:w steer:e")
    assert game.play.secrets.roamer.at[0] >= 24
    assert (game.view.roamer, game.prompt.option("hunt"), of(events, "sighted")) == (None, None, [])


def test_a_hunter_is_slower_than_the_ship_and_can_be_left_astern():
    game = shadowed((17, 0))
    assert one(act(game, "steer:e " * 21), "eluded").roamer == "snapper"
    assert game.view.state.fight is None


def test_lighting_the_lamp_on_a_roamer_announces_it():
    game = shadowed((24, 0), lamp_lit=False)
    assert one(act(game, "light"), "sighted").roamer == "snapper"


def test_nothing_follows_the_ship_into_port():
    game = wide("H!!!A!!!!!!", flags="raft")
    act(game, "course:alder")
    assert game.view.roamer
    act(game, "resume")
    assert (game.prompt.question, game.play.secrets.roamer) == (InPort("alder"), None)


@pytest.mark.parametrize("tiles, found", [(16, ["alder"]), (17, [])])
def test_the_scout_costs_one_food_and_marks_the_nearest_port_within_four_leagues(tiles, found):
    game = wide("H" + "." * (tiles - 1) + "A.B", charted=[])
    events = act(game, "scout")
    assert [each.port for each in of(events, "found")] == found
    assert (one(events, "scouted").found, game.view.state.held("food")) == (bool(found), 29)


def test_the_scout_flies_once_a_journey_and_never_unfed():
    drawing = "H!!!!!!!B" + "." * 30 + "A"
    game = wide(drawing, charted=["birch"])
    act(game, "scout steer:e steer:w")
    assert not game.prompt.option("scout")
    act(game, "course:birch")
    assert "scout" in enabled(game)
    assert wide(drawing, charted=[], cargo={"food": 0}).prompt.option("scout").locked
