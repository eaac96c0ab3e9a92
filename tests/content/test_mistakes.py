"""Mistakes that modders make. Each is reported at its own line, with the mend."""

import re

import pytest

from game.content.checking import check_content
from game.content.faults import ContentError
from game.content.loading import load_content
from tests.content.samples import FOE, PLACES, POND, STORY, bytes_under, edited
from tests.support import write_mod

SOUND = {"stories": STORY, "foes": FOE, "places": PLACES, "pond_txt": POND}
LAST = 'result.text = "It follows."'
GAIN = '["echoes += 1"]'
TEXT = '"Something floats by."'
CALAMITY = '[calamity.rot]\nname = "Rot"\nskills = ["lore"]\nworst.text = "Soft."\n'
ISLAND = '[island.rock]\ngrid = "pond.txt"\nterrain = { "." = "zee", "#" = "land" }\n'

# What is replaced, what replaces it, how the line at fault begins, and what the message says.
MISTAKES = {
    "stories": [
        ("[story.tale]", "[stroy.tale]", "[stroy", 'did you mean "story"'),
        ("[story.tale]", "[story]", "[story]", "id of its own"),
        ("[story.tale]", '[story."my tale"]', '[story."my', "letters, digits and hyphens"),
        ("[story.tale]", '[mod]\nid = "x"\n[story.tale]', "[mod]", "mod.toml"),
        ("title =", "titel =", "titel", 'did you mean "title"'),
        ("tier =", "Tier =", "Tier", 'did you mean "tier"'),
        ('title = "A Tale"\n', "", "[story.tale]", 'needs "title"'),
        ("tier = 1", 'tier = "1"', "tier", "without quotes"),
        ("tier = 1", "tier = true", "tier", "whole number"),
        ("tier = 1", "tier = 5", "tier", "4"),
        ("tier = 1\n", "", "[story.tale]", '"tier" (1 to 4)'),
        ('"zee"', '"sea"', "[story.tale]", 'from "sea" to "zee"'),
        ('"zee"\nside = "external"\ntier = 1', '"lundon"', "where", 'did you mean "london"'),
        ('"external"', '"extrenal"', "side", 'did you mean "external"'),
        ('"notice"', '"notise"', "check", 'did you mean "notice"'),
        (", against = 2", "", "check", "against = 3"),
        ('failure.text = "A head."', "", "[[story", '"success" and "failure"'),
        (LAST, 'result.txt = "It follows."', "result.txt", 'did you mean "text"'),
        (LAST, 'result = "It follows."', "result", "a table"),
        (LAST, LAST + '\nresult.goto = "tael"', "result.goto", 'did you mean "tale"'),
        (LAST, LAST + '\nresult.fight = "brut"', "result.fight", 'did you mean "brute"'),
        (GAIN, '"echoes += 1"', "success.effects", "[square brackets]"),
        (GAIN, '["echos += 1"]', "success.effects", 'did you mean "echoes"'),
        (GAIN, '["candles += 1"]', "success.effects", "cargo.candles"),
        (GAIN, '["echoes + 1"]', "success.effects", "+= 1"),
        (GAIN, '["echoes += 1.5"]', "success.effects", "whole number"),
        (GAIN, '["echoes == 1"]', "success.effects", "+= -= ="),
        (GAIN, '["leagues += 1"]', "success.effects", "not changed"),
        (GAIN, '["echoes += 1, terror += 1"]', "success.effects", "its own quotes"),
        (GAIN, '[\n"cargo.fuel += 1",\n"cargo.fue += 1",\n]', '"cargo.fue ', 'mean "fuel"'),
        (GAIN, '[\n"day += 1",\n# Feul\n"cargo.Feul-=1",\n]', '"cargo.Feul', 'mean "fuel"'),
        (GAIN, '[\n"day += 1",\n"teror += 1",\n]', '"teror', 'did you mean "terror"'),
        ("tier = 1", 'tier = 1\nneeds = ["day = 1"]', "needs", "=="),
        ("tier = 1", 'tier = 1\nneeds = ["day > 1 and crew > 1"]', "needs", "its own quotes"),
        ("tier = 1", '# Use """ for long text.\ntier = 9', "tier", "4"),
        (TEXT, '"""\nrepeat = 1\n"""\nrepeat = 2', "repeat = 2", "true or false"),
        (TEXT, "“Something floats by.”", "text", "straight quotes"),
        (GAIN, "[“echoes += 1”]", "success.effects", "straight quotes"),
        (TEXT, '"""\nSomething floats by.', "text", 'close this text with """'),
        (TEXT, '"Something floats by.', "text", "not valid TOML"),
        ('"zee"', "zee", "where", '"quotes"'),
        ("tier = 1", "tier =\u00a01", "tier", "no-break space"),
        ("tier = 1", "tier = 1\nrepeat = False", "repeat", "lower case"),
        ('[[story.tale.choice]]\nlabel = "Zail', 'label = "Zail', 'label = "Zail', "[header]"),
        ("[story.tale]", "[story.yarn]", "[[story.tale", "write [[story.yarn.choice]]"),
        ("[story.tale]", "[story.Tale]", "[[story.tale", "write [[story.Tale.choice]]"),
        ("[story.tale]", "[story.yarn]", "[story.yarn", "add one under [[story.yarn.choice]]"),
        ("[story.tale]", "[[story.tale]]", "[[story.tale]]", "single brackets"),
        ("[story.tale]", "[tale]", "[tale]", "like [story.tale]"),
        ("[story.tale]", "story.tale", "story.tale", "[square brackets]"),
        ("[story.tale]", "[story.pip's-tale]", "[story.pip", "no other signs"),
        ("[story.tale]", "```toml\n[story.tale]", "```", "delete this line"),
        ("[story.tale]", "{\\rtf1\\ansi\n[story.tale]", "{", "save it as plain text"),
        ("story.tale.choice", "choice", "[[choice", "say whose it is"),
        ("story.tale.choice", "story.choice", "[[story.choice", "say whose it is"),
        ("tale.choice", "mutiny.choice", "[[story.mut", "[[append.story.mutiny.choice]]"),
        ("[[story.tale.choice]]", "[story.tale.choice]", "[[story", "[[double]]"),
        ("title =", "name =", "name", 'did you mean "title"'),
        ("where =", "location =", "location", 'did you mean "where"'),
        ('label = "Zail', 'text = "Zail', 'text = "Zail', 'did you mean "label"'),
        (LAST, 'text = "It follows."\nresult.tow = true', 'text = "It', 'mean "result.text"'),
        (LAST, 'result text = "It follows."', "result text", "joined by a dot"),
        (LAST, LAST + '\ngoto = "tale"', "goto", 'did you mean "result.goto"'),
        (LAST, LAST + "\nrepeat = false", "repeat", "belongs to story.tale,"),
        (LAST, LAST + '\nresult.later = "tale"', "result.later", "{ story = ..., leagues = ... }"),
        ("success.effects", "effects", "effects", 'did you mean "success.effects"'),
        ('"zee"\nside = "external"\ntier = 1', '"sea"', "where", '"where" is "zee", or'),
        (GAIN, '["+5 echoes"]', "success.effects", 'like "echoes += 5"'),
        (GAIN, '["echoes –= 1,000"]', "success.effects", 'like "echoes -= 1000"'),
        (GAIN, '["echoes =-5"]', "success.effects", '"echoes -= 5" to change it'),
        (GAIN, '["flag.met him = true"]', "success.effects", 'like "flag.met-him = 1"'),
        (GAIN, '["gold += 1"]', "success.effects", 'money is "echoes"'),
        (GAIN, '["cargo.wine += 1"]', "success.effects", 'did you mean "mushroom-wine"'),
        (GAIN, '["echoes += 1"', "failure.text", "close the list above"),
        ("tier = 1", 'tier = 1\nneeds = ["day => 5"]', "needs", 'like "day >= 5"'),
        ("tier = 1", 'tier = 1\nneeds = ["flag.met"]', "needs", 'like "flag.met == 1"'),
        ("tier = 1", 'tier = 1\nneeds = "day > 5"', "needs", 'like ["day > 5"]'),
        ("tier = 1", "tier = 1\nrepeat = yes", "repeat", "true or false"),
        ("[story.tale]", "[event.tale]", "[event", 'did you mean "story"'),
        ("tier = 1", "tier = 0", "tier", "at least 1"),
        ("tier = 1", "tier = 1\nmusic = 1", "music", "use one of:"),
        (GAIN, '["flag.a += flag.b"]', "success.effects", 'like "terror += 1"'),
        ("tier = 1", 'tier = 1\nneeds = ["charm > 2"]', "needs", 'your own "flag.charm"'),
        (TEXT, "'It's a hat.'", "text", "apostrophe"),
        (TEXT, '"Something floats by.”', "text", "not a curly one"),
    ],
    "foes": [
        ("slots = [2]", 'escort = ["mushroom-forest"]', "escort", "is a place"),
        (", mirrors = 1", "", "[foe.brute]", 'the skill "mirrors"'),
        ('skill = "iron"', 'skill = "iron"\ndoes = "leave"', "[foe.brute]", '"left"'),
        ("[foe.brute]", "[enemy.brute]", "[enemy", 'did you mean "foe"'),
        ("scale = 1", "scale = 6", "scale", "at most 5"),
        ("scale = 1", "scale = 1\nhp = 9", "hp", "use one of: name, aspect"),
        ('aspect = "Large"\n', "", "[foe.brute]", 'needs "aspect". '),
        ("slots = [2]", "slots = [3]", "slots", "2, 4, 6, 8"),
        ('"Head", ', "", "zones", "at least 2"),
        ('"fire"', '"fier"', "calamities", 'did you mean "fire"'),
        ("[[foe.brute.move]]", "[foe.brute.move]", "[foe.brute.move]", "[[double]]"),
        ("slots = [2]", 'trait = [{when = [], bonus = 1, per = "cargo.feul"}]', "trait", "fuel"),
        ("[foe.", CALAMITY + 'worst.fight = "brute"\n[foe.', "worst.fight", "during a fight"),
    ],
    "places": [
        ("[port.quay]", '[port.London]\nname = "L"\n[port.quay]', "[port.London]", "already at"),
        ("fuel = 2", "feul = 2", "market", 'did you mean "fuel"'),
        ("fuel = 2", "fuel = 0", "market", "from 1 up"),
        ("market = { fuel = 2, ", "[port.quay.market]\nink = 1\nFeul = 2\n#", "Feul", '"fuel"'),
        ('"pond.txt"', '"pnod.txt"', "grid", "no such file"),
        ('"pond.txt"', '"maps\\pond.txt"', "grid", "write / in a path"),
        ('"pond.txt"', '"."', "grid", "is a folder"),
        ("[chart.", "[patch.fuel]\nbaseline = 3\n[chart.", "[patch", "[patch.good.fuel]"),
        ("[chart.", '[remove]\nstories = ["x"]\n[chart.', "stories", 'did you mean "story"'),
        ("[chart.", '[patch.station.bridge]\npost = "gunner"\n[chart.', "post", '"captain"'),
        ("[chart.", "[patch.rules.terror]\nlight_reaches = 999\n[chart.", "light", "at most 50"),
        ("[chart.", '[patch.rules.voyage]\nfood = "fuel"\n[chart.', "[patch", "two goods"),
        ('home = "london"', 'home = "noon"', "home", "not among this chart's ports"),
        ('Q = "quay"', 'K = "quay"', "ports", '"K" is drawn 0 times'),
        ('Q = "quay"', 'Q = "london"', "[chart.pond]", "2 symbols"),
        ('"land"', '"lnad"', "terrain", 'did you mean "land"'),
        ("[chart.", ISLAND + "leagues_from_home = [3, 1]\n[chart.", "leagues_from", "[1, 3]"),
    ],
    "pond_txt": [
        ("#.....Q#", "#..,..Q#", "#..,", "',' in column 4"),
        ("#.....Q#", "#....Q#", "#....Q", "7 tiles, and most have 8"),
    ],
}


def file_named(mod, name):
    return mod / (name.replace("_", ".") if "_" in name else f"{name}.toml")


def line_beginning(text, start):
    return next(n for n, line in enumerate(text.split("\n"), 1) if line.startswith(start))


def faults_in(tmp_path, **files):
    return check_content([write_mod(tmp_path / "mine", **SOUND | files)]).faults


def test_the_mod_is_sound_before_any_mistake(tmp_path):
    assert faults_in(tmp_path) == []


@pytest.mark.parametrize(
    "name, old, new, start, mend", [(name, *row) for name in MISTAKES for row in MISTAKES[name]]
)
def test_a_mistake_is_reported_at_its_line_with_the_mend(tmp_path, name, old, new, start, mend):
    text = edited(SOUND[name], old, new)
    mod = write_mod(tmp_path / "mine", **SOUND | {name: text})
    with pytest.raises(ContentError) as refusal:
        load_content([mod])
    place = f"{file_named(mod, name)}:{line_beginning(text, start)}: "
    said = str(refusal.value).split("\n")
    assert any(line.startswith(place) and mend in line for line in said), said


def test_all_mistakes_come_in_one_run_and_the_files_are_left_as_they_were(tmp_path):
    mod = write_mod(
        tmp_path / "mine",
        mod='[mod]\nid = "mine"\nname = "Mine"\nrequires = ["absent"]\n',
        stories=STORY.replace("tier = 1", "tier = 9").replace("notice", "notise"),
        foes=edited(FOE, "fire", "fier"),
        places=PLACES,
        pond_txt=edited(POND, "L.", "L?"),
        unfinished="[story.next\n",
    )
    before = bytes_under(mod)
    assert [(fault.file.name, fault.line) for fault in check_content([mod]).faults] == [
        ("foes.toml", 10),
        ("mod.toml", 4),
        ("pond.txt", 2),
        ("stories.toml", 5),
        ("stories.toml", 10),
        ("unfinished.toml", 1),
    ]
    assert bytes_under(mod) == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text.replace("scale = 1", "scale = big").encode(),
        lambda text: text.replace("scale = 1", "scale = 99").encode(),
        lambda text: text.replace("[foe.brute]", "[foe.Brute]\n?").encode(),
        lambda text: text.encode("utf-16"),
    ],
    ids=["not TOML", "bad value", "capital id", "not UTF-8"],
)
def test_those_who_name_a_faulty_entry_are_not_blamed(tmp_path, spoil):
    mod = write_mod(tmp_path / "mine", stories=STORY + 'result.fight = "brute"')
    (mod / "foes.toml").write_bytes(spoil(FOE))
    assert [fault.file.name for fault in check_content([mod]).faults] == ["foes.toml"]


@pytest.mark.parametrize(
    "old, new", [("title =", "name ="), ('"zee"', '["london", "quay"]'), ("tale.ch", "tael.ch")]
)
def test_one_slip_is_one_fault(tmp_path, old, new):
    assert len(faults_in(tmp_path, stories=edited(STORY, old, new))) == 1


def test_a_mod_is_not_blamed_for_the_manifest_of_one_that_it_requires(tmp_path):
    first = write_mod(tmp_path / "first", mod='[mod]\nid = "first"\n')
    second = write_mod(tmp_path / "second", mod='[mod]\nid="b"\nname="B"\nrequires=["first"]\n')
    assert [fault.file for fault in check_content([first, second]).faults] == [first / "mod.toml"]


def test_a_misspelt_skill_of_an_officer_is_named_with_its_table(tmp_path):
    faults = faults_in(tmp_path, crew="[officer.new]\nskills = { lroe = 2 }\n")
    assert '"skills" cannot have "lroe"; did you mean "lore"?' in [f.message for f in faults]


def test_a_calamity_may_lead_to_a_story_but_not_on_to_a_fight(tmp_path):
    rot = CALAMITY + 'worst.goto = "tale"\n'
    assert faults_in(tmp_path, rot=rot, stories=STORY + 'result.goto = "tale"') == []
    [fault] = faults_in(tmp_path, rot=rot, stories=STORY + 'result.fight = "brute"')
    assert (fault.file.name, fault.line, fault.advice) == ("rot.toml", 5, False)


@pytest.mark.parametrize(
    "grid, ports, cause",
    [
        ("L.#..\n..#.Q\n", ', Q = "quay"', 'no water leads from "london" to "quay"'),
        ("###\n#L#\n###\n", "", '"london" in column 2 is on dry land'),
        ("L....Q\n", ', Q = "quay"', "two rows and two columns"),
    ],
)
def test_a_chart_that_cannot_be_zailed_is_a_fault(tmp_path, grid, ports, cause):
    faults = faults_in(tmp_path, places=edited(PLACES, ', Q = "quay"', ports), pond_txt=grid)
    [fault] = [fault for fault in faults if not fault.advice]
    assert cause in fault.message


@pytest.mark.parametrize(
    "name, old, new, start, advice",
    [
        ("stories", TEXT, '"""\nLook,\nsays {captian}.\n"""', "says", 'did you mean "captain"'),
        ("stories", LAST, LAST + '\nlocked = "{shpi}"', "locked", 'did you mean "ship"'),
        ("stories", GAIN, '["flag.hat = 1"]', "success.effects", "set but never tested"),
        ("stories", "tier = 1", 'tier = 1\nneeds = ["flag.hat > 0"]', "needs", "never set"),
        ("stories", 'where = "zee"\nside = "external"\ntier = 1', "", "[story.", "nothing leads"),
        ("places", "[chart.", '[port.far]\nname="F"\ntext=""\n[chart.', "[port.far", "no chart"),
    ],
)
def test_advice_names_its_line_and_does_not_stop_play(tmp_path, name, old, new, start, advice):
    text = edited(SOUND[name], old, new)
    [fault] = faults_in(tmp_path, **{name: text})
    assert (fault.advice, fault.line) == (True, line_beginning(text, start))
    assert advice in fault.message
    assert "tale" in load_content([tmp_path / "mine"]).story


def test_a_mutiny_that_always_brings_on_another_is_a_fault(tmp_path):
    rules = '[patch.rules.terror]\nmutiny = "tale"\n'
    endless = re.sub(r"(\w+)\.text = .*", r'\g<0>\n\1.effects = ["terror += 99"]', STORY)
    endless = edited(endless, f"success.effects = {GAIN}", "")
    rules += '[remove]\nstory = ["mutiny"]'
    [fault] = faults_in(tmp_path, stories=endless, rules=rules)
    assert (fault.file.name, fault.line, fault.advice) == ("stories.toml", 1, False)
    assert faults_in(tmp_path, stories=edited(endless, "+= 99", "-= 1"), rules=rules) == []


@pytest.mark.parametrize("usual", [True, False])
def test_a_chart_on_which_no_campaign_can_begin_is_reported(tmp_path, usual):
    aims = '[remove]\nambition = ["*"]\n[ambition.far]\nname = "F"\ntext = "T"\ndays = 9\n'
    aims += 'too_late = "sunk"\nstep = [{ text = "T", at = "noon", story = "tale" }]\n'
    aims += '[patch.rules.start]\nchart = "pond"' * usual
    [fault] = [each for each in faults_in(tmp_path, aims=aims) if "no campaign" in each.message]
    assert (fault.text, fault.advice) == ("[chart.pond]", not usual)


def commission(name, **keys):
    table = {"title": '"T"', "text": '"T"', "errand": '"E"', "delivered.text": '"D"'}
    return entry(f"commission.{name}", table | {"at": '"london"', "to": '"quay"'} | keys)


def news(name, **keys):
    table = {"text": '"T"', "port": '"quay"', "good": '"fuel"', "price": 2, "days": 9}
    return entry(f"news.{name}", table | keys)


def chart(name, **keys):
    table = {"name": '"N"', "grid": '"pond.txt"', "league": 4, "home": '"london"'}
    table |= {"terrain": '{ "." = "zee", "#" = "land" }', "ports": '{ L = "london", Q = "quay" }'}
    return entry(f"chart.{name}", table | keys)


def roamer(name, **keys):
    return entry(f"roamer.{name}", {"name": '"N"', "text": '"T"'} | keys)


def tale(name, line):
    return STORY.replace("tale", name) + line + "\n"


def entry(header, table):
    return f"[{header}]\n" + "".join(f"{key} = {value}\n" for key, value in table.items())


# Each is a file of one mod: its text, how the line at fault begins, and what the message says.
WORLD_MISTAKES = {
    "circular": (commission("a", to='"london"'), "[commission", "another port"),
    "faction": (commission("b", faction='"admirality"'), "faction", 'mean "admiralty"'),
    "rumour": (news("a", good='"feul"'), "good", 'did you mean "fuel"'),
    "timeless": (news("b", days=0), "days", "1"),
    "harmless": (roamer("a"), "[roamer", 'either a "foe" or a "story"'),
    "twofold": (roamer("b", foe='"brute"', story='"tale"'), "[roamer", "either"),
    "astray": (roamer("c", foe='"brute"', regions='["margin"]'), "regions", 'mean "margins"'),
    "homeless": (chart("a", shuffled='[["london", "quay"]]'), "[chart", "but not home"),
    "twice": (chart("b", shuffled='[["quay"], ["quay"]]'), "[chart", "once"),
    "unnamed": (chart("c", region_rows='["X"]'), "[chart", 'add it to "regions"'),
    "ragged": (
        chart("d", regions='{ X = "lees" }', region_rows='["X", "XX"]'),
        "[chart",
        "one length",
    ),
    "flow": ('[terrain.race]\nname = "R"\ncurrent = "nee"', "current", 'did you mean "ne"'),
    "untaxed": (
        '[port.a]\nname = "A"\ntext = "T"\ncustoms = { dutiable = [], against = 3 }',
        "customs",
        "at least 1",
    ),
    "heirloom": (
        '[legacy.a]\nname = "A"\ntext = "T"\nkeeps = "shpi"\nresult.text = "T"',
        "keeps",
        'did you mean "ship"',
    ),
    "arrival": (tale("a", "").replace("tier", "arrival = true\ntier"), "[story", "is a port"),
    "stranger": (tale("b", 'result.recruit = "pip-salow"'), "result.rec", 'mean "pip-sallow"'),
    "history": (tale("c", 'result.effects = ["told.tale = 1"]'), "result.eff", "not changed"),
    "memory": (tale("d", 'needs = ["beaten.brut >= 1"]'), "needs", 'did you mean "brute"'),
    "errand": (tale("e", 'result.note = { id = "x", text = "T", at = "qay" }'), "result.n", "quay"),
}
WORLD_ADVICE = {
    "unsold": (news("a", good='"candles"'), "good", 'no "candles" in its market'),
    "unsettled": (
        tale("a", 'result.note = { id = "hat", text = "T" }'),
        "[story",
        "nothing settles",
    ),
    "unopened": (tale("b", 'result.settles = "hta"'), "[story", 'did you mean "hat"'),
    "never-late": (
        tale("c", 'result.note = { id = "x", text = "T", late = "tale" }\nresult.settles = "x"'),
        "[story",
        'give it "days"',
    ),
}


@pytest.mark.parametrize("slips, advice", [(WORLD_MISTAKES, False), (WORLD_ADVICE, True)])
def test_slips_in_the_wider_world_are_each_reported_once_at_their_line(tmp_path, slips, advice):
    faults = faults_in(tmp_path, **{name: text for name, (text, _, _) in slips.items()})
    assert sorted(fault.file.stem for fault in faults) == sorted(slips)
    for fault in faults:
        text, start, mend = slips[fault.file.stem]
        assert (fault.line, fault.advice) == (line_beginning(text, start), advice), fault
        assert mend in fault.message
