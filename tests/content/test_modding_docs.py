"""The modding docs, followed as a reader would. Each example opens with the name of its file."""

import re
import shlex
import tomllib
from contextlib import chdir
from pathlib import Path
from typing import get_args

import pytest
from click.testing import CliRunner

from game.cli.main import zeefarer
from game.content import expressions, limits
from game.content.checking import check_content
from game.content.schema.foes import Deed
from game.content.schema.perks import Knack
from game.content.text import PLACEHOLDERS
from tests.support import ROOT

PAGES = {page.stem: page.read_text("utf-8") for page in (ROOT / "docs").glob("modding*.md")}
MANUAL = PAGES["modding"] + PAGES["modding-fights"]


def follow(page):
    """Writes its files and runs its commands, in order. Returns what each command printed."""
    printed = []
    for language, block in re.findall(r"```(toml|sh)\n(.*?)```", page, re.DOTALL):
        if language == "sh":
            printed += map(run, block.splitlines())
        elif (name := re.match(r"# (\S+)\n", block)[1]).startswith("examples/"):
            assert is_part_of(tomllib.loads(block), tomllib.loads((ROOT / name).read_text("utf-8")))
        else:
            (file := Path(name)).parent.mkdir(exist_ok=True)
            with file.open("a", encoding="utf-8") as opened:
                opened.write(block)
    return printed


def run(line, status=0):
    program, *words = shlex.split(line, comments=True)
    result = CliRunner().invoke(zeefarer, words + ["--plain"] * (words[0] in ("try", "play")))
    assert (program, result.exit_code) == ("zeefarer", status), (line, result.output)
    return result.output


def is_part_of(part, whole):
    if isinstance(part, dict):
        return all(key in whole and is_part_of(part[key], whole[key]) for key in part)
    return set(part) <= set(whole) if isinstance(part, list) else part == whole


@pytest.mark.parametrize("name", sorted(PAGES))
def test_a_pages_commands_work_and_its_examples_make_a_mod_with_no_advice(tmp_path, name):
    (desk := tmp_path / "desk").mkdir()
    with chdir(desk):
        assert follow(PAGES[name])
    [mod] = desk.iterdir()
    assert check_content([mod]).faults == []


def test_the_tutorial_shows_what_it_promises(tmp_path):
    with chdir(tmp_path):
        *_, forced, _, campaign = follow(page := PAGES["modding-tutorial"])
        assert "Pick the lock" in forced
        assert "The Dry Post" in campaign
        stories = tmp_path / "my-mod" / "stories.toml"
        stories.write_text(stories.read_text("utf-8").replace('"guile"', '"guil"'), "utf-8")
        fault, line, _ = run("zeefarer check my-mod", status=1).splitlines()
    assert re.sub(r":\d+:", ":", f"{fault}\n{line}") in re.sub(r":\d+:", ":", page)


def test_the_manual_has_every_word_that_the_reference_only_lists():
    families = (*expressions.CHANGEABLE_FAMILIES, *expressions.READ_ONLY_FAMILIES)
    words = (*expressions.CHANGEABLE, *expressions.READ_ONLY, *get_args(Knack), *get_args(Deed))
    wanted = [f"`{word}`" for word in words] + [f"`{family}." for family in families]
    wanted += [f"`{{{name}}}`" for name in PLACEHOLDERS]
    assert [each for each in wanted if each not in MANUAL] == []


def test_the_manual_gives_every_limit():
    for name, most in vars(limits).items():
        if name.startswith("MOST_"):
            said = f"{most // 10**6} MB" if "BYTES" in name else f"{most:,} "
            assert f" {said}" in MANUAL.partition("## Limits")[2], name
