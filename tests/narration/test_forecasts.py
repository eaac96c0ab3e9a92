"""What the player is told before choosing is what then happens."""

from game.narration.forecasts import brief, detail
from game.narration.questions import question_lines
from tests.engine.support import LEAK, act, foe, in_fight, in_port, of, roll, stand_by


def told(game, option_id):
    return " ".join(line.text for line in detail(game.situation, game.prompt.option(option_id)))


def test_an_attack_on_the_crews_nerve_is_not_called_harm():
    wail = foe("wail", 'skill = "hearts"\nagainst = "hearts"\nharms = "terror"')
    game = in_fight("wail", LEAK + wail, fate_points=1)
    stand_by(game)
    roll(game, "wait", "0000 0000")
    assert "you take 1 Terror" in question_lines(game.situation)[0].text
    assert "Captain has 1 fate point" in told(game, "invoke:fate")
    game.apply("keep")
    assert game.view.state.terror == 1


def test_odds_that_count_on_free_invokes_say_so():
    game = in_fight("brute", LEAK + foe("brute"))
    act(game, "prepare", "++00")
    stand_by(game)
    assert brief(game.situation, game.prompt.option("manoeuvre")) == "58%-86%"
    assert "58%; with your free invokes, 86%" in told(game, "manoeuvre")


def test_a_tow_names_its_port_and_its_days():
    game = in_port("H...........A", cargo={"food": 4, "fuel": 1})
    act(game, "course:alder")
    tow = next(o.id for o in game.prompt.options if game.forecast(o.id).tow)
    assert "+8 days" in told(game, tow) and "a tow to Haven" in told(game, tow)
    assert [change.by for change in of(game.apply(tow), "change") if change.name == "day"] == [8]
