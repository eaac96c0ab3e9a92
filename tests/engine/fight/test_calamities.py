import pytest

from game.engine.fight.state import Stricken
from tests.engine.fight.support import (
    FIRES,
    idle_round,
    knack,
    move,
    order,
    ship_does,
    told,
    turn_of,
)
from tests.engine.support import (
    LEAK,
    RULES,
    act,
    arranged,
    enabled,
    faces,
    foe,
    in_fight,
    of,
    one,
    stand_by,
)

WORST = RULES.fight.calamity_worst
ZONES = ("bridge", "helm", "guns", "engine", "lookout", "hold")
WORST_OF_IT = 'worst = { text = "Bad." }'


def calamity(name, *lines):
    table = [f"[calamity.{name}]", f'name = "{name}"', 'skills = ["command", "notice"]', *lines]
    return "\n".join(table) + "\n"


MOD = (
    foe("hulk")
    + foe("gunboat", 'skill = "iron"')
    + foe("sniper", 'skill = "iron"\nonce = true')
    + foe("shredder", 'skill = "iron"', calamities='["shards"]')
    + foe("sweeper", FIRES, calamities='["wave"]')
    + foe("chooser", FIRES, calamities='["steam", "leak"]')
    + foe("scalder", FIRES, calamities='["bilge"]')
    + foe("arsonist", move(calamities='["blaze"]'))
    + LEAK
    + calamity("shards", "wounds = 2")
    + calamity("wave", "overboard = 2")
    + calamity("steam", 'stations = ["engine"]', WORST_OF_IT)
    + calamity("smoke", 'hinders = ["iron"]', WORST_OF_IT)
    + calamity("rats", "enemy = true", WORST_OF_IT)
    + calamity("blaze", "spreads = true", WORST_OF_IT)
    + calamity("bilge", "spreads = true", 'stations = ["hold", "engine"]', WORST_OF_IT)
    + calamity("fumes", 'worst = { text = "{officer} chokes.", wound = 1 }')
    + knack("nimble")
)


def attacked(name, dice, draws=0):
    """`draws` shuffles which zones are struck."""
    game = in_fight(name, MOD)
    stand_by(game)
    game.play.dice.draws = draws
    return game, act(game, "wait", dice)


def stricken(kind="leak", foe="hulk", **severities):
    game = in_fight(foe, MOD)
    for zone, severity in severities.items():
        game.play.fight.ship.calamities[zone] = Stricken(kind, severity, fresh=False)
    return arranged(game)


def aboard(game):
    return {zone: each.severity for zone, each in game.view.state.fight.ship.calamities.items()}


@pytest.mark.parametrize("dice, zones", [("++++", 1), ("0000", 1), ("-000", 2)])
def test_every_attack_leaves_a_calamity_and_two_in_different_zones_if_it_hurts(dice, zones):
    for draws in range(10):
        game, events = attacked("gunboat", dice, draws)
        assert sorted(aboard(game)) == sorted(one(events, "attack").calamities)
        assert len(aboard(game)) == zones


@pytest.mark.parametrize("dice, zones", [("--00", 1), ("0000", 2)])
def test_the_ships_attacks_do_the_same_to_the_foe(dice, zones):
    game = in_fight("hulk", MOD)
    stand_by(game)
    struck = one(act(game, "fire", dice), "attack").calamities
    assert len(set(struck)) == len(game.view.state.fight.foe.calamities) == zones


def test_an_attack_on_a_zone_wounds_whoever_is_there_and_is_over():
    posts = {"bridge": "Captain", "helm": "Navigator", "guns": "Gunner", "engine": "Engineer"}
    for draws in range(10):
        game, events = attacked("shredder", "+000", draws)
        (zone,) = one(events, "attack").calamities
        wounded = [each.officer for each in of(events, "wound")]
        assert (wounded, aboard(game)) == ([posts[zone]] if zone in posts else [], {})


def test_a_calamity_left_alone_worsens_and_then_does_harm_each_round():
    game, _ = attacked("sniper", "+000")
    seen = []
    for _ in range(WORST + 1):
        seen.append((*aboard(game).values(), game.view.status.hull))
        stand_by(game)
        act(game, "wait")
    assert seen == [*((severity, 4) for severity in range(1, WORST + 1)), (WORST, 3)]


def test_work_in_a_stricken_zone_is_harder():
    plain = of(stand_by(stricken()), "roll")
    hindered = of(stand_by(stricken(bridge=1, guns=2)), "roll")
    assert [a.total - b.total for a, b in zip(plain, hindered, strict=True)] == [1, 0, 2, 0, 0]


@pytest.mark.parametrize("dice, left, stress", [(-1, {"hold": 1}, 0), (0, {}, 1), (1, {}, 0)])
def test_an_officer_clears_a_calamity_against_three_and_a_tie_has_a_cost(dice, left, stress):
    game = stricken(hold=1)
    rolled = one(act(game, "clear:hold", faces(dice)), "roll")
    assert rolled.total - rolled.against == 3 + dice - 3
    assert (aboard(game), game.view.state.captain.stress) == (left, stress)


def test_a_calamity_that_has_worsened_is_harder_to_clear():
    odds = stricken(hold=2).forecast("clear:hold")
    assert odds.bonus - odds.against == 3 - 4


@pytest.mark.parametrize("dice, left", [(0, ["hold", "lookout"]), (2, ["hold"]), (4, [])])
def test_hearts_fights_the_worst_calamity_and_with_style_the_next(dice, left):
    game = stricken(hold=1, lookout=2)
    stand_by(game)
    assert one(act(game, "muster", faces(dice)), "roll").skill == "hearts"
    assert list(aboard(game)) == left


def test_calamities_do_not_outlast_the_fight():
    game = stricken(hold=WORST)
    act(game, "concede")
    assert (game.view.state.fight, game.view.status.hull) == (None, 4)
    assert "buy:fuel" in enabled(game)


def test_muster_is_against_the_worst_ones_step_and_needs_a_calamity():
    calm, game = stricken(), stricken(hold=1, lookout=2)
    stand_by(calm)
    stand_by(game)
    assert (calm.prompt.option("muster"), game.forecast("muster").against) == (None, 2)


def test_each_door_past_the_first_makes_clearing_harder_unless_nimble():
    def penalties(game):
        bonuses = [game.forecast(f"clear:{zone}").bonus for zone in ("bridge", "hold", "guns")]
        return [bonus - bonuses[0] for bonus in bonuses]

    game = stricken(bridge=1, hold=1, guns=1)
    assert penalties(game) == [0, 0, -1]
    assert penalties(arranged(game, fittings=["test-nimble"])) == [0, 0, 0]


def test_an_officer_clears_with_the_best_skill_that_will_serve():
    game = stricken("smoke", helm=1)
    odds = turn_of("navigator", game).forecast("clear:helm")
    assert (odds.skill, odds.rating) == ("notice", 3)


def test_a_second_strike_on_a_zone_worsens_what_is_there():
    game = stricken("smoke", "gunboat", **dict.fromkeys(ZONES, 1))
    events = ship_does(game, "wait", "++++")
    (zone,) = one(events, "attack").calamities
    first = of(events, "calamity")[0]
    assert (first.calamity, first.zone, first.change) == ("smoke", zone, "worsened")


def test_a_calamity_strikes_only_its_own_stations():
    struck = set()
    for draws in range(40):
        _, events = attacked("chooser", "-000", draws)
        struck |= {(each.calamity, each.zone) for each in of(events, "calamity")}
    assert {zone for kind, zone in struck if kind == "steam"} == {"engine"}


def test_an_attack_lands_only_where_one_of_its_calamities_can_strike():
    for draws in range(10):
        game, _ = attacked("scalder", "-000", draws)
        assert set(aboard(game)) == {"hold", "engine"}


def test_a_move_can_bring_its_own_calamities():
    _, events = attacked("arsonist", "+000")
    assert one(events, "calamity").calamity == "blaze"


def test_a_calamity_can_knock_hands_into_the_water():
    game, _ = attacked("sweeper", "+000")
    assert (game.view.state.crew, game.view.state.fight.overboard) == (10, 2)


@pytest.mark.parametrize("severity", [1, 2])
def test_a_calamity_hinders_its_tags_anywhere_aboard_by_its_step(severity):
    game = stricken("smoke", hold=severity)
    stand_by(game)
    assert (game.forecast("fire").bonus, game.forecast("ram").bonus) == (3 - severity, 2)


def test_an_enemy_aboard_fights_back():
    game = stricken("rats", hold=1)
    assert one(act(game, "clear:hold", "-000"), "wound").stress == 2
    order(game, "crew", "clear:hold")
    assert (game.view.state.crew, game.view.state.fight.overboard) == (11, 1)


def test_failing_to_clear_anything_else_costs_nothing():
    assert of(act(stricken(hold=1), "clear:hold", "-000"), "wound") == []


def spread_from(kind, zone, draws):
    game = stricken(kind, **{zone: WORST})
    game.play.dice.draws = draws
    return one(idle_round(game), "calamity").zone


def test_at_its_worst_a_calamity_spreads_through_a_door():
    assert {spread_from("blaze", "helm", draws) for draws in range(12)} == {"bridge", "engine"}
    assert of(idle_round(stricken("smoke", helm=WORST)), "calamity") == []


def test_a_calamity_spreads_only_to_its_own_stations():
    assert {spread_from("bilge", "hold", draws) for draws in range(12)} == {"engine"}


def test_the_worst_befalls_whoever_stands_there():
    game = stricken("fumes", hold=WORST)
    order(game, "gunner", "move:hold")
    events = idle_round(game)
    assert (told(events), one(events, "wound").officer) == (["Gunner chokes."], "Gunner")


def test_the_worst_wounds_nobody_at_an_empty_station():
    assert of(idle_round(stricken("fumes", hold=WORST)), "wound") == []
