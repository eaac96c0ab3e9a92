from tests.engine.support import act, enabled, in_port, in_story, one, story


def lure(name, tag):
    accept = '{ text = "{officer} gives in.", effects = ["echoes -= 5"] }'
    return story(name, compel=f'{{ tag = "{tag}", text = "Go on.", accept = {accept} }}')


MOD = (
    lure("lure", "gunner-flaw")
    + lure("creak", "ship-flaw")
    + lure("idle", "nobodys-flaw")
    + """
    [complication.spree]
    label = "Go on a spree"
    tag = "engineer-flaw"
    result = { text = "Spent.", effects = ["echoes -= 6"] }

    [complication.alien]
    label = "Be somebody else"
    tag = "nobodys-flaw"
    result.text = "No."
    """
)


def points(game):
    return [officer.fate_points for officer in game.view.state.officers]


def test_accepting_a_compel_gains_a_fate_point_and_replaces_the_choices():
    game = in_story("lure", MOD, fate_points=3)
    foreseen = game.forecast("accept")
    assert one(act(game, "accept"), "outcome").text == "Gunner gives in."
    assert (points(game), game.view.state.echoes, game.prompt.phase) == ([3, 3, 4, 3], 25, "port")
    assert (foreseen.fate_points, foreseen.changes) == (1, {"echoes": -5})


def test_refusing_costs_a_fate_point_and_the_story_goes_on():
    game = in_story("lure", MOD, fate_points=3)
    act(game, "refuse")
    assert (points(game), game.view.state.echoes) == ([3, 3, 2, 3], 30)
    assert enabled(game) == ["choose:1"]


def test_with_no_fate_point_there_is_no_refusing():
    assert enabled(in_story("lure", MOD)) == ["accept"]


def test_the_captain_answers_for_the_ships_trouble():
    game = in_story("creak", MOD)
    act(game, "accept")
    assert points(game) == [1, 0, 0, 0]


def test_a_trouble_that_nobody_has_is_not_compelled():
    assert enabled(in_story("idle", MOD)) == ["choose:1"]


def test_a_player_may_propose_a_complication_that_fits_a_trouble_aboard():
    game = in_port(mod=MOD)
    assert [option.id for option in game.prompt.with_verb("compel")] == ["compel:spree"]
    act(game, "compel:spree")
    assert (points(game), game.view.state.echoes) == ([0, 0, 0, 1], 24)


def test_a_complication_must_be_paid_in_full():
    assert not in_port(mod=MOD, echoes=5).prompt.option("compel:spree").enabled


def test_a_complication_can_be_proposed_once_a_journey():
    game = in_port(mod=MOD)
    act(game, "compel:spree steer:e steer:w")
    assert "compel:spree" not in enabled(game)
    act(game, "course:alder")
    assert "compel:spree" in enabled(game)
