"""The JSON Schema for editors, and the reference."""

import json
import re
import tomllib
from functools import cache

import pytest
from jsonschema import Draft7Validator

from game.content.describing.reference import COMMAND, reference
from game.content.describing.shapes import tables
from tests.content.samples import FOE, PLACES, STORY, edited
from tests.support import ROOT, zeefarer


@cache
def editor():
    return Draft7Validator(json.loads(zeefarer("mod", "schema").stdout))


def complaints(text):
    return [error.message for error in editor().iter_errors(tomllib.loads(text))]


def test_it_is_a_json_schema():
    Draft7Validator.check_schema(editor().schema)


@pytest.mark.parametrize("folder", ["assets", "maps", "examples", "tutorial"])
def test_an_editor_accepts_every_file_that_is_shipped(folder):
    said = {file: complaints(file.read_text("utf-8")) for file in (ROOT / folder).rglob("*.toml")}
    assert said and not any(said.values()), {file: each for file, each in said.items() if each}


@pytest.mark.parametrize(
    "text, old, new",
    [
        (STORY, "title", "titel"),
        (STORY, "story.tale]", "stroy.tale]"),
        (STORY, "success.effects", "success.efects"),
        (STORY, 'text = "Something floats by."', ""),
        (STORY, "tier = 1", "tier = 5"),
        (STORY, '"notice"', '"notise"'),
        (FOE, '"Head", ', ""),
        (PLACES, '"rolled"', '"roled"'),
        ('[mod]\nid = "a"\nname = "A"\nrequires = ["base"]', "requires", "require"),
        ("[patch.rules.start]\nechoes = 1", "echoes", "echos"),
        ("[patch.rules.start]\nechoes = 1", "start", "strat"),
        ("[patch.officer.x]\nskills.lore = 1", "lore", "lroe"),
        ("[patch.story.x.choice.2]\ncheck.against = 1", "against", "agianst"),
        ("[patch.story.x.choice.2]\ncheck.against = 1", ".2", ".last"),
        ('[[append.story.x.choice]]\nlabel = "L"\nresult.text = "T"', 'label = "L"', ""),
        ('[append.foe.x]\nzones = ["Fin"]', '["Fin"]', '"Fin"'),
        (STORY.replace("[story", "[replace.story"), 'title = "A Tale"', ""),
        ('[remove]\nstory = ["a", "b.choice.2", "*"]', "story", "stories"),
    ],
)
def test_an_editor_accepts_what_is_right_and_marks_a_slip(text, old, new):
    assert complaints(text) == []
    assert complaints(edited(text, old, new))


def test_every_table_and_key_is_described():
    blank = [name for name, table in tables().items() if not table["description"]]
    for name, table in tables().items():
        blank += [f"{name}.{k}" for k, v in table["properties"].items() if not v["description"]]
    assert not blank, "each of these needs a docstring, in game/content/schema"


def test_the_reference_is_current():
    is_current = (ROOT / "docs" / "reference.md").read_text("utf-8") == reference()
    assert is_current, f"run: {COMMAND}"


def test_each_link_in_the_reference_has_one_heading():
    headings = re.findall(r"^#+ (.*)", reference().lower(), re.MULTILINE)
    anchors = [heading.replace(".", "").replace(" ", "-") for heading in headings]
    assert {anchors.count(link) for link in re.findall(r"\]\(#(.*?)\)", reference())} == {1}
