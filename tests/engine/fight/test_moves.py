"""How a foe picks its moves, and its guards and traits."""

import pytest

from tests.engine.fight.support import (
    FIRES,
    LEFT,
    SCRATCH,
    dummy,
    ending,
    harms,
    idle_round,
    intent,
    move,
    order,
    ship_does,
    ships_rolls,
    target,
    told,
    with_foe,
)
from tests.engine.support import act, faces, in_fight, of, one, stand_by

STING = 'reprisal = { text = "stung", harm = 1 }'


def guard(*keys, against='["ram", "board", "strike"]'):
    return "[{ " + ", ".join(['name = "Spines"', f"against = {against}", *keys]) + " }]"


MOD = (
    dummy("picky", move(skill="iron", needs='["fight.round >= 2"]'), move("climb"))
    + dummy("eager", move(skill="iron", free="true"), FIRES, move())
    + dummy("sniper", move(skill="iron", once="true"))
    + dummy("heavy", move(skill="iron", weapon=2), weapon=1)
    + dummy("rammer", move(recoil=2))
    + dummy("thief", move(skill="iron", hit='{ text = "robbed", effects = ["echoes -= 5"] }'))
    + dummy("troll", move("mend", mends=2))
    + dummy("coward", move("leave", needs='["foe.harm >= 1"]'), FIRES, left=LEFT, actions=2)
    + dummy("plated", guard=guard("armor = 2", against='["fire"]'))
    + dummy("open", guard=guard("armor = -1", 'needs = ["fight.gap < 0"]', against='["fire"]'))
    + dummy("urchin", guard=guard(STING))
    + dummy("nettle", guard=guard('reprisal = { text = "{officer} is stung", wound = 1 }'))
    + dummy("spiked", guard=guard(STING, 'needs = ["fight.gap < 0"]'))
    + dummy("shark", guard=guard(STING, 'needs = ["fight.tailing == 0"]'))
    + dummy("netted", guard=guard(STING, 'needs = ["fight.gap == 0"]'), crew=12)
    + dummy(
        "berserk",
        FIRES,
        trait='[{ when = ["iron"], bonus = 2, per = "foe.harm", needs = ["fight.round >= 2"] }]',
    )
    + SCRATCH
)


def test_a_foe_makes_the_first_move_whose_needs_hold():
    game = in_fight("picky", MOD)
    assert intent(game) == ["climb"]
    idle_round(game)
    assert intent(game) == ["attack"]


def test_it_skips_a_move_that_could_do_nothing():
    assert of(idle_round(in_fight("picky", MOD, rungs=(3, 5))), "move") == []


def test_a_free_move_costs_no_action_or_skill_and_is_made_once_a_round():
    game = in_fight("eager", MOD)
    assert [each.move.skill for each in game.view.fight.threats()] == ["iron", "iron"]
    assert [len(of(idle_round(game), "attack")) for _ in range(2)] == [2, 2]


def test_a_move_can_be_once_a_fight():
    game = in_fight("sniper", MOD)
    assert [len(of(idle_round(game), "attack")) for _ in range(2)] == [1, 0]


def test_a_moves_weapon_adds_to_its_own():
    assert harms(idle_round(in_fight("heavy", MOD)), "foe") == [1 + 2]


@pytest.mark.parametrize("dice, recoil", [(1, 0), (0, 2), (-1, 2)])
def test_recoil_hurts_it_on_a_hit(dice, recoil):
    game = in_fight("rammer", MOD)
    idle_round(game, faces(dice))
    assert target(game).vessel.filled == recoil


def test_a_foe_can_sink_itself():
    assert ending(idle_round(with_foe(in_fight("rammer", MOD), filled=3))) == "won"


@pytest.mark.parametrize("dice, echoes", [(0, 30), (-1, 25)])
def test_the_hit_outcome_follows_any_harm(dice, echoes):
    game = in_fight("thief", MOD)
    idle_round(game, faces(dice))
    assert game.view.state.echoes == echoes


def test_a_foe_mends_what_boxes_it_can():
    game, left = with_foe(in_fight("troll", MOD), filled=3), []
    for _ in range(2):
        idle_round(game)
        left.append(target(game).vessel.filled)
    assert (left, intent(game)) == ([1, 0], [])


def test_a_foe_that_leaves_does_nothing_more():
    game = with_foe(in_fight("coward", MOD), filled=1)
    assert intent(game) == ["leave"]
    events = idle_round(game)
    assert (ending(events), told(events), of(events, "attack")) == ("left", ["left"], [])


def test_a_guard_is_armor_against_its_own_tags():
    assert harms(ship_does(in_fight("plated", MOD), "fire", "+000"), "ship") == [2 - 2]
    assert harms(ship_does(in_fight("plated", MOD), "ram", "+000"), "ship") == [1 + 1]


@pytest.mark.parametrize("start, harm", [((3, 3), 1), ((4, 3), 2)])
def test_a_soft_spot_is_open_while_its_needs_hold(start, harm):
    assert harms(ship_does(in_fight("open", MOD, rungs=start), "fire"), "ship") == [harm]


def test_a_reprisal_is_foreseen_and_follows_even_a_miss():
    game = in_fight("urchin", MOD)
    stand_by(game)
    assert (game.forecast("ram").costs.harm, game.forecast("fire").costs) == (1, None)
    assert (told(act(game, "ram", "--00")), game.view.status.hull) == (["stung"], 3)


def test_a_reprisal_falls_on_the_officer_who_struck():
    game = in_fight("nettle", MOD, cargo={"gunpowder": 1})
    assert one(order(game, "gunner", "blast"), "wound").officer == "Gunner"


@pytest.mark.parametrize("action", ["ram", "board"])
@pytest.mark.parametrize("name, stung", [("spiked", True), ("netted", False)])
def test_a_reprisal_goes_by_where_she_was_when_it_was_foreseen(name, stung, action):
    game = in_fight(name, MOD, rungs=(4, 3))
    stand_by(game)
    assert bool(game.forecast(action).costs) == stung
    assert told(act(game, action, "--00")) == ["stung"] * stung


def test_boarding_from_its_tail_counts_as_from_its_tail():
    game = with_foe(in_fight("shark", MOD), tailed=True)
    assert told(ship_does(game, "board")) == []
    assert told(ship_does(game, "board")) == ["stung"]


def test_a_trait_adds_to_its_skills_for_each_of_a_number_while_its_needs_hold():
    game = with_foe(in_fight("berserk", MOD, boxes=20), filled=2)
    assert [ships_rolls(idle_round(game, "+000"))[0].against for _ in range(2)] == [2, 2 + 2 * 2]
    assert game.view.fight.skill(target(game), "veils") == 2
