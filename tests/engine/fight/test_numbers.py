"""The named numbers of a fight."""

import pytest

from game.engine import numbers
from game.engine.vessels import Damage
from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    dummy,
    idle_round,
    intent,
    move,
    order,
    ship_does,
    with_foe,
)
from tests.engine.support import LEAK, act, foe, in_fight, new_pond, stand_by

MOD = (
    dummy("hulk", slots=[2, 4], crew=9, ward="{ stability = 1, rating = 9 }")
    + dummy("plain")
    + dummy("touchy", move(skill="iron", needs='["foe.stung >= 1"]'))
    + dummy("convoy", escort='["touchy", "plain"]')
    + dummy("grove", gather='{ good = "fuel", against = "iron" }')
    + foe("gunboat", FIRES)
    + SCRATCH
    + LEAK
)


def read(game, *names):
    return [numbers.read(game.play, name) for name in names]


def test_all_are_nothing_outside_a_fight():
    play = new_pond(mod=MOD)
    assert [numbers.read(play, name) for name in ("fight.round", "foe.hull")] == [0, 0]


def test_the_round_and_the_gauge():
    game = in_fight("plain", MOD, rungs=(2, 5))
    names = "fight.round", "fight.rung", "foe.rung", "fight.gap"
    assert read(game, *names) == [1, 2, 5, 3]
    idle_round(game)
    assert read(game, *names) == [2, 1, 4, 3]


def test_her_damage_counts_only_this_fights():
    game = in_fight("gunboat", MOD, filled=4, damage=[Damage("hold", 4)])
    assert read(game, "fight.broken", "fight.calamities") == [0, 0]
    ship_does(game, "wait damage:lookout", "-000")
    assert read(game, "fight.broken", "fight.calamities") == [1, 2]


def test_she_has_fired_this_round_or_last():
    game, fired = in_fight("plain", MOD), []
    for action in ("ram", "fire", "wait"):
        ship_does(game, action, "--00")
        fired += read(game, "fight.fired")
    assert fired == [0, 1, 0]


def test_she_is_on_its_tail():
    game = in_fight("plain", MOD)
    order(game, "navigator", "tail")
    assert read(game, "fight.tailing", "foe.tailing") == [1, 0]


def test_what_she_has_gathered():
    game = in_fight("grove", MOD, cargo={})
    ship_does(game, "gather", "++++")
    assert read(game, "fight.gathered") == [2]


def test_its_hull_and_its_hands():
    names = "foe.hull", "foe.harm", "foe.broken", "foe.crew", "foe.warded"
    game = in_fight("hulk", MOD)
    assert read(game, *names) == [10, 0, 0, 9, 1]
    game = with_foe(game, filled=1, damage=[Damage("Aft", 2)], lost_hands=4, ward=None)
    assert read(game, *names) == [7, 3, 1, 5, 0]


@pytest.mark.parametrize("name", ["hidden", "tailing", "gripping", "charge"])
def test_its_conditions(name):
    game = in_fight("plain", MOD)
    assert read(game, f"foe.{name}") + read(with_foe(game, **{name: 1}), f"foe.{name}") == [0, 1]


def test_it_is_stung_until_its_turn_is_over():
    game = in_fight("touchy", MOD, rungs=(2, 3))
    ship_does(game, "fire", "+++0")
    assert (read(game, "foe.stung"), intent(game)) == ([2], ["attack"])
    stand_by(game)
    assert read(game, "foe.stung") == [0]


def test_its_allies_are_the_others_still_fighting():
    game = in_fight("convoy", MOD)
    assert read(game, "foe.allies") == [2]
    ship_does(game, "fire", "++++")
    assert read(game, "foe.allies") == [1]


def test_a_foes_entry_asks_about_itself_and_anything_else_about_the_target():
    game = with_foe(in_fight("convoy", MOD), 2, stung=3)
    assert (intent(game), read(game, "foe.stung")) == (["attack"], [0])
    act(game, "target:2")
    assert read(game, "foe.stung") == [3]
