"""Hailing, surrender, prizes and the bestiary."""

import pytest

from game.engine.state import Acquaintance
from tests.engine.fight.support import (
    PRIZE,
    SCRATCH,
    conditions,
    dummy,
    ending,
    idle_round,
    knack,
    move,
    ship_does,
    target,
    told,
    with_foe,
)
from tests.engine.support import act, enabled, faces, in_fight, of, one

PARLEY = '{ label = "Talk", against = 2, result = { text = "agreed", effects = ["echoes -= 3"] } }'
MOD = (
    dummy("hulk")
    + dummy("talker", parley=PARLEY)
    + dummy(
        "stubborn",
        parley=PARLEY.replace(
            "against = 2", 'against = 0, skill = "charm", victories = 3, tags = ["carouse"]'
        ),
    )
    + dummy("rammer", move(recoil=1), parley=PARLEY)
    + dummy("spokesman", parley=PARLEY, escort='["hulk"]')
    + dummy(
        "trader",
        prize=PRIZE,
        slots=[2],
        crew=12,
        skills="{ iron = 2, veils = 2, hearts = 4, mirrors = 3 }",
    )
    + dummy("meek", move("surrender"), prize=PRIZE)
    + dummy("yacht", move("surrender"), prize=PRIZE.replace("40", '40, hull = "barge"'))
    + dummy("terror", rank='"serious"')
    + knack("prize", 50)
    + SCRATCH
    + """
    [hull.barge]
    name = "Barge"
    scale = 2
    hold = 20
    boxes = 6
    slots = [2, 4]
    least_crew = 4
    full_crew = 30
    deck = "punt"
    """
)


def test_only_a_foe_with_a_parley_is_hailed_and_only_a_prize_asked_to_surrender():
    assert in_fight("hulk", MOD).prompt.with_verb("hail", "demand") == []


@pytest.mark.parametrize("dice, victories", [(-2, 0), (-1, 0), (0, 1)])
def test_a_hail_that_succeeds_is_a_victory(dice, victories):
    game = in_fight("talker", MOD)
    assert (ending(act(game, "hail", faces(dice))), target(game).persuaded) == (None, victories)


def test_two_victories_end_the_fight_with_the_parleys_result():
    game = in_fight("talker", MOD)
    act(game, "hail")
    idle_round(game)
    events = act(game, "hail")
    assert (ending(events), told(events), game.view.state.echoes) == ("parleyed", ["agreed"], 27)
    assert game.view.state.bestiary["talker"].beaten == 0


def test_style_is_two_victories():
    assert ending(act(in_fight("talker", MOD), "hail", "++00")) == "parleyed"


def test_a_parley_names_its_skill_its_victories_and_the_goods_that_help():
    game = in_fight("stubborn", MOD, cargo={"mushroom-wine": 1})
    game.play.dice.script("+000")
    game.apply("hail")
    events = game.apply("invoke:cargo.mushroom-wine")
    assert (one(events, "roll").skill, one(events, "condition").detail) == ("charm", "2 of 3")


@pytest.mark.parametrize("dice, victories", [("-000", 1), ("0000", 0)])
def test_hurting_it_loses_them_all(dice, victories):
    game = in_fight("talker", MOD)
    act(game, "hail")
    ship_does(game, "fire", dice)
    assert target(game).persuaded == victories


def test_the_recoil_of_its_own_ram_does_not_lose_them():
    game = in_fight("rammer", MOD)
    act(game, "hail")
    assert conditions(idle_round(game)) == []
    assert (target(game).vessel.filled, target(game).persuaded) == (1, 1)


def test_the_first_foe_speaks_for_the_rest_while_it_lasts():
    game = in_fight("spokesman", MOD)
    assert ending(act(game, "target:2 hail", "++00")) == "parleyed"
    game = in_fight("spokesman", MOD)
    ship_does(game, "fire", "++++")
    assert game.prompt.option("hail") is None


@pytest.mark.parametrize(
    "state, open_to_it",
    [
        ({"filled": 3}, False),
        ({"filled": 4}, True),
        ({"lost_hands": 7}, False),
        ({"lost_hands": 8}, True),
    ],
)
def test_surrender_is_demanded_at_a_third_of_her_hull_or_crew(state, open_to_it):
    assert ("demand" in enabled(with_foe(in_fight("trader", MOD), **state))) == open_to_it


@pytest.mark.parametrize("dice, result", [("0000", None), ("+000 +000", None), ("+000", "won")])
def test_the_demand_is_opposed_by_her_hearts_and_makes_her_a_prize(dice, result):
    game = with_foe(in_fight("trader", MOD), filled=4)
    assert ending(act(game, "demand", dice)) == result
    assert ("ransom" in enabled(game)) == bool(result)


def prize(name="meek", **options):
    game = in_fight(name, MOD, **options)
    assert told(idle_round(game)) == []
    return game


@pytest.mark.parametrize(
    "choice, fittings, echoes",
    [("loot", [], 11), ("ransom", [], 40), ("ransom", ["test-prize"], 60)],
)
def test_a_foe_that_strikes_is_looted_or_ransomed_in_place_of_the_usual_spoils(
    choice, fittings, echoes
):
    game = prize(fittings=fittings)
    assert (enabled(game), game.forecast(choice).changes) == (
        ["loot", "ransom"],
        {"echoes": echoes},
    )
    act(game, choice)
    assert (game.view.state.echoes, game.prompt.phase) == (30 + echoes, "port")


def test_a_prize_with_a_hull_can_be_kept():
    game = prize("yacht")
    act(game, "keep-prize")
    state = game.view.state
    assert (state.ship.design, state.ship.boxes, state.echoes) == ("barge", 6, 30)


def test_a_prize_that_is_sunk_is_only_sunk():
    assert told(ship_does(in_fight("meek", MOD), "fire", "++++")) == ["won"]


def test_the_bestiary_counts_meetings_and_wins():
    game = in_fight("hulk", MOD)
    act(game, "concede")
    game = in_fight("hulk", MOD, bestiary=game.view.state.bestiary)
    ship_does(game, "fire", "++++")
    assert game.view.state.bestiary == {"hulk": Acquaintance(met=2, beaten=1)}


@pytest.mark.parametrize(
    "name, wins, milestones", [("hulk", 0, 0), ("terror", 0, 1), ("terror", 1, 0)]
)
def test_the_first_win_over_a_foe_above_lesser_is_a_milestone(name, wins, milestones):
    game = in_fight(name, MOD, bestiary={name: Acquaintance(met=wins, beaten=wins)})
    assert len(of(ship_does(game, "fire", "++++"), "deserved")) == milestones
