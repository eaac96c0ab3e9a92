"""What binds everyone is put to the table."""

from game.engine.prompts import Voting
from tests.engine.seats.support import MOD, at_table, points, say, seated
from tests.engine.support import act, enabled, in_fight, of, one

ALDER, BIRCH = "course:alder", "course:birch"


def bound_for(events):
    return one(events, "vote").target


def test_each_other_seat_is_asked_once_with_the_proposal_the_other_ports_and_no():
    game = seated()
    game.apply(BIRCH)
    assert (game.prompt.seat, enabled(game)) == (2, [BIRCH, ALDER, "nay"])
    game.apply(ALDER)
    assert game.prompt.seat == 3
    vote = one(game.apply(ALDER), "vote")
    assert (vote.target, vote.votes, vote.of) == ("alder", 2, 3)


def test_a_proposal_that_is_voted_down_ends_the_proposers_turn():
    game = seated()
    say(game, f"{ALDER} nay nay")
    assert (game.view.state.port, game.prompt.seat) == ("haven", 2)


def test_the_captains_vote_breaks_a_tie():
    assert bound_for(say(seated(2), f"hand-on {ALDER} {BIRCH}")) == "birch"


def test_a_captain_who_voted_for_neither_is_asked_to_break_the_tie():
    game = seated(5)
    say(game, f"{ALDER} {BIRCH} {BIRCH} nay nay")
    assert (game.prompt.question.stage, game.prompt.seat) == ("tie", 1)
    assert enabled(game) == [BIRCH, "nay"]
    assert bound_for(game.apply(BIRCH)) == "birch"


def test_the_captain_overrules_for_a_fate_point_and_a_terror():
    game = seated(fate_points=1)
    say(game, "steer:e nay nay overrule")
    state = game.view.state
    assert (state.port, state.terror, points(game)) == (None, 1, [0, 1, 1, 1])


def test_to_abide_costs_nothing():
    game = seated(fate_points=1)
    say(game, "steer:e nay nay abide")
    assert (game.view.state.port, game.view.state.terror, points(game)) == ("haven", 0, [1] * 4)


def test_a_seat_that_leaves_takes_its_vote_with_it():
    game = seated(4)
    events = say(game, f"{ALDER} {BIRCH} table seat:2 get-up {BIRCH} {ALDER}")
    assert bound_for(events) == "alder"


def test_conceding_is_voted_on():
    game = in_fight("hulk", MOD, seats=2)
    game.apply("concede")
    assert enabled(game) == ["concede", "nay"]
    act(game, "concede")
    assert game.view.state.fight is None


def test_retiring_is_voted_on():
    game = seated(leagues=50, day=50)
    say(game, "retire retire")
    assert isinstance(game.prompt.question, Voting)
    game.apply("retire")
    assert game.prompt.phase == "ended"


def test_repairs_need_only_the_engineers_consent():
    game = seated(4, filled=2)
    repair = game.prompt.with_verb("repair")[0].id
    game.apply(repair)
    assert (game.prompt.seat, game.prompt.question.stage) == (4, "consent")
    game.apply(repair)
    assert game.view.state.ship.filled < 2


def test_the_bot_votes_for_what_is_proposed():
    table = at_table(seated())
    say(table, "table seat:2 to-bot table seat:3 to-bot")
    assert one(table.apply(BIRCH).events, "vote").votes == 3


def test_a_bot_captain_does_not_keep_the_table_voting_on_giving_up(monkeypatch):
    monkeypatch.setattr("game.bots.captains.way_out", lambda situation: "concede")
    table = at_table(in_fight("hulk", MOD, seats=4))
    turn = say(table, "table seat:1 to-bot")
    assert (table.situation.prompt.question.post, of(turn.events, "vote")) == ("navigator", [])


def test_a_tie_is_told_as_one():
    tied, clear = (say(seated(2), f"course:alder {vote}") for vote in ("nay", "course:alder"))
    assert [next(e.tied for e in events if e.type == "vote") for events in (tied, clear)] == [
        True,
        False,
    ]
