"""Reading and jamming, and what they answer: secrets, hiding and wind-ups."""

import pytest

from game.engine.state import Acquaintance
from tests.engine.fight.support import (
    FIRES,
    SCRATCH,
    conditions,
    dummy,
    harms,
    idle_round,
    intent,
    move,
    order,
    ship_does,
    ships_rolls,
    target,
    turn_of,
    with_foe,
)
from tests.engine.support import act, enabled, faces, in_fight, of, one, stand_by

RELEASES = move(skill="iron", weapon=2, needs='["foe.charge >= 1"]', releases="true")
MOD = (
    dummy("hulk")
    + dummy("brittle", weakness='{ name = "Cracked", when = ["ram"], bonus = 3 }')
    + dummy("sly", move(skill="iron", secret="true"))
    + dummy("lurker", move("hide", once="true"), FIRES)
    + dummy("mortar", RELEASES, move("wind-up", "iron"))
    + dummy("twin", FIRES, move(skill="hearts"), actions=2)
    + dummy("flight", move(skill="iron", free="true"), boats=3)
    + dummy("crier", move("call", calls='"hulk"', free="true"))
    + SCRATCH
)


def fight(name, **options):
    """The hands' Notice ties with the foe's Mirrors."""
    return in_fight(name, MOD, competence=3, **options)


def ships_bonuses(game):
    stand_by(game)
    return [game.forecast(action).bonus for action in ("fire", "ram", "manoeuvre")]


@pytest.mark.parametrize("dice, seen", [(-1, [None]), (0, ["attack"])])
def test_reading_is_against_its_mirrors_and_shows_its_secret_moves(dice, seen):
    game = fight("sly")
    assert intent(game) == [None]
    assert one(order(game, "crew", "read", faces(dice)), "roll").against == 3
    assert intent(game) == seen


def test_a_secret_move_is_made_whether_it_is_seen_or_not():
    assert harms(idle_round(fight("sly"), "-000"), "foe") == [1]


@pytest.mark.parametrize("name, bonuses", [("hulk", [4, 3, 2]), ("brittle", [3, 5, 2])])
def test_reading_opens_its_weakness_or_else_adds_one_to_attacks(name, bonuses):
    assert ships_bonuses(fight(name)) == [3, 2, 2]
    game = fight(name)
    order(game, "crew", "read")
    assert ships_bonuses(game) == bonuses


def test_a_foe_is_read_once_and_the_bestiary_remembers():
    game = fight("hulk")
    order(game, "crew", "read")
    act(game, "wait")
    assert "read" not in enabled(turn_of("crew", game))
    again = fight("hulk", bestiary=game.view.state.bestiary)
    assert turn_of("crew", again).forecast("read").bonus == 3 + 2
    assert again.view.state.bestiary["hulk"] == Acquaintance(met=2, read=True)


def test_having_met_it_is_no_help_in_reading_it():
    game = fight("hulk", bestiary={"hulk": Acquaintance(met=3, beaten=3)})
    assert turn_of("crew", game).forecast("read").bonus == 3


def test_a_hidden_foe_cannot_be_attacked_until_it_attacks_at_plus_two():
    game = fight("lurker", cargo={"gunpowder": 1})
    assert conditions(idle_round(game)) == ["hidden"]
    assert {"blast", "tail"}.isdisjoint(enabled(turn_of("navigator", game)))
    stand_by(game)
    assert {"fire", "ram", "board"}.isdisjoint(enabled(game))
    assert harms(act(game, "wait"), "foe") == [2]
    assert harms(ship_does(game, "fire"), "foe") == [0]


@pytest.mark.parametrize("read_before", [False, True])
def test_the_lookout_finds_a_hidden_foe(read_before):
    game = with_foe(fight("hulk"), hidden=True, read=read_before)
    assert "found" in conditions(order(game, "crew", "read"))
    assert "fire" in enabled(game)


def test_a_foe_that_hides_throws_her_off_its_tail():
    game = with_foe(fight("lurker"), tailed=True)
    idle_round(game)
    assert not target(game).tailed


def test_a_wind_up_is_shown_and_then_released():
    game = fight("mortar")
    assert (intent(game), conditions(idle_round(game))) == (["wind-up"], ["wound-up"])
    assert (intent(game), harms(idle_round(game), "foe")) == (["attack"], [2])
    assert (intent(game), target(game).charge) == (["wind-up"], 0)


@pytest.mark.parametrize("harm, answer", [(2, [2]), (3, [])])
def test_a_hit_for_three_spoils_a_wind_up(harm, answer):
    game = with_foe(fight("mortar"), charge=1)
    assert harms(ship_does(game, "fire", faces(harm - 1)), "foe") == answer


@pytest.mark.parametrize("dice, attacks", [(0, 2), (1, 1)])
def test_a_jam_costs_it_a_move_this_round_and_a_tie_fails(dice, attacks):
    game = fight("twin")
    order(game, "crew", "jam", faces(dice))
    assert len(of(act(game, "wait"), "attack")) == attacks
    assert len(of(idle_round(game), "attack")) == 2


def test_a_jam_spoils_a_wind_up():
    game = with_foe(fight("mortar"), charge=1)
    assert conditions(order(game, "crew", "jam", "+000")) == ["jammed", "spoiled"]
    assert target(game).charge == 0


@pytest.mark.parametrize("dice, against", [(0, 2 + 2), (1, 2)])
def test_a_jam_breaks_a_flights_teamwork(dice, against):
    game = fight("flight")
    order(game, "crew", "jam", faces(dice))
    assert ships_rolls(act(game, "wait"))[0].against == against


@pytest.mark.parametrize("dice, joined", [(0, ["joined"]), (1, [])])
def test_a_jammed_foe_cannot_call(dice, joined):
    game = fight("crier")
    order(game, "crew", "jam", faces(dice))
    assert conditions(act(game, "wait")) == joined


def test_it_cannot_be_jammed_two_rounds_running():
    game, open_to_it = fight("hulk"), []
    order(game, "crew", "jam", "+000")
    for _ in range(2):
        idle_round(game)
        open_to_it.append("jam" in enabled(turn_of("crew", game)))
    assert open_to_it == [False, True]
