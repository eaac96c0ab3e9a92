"""One officer against a massive thing, and aiming at its parts."""

import pytest

from game.engine.vessels import Damage
from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    dummy,
    ending,
    harms,
    idle_round,
    intent,
    order,
    ship_does,
    ships_rolls,
    turn_of,
    with_foe,
)
from tests.engine.support import boosts_held, enabled, in_fight, of, one

POWDER = {"gunpowder": 1}
MOD = (
    dummy("hulk")
    + dummy("launch", scale=-2)
    + dummy("leviathan", scale=3)
    + dummy("ironclad", armor=1)
    + dummy(
        "frigate",
        FIRES,
        skills="{ iron = 5, veils = 2, mirrors = 3 }",
        slots=[2, 4],
        drives='{ Fore = "iron", Aft = "veils" }',
    )
    + SCRATCH
)


def test_one_officer_cannot_hurt_a_massive_thing_without_permission():
    game = in_fight("launch", MOD)
    assert game.prompt.option("strike").locked
    assert game.prompt.option("blast") is None


def test_gunpowder_is_permission_and_weapon_two():
    game = in_fight("launch", MOD, cargo=dict(POWDER))
    events = order(game, "gunner", "blast", "++00")
    assert (one(events, "strike").harm, ending(events)) == (2 + 2, "won")
    assert game.view.state.held("gunpowder") == 0


def test_a_calamity_on_the_foe_is_permission_for_one_blow():
    game = in_fight("hulk", MOD)
    assert len(one(ship_does(game, "fire", "--00"), "attack").calamities) == 1
    events = order(game, "gunner", "strike", "++00")
    assert (one(events, "strike").harm, of(events, "attack")) == (2, [])
    assert "strike" not in enabled(game)


@pytest.mark.parametrize("name, against", [("launch", 3), ("hulk", 3), ("leviathan", 5)])
def test_a_blow_is_harder_for_each_step_that_the_foe_is_larger(name, against):
    assert in_fight(name, MOD, cargo=dict(POWDER)).forecast("blast").against == against


def test_armor_blunts_a_blow():
    game = in_fight("ironclad", MOD, cargo=dict(POWDER))
    assert one(order(game, "gunner", "blast"), "strike").harm == 2 - 1


def test_the_guns_aim_only_at_parts_that_drive_something_while_it_has_a_slot():
    game = turn_of("gunner", in_fight("frigate", MOD))
    assert [each.subject for each in game.prompt.with_verb("aim")] == ["Fore", "Aft"]
    assert turn_of("gunner", in_fight("hulk", MOD)).prompt.with_verb("aim") == []


def test_an_aimed_hit_breaks_that_part_before_any_box_and_gives_a_boost():
    game = in_fight("frigate", MOD, boxes=20)
    order(game, "gunner", "aim:1")
    broken = one(ship_does(game, "fire", "+000"), "damage")
    assert (broken.of, broken.zone, broken.shifts, boosts_held(game)) == ("foe", "Fore", 2, 1)
    assert game.view.state.fight.foe.vessel.filled == 0


def test_the_aim_waits_for_a_hit_that_can_fill_a_slot():
    game = in_fight("frigate", MOD, boxes=20)
    order(game, "gunner", "aim:3")
    assert of(ship_does(game, "fire"), "damage") == []
    assert one(ship_does(game, "fire", "+000"), "damage").zone == "Aft"


def test_a_failed_aim_does_nothing():
    game = in_fight("frigate", MOD, boxes=20)
    order(game, "gunner", "aim:1", "-000")
    assert of(ship_does(game, "fire", "+000"), "damage") == []


def test_mild_damage_halves_the_skill_that_a_part_drives():
    game = with_foe(in_fight("frigate", MOD), damage=[Damage("Fore", 2)])
    assert [each.against for each in ships_rolls(idle_round(game))] == [5 // 2]


def test_worse_damage_stops_its_moves():
    game = with_foe(in_fight("frigate", MOD), damage=[Damage("Fore", 4)])
    assert (intent(game), harms(idle_round(game), "foe")) == ([], [])


def test_damage_to_a_part_that_drives_nothing_weakens_nothing():
    game = with_foe(in_fight("frigate", MOD), damage=[Damage("Middle", 4)])
    assert harms(idle_round(game), "foe") == [5 - 2]
