"""The figures of the base game's hulls, as bought."""

import pytest

from game.engine.fight.foes import boxes_at
from game.engine.stations import rating_of
from game.engine.vessels import Damage
from game.engine.yard.building import aspects_of_build, free_bays, stunt_slots
from tests.engine.support import act, enabled, in_fight, one
from tests.engine.yard.slip import BASE, MOD, at_the_yard, buy, buy_all

# Hold, boxes, bays, stunts, least and full crew, and damage slots, by scale.
CLASSES = {
    1: (10, 4, 2, 3, 4, 16, [2, 4]),
    2: (20, 5, 3, 4, 16, 64, [2, 2, 4, 6]),
    3: (30, 6, 4, 5, 64, 512, [2, 2, 4, 4, 6, 8]),
}
UPGRADES = {-1: 0, 0: 0, 1: 2, 2: 3, 3: 4, 4: 5}


@pytest.mark.parametrize("design", BASE.hull)
def test_a_hull_has_the_figures_of_its_class_and_comes_with_hands_enough(design):
    game = at_the_yard(design)
    state, hull = game.view.state, BASE.hull[design]
    ship, crews = state.ship, (hull.least_crew, hull.full_crew)
    figures = ship.hold, ship.boxes, free_bays(BASE, ship), stunt_slots(ship), *crews, ship.slots
    assert figures == CLASSES[ship.scale]
    assert hull.least_crew <= state.crew <= hull.full_crew


@pytest.mark.parametrize("design", BASE.hull)
def test_a_design_rates_its_six_stations_from_nought_to_five(design):
    ratings = BASE.hull[design].ratings
    assert set(ratings) == {"bridge", "helm", "guns", "engine", "lookout", "hold"}
    assert sorted(ratings.values()) == [0, 1, 2, 3, 4, 5]


def test_there_are_at_least_nine_hulls_over_three_classes_and_every_quality():
    assert len(BASE.hull) >= 9
    assert {hull.scale for hull in BASE.hull.values()} == set(CLASSES)
    assert {hull.quality for hull in BASE.hull.values()} == set(UPGRADES)


@pytest.mark.parametrize(
    "kind, wares", [("hull", "hulls"), ("fitting", "fittings"), ("ship_stunt", "stunts")]
)
def test_everything_is_for_sale_at_some_yard(kind, wares):
    sold = {name for yard in BASE.yard.values() for name in getattr(yard, wares)}
    assert sold == set(getattr(BASE, kind))


@pytest.mark.parametrize("scale, boxes", [(-2, 1), (-1, 2), (1, 4), (5, 8)])
def test_a_foes_hull_is_three_and_its_scale(scale, boxes):
    assert boxes_at(scale) == boxes


@pytest.mark.parametrize("design", BASE.hull)
def test_quality_allows_so_many_upgrades(design):
    game = at_the_yard(design)
    singles = [name for name, upgrade in BASE.upgrade.items() if upgrade.takes == 1]
    assert buy_all(game, "upgrade", singles) == UPGRADES[BASE.hull[design].quality]


@pytest.mark.parametrize("design", BASE.hull)
def test_a_poor_hull_lowers_the_worst_two_skills_and_a_wretched_one_all(design):
    hull, ship = BASE.hull[design], at_the_yard(design).view.state.ship
    own = {skill: rating - hull.skills.get(skill, 0) for skill, rating in ship.skills.items()}
    expected = {-1: [2, 1, 0], 0: [3, 1, 0]}.get(hull.quality, [3, 2, 1])
    assert [own["iron"], own["veils"], own["hearts"]] == expected


@pytest.mark.parametrize("design", BASE.hull)
def test_quality_gives_an_aspect_and_so_does_great_size(design):
    ship, rules = at_the_yard(design).view.state.ship, BASE.rules.ships
    names = [rules.qualities[BASE.hull[design].quality + 1].name]
    names += [rules.great_size.name] * (ship.scale == 3)
    assert [aspect.name for aspect in aspects_of_build(BASE, ship)] == names


def test_the_companys_own_skills_come_through_any_run_of_hulls():
    game = at_the_yard("packet-steamer")
    for design in [*reversed(BASE.hull)]:
        buy(game, f"hull:{design}")
        if not game.view.state.ship.upgrades and "upgrade:iron" in enabled(game):
            buy(game, "upgrade:iron")
    buy(game, "hull:corsair hull:packet-steamer")
    assert game.view.state.ship.skills == {"iron": 3, "veils": 2, "hearts": 1}


@pytest.mark.parametrize("yard", BASE.yard)
def test_a_house_style_raises_one_station_and_lowers_another(yard):
    ship, style = at_the_yard("corsair").view.state.ship, BASE.yard[yard].style
    ship.yard = yard
    built = {
        zone: rating_of(BASE, ship, zone) - n for zone, n in BASE.hull["corsair"].ratings.items()
    }
    assert {zone: by for zone, by in built.items() if by} == {style.raises: 1, style.lowers: -1}


@pytest.mark.parametrize(
    "design, yard, damage, total",
    [
        ("packet-steamer", None, [], 3),
        ("packet-steamer", "slip", [], 4),
        ("corsair", None, [], 2),
        ("corsair", "slip", [], 3),
        ("revenue-cutter", None, [], 4),
        ("revenue-cutter", None, [Damage("guns", 2)], 2),
    ],
)
def test_a_gunner_of_three_is_helped_by_better_guns_and_hindered_by_worse(
    design, yard, damage, total
):
    game = in_fight("target", MOD, design=design, yard=yard, damage=damage)
    act(game, "prepare prepare")
    assert one(act(game, "prepare"), "roll").total == total
