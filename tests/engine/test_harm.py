import pytest

from game.engine.recovery import minutes_for_a_step
from game.engine.vessels import Damage
from tests.engine.support import (
    LEAGUE,
    LEAK,
    RULES,
    act,
    check,
    enabled,
    foe,
    in_fight,
    in_port,
    in_story,
    of,
    one,
    result,
    stand_by,
    story,
)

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
    + story("fall", result(wound=STRESS + 13))
    + foe("gunboat", 'skill = "iron"')
    + LEAK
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


def test_harm_that_cannot_be_taken_sinks_her():
    assert in_story("blow", MOD).view.state.ship.endurance == 10
    assert not of(act(in_story("blow", MOD), "choose:10 damage:guns damage:guns"), "ending")
    assert one(act(in_story("blow", MOD), "choose:11"), "ending").id == RULES.endings.sunk


def test_cosmetic_boxes_fill_first_and_are_mended_for_nothing_in_the_next_port():
    game = in_story("blow", MOD, cosmetic=2)
    act(game, "choose:3")
    ship = game.view.state.ship
    assert (ship.scuffed, ship.filled) == (2, 1)
    act(game, "course:alder")
    assert (ship.scuffed, ship.filled, game.view.state.echoes) == (0, 1, 30)


def foundering(leagues):
    """In Haven with extreme damage, and Alder so many leagues away."""
    drawing = "H" + "." * (LEAGUE * leagues - 1) + "A"
    game = in_story("blow", MOD, drawing=drawing, slots=[8, 8], cargo={"food": 5, "fuel": 5})
    assert one(act(game, "choose:5 damage:lookout"), "foundering").leagues_left == 3
    return game


def test_with_extreme_damage_she_floats_for_three_leagues():
    events = act(foundering(3), "course:alder")
    assert [each.leagues_left for each in of(events, "foundering")] == [2, 1, 0]
    assert one(events, "docked").port == "alder"


def test_she_sinks_as_the_fourth_league_begins():
    events = act(foundering(4), "course:alder")
    assert (len(of(events, "league")), one(events, "ending").id) == (4, RULES.endings.sunk)


def test_a_dock_saves_a_foundering_ship():
    assert one(act(foundering(4), "repair course:alder"), "docked").port == "alder"


def test_a_second_extreme_damage_buys_no_time_and_must_be_mended_too():
    hurt = {"slots": [8, 8], "damage": [Damage("hold", 8)], "founders_at": 1}
    game = in_story("blow", MOD, **hurt)
    act(game, "choose:5 damage:lookout repair")
    assert one(act(game, "course:alder"), "ending").id == RULES.endings.sunk


def test_she_is_not_sunk_by_harm_that_lesser_damage_could_take():
    game = in_story("blow", MOD, slots=[2, 4, 6, 8])
    act(game, "choose:12")
    assert game.prompt.phase != "ended"


@pytest.mark.parametrize(
    "shifts, stress, wounds", [(2, 1, []), (4, 2, []), (6, 3, []), (8, 3, [2])]
)
def test_whoever_stands_there_takes_half_the_shifts(shifts, stress, wounds):
    hurt = one(act(in_story("blow", MOD, slots=[shifts]), "choose:5 damage:guns"), "wound")
    assert (hurt.officer, hurt.stress, hurt.consequences) == ("Gunner", stress, wounds)


def test_mild_damage_halves_a_stations_skill_and_moderate_takes_all():
    skills = {"iron": 4, "veils": 2, "hearts": 1}
    assert totals(skills=skills) == [4, 2, 1, 3]
    assert totals(skills=skills, damage=[Damage("guns", 2)]) == [2, 2, 1, 3]
    for shifts in 4, 6, 8:
        assert totals(skills=skills, slots=[shifts], damage=[Damage("guns", shifts)]) == [
            0,
            2,
            1,
            3,
        ]


@pytest.mark.parametrize(
    "zone, left",
    [
        ("guns", [0, 2, 1, 3]),
        ("helm", [3, 0, 1, 3]),
        ("engine", [3, 0, 1, 3]),
        ("bridge", [3, 2, 0, 3]),
        ("hold", [3, 2, 0, 3]),
        ("lookout", [3, 2, 1, 0]),
    ],
)
def test_losing_any_station_hurts_manned_or_not(zone, left):
    assert totals(damage=[Damage(zone, 4)]) == left


@pytest.mark.parametrize("shifts, harm", [(0, 1), (2, 2), (4, 3)])
def test_damage_to_the_lookout_weakens_every_defence(shifts, harm):
    game = in_fight("gunboat", MOD, damage=[Damage("lookout", shifts)] if shifts else [])
    stand_by(game)
    assert one(act(game, "wait", "-"), "attack").harm == harm


@pytest.mark.parametrize("shifts, works", [(2, True), (4, False), (6, False), (8, False)])
def test_a_station_with_more_than_mild_damage_gives_no_orders(shifts, works):
    game = in_fight("gunboat", MOD, slots=[shifts], damage=[Damage("bridge", shifts)])
    assert ["prepare" in enabled(game), "command" in enabled(game)] == [works, works]


def test_under_four_hands_the_ships_own_rolls_suffer():
    short = RULES.fight.shorthanded
    assert totals(crew=4) == [3, 2, 1, 3]
    assert totals(crew=3) == [3 + short, 2 + short, 1 + short, 3]


def repairs(engineering, *damage, **state):
    """The damage that is left after each of three leagues."""
    game = in_port("H...............A", slots=[2, 2, 4], damage=list(damage), filled=3, **state)
    game.play.state.officer("engineer").skills["engineering"] = engineering
    left = []
    for league in 1, 2, 3:
        while game.view.state.leagues < league:
            act(game, "steer:e")
        left.append([each.shifts for each in game.view.state.ship.damage])
    assert game.view.status.hull == 1
    return left


@pytest.mark.parametrize("shifts, minutes", [(2, 100), (4, 400), (6, 900), (8, 900)])
def test_a_step_of_repair_takes_so_long_at_engineering_four(shifts, minutes):
    assert [minutes_for_a_step(RULES, shifts, skill) for skill in (4, 2)] == [minutes, 2 * minutes]


def test_each_league_spares_four_hundred_minutes_for_stations_and_none_for_hull_boxes():
    assert repairs(4, Damage("guns", 4)) == [[2], [], []]


def test_the_lightest_damage_is_mended_first_and_work_carries_over():
    assert repairs(4, Damage("guns", 4), Damage("helm", 2)) == [[4], [], []]
    assert repairs(2, Damage("guns", 4)) == [[4], [2], []]


def test_the_hands_do_the_repairs_if_they_are_better_than_any_officer():
    assert repairs(0, Damage("guns", 4), competence=4) == [[2], [], []]
    assert repairs(0, Damage("guns", 2), competence=-1) == [[], [], []]


@pytest.mark.parametrize("shifts, days", [(2, 0), (4, 0), (6, 1), (8, 2)])
def test_a_dock_does_every_step_at_once_and_charges_the_time_to_the_nearest_day(shifts, days):
    game = in_port(slots=[shifts], damage=[Damage("guns", shifts)])
    act(game, "repair")
    state = game.view.state
    assert (state.ship.damage, state.day, state.echoes) == ([], days, 30 - 2 * shifts)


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


def test_a_wound_that_the_captain_cannot_take_ends_the_campaign():
    assert one(act(in_story("fall", MOD), "choose:1"), "ending").id == RULES.endings.no_captain


@pytest.mark.parametrize(
    "medicine, wounds, left", [(2, [2, 4], [2, 4]), (3, [2, 4], [4]), (5, [4, 6], [2, 6])]
)
def test_each_league_a_success_at_medicine_eases_the_lightest_wound_a_step(medicine, wounds, left):
    game = in_port()
    gunner = game.play.state.officer("gunner")
    gunner.consequences, game.play.state.captain.skills["medicine"] = list(wounds), medicine
    act(game, "steer:e")
    assert gunner.consequences == left


def test_a_ports_surgeon_heals_any_wound_for_an_echo_a_shift():
    game = in_story("cut", MOD)
    act(game, f"choose:{STRESS + 6} surgeon")
    assert (game.view.state.officer("gunner").consequences, game.view.state.echoes) == ([], 24)


def test_stress_clears_after_a_fight_and_wounds_do_not():
    game = in_fight("gunboat", MOD)
    gunner = game.play.state.officer("gunner")
    gunner.stress, gunner.consequences = 3, [2]
    act(game, "concede")
    assert (gunner.stress, gunner.consequences) == (0, [2])
