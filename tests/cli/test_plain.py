"""`play --plain`, for screen readers."""

import re
from pathlib import Path
from random import Random

import pytest

from game.cli.plain.commands import COMMANDS
from game.narration.spoken.speech import aloud, meant
from tests.cli.pipes import json_lines, running, zeefarer
from tests.content.samples import STORY
from tests.support import write_mod
from tests.support import zeefarer as in_its_own_process

NEW = ("play", "voyage", "--seed", 1)


def plain(*arguments, typed=""):
    done = zeefarer(*arguments, "--plain", typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def replies(*typed, command=NEW):
    """What is said in answer to each."""
    return plain(*command, typed="".join(f"{line}\n" for line in typed)).split("\n> ")[1:-1]


def status():
    return json_lines(*NEW)[0]["status"]


def test_numbers_and_ids_play_the_same_game_as_json():
    first, *_, last = json_lines("play", "other", "--seed", 1, choices=["buy:fuel", "buy:food"])
    number, fuel = next((n, o) for n, o in enumerate(first["options"], 1) if o["id"] == "buy:fuel")
    shown = plain(*NEW, typed=f"options fuel\n {number}. \r\nBuy:Food\n")
    assert f"{number}. {fuel['label']}" in shown
    assert json_lines("play", "voyage") == [last]


def test_enter_takes_a_routine_suggestion():
    [first] = json_lines(*NEW)
    expected = json_lines("play", "other", "--seed", 1, choices=[first["suggested"]])[-1]
    plain(*NEW, typed="\n")
    assert json_lines(*NEW) == [expected]


def test_a_story_waits_for_a_number_and_says_what_is_locked(tmp_path):
    stories = STORY.replace('"Hook it"', '"Hook it"\nneeds = ["day > 0"]\nlocked = "Too soon"')
    mod = write_mod(tmp_path / "mine", stories=stories)
    prompt, entered, locked, chosen = plain("try", "tale", "--mod", mod, typed="\n1\n2\n").split(
        "\n> "
    )
    assert re.search(r"\n1\. Hook it.*Too soon.*\n2\. Zail on", prompt)
    assert "It follows." not in entered + locked
    assert "Too soon" in locked
    assert "It follows." in chosen


def test_accents_are_printed_in_any_locale(tmp_path, monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}.items():
        monkeypatch.setenv(name, value)
    mod = write_mod(tmp_path / "mine", stories=STORY.replace("Something", "Zoë’s 船"))
    done = in_its_own_process("try", "tale", "--mod", mod, "--plain")
    assert (done.returncode, done.stderr) == (0, "") and "Zoë’s 船 floats by." in done.stdout


def test_asking_and_slips_change_nothing_and_are_all_answered():
    before = json_lines(*NEW)
    asked = [name for name in COMMANDS if name != "standing"]
    slips = [
        "0",
        "999",
        "²",
        "nonsense",
        "buy 0 fuel",
        "buy -1 fuel",
        "east x",
        "explore 2",
        "40 e",
    ]
    answers = replies(*asked, *(f"{name} [/] zzz" for name in asked), *slips, "help commands")
    assert len(answers) == 2 * len(asked) + len(slips) + 1
    assert all(answer.strip() for answer in answers)
    assert json_lines(*NEW) == before


def test_the_manual_has_every_command():
    manual = (Path(__file__).parents[2] / "docs" / "plain.md").read_text(encoding="utf-8")
    assert [name for name in COMMANDS if f"`{name}" not in manual] == []


def test_many_are_traded_at_once_until_it_must_stop():
    room = status()["hold"] - status()["cargo"]["food"]
    filled, sold, _ = replies("buy 99 fuel", "sell all food", "sell:fuel 2")
    assert "The hold is full" in filled and filled.count("Bought") == sold.count("Sold") == 1
    assert status()["cargo"] == {"food": 0, "fuel": room - 2}


def test_selling_all_keeps_the_stores():
    cargo = status()["cargo"]
    replies("buy candles", "buy salt", "sell all")
    assert {good: units for good, units in status()["cargo"].items() if units} == cargo


def test_exploring_is_warned_of_with_stores_only_for_the_way_out():
    *_, warned = replies("sell all fuel", "buy 3 fuel", "go explore")
    assert "there and back" in warned and status()["port"]


def test_leaving_short_is_warned_of_and_one_word_lays_in_the_stores():
    *_, warned, declined = replies("sell all fuel", "go mumch", "n")
    assert "short by" in warned and "Nothing is done" in declined and status()["port"]
    _, _, gone = replies("go mumch", "stores", "go mumch")
    assert "From London to Mumchance" in gone


def test_a_warning_can_be_overruled():
    assert "From London to Mumchance" in replies("sell all fuel", "go mumch", "yes")[-1]


def test_a_word_is_explained_and_the_rules_are_searched():
    meaning, found, page = replies("what are invokes?", "search mutin", "help fate")
    assert meaning.startswith("Invoke: ") and "Terror" in found and "Compel" in page


def test_one_order_on_the_sheet_is_changed():
    fight = ("try", "giant-crab", "--seed", 1)
    opening = ["keep", "engage", "keep"]
    *_, listed = replies(*opening, "order voss", command=fight)
    number, name = re.findall(r"(\d+)\. (Go to the \w+)", listed)[0]
    *_, changed, _ = replies(*opening, f"order voss {number}", "", command=fight)
    assert f"Voss, {name}" in changed


@pytest.mark.parametrize(
    "written, spoken",
    [
        ("Iron [-+0+] Good (+3) vs +0", "Iron, dice plus 1, Good (plus 3) against 0."),
        ("Event dice [--+0].", "Event dice: 1 plus and 2 minus."),
        ("-2 hull, +1 Terror", "Minus 2 hull, plus 1 Terror."),
        ("42%-99%, 0.2-4.0 harm", "42% to 99%, 0.2 to 4.0 harm."),
        ("each -, 0 or +, - or so", "each minus, 0 or plus, - or so."),
        ("stress 1/3, Weapon:2", "stress 1 of 3, Weapon 2."),
        ("Long Lie-In, the B-52 [/]", "Long Lie-In, the B-52 [/]."),
    ],
)
def test_notation_is_respelt_for_the_ear(written, spoken):
    assert aloud(written) == spoken


def test_a_whole_name_beats_the_beginning_of_another():
    named = [(name, name) for name in ("Salt", "Salt pork", "Ships' bells", "海龙王")]
    found = [meant(typed, named) for typed in ("salt", "sal", "ships bell", "海龙", "?")]
    assert found == [["Salt"], ["Salt", "Salt pork"], ["Ships' bells"], ["海龙王"], []]


def listen(*arguments, reply):
    """Plays through the real command, knowing only what it says."""
    heard = []
    with running(*arguments, "--plain", encoding="utf-8") as game:
        while True:
            assert len(heard) < 3000, heard[-3:]
            said = ""
            while not (said == "> " or said.endswith("\n> ")) and (letter := game.stdout.read(1)):
                said += letter
            heard.append(said.removesuffix("> "))
            if not said.endswith("> "):
                break
            print(reply(heard), file=game.stdin, flush=True)
        assert (game.wait(60), game.stderr.read()) == (0, "")
    return heard


def test_a_campaign_is_finished_by_ear():
    plan, chance = [], Random(1)

    def reply(heard):
        said = heard[-1]
        offered = re.findall(r"^(\d+)\. (?!.*Locked)", said, re.MULTILINE)
        ports = re.findall(r"Set course for ([^.(]+)", said)
        if "yes to zail anyway" in said:
            return "yes"
        if "Or type: market" in said:
            port = chance.choice(ports)
            errands = ["file reports"] if "File reports" in said else []
            plan[:] = errands or ["sell all", f"stores {port}", f"go {port}"]
        elif ports and "Or type: courses" in said:
            return f"go {ports[0]}"
        if plan:
            return plan.pop(0)
        return "" if "Suggested" in said else offered[0] if offered else "repeat"

    heard = listen(*NEW, "--length", "short", reply=reply)
    text = "".join(heard)
    assert re.search("You have (won|lost)", heard[-1]) and text.count("Made fast at") > 1
    assert set(re.findall(r"[^\w \n.,;:!?'\"()%&-]", text)) <= set("’“”")
    assert not re.search(r"(?<![\w-])-\d", text)


def test_the_first_voyage_is_passed_by_typing_what_each_lesson_says():
    script = iter(())

    def reply(heard):
        nonlocal script
        lesson = "".join(re.findall("^Lesson .*", heard[-1], re.MULTILINE))
        if commands := re.findall(r"(?:[Tt]ype|or): ([^.]+)\.", lesson):
            script = iter(commands)
        elif (way := re.search(r"Halfpenny Pier.*?: (\d+) tiles? (\w+)", heard[-1])) and (
            "Lesson 7" not in "".join(heard)
        ):
            return f"{way[2]} {way[1]}"
        return next(script, None) or ("" if "Suggested" in heard[-1] else "1")

    text = "".join(listen("tutorial", "--seed", 1, reply=reply))
    assert sorted(set(re.findall(r"Lesson (\d) of 9", text))) == list("123456789")
    assert "You have won" in text and not re.search("is not one of|cannot|short by", text)
