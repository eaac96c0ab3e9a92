import os
from codecs import BOM_UTF8
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.faults import ContentError
from game.content.loading import load_content
from game.ui.editor.errors import RefusalError
from game.ui.editor.text_files import TextFile
from tests.support import base_content
from tests.ui.editor.support import GRID, TOML, Modder, faults_in, files_of, make_mod

HABITS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: BOM_UTF8 + text.replace("\n", "\r\n").encode(),
    "mixed": lambda text: text.replace("\n", "\r\n", 2).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "blanks": lambda text: ("\n \n  " + text.replace("\n", "\n  ") + "\n\n").encode(),
    "split accents": lambda text: text.replace("My pond", "Cafe\u0301").encode(),
}


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_only_what_was_changed_changes(tmp_path, habit):
    modder = Modder(make_mod(tmp_path, habit(TOML), habit(GRID)))
    before = files_of(tmp_path)
    modder.bench.document.save(modder.bench.sketch)
    assert files_of(tmp_path) == before
    modder.at(2, 1, "shoal").press("space s")
    assert files_of(tmp_path) == before | {
        "pond.toml": habit(TOML.replace('"land" }', '"land", "~" = "shoal" }')),
        "pond.txt": habit(GRID.replace("#..", "#.~", 1)),
    }
    modder.press("u s")
    assert files_of(tmp_path) == before


@given(st.lists(st.sampled_from(["a", "é", " ", "\n", "\r\n", "\r"])).map("".join), st.booleans())
def test_any_file_is_written_back_as_it_was(raw, marked):
    data, text = BOM_UTF8 * marked + raw.encode(), raw.replace("\r\n", "\n").replace("\r", "\n")
    assert TextFile(Path(), data, text).with_text(text).data == data


HEAD = 'name = "P" # a\ngrid = "pond.txt"\nleague = 4\nhome = "London" # b\n'
QUAY = '# z\n[port.quay]\nname = "Quay"\ntext = "Quiet."\n'
LAYOUTS = {
    "headers": f'[chart.pond]\n{HEAD}charted = [ # c\n  "london", # d\n  "quay",\n]\n\n# e\n'
    '[chart.pond.terrain]\n"." = "zee" # f\n"#" = "land"\n\n# g\n'
    f'[chart.pond.ports]\nL = "london" # h\nQ = "quay"\n\n{QUAY}',
    "dotted": f'[Chart.Pond]\n{HEAD}terrain."." = "zee" # c\nterrain."#" = "land"\n'
    f'ports.L = "london"\nports.Q = "quay"\n{QUAY}',
    "scattered": f'[chart.pond.ports]\nL = "london"\nQ = "quay"\n{QUAY}[chart.pond]\n{HEAD}'
    'terrain = {"."="zee","#"="land"}',
    "inline": '[chart] # a\npond = { name = "P", grid = "pond.txt", league = 4, home = "london", '
    f'terrain = {{ "." = "zee", "#" = "land" }}, ports = {{ L = "london", Q = "quay" }} }}\n{QUAY}',
    "no headers": "".join(f"chart.pond.{line}\n" for line in HEAD.splitlines())
    + 'chart.pond.terrain = { "." = "zee", "#" = "land" }\n'
    f'chart.pond.ports = {{ L = "london", Q = "quay" }}\n{QUAY}',
}


@pytest.mark.parametrize("toml", LAYOUTS.values(), ids=LAYOUTS)
def test_comments_stay_however_the_table_is_laid_out(tmp_path, toml):
    modder = Modder(make_mod(tmp_path, toml))
    modder.at(3, 1, "shoal").press("space p").answer("Newport").press("h").at(9, 2).press("x")
    modder.press("e space o").choose("Name").answer("Mere").press("s")
    assert not modder.session.question, modder.screen()
    chart, text = load_content([tmp_path]).chart["pond"], modder.read("pond.toml")
    assert (chart.name, chart.home, len(chart.region_rows)) == ("Mere", "newport", 2)
    assert chart.ports == {"L": "london", "N": "newport"}
    assert all(f"# {note}\n" in text for note in "abcdefghz" if f"# {note}\n" in toml)
    assert "# z\n[port.quay]" in text


def test_a_gap_in_a_row_is_not_saved_as_terrain(tmp_path):
    toml = TOML.replace('"land"', '"land", "?" = "fog"')
    Modder(make_mod(tmp_path, toml, GRID.replace(".#\n", "\n", 1))).at(10, 1).press("space s")
    assert "not in the legend" in Modder(tmp_path).faults[0]


def test_an_edge_of_spaces_is_not_lost(tmp_path):
    modder = Modder(make_mod(tmp_path, TOML.replace('"."', '" "'), GRID.replace(".", " ")))
    modder.at(0, 0, "zee").press("a s")
    assert Modder(tmp_path).bench.sketch.size == (11, 5) and not faults_in(tmp_path)


@pytest.mark.parametrize(
    ("name", "theirs"),
    [
        ("pond.txt", GRID.replace("#.", "##")),
        ("pond.toml", TOML.replace("league = 4", "league = 5")),
        ("pond.toml", "[half typed"),
    ],
)
def test_another_programs_change_is_not_overwritten_unasked(modder, mod, name, theirs):
    (mod / name).write_text(theirs)
    before = files_of(mod)
    assert f"has changed {name}" in modder.at(2, 1, "shoal").press("space q enter").screen()
    assert files_of(modder.press("enter").folder) == before and not modder.session.over
    modder.press("s").choose("Save over it")
    assert modder.read("pond.txt") == GRID.replace("#..", "#.~", 1) and not faults_in(mod)


def test_a_change_to_the_rest_of_the_file_is_kept(modder, mod):
    (mod / "pond.toml").write_text(TOML.replace("Quiet.", "Loud."))
    text = modder.at(2, 1, "shoal").press("space s").read("pond.toml")
    assert "Loud." in text and "shoal" in text.replace("shoals", "")


def test_a_save_that_fails_half_way_changes_nothing(modder, mod, monkeypatch):
    before, rename = files_of(mod), os.replace

    def full(source, target):
        if str(target).endswith(".toml"):
            raise OSError(28, "No space left on device")
        rename(source, target)

    monkeypatch.setattr(os, "replace", full)
    assert "No space left" in modder.at(2, 1, "shoal").press("space q enter").screen()
    assert files_of(mod) == before and not modder.session.over
    monkeypatch.undo()
    assert modder.choose("Try again").session.over and "~" in modder.read("pond.txt")


def test_nothing_is_written_outside_the_mod(modder, mod, tmp_path):
    (outside := tmp_path / "outside.txt").write_text(GRID)
    for name in ("pond.txt", ".chart-pond.unsaved"):
        (mod / name).unlink(missing_ok=True)
        (mod / name).symlink_to(outside)
    assert "outside the mod's folder" in modder.at(2, 1).press("space s").screen()
    assert not modder.session.keep_draft() and outside.read_text() == GRID
    for grid in ("pond.txt", "../new.txt", "mod.toml"):
        (mod / "pond.toml").write_text(TOML.replace("pond.txt", grid))
        with pytest.raises(RefusalError, match="outside|of its own"):
            Modder(mod)


@pytest.mark.parametrize(
    ("toml", "grid", "cause"),
    [
        (TOML.replace("league = 4", "leage = 4"), GRID, r'pond.toml:5: .*did you mean "league"'),
        (TOML.replace("'The Pond'", "The Pond"), GRID, r'pond.toml:3: .*put text in "quotes"'),
        (TOML, "é".encode("latin-1"), "pond.txt:1: this file is not UTF-8"),
    ],
)
def test_what_cannot_be_opened_says_why(tmp_path, toml, grid, cause):
    with pytest.raises(ContentError, match=cause):
        Modder(make_mod(tmp_path, toml, grid))


def test_work_that_was_cut_short_is_offered_again(modder, mod):
    before = files_of(mod)
    rows = modder.at(2, 1, "shoal").press("space right p").answer("Newport").rows
    assert modder.session.keep_draft() and not faults_in(mod)
    assert not Modder(mod).press("escape").session.keep_draft()
    again = Modder(mod).choose("Go on with it")
    assert again.rows == rows and not again.press("s").session.keep_draft()
    assert files_of(mod).keys() == before.keys() and "newport" in load_content([mod]).port


def test_a_second_editor_leaves_the_firsts_draft_until_it_is_thrown_away(modder, mod):
    before, idle = files_of(mod), Modder(mod)
    assert modder.at(2, 1).press("space").session.keep_draft() and not idle.session.keep_draft()
    assert Modder(mod).choose("Throw it away").rows == GRID.split() and files_of(mod) == before


def test_work_that_is_left_on_purpose_is_not(modder, mod):
    before = files_of(mod)
    assert modder.at(2, 1).press("space").session.keep_draft()
    assert modder.press("q").choose("without saving").session.over
    assert not modder.session.keep_draft() and files_of(mod) == before


@pytest.mark.parametrize("kind", ["A chart:", "An island", "a copy of The Pond"])
def test_a_new_one_is_sound_and_written_only_when_saved(mod, kind):
    before = files_of(mod)
    modder = Modder(mod, "").choose("A new").answer("Pond")
    assert "is taken" in modder.screen()
    modder.press("ctrl+u").answer("Ann's Mere").choose(kind)
    modder.press("enter" * bool(modder.session.question))
    assert files_of(mod) == before and modder.session.keep_draft()
    Modder(mod, "anns-mere").choose("Go on").press("s").session.keep_draft()
    assert files_of(mod).keys() - before.keys() == {"anns-mere.toml", "anns-mere.txt"}
    assert not faults_in(mod) and Modder(mod, "Anns-Mere").rows == modder.rows


def test_a_total_conversion_gets_its_first_chart_and_a_home(tmp_path):
    make_mod(tmp_path, toml=None, grid=None)
    with (tmp_path / "mod.toml").open("a") as manifest:
        manifest.write('standalone = true\nborrows = ["terrain", "good"]\n')
    modder = Modder(tmp_path, "lake").choose("A chart:").press("enter s")
    assert not modder.faults and Modder(tmp_path, "lake").bench.port_name("home") == "Home"


def test_a_files_name_stays_text(tmp_path):
    modder = Modder(make_mod(tmp_path, TOML.replace("pond.txt", "a\\u001b[2J.txt")))
    assert "Saved a[2J.txt" in modder.press("s").screen()


def test_another_mods_chart_is_replaced_by_a_copy(mod):
    base = base_content()
    name = base.rules.start.chart
    assert Modder(mod, name).press("s").read(f"{name}.toml").startswith(f"[replace.chart.{name}]")
    ours = load_content([mod])
    assert ours.chart[name] == base.chart[name].model_copy(update={"grid": f"{name}.txt"})
    assert ours.grids["chart", name] == base.grids["chart", name]


def test_a_patch_gets_only_what_is_new(tmp_path):
    base = base_content()
    name, patch = base.rules.start.chart, '[patch.chart.{}]\ngrid = "pond.txt"\n'
    modder = Modder(
        make_mod(tmp_path, patch.format(name), "\n".join(base.grids["chart", name])), name
    )
    assert "[remove]" in modder.press("g down enter x").session.warning
    modder.at(0, 0).press("p").answer("Newport").press("s")
    text = modder.read("pond.toml")
    assert "newport" in load_content([tmp_path]).chart[name].ports.values()
    assert "terrain" not in text and base.chart[name].home not in text
