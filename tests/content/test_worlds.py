"""Shuffled and generated charts."""

from dataclasses import replace

import pytest

from game.content import generation
from game.content.generation import generate
from game.content.survey import shortcomings
from game.content.world import draw_chart, shuffled_chart
from game.fate.dice import Dice
from tests.engine.support import new_pond
from tests.support import base_content

CONTENT = base_content()
USUAL = draw_chart(CONTENT, CONTENT.rules.start.chart)
CHART = CONTENT.chart[CONTENT.rules.start.chart]


def shuffled(seed):
    return shuffled_chart(CONTENT, CONTENT.rules.start.chart, Dice(str(seed)))


def test_home_ports_never_move_and_most_outer_ones_do_within_their_region():
    worlds = list(map(shuffled, range(20)))
    moved = {
        port for world in worlds for port, at in world.ports.items() if at != USUAL.ports[port]
    }
    outer = {port for port in USUAL.ports if CONTENT.port[port].region != "home-waters"}
    assert moved <= outer and len(moved) > len(outer) / 2
    for world in worlds:
        assert sorted(world.ports.values()) == sorted(USUAL.ports.values())
        assert all(world.region_at(at) == CONTENT.port[p].region for p, at in world.ports.items())


def test_a_seed_always_gives_the_same_zee_and_another_seed_another():
    assert shuffled(1) == shuffled(1) != shuffled(2)
    first, again, other = (generate(CONTENT, Dice(seed)) for seed in "112")
    assert first == again != other


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_chart_has_every_port_and_no_shortcoming(seed):
    world = generate(CONTENT, Dice(str(seed)))
    assert world.rows != USUAL.rows and world.is_whole()
    assert set(world.ports) == set(USUAL.ports)
    assert shortcomings(CONTENT, world) == []
    for port, at in world.ports.items():
        if port in CHART.charted:
            assert world.from_home.distance(at) <= 2 * world.league_length
        else:
            assert world.region_at(at) == CONTENT.port[port].region


def test_if_no_draft_will_do_the_usual_chart_serves(monkeypatch):
    monkeypatch.setattr(generation, "shortcomings", lambda content, world: ["too wet"])
    monkeypatch.setattr(generation, "_TRIES", 2)
    assert generate(CONTENT, Dice("1")) == USUAL


@pytest.mark.parametrize(
    "drawing, ports, found",
    [
        ("H...A", {}, []),
        ("H...A#B", {}, ['no water leads to "birch"']),
        ("H...A", {"birch": (4, 0)}, ["two ports are in one place"]),
        ("H........A", {}, ["no route in home waters pays"]),
        ("H.......A", {}, ["no route in home waters pays"]),
    ],
    ids=["sound", "cut off", "crowded", "too far", "stores eat the profit"],
)
def test_each_shortcoming_is_named(drawing, ports, found):
    play = new_pond(drawing)
    world = replace(play.world, ports=play.world.ports | ports)
    assert shortcomings(play.content, world) == found
