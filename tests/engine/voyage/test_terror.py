import pytest

from tests.engine.support import RULES, act, arranged, enabled, in_port, in_story, of, one, story

TERROR = RULES.terror
REACH = TERROR.light_reaches
MOD = "".join(
    story(tag, compel=f'{{ tag = "{tag}", text = "Dread.", accept.text = "So be it." }}')
    for tag in ("uneasy", "dread")
)


def second_league(water):
    """It begins just out of reach of Haven's lights."""
    game = in_port("H" + water, league=REACH)
    first, second = of(act(game, "steer:e " * (REACH + 1)), "league")
    assert not first.dark
    return second.dark, game.view.state.terror


def test_a_league_begun_far_from_any_light_raises_terror():
    assert second_league("." * 3 * REACH) == (True, TERROR.dark_league)


def test_a_lit_buoy_keeps_the_dark_off():
    assert second_league("." * 2 * REACH + "!") == (False, 0)


def test_a_league_with_the_lamp_doused_raises_terror():
    game = in_port("H!!!!!!!")
    act(game, "steer:e douse" + " steer:e" * 4)
    assert game.view.state.terror == TERROR.doused_league > 0


def test_a_ship_that_docked_with_her_lamp_doused_need_not_leave_so():
    game = in_port()
    act(game, "steer:e douse course:alder")
    assert game.view.state.lamp_lit or "light" in enabled(game)


def test_ports_ease_terror_and_home_eases_it_most():
    game = in_port("H!!!A", terror=9)
    act(game, "course:alder")
    assert game.view.state.terror == 9 - TERROR.port_relief
    act(game, "course:haven")
    assert game.view.state.terror == 9 - TERROR.port_relief - TERROR.home_relief


@pytest.mark.parametrize("tag, at", [("uneasy", 4), ("dread", 7)])
def test_at_four_and_at_seven_the_ship_has_an_aspect_to_compel(tag, at):
    assert "accept" not in enabled(in_story(tag, MOD, terror=at - 1))
    assert "accept" in enabled(in_story(tag, MOD, terror=at))


def test_at_ten_the_crew_mutinies():
    game = in_port(terror=9)
    assert game.prompt.phase == "port"
    assert one(arranged(game, terror=10).opening, "story").id == "uprising"


def test_a_mutiny_that_is_survived_leaves_terror_high_and_the_voyage_goes_on():
    game = in_port("H!!!!!!!A", terror=9)
    assert one(act(game, "steer:e douse course:alder"), "story").id == "uprising"
    assert game.view.state.terror == TERROR.after_mutiny
    act(game, "choose:1")
    assert game.view.status.port == "alder"


def test_a_mutiny_can_end_the_campaign():
    assert not one(act(in_port(terror=10), "choose:2"), "ending").won
