import pytest

from game.engine.vessels import Damage
from tests.engine.support import RULES, act, check, enabled, in_port, in_story, one, result, story

STRESS = RULES.fate.stress
# Choice N does N shifts.
MOD = (
    story("blow", *(result(harm=shifts) for shifts in range(1, 13)))
    + story("cut", *(result(wound=shifts) for shifts in range(1, 21)), post='"gunner"')
    + story(
        "task",
        *(check(f'skill = "{s}", against = 0') for s in ("iron", "veils", "hearts", "notice")),
        check('skill = "gunnery", against = 0'),
    )
)


def totals(**state):
    """What blank dice would come to for Iron, Veils, Hearts and the lookout's notice."""
    games = [in_story("task", MOD, **state) for _ in range(4)]
    return [one(act(game, f"choose:{n}"), "roll").total for n, game in enumerate(games, 1)]


def test_harm_fills_hull_boxes_one_shift_each():
    game = in_story("blow", MOD)
    act(game, "choose:4")
    assert (game.view.status.hull, game.view.state.ship.damage) == (0, [])


@pytest.mark.parametrize(
    "die, pair",
    [("-", {"engine", "helm"}), ("0", {"guns", "lookout"}), ("+", {"bridge", "hold"})],
)
def test_a_fate_die_picks_the_pair_of_stations_and_the_captain_picks_which(die, pair):
    game = in_story("blow", MOD)
    act(game, "choose:5", die)
    assert set(enabled(game)) == {f"damage:{zone}" for zone in pair}
    act(game, f"damage:{min(pair)}")
    assert game.view.state.ship.damage == [Damage(min(pair), 2)]


@pytest.mark.parametrize("harm, shifts", [(5, 2), (6, 2), (7, 4), (8, 4), (9, 6), (10, 6)])
def test_the_rest_is_mild_moderate_or_severe_damage(harm, shifts):
    game = in_story("blow", MOD, slots=[2, 4, 6])
    assert one(act(game, f"choose:{harm} damage:lookout"), "damage").shifts == shifts


def test_extreme_damage_sinks_her():
    game = in_story("blow", MOD, slots=[8])
    assert one(act(game, "choose:5"), "ending").id == RULES.endings.sunk


def test_she_is_not_sunk_by_harm_that_lesser_damage_could_take():
    game = in_story("blow", MOD, slots=[2, 4, 6, 8])
    act(game, "choose:12")
    assert game.prompt.phase != "ended"


def test_damage_endangers_whoever_stands_there():
    game = in_story("blow", MOD)
    assert one(act(game, "choose:5 damage:guns"), "wound").officer == "Gunner"


def test_mild_damage_halves_a_stations_skill_and_moderate_takes_all():
    skills = {"iron": 4, "veils": 2, "hearts": 1}
    assert totals(skills=skills) == [4, 2, 1, 3]
    assert totals(skills=skills, damage=[Damage("guns", 2)]) == [2, 2, 1, 3]
    assert totals(skills=skills, damage=[Damage("guns", 4)]) == [0, 2, 1, 3]


@pytest.mark.parametrize("zone", ["bridge", "helm", "guns", "engine", "lookout", "hold"])
def test_losing_any_station_hurts_manned_or_not(zone):
    assert sum(totals(damage=[Damage(zone, 4)])) < sum(totals())


def test_under_four_hands_the_ships_own_rolls_suffer():
    short = RULES.fight.shorthanded
    assert totals(crew=4) == [3, 2, 1, 3]
    assert totals(crew=3) == [3 + short, 2 + short, 1 + short, 3]


def test_each_league_mends_a_step_of_station_damage_but_no_hull_box():
    game = in_port(damage=[Damage("guns", 4)], filled=3)
    act(game, "steer:e")
    assert game.view.state.ship.damage == [Damage("guns", 2)]
    act(game, "course:alder")
    assert (game.view.state.ship.damage, game.view.status.hull) == ([], 1)


def test_severe_damage_waits_for_a_dock():
    game = in_port(slots=[2, 4, 6], damage=[Damage("guns", 6)])
    act(game, "course:alder")
    assert game.view.state.ship.damage == [Damage("guns", 6)]


@pytest.mark.parametrize(
    "past_stress, consequences", [(0, []), (2, [2]), (3, [4]), (5, [6]), (12, [2, 4, 6])]
)
def test_an_officer_takes_stress_and_then_consequences(past_stress, consequences):
    game = in_story("cut", MOD)
    act(game, f"choose:{STRESS + past_stress}")
    gunner = game.view.state.officer("gunner")
    assert (gunner.stress, gunner.consequences, gunner.laid_up) == (STRESS, consequences, False)


def test_a_wound_that_cannot_be_taken_lays_an_officer_up_until_the_next_port():
    game = in_story("cut", MOD)
    assert one(act(game, f"choose:{STRESS + 13}"), "wound").taken_out
    assert game.view.state.officer("gunner").laid_up
    act(game, "course:alder")
    assert not game.view.state.officer("gunner").laid_up


def test_an_officer_who_is_laid_up_does_not_roll():
    game = in_story("task", MOD)
    game.play.state.officer("gunner").laid_up = True
    assert one(act(game, "choose:5"), "roll").total == 0


def test_a_journeys_end_clears_stress_and_mild_consequences_only():
    game = in_story("cut", MOD)
    act(game, f"choose:{STRESS + 12} course:alder")
    gunner = game.view.state.officer("gunner")
    assert (gunner.stress, gunner.consequences) == (0, [4, 6])
