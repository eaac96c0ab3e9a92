import pytest

from game.engine.checks import LIMITS_OF_THE_HULL
from game.engine.invokes import OUTSIDE
from game.fate.aspects import Advantage
from tests.engine.support import act, check, enabled, in_story, one, roll, story

SKILLS = ("iron", "veils", "hearts")
MOD = story("task", *(check(f'skill = "{skill}", against = 8') for skill in SKILLS))
RULE = [LIMITS_OF_THE_HULL]


def task(rating=9, **state):
    return in_story("task", MOD, skills=dict.fromkeys(SKILLS, rating), **state)


def totals(**state):
    return [one(act(task(**state), f"choose:{n}", "++++"), "roll").total for n in (1, 2, 3)]


def test_it_is_off_by_default():
    assert totals() == [13, 13, 13]


@pytest.mark.parametrize(
    "scale, iron, veils", [(-1, 2, 10), (0, 4, 10), (1, 6, 7), (2, 8, 5), (3, 10, 4)]
)
def test_iron_is_capped_at_her_bulk_and_veils_at_forty_over_it(scale, iron, veils):
    assert totals(house_rules=RULE, scale=scale) == [iron, veils, 13]


def test_the_odds_know_of_the_cap():
    odds = task(house_rules=RULE).forecast("choose:1").odds
    assert (odds.cap, odds.holds) == (6, pytest.approx(0))


def test_no_invoke_of_the_ships_own_is_offered_past_the_cap():
    game = task(6, house_rules=RULE, fate_points=3, advantages=[Advantage("Ready", ["any"], 3)])
    assert one(roll(game, "choose:1"), "roll").result == "fail"


def test_a_boost_from_the_foes_plight_lifts_the_cap_for_the_rest_of_that_roll():
    held = [Advantage("Ready", ["any"]), Advantage("An Opening", ["any", OUTSIDE], boost=True)]
    game = task(5, house_rules=RULE, advantages=held)
    roll(game, "choose:1")
    assert [each for each in enabled(game) if "invoke" in each] == ["invoke:outside"]
    game.apply("invoke:outside")
    assert one(game.apply("invoke:free"), "roll").total == 9
