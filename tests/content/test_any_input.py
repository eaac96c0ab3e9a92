"""Whatever is in a file, the answer is a game or a fault, and never a traceback."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as some

from game.content import mods
from game.content.checking import check_content
from game.content.faults import ContentError, Source
from game.content.grids import load_grid
from game.content.limits import MOST_ENTRIES
from game.content.schema.places import Chart
from game.content.written import Written
from tests.content.samples import FOE, PLACES, POND, STORY
from tests.support import write_mod

LEGEND = {"terrain": {".": "zee", "#": "land"}, "ports": {"L": "london"}}
POND_CHART = {"name": "P", "grid": "pond.txt", "league": 4, "home": "london", **LEGEND}
CHANGES = """\
[patch.story.mutiny.choice.1]
label = "Other"
[append.foe.brute]
slots = [4]
[remove]
story = ["tale.choice.2"]
"""
PIECES = ["", "[", "]", "=", '"', '"""', ".", "0", "-1", "{}", "[]", "true", "\n", "*", "é", "\0"]


def grid_of(folder, drawn):
    (folder / "pond.txt").write_bytes(drawn)
    written = Written(POND_CHART, Source(folder / "places.toml", "", folder), ())
    return load_grid(Chart.model_validate(POND_CHART), written).rows


@given(some.binary(max_size=30) | some.text("#.L \t\r\né\ufeff", max_size=30).map(str.encode))
@settings(max_examples=300)
def test_any_grid_is_a_rectangle_or_a_fault(tmp_path_factory, drawn):
    with suppress(ContentError):
        rows = grid_of(tmp_path_factory.getbasetemp(), drawn)
        assert len(set(map(len, rows))) == 1 and "".join(rows).count("L") == 1


@given(
    some.lists(some.text("#.", min_size=3, max_size=3), min_size=1, max_size=4),
    *(some.sampled_from(each) for each in (["\n", "\r\n", " \n"], ["", "  "], ["", "\n \n"])),
)
def test_a_grid_is_the_same_however_it_is_saved(tmp_path_factory, rows, end, indent, around):
    rows = ["L..", *rows]
    drawn = "\ufeff" + around + end.join(indent + row for row in rows) + around
    assert grid_of(tmp_path_factory.getbasetemp(), drawn.encode()) == rows


@given(some.data())
@settings(max_examples=15)
def test_any_slips_of_the_hand_are_faults_at_lines_that_exist(tmp_path_factory, data):
    text = STORY + FOE + PLACES + CHANGES
    for _ in range(4):
        at, length = data.draw(some.integers(0, len(text))), data.draw(some.integers(0, 12))
        text = text[:at] + data.draw(some.sampled_from(PIECES)) + text[at + length :]
    mod = write_mod(tmp_path_factory.getbasetemp() / "slips", entries=text, pond_txt=POND)
    for fault in check_content([mod]).faults:
        assert fault.file.parent == mod and 1 <= fault.line <= text.count("\n") + 1


@pytest.mark.parametrize(
    "entry, header",
    [("[story.s{}]\n", ""), ("s{} = {{}}\n", "[story]\n"), ("story.s{}.a = 1\n", "")],
)
def test_too_many_entries_are_refused_unparsed(tmp_path, entry, header):
    text = header + "".join(map(entry.format, range(MOST_ENTRIES + 1)))
    mod = mods.read_mod(write_mod(tmp_path / "mine", entries=text))
    with pytest.raises(ContentError, match="over the limit of 50,000 entries"):
        mods.sources_of(mod)


def test_a_key_of_endless_depth_is_refused(tmp_path):
    [fault] = check_content([write_mod(tmp_path / "m", deep="\n" + "a." * 9999 + "a = 1")]).faults
    assert (fault.line, "over the limit" in fault.message) == (2, True)
