"""Patching, replacing and removing what is there, and the order that mods are read in."""

import pytest

from game.content.checking import check_content
from game.content.loading import load_content
from tests.content.samples import FOE, STORY
from tests.support import base_content, write_mod

THIRD = '[[append.story.tale.choice]]\nlabel = "Wait"\nresult.text = "It waits."\n'
RETITLE = '[patch.story.tale]\ntitle = "{}"\n'


def mod(tmp_path, name, text, requires=()):
    manifest = f'[mod]\nid = "{name}"\nname = "N"\nrequires = {list(requires)}\n'
    return write_mod(tmp_path / name, mod=manifest, entries=text)


def over_the_tale(tmp_path, text):
    return [mod(tmp_path, "under", STORY + FOE), mod(tmp_path, "over", text, ["under"])]


def labels(content):
    return [choice.label for choice in content.story["tale"].choice]


def test_a_patch_changes_only_what_it_names(tmp_path):
    text = "[patch.port.london]\nmarket.fuel = 99\n[patch.rules.start]\nechoes = 1234\n"
    was, now = base_content(), load_content([mod(tmp_path, "mine", text)])
    assert now.port["london"].market == was.port["london"].market | {"fuel": 99}
    assert now.port["london"].text == was.port["london"].text
    assert now.rules.start == was.rules.start.model_copy(update={"echoes": 1234})
    assert now.origins["port", "london"] == "mine"


def test_a_patch_does_not_outlive_its_mod(tmp_path):
    text = '[patch.port.london]\nmarket.fuel = 99\n[remove]\nvignette = ["*"]\n'
    load_content([mod(tmp_path, "mine", text)])
    assert load_content() == base_content()


@pytest.mark.parametrize(
    "text, wanted",
    [
        (THIRD, ["Hook it", "Zail on", "Wait"]),
        ('[patch.story.tale.choice.2]\nlabel = "Flee"', ["Hook it", "Flee"]),
        ('[remove]\nstory = ["tale.choice.1"]', ["Zail on"]),
        ('[remove]\nstory = ["tale.choice.1", "tale.choice.2"]\n' + THIRD, ["Wait"]),
        (STORY.replace("[story.", "[replace.story.").replace("Hook", "Net"), ["Net it", "Zail on"]),
    ],
)
def test_choices_can_be_added_changed_and_taken_away(tmp_path, text, wanted):
    assert labels(load_content(over_the_tale(tmp_path, text))) == wanted


def test_a_removed_entry_is_gone_and_so_is_its_place_in_lists(tmp_path):
    was = base_content()
    yard, hull = next((n, each.hulls[-1]) for n, each in was.yard.items() if each.hulls)
    now = load_content([mod(tmp_path, "mine", f'[remove]\nhull = ["{hull}"]')])
    assert hull not in now.hull
    assert now.yard[yard].hulls == was.yard[yard].hulls[:-1]


def test_a_removed_port_leaves_the_chart_and_water_takes_its_place(tmp_path):
    chart = base_content().chart[name := base_content().rules.start.chart]
    symbol, port = next(each for each in chart.ports.items() if each[1] != chart.home)
    now = load_content([mod(tmp_path, "mine", f'[remove]\nport = ["{port}"]')])
    assert port not in now.chart[name].ports.values()
    assert now.chart[name].terrain[symbol] == now.rules.voyage.open_water


def test_what_is_required_is_read_first_in_whatever_order_it_is_given(tmp_path):
    mods = [mod(tmp_path, "z", STORY), mod(tmp_path, "a", RETITLE.format("A"), ["z"])]
    for given in (mods, mods[::-1]):
        content = load_content(given)
        assert (list(content.mods), content.story["tale"].title) == (["z", "a"], "A")


def test_a_clash_of_ids_names_both_files(tmp_path):
    mods = [mod(tmp_path, "a", STORY), mod(tmp_path, "b", "\n" + STORY)]
    [fault] = check_content(mods).faults
    assert (fault.file, fault.line, fault.advice) == (mods[1] / "entries.toml", 2, False)
    assert f"{mods[0] / 'entries.toml'}:1" in fault.message


@pytest.mark.parametrize("announced", [True, False])
def test_overriding_a_stranger_is_advised_of_with_both_files(tmp_path, announced):
    mods = [mod(tmp_path, "z", STORY), mod(tmp_path, "a", RETITLE.format("A"), ["z"])]
    mods.append(mod(tmp_path, "b", RETITLE.format("B"), ["a" if announced else "z"]))
    assert load_content(mods).story["tale"].title == "B"
    said = [(each.file.parent.name, each.advice) for each in check_content(mods).faults]
    assert said == ([] if announced else [("b", True)])


def test_two_mods_may_patch_different_keys_of_one_entry_in_peace(tmp_path):
    mods = [mod(tmp_path, "z", STORY), mod(tmp_path, "a", RETITLE.format("A"), ["z"])]
    mods.append(mod(tmp_path, "b", THIRD, ["z"]))
    assert check_content(mods).faults == []
    content = load_content(mods)
    assert (content.story["tale"].title, labels(content)[-1]) == ("A", "Wait")


@pytest.mark.parametrize(
    "text, line, mend",
    [
        ('[patch.story.tael]\ntitle = "T"', 1, 'did you mean "tale"'),
        ('[pacth.story.tale]\ntitle = "T"', 1, 'did you mean "patch"'),
        ('[patch.stroy.tale]\ntitle = "T"', 1, 'did you mean "story"'),
        ('[patch.story.tale]\ntitel = "T"', 2, 'did you mean "title"'),
        ("[patch.story.tale]\n\ntier = 9", 3, "4"),
        ('[patch.story.tale.choice.3]\nlabel = "T"', 1, "use one of: 1, 2"),
        ('[patch.story.tale.choice.2]\nresult.goto = "tael"', 2, 'did you mean "tale"'),
        (THIRD.replace("append", "patch"), 1, "[[append.story.tale.choice]]"),
        ('[append.story.tale]\ntitle = "T"', 2, "use [patch]"),
        ('[replace.story.tale]\ntitle = "T"\nchoice = []', 1, 'needs "text"'),
        ('[story.tale]\ntitle = "T"', 1, "write [patch.story.tale]"),
        ("[rules.start]\nechoes = 1", 1, "write [patch.rules.start]"),
        ("[patch.rules.strat]\nechoes = 1", 1, 'did you mean "start"'),
        ('[remove]\nstory = ["tael"]', 2, 'did you mean "tale"'),
        ('[remove]\nrules = ["start"]', 2, "the game needs it"),
        ('[remove]\nport = ["london"]', 2, 'another "home"'),
        ('[remove]\n\nstory = ["mutiny"]', 3, "patch or remove that too"),
        ('[remove]\nambition = ["*"]', 2, "at least one ambition"),
    ],
)
def test_a_mistaken_change_is_reported_in_the_file_that_makes_it(tmp_path, text, line, mend):
    mods = over_the_tale(tmp_path, text)
    faults = [fault for fault in check_content(mods).faults if not fault.advice]
    assert {fault.file for fault in faults} == {mods[1] / "entries.toml"}
    assert any(fault.line == line and mend in fault.message for fault in faults), faults


@pytest.mark.parametrize(
    "requires, mend",
    [({"a": ["b"], "b": ["a"]}, "require each other"), ({"a": ["bb"], "b": []}, 'mean "b"')],
)
def test_dependencies_are_enforced(tmp_path, requires, mend):
    [fault] = check_content([mod(tmp_path, n, "", of) for n, of in requires.items()]).faults
    assert (fault.file.name, fault.line, fault.advice) == ("mod.toml", 4, False)
    assert mend in fault.message


def test_another_mods_entry_is_changed_only_by_one_that_requires_it(tmp_path):
    [fault] = check_content(
        [mod(tmp_path, "a", STORY), mod(tmp_path, "b", RETITLE.format("B"))]
    ).faults
    assert 'add "a" to requires' in fault.message
