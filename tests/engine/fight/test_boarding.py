"""Two crews on one deck.

Helm   - Bridge - Lookout
 |        |
Engine - Hold   - Guns
"""

from copy import deepcopy

import pytest

from game.engine.fight.boarding.ours import GroupTurn
from game.engine.fight.state import DOWN, FRESH, HURT, Unit
from game.engine.prompts import LeadingGroup, SharingHarm
from tests.engine.fight.support import (
    PRIZE,
    SCRATCH,
    dummy,
    ending,
    idle_round,
    intent,
    knack,
    move,
    ship_does,
    target,
    told,
    with_foe,
)
from tests.engine.support import act, arranged, enabled, faces, in_fight, of, one, stand_by

BOARDS = move("board", "hearts", against='"hearts"', once="true")
LEADER = '{ name = "Chief", combat = 4 }'
MOD = (
    dummy("trader", crew=12, prize=PRIZE)
    + dummy("led", crew=12, leader=LEADER)
    + dummy("troopship", crew=48)
    + dummy("netted", crew=12, guard='[{ name = "Nets", against = ["board"], armor = 2 }]')
    + dummy("open-boat", crew=12, deck='"open"')
    + dummy("raider", BOARDS, crew=12, prize=PRIZE)
    + knack("marines")
    + SCRATCH
    + """
    [deck.open]
    grid = "punt.txt"
    stations = { H = "helm", B = "bridge", L = "lookout", E = "engine", C = "hold", G = "guns" }
    """
)
# Her dice and theirs, for a blow of theirs that misses.
PARRY = "++++ ----"


def boarded(name="trader", dice="+000", **options):
    """She has boarded it. The events are from her action on."""
    game = in_fight(name, MOD, **options)
    return game, ship_does(game, "board", dice)


def deployed(ours, theirs, name="trader", officers=(), leader=None, **options):
    """Her turn in the first exchange, with units drawn as `{zone: "FFH"}`: fresh, hurt, down.

    The raider has boarded her; she has boarded any other.
    """
    game = in_fight(name, MOD, **options)
    if name == "raider":
        idle_round(game, "0000 0000" + PARRY * 8)
    else:
        ship_does(game, "board", "+000")
    now = melee(game)
    now.units = [
        Unit(side, zone, "FHD".index(harm))
        for side, zones in ((True, ours), (False, theirs))
        for zone, harms in zones.items()
        for harm in harms
    ]
    now.officers, now.foe_leader = dict(officers), leader
    stack = game.play.stack
    while isinstance(stack[-1], GroupTurn):
        stack.pop()
    game.play.push(*map(GroupTurn, now.zones_held(True)))
    return arranged(game)


def melee(game):
    return game.view.state.fight.melee


def side(game, ours):
    drawn = {}
    for unit in melee(game).units:
        if unit.ours == ours:
            drawn[unit.zone] = (
                drawn.get(unit.zone, "") + {FRESH: "F", HURT: "H", DOWN: "D"}[unit.harm]
            )
    return drawn


def their_doings(events):
    return [(each.action, each.zone) for each in of(events, "units") if each.of == "foe"]


def test_boarding_a_crew_is_an_overcome_against_its_hearts_and_a_failure_costs_a_hand():
    game, events = boarded(dice="0000")
    rolled = one(events, "roll")
    assert (rolled.action, rolled.skill, rolled.against) == ("overcome", "hearts", 2)
    assert (of(events, "boarding"), game.view.state.crew) == ([], 11)


def test_a_guard_makes_it_harder_to_get_across():
    game = in_fight("netted", MOD)
    stand_by(game)
    assert game.forecast("board").bonus == 1 - 2


@pytest.mark.parametrize(
    "name, options, units",
    [
        ("trader", {}, (4, 4, 3)),
        ("trader", {"crew": 16}, (4, 3, 4)),
        ("trader", {"fittings": ["test-marines"]}, (5, 4, 3)),
        ("troopship", {}, (2, 8, 6)),
        ("troopship", {"seats": 4}, (4, 8, 6)),
    ],
)
def test_both_crews_split_into_equal_units(name, options, units):
    began = one(boarded(name, **options)[1], "boarding")
    assert (began.units, began.foe_units, began.hands_a_unit) == units


def test_the_boarders_land_in_two_zones_and_the_defenders_meet_one_and_hold_the_bridge():
    game, events = boarded()
    ours, theirs = side(game, True), side(game, False)
    assert (list(ours.values()), list(theirs.values())) == (["FF", "FF"], ["FF", "FF"])
    assert (set(theirs) - set(ours), len(set(theirs) & set(ours))) == ({"bridge"}, 1)
    assert (their_doings(events), type(game.prompt.question)) == ([], LeadingGroup)
    assert (game.prompt.question.leader, set(melee(game).officers.values())) == (
        "Gunner",
        set(ours),
    )


def test_a_boarding_made_with_style_finds_a_unit_hurt():
    game, _ = boarded(dice="++++")
    assert sorted("".join(side(game, False).values())) == list("FFFH")


@pytest.mark.parametrize(
    "officers, skill, bonus",
    [
        ({}, "hearts", 1 + 2),
        ({"captain": "hold"}, "hearts", 1 + 2),
        ({"captain": "hold", "gunner": "hold"}, "combat", 2 + 2),
        ({"gunner": "helm"}, "hearts", 1 + 2),
    ],
)
def test_a_group_rolls_hearts_or_its_best_officer_and_one_for_each_further_unit(
    officers, skill, bonus
):
    odds = deployed({"hold": "FHFD"}, {"hold": "FF"}, officers=officers).forecast("brawl")
    assert (odds.skill, odds.bonus, odds.against, odds.opposed) == (skill, bonus, 2 + 1, True)


@pytest.mark.parametrize("leader, against", [("hold", 4 + 1), ("bridge", 2 + 1)])
def test_their_leaders_combat_replaces_their_hearts_where_he_stands(leader, against):
    game = deployed({"hold": "FF"}, {"hold": "FF", "bridge": "F"}, "led", leader=leader)
    assert game.forecast("brawl").against == against


@pytest.mark.parametrize("margin, after", [(-1, "FF"), (0, "HF"), (1, "HF"), (2, "HH"), (4, "DH")])
def test_each_two_shifts_with_weapon_one_hurt_a_fresh_unit_before_downing_a_hurt_one(margin, after):
    game = deployed({"hold": "FFF", "helm": "F"}, {"hold": "FF", "bridge": "FF"})
    act(game, "brawl", faces(margin))
    assert side(game, False)["hold"] == after


def test_a_group_shoots_with_gunnery_at_minus_one_a_door_unless_it_is_in_a_fight():
    game = deployed({"guns": "F"}, {"hold": "F", "helm": "F"}, officers={"gunner": "guns"})
    near, far = game.forecast("shoot:hold"), game.forecast("shoot:helm")
    assert (near.skill, near.bonus, far.bonus) == ("gunnery", 3 - 1, 3 - 3)
    assert one(act(game, "shoot:hold", "0000 0000" + PARRY * 4), "casualties").zone == "hold"
    assert deployed({"hold": "F"}, {"hold": "F", "helm": "F"}).prompt.with_verb("shoot") == []


def ways(game):
    return {each.id for each in game.prompt.with_verb("advance", "charge")}


def test_a_group_goes_two_doors_and_stops_at_any_enemy():
    assert ways(deployed({"guns": "F"}, {"bridge": "F"})) == {
        "advance:hold",
        "advance:engine",
        "charge:bridge",
    }
    assert ways(deployed({"guns": "F"}, {"hold": "F"})) == {"charge:hold"}


def test_a_group_goes_one_door_out_of_a_fight():
    assert ways(deployed({"guns": "F"}, {"guns": "F"})) == {"advance:hold"}


def test_the_doors_are_the_foes_own_if_it_has_a_deck():
    assert len(ways(deployed({"guns": "F"}, {"guns": "F"}, "open-boat"))) == 5


def test_a_charge_joins_the_fight_as_foreseen_and_is_the_turn_of_all_who_are_there():
    game = deployed(
        {"guns": "FF", "hold": "F", "helm": "F"}, {"hold": "FF"}, officers={"gunner": "guns"}
    )
    before = deepcopy(game.view.state)
    odds = game.forecast("charge:hold")
    assert game.view.state == before
    rolled = one(act(game, "charge:hold"), "roll")
    assert (rolled.who, rolled.total, odds.bonus) == ("Gunner", 2 + 2, 2 + 2)
    assert (game.prompt.question.zone, melee(game).officers) == ("helm", {"gunner": "hold"})


@pytest.mark.parametrize("dice, zone", [(-1, "hold"), (0, "guns")])
def test_an_overcome_drives_the_enemy_next_door_with_its_leader(dice, zone):
    game = deployed({"hold": "FFFF", "helm": "F"}, {"hold": "F"}, "led", leader="hold")
    assert {each.target for each in game.prompt.with_verb("drive")} == {"bridge", "engine", "guns"}
    act(game, "drive:guns", faces(dice))
    assert (side(game, False), melee(game).foe_leader) == ({zone: "F"}, zone)


@pytest.mark.parametrize("dice, first_to_act", [(0, True), (3, False)])
def test_an_enemy_driven_with_style_loses_one_turn(dice, first_to_act):
    game = deployed({"hold": "FF"}, {"hold": "F"})
    events = act(game, "drive:guns", faces(dice) + "0000" + PARRY)
    assert (("advance", "hold") in their_doings(events)) == first_to_act
    assert their_doings(act(game, "hold", PARRY))


@pytest.mark.parametrize("dice, after", [(-2, "HH"), (-1, "FH")])
def test_an_officer_rallies_one_hurt_unit_with_command_against_two(dice, after):
    officers = {"captain": "guns", "gunner": "guns"}
    game = deployed({"guns": "HH", "helm": "F"}, {"bridge": "F"}, officers=officers)
    rolled = one(act(game, "rally", faces(dice)), "roll")
    assert (rolled.who, rolled.against, side(game, True)["guns"]) == ("Captain", 2, after)


def test_a_rally_needs_an_officer_and_a_hurt_unit():
    assert "rally" not in enabled(deployed({"guns": "HH"}, {"bridge": "F"}))
    assert "rally" not in enabled(
        deployed({"guns": "FD"}, {"bridge": "F"}, officers={"captain": "guns"})
    )


def duelling(leader="hold", officers=(("gunner", "hold"),)):
    return deployed({"hold": "F", "helm": "F"}, {"hold": "FF"}, "led", officers, leader)


def test_a_duel_needs_an_officer_and_their_leader_in_one_zone():
    assert [
        "duel" in enabled(game) for game in (duelling(), duelling("bridge"), duelling(officers=()))
    ] == [True, False, False]


def test_a_duel_won_fells_their_leader_for_good_and_shakes_his_group():
    game = duelling()
    act(game, "duel", "+++0")
    assert (melee(game).foe_leader, target(game).leaderless) == (None, True)
    assert side(game, False) == {"hold": "HF"}
    assert their_doings(act(game, "hold")) == []


@pytest.mark.parametrize("dice, stress", [(2, 0), (0, 2)])
def test_a_duel_lost_wounds_by_its_shifts_and_a_tie_does_nothing(dice, stress):
    game = duelling()
    act(game, "duel", faces(dice))
    assert (game.view.state.officer("gunner").stress, melee(game).foe_leader) == (stress, "hold")


def test_their_groups_fight_where_they_stand_or_make_for_the_bridge_and_shoot_from_it():
    game = deployed({"engine": "FFFF"}, {"bridge": "F", "engine": "F", "guns": "F"})
    expected = [("shoot", "engine"), ("brawl", "engine"), ("advance", "bridge")]
    assert game.view.fight.boarders_next() == expected
    events = act(game, "hold")
    assert their_doings(events) == expected
    assert [each.against for each in of(events, "roll")] == [2 - 2, 2]


def about_to_lose_a_unit(officers):
    game = deployed({"hold": "HH", "helm": "FF"}, {"hold": "FF"}, officers=officers)
    act(game, "hold hold")
    return game


@pytest.mark.parametrize("who, after, stress", [("hands", "DH", 0), ("leader", "HH", 2)])
def test_an_officer_can_take_two_shifts_for_a_unit_that_would_fall(who, after, stress):
    game = about_to_lose_a_unit({"gunner": "hold"})
    foreseen = game.forecast(f"share:{who}")
    assert (type(game.prompt.question), game.prompt.post) == (SharingHarm, "gunner")
    act(game, f"share:{who}")
    assert (side(game, True)["hold"], game.view.state.officer("gunner").stress) == (after, stress)
    assert (foreseen.hurt, foreseen.down, foreseen.wound) == (
        after.count("H"),
        after.count("D"),
        stress,
    )


def test_with_no_officer_there_the_unit_falls():
    assert side(about_to_lose_a_unit({"gunner": "helm"}), True)["hold"] == "DH"


def test_nobody_is_asked_while_no_unit_would_fall():
    game = deployed({"hold": "FF"}, {"hold": "FF"}, officers={"gunner": "hold"})
    act(game, "hold")
    assert (side(game, True), type(game.prompt.question)) == ({"hold": "HF"}, LeadingGroup)


@pytest.mark.parametrize("on_the_bridge, result", [("FFD", None), ("FDD", "won")])
def test_a_side_with_over_half_its_units_down_breaks(on_the_bridge, result):
    game = deployed({"hold": "FF", "helm": "F"}, {"hold": "H", "bridge": on_the_bridge})
    assert ending(act(game, "brawl")) == result
    assert ("ransom" in enabled(game)) == bool(result)


def test_boarders_alone_on_the_bridge_at_the_end_of_an_exchange_have_the_ship():
    game = deployed({"lookout": "FF", "hold": "FFFF"}, {"hold": "FF"})
    assert ending(act(game, "advance:bridge")) is None
    assert (ending(act(game, "hold")), enabled(game)) == ("won", ["loot", "ransom"])


def test_the_bridge_is_not_taken_while_a_defender_stands_on_it():
    assert one(act(deployed({"bridge": "FFFF"}, {"bridge": "F"}), "hold"), "exchange").number == 2


def test_a_ship_with_no_prize_that_is_taken_is_simply_won():
    assert told(
        act(deployed({"bridge": "FF"}, {"guns": "D", "hold": "HD"}, "led"), "shoot:hold", "++00")
    ) == ["won"]


def test_after_four_exchanges_the_crews_part_and_the_ships_fight_on():
    game = deployed({"guns": "FFFF"}, {"bridge": "FFD"})
    over = [of(act(game, "hold"), "boarding_over") for _ in range(4)]
    assert (over[:3], over[3][0].result) == ([[], [], []], "parted")
    assert (melee(game), game.view.state.fight.round) == (None, 2)
    assert game.view.fight.hands(target(game)) == 12 - 3


@pytest.mark.parametrize("dice, crew", [(0, 6), (1, 9), (2, 12), (4, 12)])
def test_the_hurt_recover_and_each_shift_of_surgery_against_nothing_saves_a_unit(dice, crew):
    game = deployed({"guns": "HHDD"}, {"bridge": "F"})
    rolled = one(act(game, "fall-back", faces(dice)), "roll")
    assert (rolled.skill, rolled.against, game.view.state.crew) == ("medicine", 0, crew)


def test_a_shift_saves_ten_where_units_are_larger():
    game = deployed({"guns": "FFD"}, {"bridge": "F"}, crew=60)
    saved = one(act(game, "fall-back", "+000"), "saved")
    assert (saved.hands, saved.of, game.view.state.crew) == (10, 15, 55)


@pytest.mark.parametrize(
    "post, who, total", [("engineer", "Gunner", 3 + 1), ("surgeon", "Engineer", 1 + 1)]
)
def test_the_surgeon_or_else_the_best_at_medicine_rolls_with_helpers(post, who, total):
    game = deployed({"guns": "FFFD"}, {"bridge": "F"})
    _, _, gunner, engineer = game.play.state.officers
    gunner.skills["medicine"], engineer.skills["medicine"], engineer.post = 3, 1, post
    rolled = one(act(game, "fall-back"), "roll")
    assert (rolled.who, rolled.total) == (who, total)


def test_those_left_on_a_deck_that_she_lost_are_past_saving_and_the_fight_goes_on():
    game = deployed({"hold": "HDD", "helm": "F"}, {"hold": "FF"})
    events = act(game, "hold hold")
    assert (one(events, "boarding_over").result, of(events, "saved")) == ("lost", [])
    assert (game.view.state.crew, ending(events)) == (3, None)


def test_a_lost_boarding_never_takes_the_last_hand():
    game = deployed({"hold": "HDDD"}, {"hold": "FF"})
    act(game, "hold")
    assert game.view.state.crew == 1


def test_a_foe_boards_only_when_level_and_while_it_has_hands():
    assert intent(in_fight("raider", MOD)) == ["board"]
    assert intent(in_fight("raider", MOD, rungs=(3, 4))) == []
    assert intent(with_foe(in_fight("raider", MOD), lost_hands=12)) == []


def test_a_crew_with_no_hands_left_is_boarded_like_a_beast():
    game = with_foe(in_fight("trader", MOD), lost_hands=12)
    assert one(ship_does(game, "board", "++00"), "attack").harm == 1


@pytest.mark.parametrize("dice, aboard", [(2, 0), (1, 1)])
def test_hearts_repels_boarders_and_a_tie_goes_to_them(dice, aboard):
    events = ship_does(in_fight("raider", MOD), "wait", faces(dice))
    assert (of(events, "roll")[0].skill, len(of(events, "boarding"))) == ("hearts", aboard)


def test_boarders_act_first_and_she_holds_her_own_bridge():
    game = in_fight("raider", MOD)
    events = ship_does(game, "wait", "0000 0000" + PARRY * 4)
    assert one(events, "boarding").by == "foe" and their_doings(events)
    assert side(game, True)["bridge"] == "FF"


def test_boarders_who_come_with_style_find_one_of_her_units_hurt():
    events = ship_does(in_fight("raider", MOD), "wait", "--00 0000" + PARRY * 4)
    first = of(events, "casualties")[0]
    assert (first.of, first.hurt, first.down) == ("ship", 1, 0)


def test_if_they_take_her_bridge_she_loses_their_stakes_and_keeps_the_ship():
    game = deployed({"guns": "FFFF"}, {"bridge": "FF"}, "raider")
    events = act(game, "hold")
    assert (ending(events), told(events)) == ("beaten", ["conceded"])
    assert (game.prompt.phase, game.view.status.fate_points) == ("port", 0)


def test_boarders_who_are_thrown_back_have_fewer_hands_and_fight_on():
    game = deployed({"hold": "FFFF"}, {"hold": "HDD", "guns": "F"}, "raider")
    events = act(game, "brawl")
    assert (one(events, "boarding_over").result, ending(events)) == ("won", None)
    assert game.view.fight.hands(target(game)) == 3


def test_boarders_who_all_fall_leave_their_ship_a_prize():
    game = deployed({"hold": "FFFF"}, {"hold": "HDDD"}, "raider")
    assert (ending(act(game, "brawl")), enabled(game)) == ("won", ["loot", "ransom"])


def test_defenders_can_concede_and_boarders_fall_back():
    defending = deployed({"hold": "FF"}, {"hold": "FF"}, "raider")
    attacking = deployed({"hold": "FF"}, {"hold": "FF"})
    assert (enabled(defending)[-1], enabled(attacking)[-1]) == ("concede", "fall-back")
    assert (ending(act(defending, "concede")), defending.view.status.fate_points) == ("conceded", 1)


def test_boarders_cannot_strike_and_fall_back_before_the_answer():
    game = deployed({"guns": "FF", "helm": "FF"}, {"guns": "FF", "bridge": "FF"})
    assert "fall-back" in enabled(game)
    act(game, "brawl")
    assert "fall-back" not in enabled(game)


def test_boarding_her_ends_the_parley():
    game = in_fight("trader", MOD)
    game.play.fight.foe.persuaded = 1
    ship_does(game, "board", "+000")
    assert game.play.fight.foe.persuaded == 0
