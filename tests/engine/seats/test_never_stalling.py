"""Whatever happens to a seat, and whenever, the game goes on to an ending."""

import pytest

from game.engine.game import Game
from game.engine.harm import wound
from game.engine.outcomes import Sequel
from game.engine.prompts import GivingOrders, InPort, InStory, Invoking, LeadingGroup, Voting
from game.engine.seats.confidences import Confidence
from game.engine.seats.turns import first_officer
from tests.engine.seats.support import MOD, assert_playable, at_table, say, seated
from tests.engine.support import act, in_fight, stand_by

SEATS = 5
TIED = "course:alder course:birch course:birch nay nay"


def after(options, *frames, **state):
    game = seated(SEATS, *frames, fate_points=1, **state)
    say(game, options)
    return game


def consent(_):
    game = seated(SEATS, filled=2)
    game.apply(game.prompt.with_verb("repair")[0].id)
    return game


def boarding(_):
    game = in_fight("trader", MOD, seats=SEATS)
    stand_by(game)
    act(game, "board", "++++ ----")
    return game


MOMENTS = {
    "vote": (Voting, lambda _: after("course:alder course:birch")),
    "tie": (Voting, lambda _: after(TIED)),
    "overrule": (Voting, lambda _: after(f"{TIED} course:birch")),
    "consent": (Voting, consent),
    "story": (InStory, lambda _: seated(SEATS, Sequel(None, "gunners-own"))),
    "private story": (InStory, lambda seat: after("ready", Confidence(seat, "own-1-a"))),
    "roll": (Invoking, lambda _: after("choose:1", Sequel(None, "task"))),
    "orders": (GivingOrders, lambda _: in_fight("hulk", MOD, seats=SEATS)),
    "boarding": (LeadingGroup, boarding),
}


@pytest.mark.parametrize("mishap", ["taken out", "get-up", "to-bot"])
@pytest.mark.parametrize("moment", MOMENTS)
def test_for_every_seat_in_turn(moment, mishap):
    question, reach = MOMENTS[moment]
    for seat in range(1, SEATS + 1):
        game = reach(seat)
        assert isinstance(game.prompt.question, question)
        assert getattr(game.prompt.question, "stage", moment) == moment
        # The ambition runs out with the next league.
        game.play.state.day = 400
        if mishap == "taken out":
            wound(game.play, first_officer(game.play.state, seat), 99)
            table = at_table(Game(game.play))
        else:
            say(table := at_table(game), f"table seat:{seat} {mishap}")
        assert plays_to_an_ending(table), seat


def plays_to_an_ending(table):
    for _ in range(300):
        prompt = table.situation.prompt
        if prompt.phase == "ended":
            return True
        assert_playable(table)
        if isinstance(prompt.question, InPort):
            table.answer(prompt.with_verb("course")[0].id)
        else:
            table.answer(table.suggestion.option)
    return False
