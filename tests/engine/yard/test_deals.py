import random
from copy import deepcopy

import pytest

from game.engine.forecasts import Refit
from game.engine.game import Game
from game.engine.play import RefusedError
from game.engine.vessels import Damage
from game.engine.yard.building import free_bays, free_upgrades, stunt_slots
from game.fate.aspects import Aspect
from tests.engine.support import RULES, arranged, enabled
from tests.engine.yard.slip import BASE, PURSE, at_the_yard, buy, buy_all, refusal

LIGHT, MEDIUM, HEAVY = "dowagers-yacht", "funeral-steamer", "ironclad"


def price_of(ship):
    """All that she and what is in her would cost new."""
    parts = [
        BASE.hull[ship.design],
        *(BASE.upgrade[name] for name in ship.upgrades),
        *(BASE.fitting[name] for name in ship.fittings),
        *(BASE.ship_stunt[name] for name in ship.stunts),
    ]
    return sum(part.price for part in parts)


@pytest.mark.parametrize(
    "design, upgrade, figure, most",
    [
        (LIGHT, "weapon", "weapon", 2),
        (MEDIUM, "weapon", "weapon", 3),
        (LIGHT, "armor", "armor", 2),
        (LIGHT, "hull-box", "boxes", 1),
        (LIGHT, "cosmetic", "cosmetic", 2),
    ],
)
def test_each_upgrade_adds_one_and_has_its_limit(design, upgrade, figure, most):
    game = at_the_yard(design)
    before = getattr(game.view.state.ship, figure)
    assert buy_all(game, "upgrade", [upgrade]) == most
    assert getattr(game.view.state.ship, figure) == before + most
    assert game.view.state.echoes == PURSE - most * BASE.upgrade[upgrade].price


@pytest.mark.parametrize("skill", ["iron", "veils", "hearts"])
def test_each_skill_can_be_raised_once(skill):
    game = at_the_yard(LIGHT)
    before = dict(game.view.state.ship.skills)
    assert buy_all(game, "upgrade", [skill]) == 1
    assert game.view.state.ship.skills == before | {skill: before[skill] + 1}


def test_the_third_weapon_needs_a_medium_ship():
    game = at_the_yard(LIGHT)
    buy(game, "upgrade:weapon upgrade:weapon")
    assert refusal(game, "upgrade:weapon") == "Needs a ship of scale +2"


def test_armor_takes_two_of_the_upgrades_that_quality_allows():
    game = at_the_yard("corsair")
    buy(game, "upgrade:armor")
    assert "she has 1 left" in refusal(game, "upgrade:armor")
    assert buy_all(game, "upgrade", BASE.upgrade) == 1


def test_weapon_that_a_story_gave_counts_toward_the_most():
    assert buy_all(at_the_yard(MEDIUM, weapon=2), "upgrade", ["weapon"]) == 1


@pytest.mark.parametrize("design, bays, stunts", [(LIGHT, 2, 3), (MEDIUM, 3, 4), (HEAVY, 4, 5)])
def test_she_takes_a_fitting_a_bay_and_two_stunts_more_than_her_scale(design, bays, stunts):
    game = at_the_yard(design)
    assert buy_all(game, "fit", BASE.fitting) == bays
    assert buy_all(game, "stunt", BASE.ship_stunt) == stunts


def test_the_long_gun_fills_two_bays():
    game = at_the_yard(LIGHT)
    buy(game, "fit:turret")
    assert refusal(game, "fit:long-gun") == "Needs 2 free bays (she has 1)"
    buy(game, "unfit:turret fit:long-gun")
    assert not [option for option in enabled(game) if option.startswith("fit:")]


def test_a_weapon_built_for_a_larger_scale_takes_a_further_bay_for_each_step():
    assert refusal(at_the_yard(LIGHT), "fit:leviathan-gun") == "Needs a ship of scale +2"
    for design, left in (MEDIUM, 1), (HEAVY, 3):
        game = at_the_yard(design)
        buy(game, "fit:leviathan-gun")
        assert free_bays(BASE, game.view.state.ship) == left


def test_burning_torpedoes_go_in_after_the_tube_and_come_out_before_it():
    game = at_the_yard(LIGHT)
    assert refusal(game, "fit:burning-torpedoes") == "Needs the Torpedo Tube"
    buy(game, "fit:torpedo-tube fit:burning-torpedoes")
    assert "would have to go first" in refusal(game, "unfit:torpedo-tube")
    buy(game, "unfit:burning-torpedoes unfit:torpedo-tube")
    assert game.view.state.ship.fittings == []


@pytest.mark.parametrize(
    "verb, name, spec",
    [("fit", *each) for each in BASE.fitting.items() if not each[1].requires]
    + [("stunt", *each) for each in BASE.ship_stunt.items()],
)
def test_taking_a_thing_out_leaves_her_as_she_was_and_pays_half(verb, name, spec):
    game = at_the_yard(HEAVY)
    before = deepcopy(game.view.state.ship)
    assert buy(game, f"{verb}:{name}") == spec.price
    assert buy(game, f"un{verb}:{name}") == -(spec.price // 2)
    assert game.view.state.ship == before


def test_a_trade_in_allows_half_for_the_hull_and_for_what_stays_in_it():
    game = at_the_yard(MEDIUM, crew=16)
    buy(game, "upgrade:iron fit:turret fit:ward fit:lifeboats")
    buy(game, "stunt:ram stunt:deep-hold stunt:happy-ship stunt:early-riser")
    stays = [BASE.hull[MEDIUM], BASE.upgrade["iron"], BASE.fitting["lifeboats"]]
    allowance = sum(part.price for part in (*stays, BASE.ship_stunt["early-riser"])) // 2
    assert buy(game, f"hull:{LIGHT}") == BASE.hull[LIGHT].price - allowance
    ship = game.view.state.ship
    assert (ship.upgrades, ship.fittings) == ([], ["turret", "ward"])
    assert (ship.stunts, ship.hold) == (["ram", "deep-hold", "happy-ship"], 13)


def test_a_larger_hull_is_priced_with_the_hands_that_she_needs():
    game = at_the_yard(LIGHT, crew=12)
    paid, hired = buy(game, f"hull:{HEAVY}"), game.view.state.crew - 12
    assert hired >= 64 - 12
    assert paid == BASE.hull[HEAVY].price - BASE.hull[LIGHT].price // 2 + hired * RULES.port.hand


def test_a_smaller_hull_keeps_only_the_hands_that_she_has_berths_for():
    game = at_the_yard(HEAVY, crew=100)
    assert game.forecast(f"hull:{LIGHT}").crew == 16
    buy(game, f"hull:{LIGHT}")
    assert game.view.state.crew == 16


def test_her_name_and_earned_aspects_go_across_but_not_her_hurts_or_what_a_story_built():
    earned = [Aspect("Has Seen Things", ["veils"])]
    hurts = {"damage": [Damage("guns", 8)], "founders_at": 3, "filled": 6}
    game = at_the_yard(HEAVY, name="Old Name", aspects=earned, weapon=1, hold=34, **hurts)
    buy(game, f"hull:{MEDIUM}")
    ship = game.view.state.ship
    assert (ship.name, ship.aspects, ship.weapon, ship.hold) == ("Old Name", earned, 0, 20)
    assert (ship.damage, ship.founders_at, ship.filled) == ([], None, 0)


def test_no_deal_leaves_cargo_without_room():
    game = at_the_yard(MEDIUM)
    buy(game, "fit:cargo-bay")
    game = arranged(game, cargo={"fuel": 22})
    assert refusal(game, "unfit:cargo-bay") == "The hold would be over full by 2"
    assert refusal(game, f"hull:{LIGHT}") == "The hold would be over full by 8"


def test_a_damage_slot_that_is_in_use_cannot_be_sold():
    game = at_the_yard(LIGHT)
    buy(game, "stunt:spare-parts")
    game = arranged(game, damage=[Damage("guns", 2), Damage("helm", 2)])
    assert refusal(game, "unstunt:spare-parts") == "She needs repairs first"


def test_a_deal_needs_the_whole_price():
    price = BASE.fitting["turret"].price
    poor = at_the_yard(LIGHT, echoes=price - 1)
    with pytest.raises(RefusedError, match="echoes"):
        poor.apply("fit:turret")
    assert buy(at_the_yard(LIGHT, echoes=price), "fit:turret") == price


def test_the_yard_will_not_sell_her_the_hull_that_she_has():
    assert refusal(at_the_yard(LIGHT), f"hull:{LIGHT}") == "She is one"


def test_drill_costs_more_at_each_step_from_incompetent_to_elite():
    game, step = at_the_yard(LIGHT, competence=-1), RULES.ships.drill
    assert [buy(game, "drill") for _ in range(5)] == [step * n for n in range(1, 6)]
    assert game.view.state.competence == 4
    assert "drill" not in enabled(game)


def deals(seed, count=60):
    """Yields the game and a deal that is open, and then makes that deal."""
    chance = random.Random(seed)
    game = at_the_yard(chance.choice(list(BASE.hull)), echoes=10 * PURSE)
    for _ in range(count):
        open_ = [each for each in game.prompt.options if each.enabled and each.target]
        verb = chance.choice(sorted({each.verb for each in open_}))
        option = chance.choice([each for each in open_ if each.verb == verb])
        yield game, option
        game.apply(option.id)


@pytest.mark.parametrize("seed", range(3))
def test_the_comparison_is_what_buying_gives_and_looking_changes_nothing(seed):
    promised = None
    for game, option in deals(seed):
        state = game.view.state
        assert promised in (None, (state.ship, state.crew, state.echoes))
        before, refit = deepcopy(state), game.forecast(option.id)
        assert isinstance(refit, Refit) and refit.now == before.ship != refit.then
        assert Game(game.play).prompt == game.prompt and state == before
        promised = deepcopy(refit.then), refit.crew, state.echoes - option.price


@pytest.mark.parametrize("seed", range(3, 6))
def test_no_run_of_deals_makes_money_or_a_ship_that_breaks_the_rules(seed):
    wealth = []
    for game, _ in deals(seed):
        ship = game.view.state.ship
        wealth.append(game.view.state.echoes + price_of(ship) / 2)
        assert min(free_bays(BASE, ship), free_upgrades(BASE, ship)) >= 0
        assert len(ship.stunts) <= stunt_slots(ship)
    assert wealth == sorted(wealth, reverse=True)
