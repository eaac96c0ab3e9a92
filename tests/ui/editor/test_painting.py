import random

import numpy as np
import pytest
from rich.cells import cell_len

from game.chart.routes import UNREACHED, Routes
from game.content.loading import load_content
from game.content.world import draw_chart
from game.ui.editor import keys
from game.ui.editor.layout import Layout
from game.ui.editor.shapes import joined_to
from game.ui.looks import Looks
from tests.ui.editor.support import GRID, TOML, Modder, faults_in, make_mod


def test_each_tool_is_one_step_to_undo_and_to_redo(modder):
    strokes = {
        "b space": ["#..#......#", "#L.......Q#", "#.........#"],
        "d right right down space": ["#..###....#", "#L...#...Q#", "#.........#"],
        "r space right down space": ["#..##.....#", "#L.##....Q#", "#.........#"],
        # No step is diagonal, so that a channel drawn with it can be zailed.
        "l space right right down down space": ["#..##.....#", "#L..##...Q#", "#....#....#"],
        "f space": ["###########", "#L#######Q#", "###########"],
        "b + space -": ["#.###.....#", "#L###....Q#", "#.........#"],
    }
    for pressed, rows in strokes.items():
        assert modder.at(3, 1, "land").press(pressed).rows[1:4] == rows
        assert modder.press("u").rows == GRID.split() and not modder.bench.unsaved
        assert modder.press("y").rows[1:4] == rows
        modder.press("u")
    assert modder.at(3, 1).press("r space right down escape").rows == GRID.split()


def test_a_fill_stops_at_land_and_all_does_not(modder):
    modder.at(5, 1, "land").press("d down down space").at(2, 1, "shoal")
    assert modder.press("f space").rows[1] == "#~~~~#....#"
    assert modder.press("u a").rows[1] == "#~~~~#~~~~#"


@pytest.mark.parametrize("seed", range(20))
def test_a_fill_goes_exactly_where_a_ship_could(seed):
    water = np.random.default_rng(seed).random((5 + seed, 30)) < 0.62
    water[2, 3] = True
    reached = Routes(water.astype(np.int32), [(3, 2)]).distances != UNREACHED
    assert (joined_to(water, (3, 2)).mask == reached).all()


def test_distances_and_reach_follow_the_brush_and_are_the_games_own(modder, mod):
    assert "2.0 leagues from home" in modder.at(9, 2).screen()
    modder.at(5, 1, "land").press("d down down space")
    assert modder.faults == ["Quay is cut off"] and "×" in modder.screen()
    assert "cut off from home" in modder.at(7, 1).screen()
    modder.at(5, 1, "shoal").press("space s up")
    world = draw_chart(load_content([mod]), "pond")
    leagues = world.from_home.distance(world.ports["quay"]) / world.league_length
    assert leagues > 2 and f"{leagues:.1f} leagues" in modder.at(9, 2).screen()
    assert not modder.faults and "×" not in modder.screen()


def test_ports_are_made_moved_made_home_and_removed(modder, mod):
    modder.at(5, 0).press("p").answer('Señor [b]"Crab"').press("m right space")
    assert modder.rows[0] == "######S####" and '[b]"Crab"' in modder.screen()
    assert "needs a home" in modder.press("h x").session.warning
    modder.at(9, 2).press("x s")
    content = load_content([mod])
    assert content.chart["pond"].ports == {"L": "london", "S": "señor-b-crab"}
    assert content.port[content.chart["pond"].home].name == 'Señor [b]"Crab"'
    modder.press("u u u u s")
    assert (modder.read("pond.toml"), modder.read("pond.txt")) == (TOML, GRID)


def test_resizing_keeps_a_port_that_falls_off_for_placing_again(modder):
    modder.press("o").choose("Size").answer("8 by 1")
    assert "from 2 to 2000" in modder.screen()
    modder.press("ctrl+u").answer("8x6").choose("East and north")
    assert modder.rows[:2] == ["........", "########"] and modder.faults == ["Quay is not drawn"]
    assert not modder.at(7, 3).press("p enter").faults


def test_regions_are_painted_by_the_square_league(modder, mod):
    first, second = list(modder.bench.content.region)[:2]
    modder.press("e").at(0, 0, first).press("space").at(5, 4, second).press("space s")
    regions = draw_chart(load_content([mod]), "pond").regions
    assert regions == [[first, first, first], [first, second, first]]


FAULTY = [
    (GRID.replace("#.", "#?", 1), "'?' is not in the legend", "n 1 space"),
    (GRID.replace(".#\n", "\n", 1), "Short rows lack 2 tiles", "n a"),
    (GRID.replace("Q#\n#.", "Q#\n#Q"), "Quay is drawn twice", "n 1 space"),
    (GRID.replace("Q", "."), "Quay is not drawn", "right p enter"),
    (GRID.replace("L", "."), "London is not drawn", "p enter"),
    ("#####\n#L.##\n###Q#\n#####", "Quay is on dry land", "n m up space"),
    ("L..Q", "needs two rows", "o 1 4 x 2 enter 1"),
    ("\n", "London is not drawn", "p enter right p enter"),
    (None, "London is not drawn", "p enter right p enter"),
]


@pytest.mark.parametrize(("grid", "fault", "mend"), FAULTY)
def test_a_faulty_chart_opens_and_is_mended(tmp_path, grid, fault, mend):
    modder = Modder(make_mod(tmp_path, grid=grid))
    assert fault in modder.faults[0] and "show me" in modder.screen()
    assert not modder.press(f"{mend} s").faults and not faults_in(tmp_path)


def test_faults_elsewhere_in_the_mod_do_not_stop_it(tmp_path):
    make_mod(tmp_path, TOML.replace('"land"', '"lnd"').replace('text = "Quiet."', "txt = 1"))
    (tmp_path / "stories.toml").write_text("[story.x\n")
    modder = Modder(tmp_path)
    assert [fault.split('"')[1] for fault in modder.faults] == ["lnd", "quay"]
    assert "?#" in modder.screen()


@pytest.mark.parametrize("seed", range(4))
def test_any_keys_leave_a_screen_that_fits_and_files_that_read_back(tmp_path, seed):
    chance = random.Random(seed)
    island = '[island.pond]\ngrid = "pond.txt"\nleagues_from_home = [1, 3]\nterrain." " = "zee"\n'
    toml, grid = [(TOML, GRID), (TOML, "L?\n\n.Q.Q"), (island, "x\n  x")][seed % 3]
    modder = Modder(make_mod(tmp_path, toml, grid))
    pool = [*keys.COMMANDS, *"123海", *["up", "down", "left", "right", "space", "enter"] * 3]
    for _ in range(300):
        modder.press(chance.choice(pool + ["escape"] * 3)).session.over = False
        width, height = chance.choice([(80, 24), (121, 40)])
        rows = modder.screen(width, height).split("\n")
        assert len(rows) == height and max(map(cell_len, rows)) <= width
    modder.session.question = None
    modder.press("s")
    assert not modder.bench.unsaved and bool(modder.faults) == bool(faults_in(tmp_path))
    again = Modder(tmp_path).bench.sketch
    assert again.port_at == modder.bench.sketch.port_at


def test_with_no_colour_an_islands_water_shows_where_it_ends(tmp_path):
    island = '[island.pond]\ngrid = "pond.txt"\nleagues_from_home = [1, 3]\n'
    island += 'terrain = { "." = "zee", "#" = "land" }\n'
    modder = Modder(make_mod(tmp_path, island, ".....\n..#..\n.....\n"))
    modder.layout = Layout(Looks(modder.bench.content.look, depth="none"), modder.session)
    assert modder.screen().split("\n")[3].startswith("· · · · ·   ")
