from copy import deepcopy

import pytest

from game.content.text import POSTS
from game.engine.campaign import Setup, new_game
from tests.engine.support import act, enabled, in_port, one
from tests.support import base_content

BASE = base_content()
MOD = "".join(
    f"""
    [officer.{name}]
    name = "{name.title()}"
    post = "{post}"
    port = "{port}"
    fee = 20
    concept = {{ name = "New", tags = ["any"] }}
    trouble = {{ name = "Green", tags = ["green"] }}
    aspect = {{ name = "Keen", tags = ["any"] }}
    skills = {{ notice = 5 }}
    """
    for name, post, port in [
        ("owl", "lookout", "haven"),
        ("bat", "lookout", "haven"),
        ("mole", "gunner", "haven"),
        ("cuckoo", "captain", "haven"),
        ("tern", "surgeon", "alder"),
    ]
)


def wardroom(**state):
    game = in_port(mod=MOD, **state)
    game.apply("wardroom")
    return game


def names(game):
    return [officer.name for officer in game.view.state.officers]


def test_a_campaign_starts_with_four_officers_who_have_three_fate_points_each():
    officers = new_game(BASE, Setup(1)).view.state.officers
    assert [(each.post, each.fate_points) for each in officers] == [(p, 3) for p in POSTS[:4]]


@pytest.mark.parametrize("name", BASE.officer)
def test_every_officers_best_skill_is_four_or_five(name):
    assert max(BASE.officer[name].skills.values()) in (4, 5)


def test_the_base_game_has_a_lookout_and_a_surgeon_for_hire():
    assert {"lookout", "surgeon"} <= {each.post for each in BASE.officer.values() if each.port}


def test_an_officer_hired_for_an_empty_post_joins_the_rest():
    game = wardroom()
    joined = one(game.apply("engage-officer:owl"), "joined")
    assert (joined.post, joined.replaces, game.view.state.echoes) == ("lookout", None, 10)
    assert names(game) == ["Captain", "Navigator", "Gunner", "Engineer", "Owl"]
    assert game.view.state.officer("lookout").fate_points == 3


def test_one_hired_for_a_filled_post_puts_its_holder_ashore_for_good():
    game = wardroom(echoes=99)
    game.apply("engage-officer:owl")
    assert one(game.apply("engage-officer:bat"), "joined").replaces == "Owl"
    assert names(game)[4:] == ["Bat"]
    assert game.prompt.option("engage-officer:owl") is None


def test_a_newcomer_takes_the_seat_and_no_more_fate_points_than_were_left_as_forecast():
    game = wardroom(seats=3, fate_points=1)
    berth = deepcopy(game.forecast("engage-officer:mole"))
    game.apply("engage-officer:mole")
    gunner = game.view.state.officers[2]
    assert (gunner.name, gunner.seat, gunner.fate_points) == ("Mole", 3, 1)
    assert (berth.officer, berth.replaces.name) == (gunner, "Gunner")


def test_only_this_ports_officers_are_for_hire_and_never_a_captain():
    hires = [option.target for option in wardroom().prompt.with_verb("engage-officer")]
    assert hires == ["owl", "bat", "mole"]


def test_hiring_needs_the_whole_fee():
    assert "engage-officer:owl" in enabled(wardroom(echoes=20))
    assert "engage-officer:owl" not in enabled(wardroom(echoes=19))


def test_away_from_home_officers_can_be_hired_but_not_made():
    game = in_port(mod=MOD)
    act(game, "course:alder wardroom")
    assert enabled(game) == ["engage-officer:tern", "back"]


def test_a_hired_officer_is_not_one_of_the_first_four_who_are_made_over_free():
    game = wardroom(echoes=99)
    act(game, "engage-officer:owl make pick:lookout")
    assert game.prompt.option("sign").price == 30
