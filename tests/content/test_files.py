"""Files as people save them, and the files that are refused."""

import textwrap
from functools import cache
from pathlib import Path

import pytest

from game.content.checking import check_content
from game.content.limits import MOST_BYTES, MOST_TILES_A_SIDE
from game.content.loading import load_content
from tests.content.samples import FOE, PLACES, POND, STORY, copy_of_salt_widow, edited
from tests.support import ROOT, SALT_WIDOW, base_content, write_mod

SAVED_AS = {
    "byte order mark": ("*", lambda text: "\ufeff" + text),
    "CRLF": ("*", lambda text: text.replace("\n", "\r\n")),
    "no final newline": ("*", str.rstrip),
    "blank lines around": ("*", lambda text: f"\n \n{text}\n\t\n\n"),
    "trailing blanks": ("*", lambda text: text.replace("\n", " \t\n")),
    "indented": ("*", lambda text: textwrap.indent(text, "    ")),
    "tight effect": ("stories.toml", lambda text: edited(text, "terror += 1", "Terror+=1")),
    "loose need": ("stories.toml", lambda text: edited(text, "fuel >= 1", "Fuel  >=  +1 ")),
    "capital word": ("stories.toml", lambda text: edited(text, '"external"', '"External"')),
    "capital ids": ("*.toml", lambda text: text.replace("widow-bell", "Widow-Bell")),
    "capital reference": ("stories.toml", lambda text: edited(text, "giant-crab", "Giant-Crab")),
    "rewrapped prose": ("stories.toml", lambda text: edited(text, "keeping time", "keeping\ntime")),
}


@cache
def as_written():
    return load_content([SALT_WIDOW])


def only_fault(mod):
    [fault] = check_content([mod]).faults
    return fault


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_way_that_a_file_is_saved_makes_no_difference(tmp_path, way):
    mod, (pattern, change) = copy_of_salt_widow(tmp_path / "mod"), SAVED_AS[way]
    for file in mod.glob(pattern):
        file.write_bytes(change(file.read_text(encoding="utf-8")).encode())
    assert load_content([mod]) == as_written()


def test_what_editors_and_archivers_leave_behind_is_ignored(tmp_path):
    mod = copy_of_salt_widow(tmp_path / "mod")
    litter = "stories.toml~ stories.toml.bak #stories.toml# .#stories.toml .git/x.toml"
    for name in [*litter.split(), "__MACOSX/._stories.toml", "old.toml/notes.txt"]:
        (mod / name).parent.mkdir(exist_ok=True)
        (mod / name).write_bytes(b"\x00\xff not TOML")
    assert load_content([mod]) == as_written()


def test_any_layout_and_any_folder_name_will_do(tmp_path):
    mod = copy_of_salt_widow(tmp_path / ".config" / "Zoë's [new] mods" / "la veuve salée")
    (mod / "mes récits").mkdir()
    (mod / "stories.toml").rename(mod / "mes récits" / "Cloche Noyée.TOML")
    assert load_content([mod]) == as_written()


def test_a_path_may_be_written_with_backslashes(tmp_path):
    mod = write_mod(tmp_path / "mod", places=edited(PLACES, '"pond.txt"', r"'grids\pond.txt'"))
    write_mod(mod / "grids", mod="", pond_txt=POND)
    assert load_content([mod]).grids["chart", "pond"] == POND.split()


def test_a_folder_named_twice_is_read_once(monkeypatch):
    monkeypatch.chdir(ROOT)
    mods = [SALT_WIDOW, Path("examples/salt-widow"), Path("maps"), Path("assets")]
    assert load_content(mods) == as_written()


def test_a_fault_gives_the_path_exactly(tmp_path):
    mod = write_mod(tmp_path / "two  spaces", stories="?")
    assert str(only_fault(mod)).startswith(f"{mod / 'stories.toml'}:1: ")


def test_lines_are_counted_alike_in_a_windows_file(tmp_path):
    mod = write_mod(tmp_path / "mod")
    text = edited(STORY, "tier = 1", "tier = 9").replace("\n", "\r\n")
    (mod / "stories.toml").write_bytes(text.encode("utf-8-sig"))
    assert only_fault(mod).line == 5


@pytest.mark.parametrize("encoding, line", [("cp1252", 6), ("utf-16", 1)])
def test_a_file_that_is_not_utf_8_is_refused(tmp_path, encoding, line):
    mod = write_mod(tmp_path / "mod")
    (mod / "stories.toml").write_bytes(edited(STORY, "Something", "A café").encode(encoding))
    fault = only_fault(mod)
    assert (fault.file.name, fault.line) == ("stories.toml", line)
    assert "save it again as UTF-8" in fault.message


def test_a_file_over_the_limit_is_refused(tmp_path):
    mod = write_mod(tmp_path / "mod")
    with (mod / "huge.toml").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    assert "limit of 20 MB" in only_fault(mod).message


@pytest.mark.parametrize(
    "grid, cause",
    [
        ("." * (MOST_TILES_A_SIDE + 1), "limit of 2000 tiles"),
        (".\n" * (MOST_TILES_A_SIDE + 1), "limit of 2000 tiles"),
        ("\n \n", "empty"),
    ],
    ids=["wide", "tall", "blank"],
)
def test_a_grid_of_the_wrong_size_is_refused(tmp_path, grid, cause):
    assert cause in only_fault(write_mod(tmp_path / "mod", places=PLACES, pond_txt=grid)).message


def test_endless_nesting_is_a_fault_like_any_other(tmp_path):
    fault = only_fault(write_mod(tmp_path / "mod", deep="a = " + "[" * 5000))
    assert "not valid TOML" in fault.message


@pytest.mark.parametrize("path", ["../outside.txt", r"..\outside.txt", "{absolute}", "link.txt"])
def test_a_grid_may_not_leave_the_mod(tmp_path, path):
    outside = tmp_path / "outside.txt"
    outside.write_text(POND)
    places = edited(PLACES, '"pond.txt"', f"'{path.format(absolute=outside)}'")
    mod = write_mod(tmp_path / "mod", places=places)
    (mod / "link.txt").symlink_to(outside)
    fault = only_fault(mod)
    assert (fault.file.name, fault.line) == ("places.toml", 8)
    assert "outside its mod's folder" in fault.message


def test_a_linked_file_may_not_leave_the_mod(tmp_path):
    (tmp_path / "outside.toml").write_text(STORY)
    mod = write_mod(tmp_path / "mod")
    (mod / "stories.toml").symlink_to(tmp_path / "outside.toml")
    assert "outside its mod's folder" in only_fault(mod).message


def test_a_folder_with_no_manifest_is_not_a_mod(tmp_path):
    assert "a folder with a mod.toml" in only_fault(tmp_path).message


def test_control_characters_are_removed(tmp_path):
    controls = r"\u001b\u0007\u009b\u202e\u0000"
    stories = STORY.replace("A Tale", f"A {controls}Tale").replace("A hat", f"A {controls}hat")
    foes = FOE.replace("{ iron", f'{{ "{controls}iron"').replace("Head", f"He{controls}ad")
    spoilt = load_content([write_mod(tmp_path / "spoilt", stories=stories, foes=foes)])
    clean = load_content([write_mod(tmp_path / "clean", stories=STORY, foes=FOE)])
    assert spoilt == clean != base_content()


def test_a_fault_does_not_repeat_control_characters(tmp_path):
    mod = write_mod(tmp_path / "mod", stories=STORY + r'"\u001b[2Jx\n" = 1')
    assert str(only_fault(mod)).isprintable()


def test_only_a_blank_line_starts_a_paragraph(tmp_path):
    stories = edited(STORY, '"Something floats by."', '"""\nOne\n  two.\n \n\nThree [b]{x}.\n"""')
    content = load_content([write_mod(tmp_path / "mod", stories=stories)])
    assert content.story["tale"].text == "One two.\n\nThree [b]{x}."
