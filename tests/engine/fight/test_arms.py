"""Special weapons."""

import pytest

from tests.engine.fight.support import (
    FIRES,
    LEFT,
    SCRATCH,
    conditions,
    dummy,
    ending,
    fitting,
    harms,
    idle_round,
    intent,
    move,
    ship_does,
    target,
    with_foe,
)
from tests.engine.support import act, faces, in_fight, of, one, stand_by


def arm(name, *keys, gap="[-4, 4]"):
    return fitting(name, arm="{ " + ", ".join(['label = "Use it"', f"gap = {gap}", *keys]) + " }")


HELD_BACK = [move(does) for does in ("climb", "tail", "hide", "leave")]
MOD = (
    dummy("hulk")
    + dummy("launch", scale=-1)
    + dummy("leviathan", scale=3)
    + dummy("ironclad", armor=3)
    + dummy("soft", guard='[{ name = "Soft", against = ["arm"], armor = -2 }]')
    + dummy("flight", boats=3, scale=-2)
    + dummy("swarm", swarm="true")
    + dummy("convoy", escort='["hulk", "hulk", "hulk"]')
    + dummy("eel", *HELD_BACK, FIRES, left=LEFT)
    + arm("cannon", "weapon = 2")
    + arm("mortar", gap="[1, 2]")
    + arm("song", 'skill = "hearts"', "maximize = 1")
    + arm("swivel", "scale = -1")
    + arm("bombard", "scale = 3")
    + arm("torpedo", 'spends = "gunpowder"')
    + arm("grape", "spread = true", "scale = -2")
    + arm("lance", "pierces = true")
    + arm("harpoon", "holds = true")
    + SCRATCH
)


def armed(weapon, name="hulk", **options):
    game = in_fight(name, MOD, fittings=[f"test-{weapon}"], **options)
    stand_by(game)
    return game


def test_its_weapon_replaces_the_ships_and_it_uses_its_skill_for_the_round():
    game = in_fight("hulk", MOD, fittings=["test-cannon"], weapon=1)
    act(game, "prepare", "+000")
    assert harms(ship_does(game, "use:test-cannon"), "ship") == [1 + 2]
    assert game.prompt.option("fire").locked


def test_it_can_use_another_skill_and_turn_the_worst_die():
    rolled = one(act(armed("song"), "use:test-song", "-000"), "roll")
    assert (rolled.skill, rolled.total) == ("hearts", 1 + 1)


@pytest.mark.parametrize("gap, bonus", [(-1, -1), (0, 1), (1, 3), (2, 3), (3, 1)])
def test_it_is_at_minus_two_for_each_rung_off_its_gap_and_never_desperate(gap, bonus):
    events = act(armed("mortar", rungs=(2, 2 + gap)), "use:test-mortar", "0000 --00")
    assert (one(events, "roll").total, of(events, "exposed")) == (bonus, [])


@pytest.mark.parametrize("weapon, against", [("cannon", 2 + 2), ("swivel", 2)])
def test_a_foe_down_to_its_scale_gets_nothing_for_being_small(weapon, against):
    assert armed(weapon, "launch").forecast(f"use:test-{weapon}").against == against


@pytest.mark.parametrize("name, harm", [("hulk", 1), ("leviathan", 1 + 2)])
def test_one_built_larger_than_the_ship_adds_weapon_against_foes_that_large(name, harm):
    assert harms(act(armed("bombard", name), "use:test-bombard"), "ship") == [harm]


def test_each_shot_spends_its_good_hit_or_miss():
    game = armed("torpedo", cargo={"gunpowder": 1})
    act(game, "use:test-torpedo", "--00")
    stand_by(game)
    assert game.view.state.held("gunpowder") == 0
    assert "gunpowder" in game.prompt.option("use:test-torpedo").locked


def test_a_spread_hits_each_foe_in_sight_on_the_targets_rung_against_its_own_defence():
    game = with_foe(armed("grape", "convoy"), 2, rung=3)
    game = with_foe(with_foe(game, 3, rung=3, hidden=True), 4, rung=2)
    act(game, "use:test-grape", "+000 0000 +000")
    assert [each.vessel.filled for each in game.view.state.fight.foes] == [2, 1, 0, 0]


@pytest.mark.parametrize("name, dice", [("flight", 0), ("swarm", 3)])
def test_a_spread_takes_a_whole_flight_or_swarm(name, dice):
    assert ending(act(armed("grape", name), "use:test-grape", faces(dice))) == "won"


@pytest.mark.parametrize("name, harm", [("ironclad", 2 - 1), ("soft", 2 + 2)])
def test_piercing_halves_armor_but_not_a_soft_spot(name, harm):
    assert harms(act(armed("lance", name), "use:test-lance", "+000"), "ship") == [harm]


def test_a_hit_holds_the_foe_until_it_hurts_her():
    game = armed("harpoon", "eel")
    assert conditions(act(game, "use:test-harpoon")) == ["held"]
    assert (intent(game), game.view.fight.skill(target(game), "veils")) == (["attack"], 0)
    assert conditions(idle_round(game, "--00")) == ["loosed"]
    assert intent(game) == ["climb"]


def test_a_miss_holds_nothing():
    assert conditions(act(armed("harpoon"), "use:test-harpoon", "--00")) == []
