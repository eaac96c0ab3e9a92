"""Private aims, from the deal to the ending."""

from game.engine.outcomes import Sequel
from game.engine.prompts import HandingOver
from game.engine.seats.confidences import Confidence, confide
from tests.engine.seats.support import at_table, say, seated
from tests.engine.support import of


def test_no_two_seats_have_one_aim():
    assert len(set(seated(6).play.secrets.aims.values())) == 6


def test_a_hand_over_comes_before_and_after_an_aim_and_enter_does_not_uncover_it():
    game = seated()
    table = at_table(game)
    say(table, "table seat:2 my-aim")
    assert (game.prompt.question, table.routine_suggestion) == (HandingOver("Player 2"), None)
    table.apply("ready")
    aim = game.play.content.aim[game.play.secrets.aims[2]]
    assert (game.prompt.seat, aim.name in repr(game.prompt.question)) == (2, True)
    table.apply("hide")
    assert game.prompt.question == HandingOver(None)


def test_each_seat_is_told_its_two_stories_in_order():
    play = seated(6).play
    for play.state.leagues in range(40):
        confide(play)
    told = [(frame.seat, frame.story) for frame in play.stack if isinstance(frame, Confidence)]
    aims = play.secrets.aims
    assert told == [(seat, f"{aims[seat]}-{part}") for part in "ab" for seat in range(1, 7)]


def test_a_private_story_shows_on_the_status_bar():
    game = seated(3, Confidence(2, "own-1-a"))
    say(game, "ready choose:2 hide ready")
    assert game.view.status.echoes == 31


def test_at_the_ending_aims_are_scored_and_every_officer_has_an_epilogue():
    events = seated(3, Sequel(None, "last")).apply("choose:1")
    scores = [(each.player, each.points, each.of, each.epilogue) for each in of(events, "aim")]
    assert scores == [(f"Player {seat}", 3, 5, "Well done.") for seat in (1, 2, 3)]
    assert len(of(events, "epilogue")) == 1
