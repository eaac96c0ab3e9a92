"""Fights, house rules and typed text, through the real command."""

from game.table.campaigns import open_campaign
from tests.cli.pipes import happenings, json_lines, zeefarer
from tests.table.support import write_harbour


def harbour(tmp_path):
    return "--mod", write_harbour(tmp_path), "--chart", "cove", "--seed", 1


def test_simulate_fights_each_foe_named_and_saves_nothing(tmp_path, home):
    arguments = ("simulate", "--foe", "Trader", "--foe", "hulk", "--fights", 3, "--jobs", 1)
    [summary] = json_lines(*arguments, *harbour(tmp_path))
    fought = {foe: sum(each["results"].values()) for foe, each in summary["foes"].items()}
    assert fought == {"trader": 3, "hulk": 3}
    assert summary["foes"]["trader"]["results"]["won"]
    table = zeefarer(*arguments, *harbour(tmp_path)).stdout
    assert "trader" in table and "hulk" in table
    assert not home.exists()


def test_simulate_names_the_foe_that_was_probably_meant(tmp_path):
    done = zeefarer("simulate", "--foe", "tradr", *harbour(tmp_path))
    assert done.returncode and not done.stdout
    assert "trader" in done.stderr and "Traceback" not in done.stderr


def test_a_house_rule_caps_the_guns_and_stays_with_the_campaign(tmp_path):
    def fire(*rule):
        orders = ["engage", "keep", *["prepare", "keep"] * 5]
        *_, last = json_lines("try", "trader", *harbour(tmp_path), *rule, choices=orders)
        return next(option["detail"] for option in last["options"] if option["id"] == "fire")

    rule = ("--house-rule", "limits-of-the-hull")
    assert "at most" in fire(*rule) and "at most" not in fire()
    json_lines("play", "voyage", *harbour(tmp_path), *rule)
    with open_campaign("voyage") as table:
        assert table.view.state.house_rules == ["limits-of-the-hull"]


def test_json_writes_text_as_it_is_given_and_refuses_too_much(tmp_path):
    choices = ["wardroom", "make", "pick:gunner", "edit:name", "write:" + "x" * 99]
    choices += ["write:[/] Zoë: Bob\\", "sign", "write:again"]
    lines = json_lines("play", "voyage", *harbour(tmp_path), choices=choices)
    too_long, out_of_place = (line["error"] for line in lines if "error" in line)
    assert "room for only" in too_long and "not one of the options" in out_of_place
    assert [each["officer"] for each in happenings(lines[:-1], "joined")] == ["[/] Zoë: Bob\\"]


def test_in_plain_enter_gives_all_the_orders(tmp_path):
    typed = "engage\nkeep\n\nbestiary\n"
    shown = zeefarer("try", "trader", *harbour(tmp_path), "--plain", typed=typed).stdout
    *_, sheet, ordered, bestiary, _ = shown.split("\n> ")
    assert "Enter alone gives them all" in shown
    assert "Fire (Iron)" in ordered and "Fire (Iron)" not in sheet
    assert "trader: Made for the Purpose" in bestiary
