from dataclasses import replace

import pytest

from game.engine.charted import UNKNOWN, Charted
from game.engine.game import Game
from game.engine.play import RefusedError
from tests.engine.support import RULES, act, enabled, in_port, of, one, result, story

LAMP = RULES.voyage.lamp
PLENTY = {"food": 5, "fuel": 5}
RUMOUR = story("rumour", result(reveal='"alder"'), where='"haven"')
FAR = "H" + "." * (2 * LAMP + 1) + "A"


def known(game):
    row = game.view.charted.tiles((slice(0, 1), slice(0, None)))[0]
    return int((row != UNKNOWN).sum())


def rumoured(drawing):
    game = in_port(drawing, mod=RUMOUR, charted=[], league=20, cargo=dict(PLENTY))
    act(game, "story:rumour choose:1")
    return game


def test_the_chart_is_unknown_until_the_lamp_has_shown_it():
    game = in_port(FAR, charted=[])
    assert (known(game), game.prompt.option("course:alder")) == (LAMP + 1, None)
    act(game, "steer:e")
    assert known(game) == LAMP + 2


def test_fog_hides_the_port_behind_it():
    assert list(in_port("H.%A", charted=[]).view.charted.ports) == ["haven"]
    assert list(in_port("H.~A", charted=[]).view.charted.ports) == ["haven", "alder"]


def test_a_doused_lamp_shows_less_until_it_is_lit_again():
    game = in_port(FAR, charted=[])
    act(game, "steer:e douse steer:e steer:e")
    assert known(game) == max(1 + LAMP, 3 + RULES.voyage.doused_lamp) + 1
    act(game, "light")
    assert known(game) == 3 + LAMP + 1


def test_the_ship_cannot_be_steered_onto_land_off_the_chart_or_between_corners():
    game = in_port(".H# ##.")
    assert [option for option in enabled(game) if option.startswith("steer")] == ["steer:w"]
    with pytest.raises(RefusedError):
        game.apply("steer:se")


def test_the_ship_follows_the_route_that_was_shown():
    game = in_port("H.#.A ..#.. .....")
    route = game.forecast("course:alder").route
    passages = of(act(game, "course:alder"), "zailed")
    assert [step for passage in passages for step in passage.path] == route
    assert (2, 2) in route


def test_a_port_only_heard_of_has_no_course_but_can_be_sought():
    game = rumoured(FAR)
    assert not game.prompt.option("course:alder").enabled
    assert game.forecast("seek:alder").unknown_tiles == LAMP + 2
    act(game, "seek:alder")
    assert game.view.status.port == "alder"


def test_a_course_keeps_to_known_water_though_a_shorter_way_exists():
    game = in_port("H.%%%%.A .######. ........", league=2)
    fog = game.play.charted.fog
    fog.known[:] = True
    fog.known[0, 3:5] = False
    game = Game(replace(game.play, charted=Charted(game.play.world, fog, ["haven", "alder"])))
    assert (3, 2) in game.forecast("course:alder").route


def test_unseen_land_and_hazards_do_not_reach_a_forecast():
    plain = FAR + " " + "." * len(FAR)
    foul = plain.replace("...A", "~#~A")
    assert rumoured(foul).forecast("seek:alder") == rumoured(plain).forecast("seek:alder")


def test_seeking_finds_a_way_round_land_that_turns_up():
    game = rumoured(FAR.replace("...A", ".#.A") + " " + "." * len(FAR))
    act(game, "seek:alder")
    assert game.view.status.port == "alder"


def test_seeking_stops_when_there_proves_to_be_no_way():
    game = rumoured(FAR.replace("...A", ".#.A"))
    assert one(act(game, "seek:alder"), "halted").cause == "land"
    assert (game.prompt.phase, game.prompt.option("seek:alder")) == ("zee", None)
    assert "course:haven" in enabled(game)


def test_exploring_stops_when_a_new_port_comes_in_sight():
    game = in_port("H" + "." * (LAMP + 1) + "A" + "." * 20, charted=[])
    found = one(act(game, "explore"), "found")
    assert (found.port, found.bearing, game.view.state.position) == ("alder", "e", (2, 0))
    assert "course:alder" in enabled(game)


def test_there_is_no_exploring_once_all_the_water_is_known():
    assert not in_port("H.A#....").prompt.option("explore").enabled


def test_a_forecast_says_what_is_lacking_to_arrive_and_to_get_home():
    course = in_port(cargo={"food": 1, "fuel": 3}).forecast("course:alder")
    assert (course.leagues, course.home) == (2, 2)
    assert (course.lacking, course.lacking_home) == ({"food": 1}, {"food": 3, "fuel": 1})


@pytest.mark.parametrize(
    "drawing, league",
    [
        ("H.A", 4),
        ("H....A", 4),
        ("H.~..A", 4),
        pytest.param(
            "H~~# ##~A",
            11,
        ),
    ],
)
def test_the_leagues_home_that_were_forecast_are_the_leagues_then_paid(drawing, league):
    game = in_port(drawing, league=league)
    home = game.forecast("course:alder").home
    act(game, "course:alder")
    assert home == game.view.leagues_home == len(of(act(game, "course:haven"), "league"))
