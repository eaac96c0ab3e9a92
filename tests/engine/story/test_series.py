"""Teamwork, contests and challenges in stories."""

from copy import deepcopy
from dataclasses import replace

import pytest

from game.engine.game import Game
from tests.engine.support import act, check, faces, in_story, of, one, result, roll, story

OUTCOMES = "".join(result(key=key) for key in ("success", "failure", "tie", "style"))
EVEN = [f'{{ skill = "{s}", against = 3 }}' for s in ("command", "gunnery", "engineering", "iron")]
# Blank dice tie every roll of these.
CONTEST, TWO, THREE, FOUR, PLAIN = (f"choose:{n}" for n in range(1, 6))
MOD = story(
    "trial",
    f"contest = {EVEN[0]}\n{OUTCOMES}",
    *(f"challenge = [{', '.join(EVEN[:count])}]\n{OUTCOMES}" for count in (2, 3, 4)),
    f"challenge = [{', '.join(EVEN[:2])}]\n{result(key='success')}{result(key='failure')}",
) + story(
    "heave",
    check('skill = "command", against = 0, teamwork = true'),
    check('skill = "iron", against = 0, teamwork = true'),
    check('skill = "command", against = 0'),
    f'contest = {{ skill = "iron", against = 0, teamwork = true }}\n{OUTCOMES}',
)


def trial(choice, *margins):
    theirs = " 0000 " if choice == CONTEST else " "
    return act(in_story("trial", MOD), choice, theirs.join(map(faces, margins)))


def scores(events):
    return [(score.won, score.lost) for score in of(events, "score")]


@pytest.mark.parametrize(
    "margins, running, outcome",
    [
        ((1, 2, 1), [(1, 0), (2, 0), (3, 0)], "style"),
        ((3, 1), [(2, 0), (3, 0)], "style"),
        ((3, 4), [(2, 0), (4, 0)], "style"),
        ((0, 3, 0, 1), [(0, 0), (2, 0), (2, 0), (3, 0)], "style"),
        ((-1, -2, 3, 1), [(0, 1), (0, 2), (2, 2), (3, 2)], "success"),
        ((3, -3, -1), [(2, 0), (2, 2), (2, 3)], "failure"),
    ],
)
def test_a_contest_goes_to_three_victories_with_two_for_style_and_none_for_a_tie(
    margins, running, outcome
):
    events = trial(CONTEST, *margins)
    assert (scores(events), one(events, "outcome").text) == (running, outcome)


def test_the_other_side_of_a_contest_rolls_too():
    events = act(in_story("trial", MOD), CONTEST, "+000 ++++ 0000 +000")
    assert [each.against for each in of(events, "roll")] == [7, 4]
    assert one(events, "outcome").text == "failure"


@pytest.mark.parametrize(
    "choice, margins, outcome",
    [
        (THREE, (0, 0, 0), "style"),
        (THREE, (-1, 0, 0), "success"),
        (THREE, (-1, -1, 4), "failure"),
        (TWO, (4, -1), "tie"),
        (FOUR, (0, 0, -1, -1), "tie"),
        (FOUR, (0, 0, 0, -4), "success"),
        (PLAIN, (0, -1), "success"),
    ],
)
def test_a_challenge_is_judged_by_how_many_of_its_overcomes_are_done(choice, margins, outcome):
    events = trial(choice, *margins)
    assert (len(of(events, "roll")), one(events, "outcome").text) == (len(margins), outcome)


def test_each_part_of_a_challenge_falls_to_the_best_at_it():
    rolls = of(trial(THREE), "roll")
    assert [each.who for each in rolls] == ["Captain", "Gunner", "Engineer"]


def test_each_roll_of_a_series_can_have_its_own_invoke():
    game = in_story("trial", MOD, fate_points=1)
    roll(game, TWO, "-000 -000")
    events = game.apply("invoke:fate") + game.apply("invoke:fate")
    assert one(events, "outcome").text == "style"
    assert [each.fate_points for each in game.view.state.officers] == [0, 1, 0, 1]


def test_an_even_contest_is_won_half_the_time():
    gamble = in_story("trial", MOD).forecast(CONTEST)
    assert (gamble.form, gamble.odds.holds) == ("contest", pytest.approx(0.5))


def test_a_challenge_is_forecast_roll_by_roll_and_as_a_whole():
    gamble, holds = in_story("trial", MOD).forecast(THREE), 50 / 81
    assert [each.holds for each in gamble.rolls] == pytest.approx([holds] * 3)
    assert gamble.odds.chances["style"] == pytest.approx(holds**3)
    assert gamble.odds.chances["success"] == pytest.approx(3 * holds**2 * (1 - holds))


def heave(choice, skilled=0, laid_up=0, further=0):
    play = in_story("heave", MOD).play
    officers = play.state.officers
    for post in ("lookout", "surgeon")[:further]:
        officers.append(replace(deepcopy(officers[1]), post=post))
    for officer in officers[1 : 1 + skilled]:
        officer.skills["command"] = 1
    for officer in officers[1 : 1 + laid_up]:
        officer.laid_up = True
    return of(act(Game(play), f"choose:{choice}"), "roll")[0].total


@pytest.mark.parametrize("skilled, help_", [(0, 0), (1, 1), (3, 3), (5, 4)])
def test_teamwork_is_one_for_each_other_officer_with_the_skill_up_to_four(skilled, help_):
    assert heave(1, skilled, further=2) == 3 + help_


def test_any_fit_officer_can_help_the_ship():
    assert [heave(2), heave(2, laid_up=2), heave(2, further=2), heave(4)] == [7, 5, 7, 7]


def test_nobody_helps_where_the_story_does_not_allow_it():
    assert heave(3, skilled=3) == 3
