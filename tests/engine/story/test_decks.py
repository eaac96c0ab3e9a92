from collections import Counter
from itertools import pairwise, product

import pytest

from tests.engine.support import act, arranged, in_port, of, one, result, story, zee_story

SIDES = ("internal", "external")
VIGNETTES = """
[vignette.inside]
side = "internal"
text = "internal"

[vignette.outside]
side = "external"
text = "external"
effects = ["cargo.candles += 1"]
"""
PILES = (
    "".join(zee_story(f"{side}-{tier}", side, tier) for side in SIDES for tier in (1, 2, 3, 4))
    + story("omen", result(later='{ story = "sequel", leagues = 2 }'), where='"haven"')
    + story("sequel")
    + VIGNETTES
)
DECK = (
    "".join(zee_story(name, "external", 2) for name in ("one", "two", "three"))
    + zee_story("once", "external", 3, repeat="false")
    + zee_story("grim", "external", 4, needs='["terror >= 7"]')
    + zee_story("dormant", "internal", 4, result(reveal='"birch"'))
    + VIGNETTES
)
BEACONS = "H" + "!" * 80


def first_league(dice, mod=PILES, **state):
    return act(in_port(mod=mod, **state), "steer:e", "0000" + dice)


def next_story(game, dice):
    """Zails one more league with these dice, and plays out any story."""
    game = arranged(game, cargo={"food": 4, "fuel": 4})
    events = []
    while not of(events, "league"):
        events = act(game, "steer:e", dice if game.view.state.journey else "0000" + dice)
    stories = [began.id for began in of(events, "story")]
    act(game, "choose:1" * len(stories))
    return stories[0] if stories else None


def test_all_eighty_one_rolls_give_the_larger_count_a_story_and_the_smaller_a_vignette():
    tiers, draws = Counter(), set()
    for number, dice in enumerate(map("".join, product("-0+", repeat=4))):
        game = in_port(mod=PILES)
        game.play.dice.draws = number
        events = act(game, "steer:e", "0000" + dice)
        counts = {"internal": dice.count("-"), "external": dice.count("+")}
        vignettes = [each.text for each in of(events, "vignette")]
        if dice == "0000":
            assert (of(events, "story"), vignettes) == ([], [])
            continue
        side, tier = one(events, "story").id.split("-")
        other = SIDES[side == "internal"]
        assert int(tier) == counts[side] >= counts[other], dice
        assert vignettes == [other] * bool(counts[other]), dice
        tiers[int(tier)] += 1
        draws |= {side} if counts[side] == counts[other] else set()
    assert tiers == {1: 20, 2: 42, 3: 16, 4: 2}
    assert draws == set(SIDES)


def test_a_vignette_has_its_small_effect():
    change = one(first_league("--+0"), "change")
    assert (change.name, change.by) == ("cargo.candles", 1)


def test_a_vignette_never_prompts():
    mod = VIGNETTES.replace("candles += 1", "candles += 3")
    game = in_port(mod=mod, cargo={"food": 5, "fuel": 5})
    act(game, "steer:e", "0000 +000")
    assert not game.prompt.with_verb("jettison")


def test_no_story_returns_until_its_pile_is_spent_and_never_twice_running():
    game = in_port(BEACONS, mod=DECK, league=2)
    told = [next_story(game, "++00") for _ in range(12)]
    assert all(set(told[n : n + 3]) == {"one", "two", "three"} for n in range(0, 12, 3))
    assert all(first != second for first, second in pairwise(told))


def test_a_story_marked_not_to_repeat_is_told_once():
    game = in_port(BEACONS, mod=DECK)
    assert [next_story(game, "+++0") for _ in range(2)] == ["once", None]


def test_a_story_is_dealt_only_when_its_needs_hold():
    assert one(first_league("++++", DECK, terror=7), "story").id == "grim"
    assert one(first_league("++++", DECK, terror=6), "story").id == "once"


def test_lower_piles_stand_in_for_a_closed_one_until_nothing_is_fresh():
    game = in_port("H" + "!" * 30, mod=DECK, league=2)
    first, *rest, last = (next_story(game, "++++") for _ in range(5))
    assert (first, sorted(rest), last) == ("once", ["one", "three", "two"], None)


def test_a_story_about_a_port_that_the_chart_lacks_lies_dormant():
    assert one(first_league("----", DECK), "story").id == "once"
    assert one(first_league("----", DECK, drawing="H.A.B"), "story").id == "dormant"


@pytest.mark.parametrize("dice, stories", [("+000", []), ("++00", ["external-2"])])
def test_on_a_lane_already_zailed_tier_one_is_only_a_vignette(dice, stories):
    game = in_port("H...A", mod=PILES)
    act(game, "course:alder")
    events = act(game, "course:haven", "0000" + dice)
    assert [each.id for each in of(events, "story")] == stories
    assert len(of(events, "vignette")) == 1 - len(stories)


def test_a_queued_story_comes_first_when_its_league_arrives_and_only_once():
    game = in_port(BEACONS, mod=PILES)
    act(game, "story:omen choose:1")
    told = [next_story(game, "++++") for _ in range(3)]
    assert told == ["external-4", "sequel", "external-4"]


def test_a_queued_story_comes_even_on_blank_dice():
    game = in_port(BEACONS, mod=PILES)
    act(game, "story:omen choose:1")
    assert [next_story(game, "0000") for _ in range(2)] == [None, "sequel"]
