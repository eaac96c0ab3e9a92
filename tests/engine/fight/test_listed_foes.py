"""The three foes whose figures the rules give."""

import pytest

from tests.engine.support import act, enabled, faces, in_fight, of, one, sighting, stand_by
from tests.support import base_content

STOUT = {"boxes": 20, "crew": 16}


@pytest.mark.parametrize(
    "name, aspect, skills",
    [
        ("giant-crab", "small of brain, huge of claw", {"iron": 4, "veils": 3, "mirrors": 3}),
        (
            "pirate-ship",
            "drunk enough to catch fire",
            {"iron": 4, "hearts": 4, "veils": 6, "mirrors": 3},
        ),
        ("mushroom-forest", "wet, soft and dark", {"spores": 3, "lurking-predators": 5}),
    ],
)
def test_each_has_its_aspect_and_skills(name, aspect, skills):
    assert base_content().foe[name].aspect.lower() == aspect
    assert sighting(name).view.state.fight.foe.vessel.skills == skills


def test_the_crab_has_armor_one_and_weapon_one():
    game = in_fight("giant-crab", **STOUT)
    stand_by(game)
    ours, theirs = of(act(game, "fire", "++00"), "attack")
    assert (ours.harm, theirs.harm) == (3 + 2 - 3 - 1, 4 - 2 + 1)


def test_the_crab_leaves_once_it_has_broken_a_station():
    game = in_fight("giant-crab", filled=3)
    stand_by(game)
    events = act(game, "wait damage:lookout")
    if not of(events, "fight_over"):
        events = stand_by(game) + act(game, "wait")
    assert one(events, "fight_over").result == "left"


def attack_skills(game):
    moves = [threat.move for threat in game.view.fight.threats()]
    return [move.skill for move in moves if move.does == "attack"]


def test_the_pirate_attacks_with_veils_only_when_level():
    assert "veils" in attack_skills(in_fight("pirate-ship"))
    for rungs in ((2, 3), (3, 2)):
        assert attack_skills(in_fight("pirate-ship", rungs=rungs)) == ["iron"]


def test_the_pirate_boards_with_hearts_once_a_fight_as_a_free_action():
    game, rounds = in_fight("pirate-ship", **STOUT), []
    boards = game.view.fight.threats()[0].move
    assert (boards.does, boards.skill, boards.free) == ("board", "hearts", True)
    for _ in range(2):
        game.play.fight.ship.calamities.clear()
        stand_by(game)
        rounds.append([each.skill for each in of(act(game, "wait", "++++ ----" * 3), "roll")])
    assert rounds[0] == ["hearts", *rounds[1]]
    assert set(rounds[1]) == {"veils"}


def forest(**state):
    game = sighting("mushroom-forest", cargo={}, **state)
    stand_by(game)
    return game


def test_the_forest_cannot_be_shot_or_rammed():
    assert enabled(forest()) == ["gather", "withdraw", "wait", "settle", "concede"]


@pytest.mark.parametrize("dice, fuel", [("+000 0000", 0), ("+++0 0000", 1), ("+++0 --00", 2)])
def test_cutting_fuel_is_an_advantage_against_spores_and_style_yields_two(dice, fuel):
    game = forest()
    act(game, "gather", dice)
    assert game.view.state.held("fuel") == fuel


def test_spores_rise_by_one_for_each_fuel_cut():
    game, against = forest(), []
    for dice in (faces(3) + "0000", "++++ ----", ""):
        against.append(game.forecast("gather").against)
        act(game, "gather", dice + "++++ ----")
        stand_by(game)
    assert against == [3, 4, 6]


def test_the_ship_can_leave_the_forest_with_what_she_has_cut():
    game = forest()
    act(game, "gather", "+++0 0000 ++++ ----")
    stand_by(game)
    assert one(act(game, "withdraw"), "fight_over").result == "fled"
    assert game.view.state.held("fuel") == 1
