import shlex

import pytest
from click.testing import CliRunner

from game.cli.main import zeefarer as command
from game.content.checking import check_content
from game.content.mods import read_mod
from game.table.mod_shelf import installed_mods
from tests.content.samples import bytes_under

NAMES = [
    "my-mod",
    "Café Noir",
    "Мой мод",
    "海の物語",
    "हिन्दी",
    'it\'s "{ship}" \\ $id',
    "base",
    "-",
    "…",
]


def new(folder):
    return CliRunner().invoke(command, ["mod", "new", "--", str(folder)])


def test_any_folder_name_gives_a_mod_with_no_advice_and_they_all_load_together(tmp_path):
    folders = [tmp_path / "not yet" / name for name in NAMES]
    assert [new(folder).exit_code for folder in folders] == [0] * len(NAMES)
    assert check_content(folders).faults == []
    assert [read_mod(folder).manifest.name for folder in folders] == NAMES
    assert read_mod(folders[1]).id == "cafe-noir"


def test_the_commands_that_it_prints_work_as_typed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = new("-Zoë's mod").output.splitlines()
    try_, check, play = (shlex.split(line)[1:] for line in lines if line.startswith("    "))
    assert "No faults:" in CliRunner().invoke(command, check).output
    for typed in (try_, play):
        assert "The Hatbox" in CliRunner().invoke(command, [*typed, "--plain"]).output


def test_it_says_how_to_reach_the_mods_screen(tmp_path, home):
    assert f"move its folder into {home / 'mods'}" in new(tmp_path / "far").output
    assert "It is on the title's Mods screen" in new(home / "mods" / "Salt Widow").output
    assert installed_mods()["salt-widow-2"].folder == home / "mods" / "Salt Widow"


@pytest.mark.parametrize(
    "place, cause", [("", "already"), ("notes.txt", "is a file"), ("notes.txt/a", "be written")]
)
def test_it_never_overwrites(tmp_path, place, cause):
    (tmp_path / "notes.txt").write_text("mine")
    refusal = new(tmp_path / place)
    assert (refusal.exit_code, cause in refusal.output) == (2, True)
    assert bytes_under(tmp_path) == {tmp_path / "notes.txt": b"mine"}


def test_an_empty_repository_will_do(tmp_path):
    (tmp_path / ".git").mkdir()
    assert new(tmp_path).exit_code == 0


@pytest.mark.parametrize(
    "place, line, mend",
    [
        (".", "try my-mod-hatbox --plain", "name that with --mod"),
        (".", "try 'The Lid' --mod my-mod --plain", "my-mod-hatbox-opens"),
        (
            ".",
            "try stories.toml --mod my-mod --plain",
            "one of: my-mod-hatbox, my-mod-hatbox-opens",
        ),
        (".", "check my-mod/stories.toml", "name the mod's folder, like 'my-mod'"),
        ("my-mod", "check my-mod", "write a full stop"),
        ("my-mod", "check", "zeefarer check ."),
    ],
)
def test_a_beginners_wrong_command_is_put_right(tmp_path, monkeypatch, place, line, mend):
    new(tmp_path / "my-mod")
    monkeypatch.chdir(tmp_path / place)
    result = CliRunner().invoke(command, shlex.split(line))
    assert mend in f"{result.output}{result.exception}"
