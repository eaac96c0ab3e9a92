from itertools import product

import pytest

from game.engine.campaign import Setup, new_game
from game.engine.port.market import roll_price
from game.engine.state import Sighting
from game.storage.snapshots import restore, snapshot
from tests.engine.support import RULES, act, arranged, in_port
from tests.support import ScriptedDice, base_content

STOCK = RULES.port.stock
BASELINE_AND_LONDON = {
    "food": (4, 2),
    "fuel": (2, 1),
    "parabola-linen": (6, 6),
    "mushroom-wine": (2, 2),
    "human-souls": (4, 4),
    "prisoners-honey": (2, 2),
    "red-honey": (4, 6),
    "empty-mirrorcatch-box": (10, 10),
    "sunlit-mirrorcatch-box": (20, 25),
}


def test_baselines_and_londons_prices_are_as_listed():
    content = base_content()
    london = new_game(content, Setup(1)).view.status.prices
    found = {good: (content.good[good].baseline, london[good]) for good in BASELINE_AND_LONDON}
    assert found == BASELINE_AND_LONDON


@pytest.mark.parametrize(
    "good, least, most",
    [("parabola-linen", 4, 8), ("empty-mirrorcatch-box", 6, 14), ("fuel", 1, 4)],
)
def test_a_rolled_price_is_baseline_and_two_dice_or_four_if_pricey_and_at_least_one(
    good, least, most
):
    rolls = map("".join, product("-0+", repeat=4))
    prices = {roll_price(base_content(), good, ScriptedDice(dice)) for dice in rolls}
    assert prices == set(range(least, most + 1))


def honey_at_alder(game):
    act(game, "course:alder")
    return game.view.status.prices["red-honey"]


def seeded(seed):
    game = in_port("H...A", cargo={"food": 5, "fuel": 5})
    game.play.dice.seed = str(seed)
    return game


def test_each_campaign_rolls_its_own_prices():
    prices = {honey_at_alder(seeded(seed)) for seed in range(12)}
    assert len(prices) > 1 and prices <= {2, 3, 4, 5, 6}


def test_docking_again_or_reloading_never_rerolls_a_price(tmp_path):
    for seed in range(6):
        game, dawdler = seeded(seed), seeded(seed)
        price = honey_at_alder(game)
        reloaded = restore(game.play.content, game.play.world, snapshot(game), tmp_path)
        assert reloaded.view.status.prices["red-honey"] == price
        act(game, "course:haven")
        dawdler.play.dice.draws += 99
        assert honey_at_alder(game) == honey_at_alder(dawdler) == price


def test_buying_and_selling_trade_one_unit_at_one_price_that_holds_all_visit():
    game = in_port()
    act(game, "buy:mushroom-wine buy:mushroom-wine")
    assert (game.view.state.echoes, game.view.state.held("mushroom-wine")) == (26, 2)
    act(game, "sell:mushroom-wine sell:mushroom-wine")
    assert (game.view.state.echoes, game.view.state.held("mushroom-wine")) == (30, 0)


def test_a_port_trades_only_what_it_lists():
    game = in_port(cargo={"candles": 1})
    assert game.prompt.option("sell:candles") is game.prompt.option("buy:candles") is None


def test_the_hold_takes_ten_and_money_takes_no_room():
    game = in_port(echoes=5000)
    act(game, "buy:fuel buy:fuel")
    assert sum(game.view.status.cargo.values()) == 10
    assert not any(option.enabled for option in game.prompt.with_verb("buy"))


def test_nothing_is_bought_on_credit_or_sold_from_an_empty_hold():
    prompt = in_port(echoes=1).prompt
    wanted = ("buy:fuel", "buy:food", "sell:mushroom-wine")
    assert [prompt.option(each).enabled for each in wanted] == [True, False, False]


@pytest.mark.parametrize(
    "good, stock", [("fuel", STOCK), ("sunlit-mirrorcatch-box", RULES.port.pricey_stock)]
)
def test_stock_and_demand_are_finite(good, stock):
    for verb in ("buy", "sell"):
        game = in_port(hold=200, echoes=5000, cargo={good: 100})
        act(game, f"{verb}:{good} " * stock)
        assert not game.prompt.option(f"{verb}:{good}").enabled


@pytest.mark.parametrize("halves, stock", [(0, 0), (1, STOCK // 2), (2, STOCK), (5, STOCK)])
def test_stock_recovers_with_time(halves, stock):
    game = in_port(hold=200, echoes=500)
    act(game, "buy:fuel " * STOCK + "steer:e")
    game = arranged(game, day=halves * RULES.port.refill_days // 2)
    act(game, "steer:w")
    assert game.forecast("buy:fuel").stock == stock


def test_calling_often_does_not_slow_the_recovery():
    game = in_port(hold=200, echoes=500, league=1000)
    act(game, "buy:fuel " * STOCK)
    for day in range(1, RULES.port.refill_days + 1):
        act(game, "steer:e")
        game = arranged(game, day=day)
        act(game, "steer:w")
    assert game.forecast("buy:fuel").stock >= STOCK - 1


def test_the_ledger_keeps_each_price_with_its_date():
    game = in_port()
    assert list(game.view.state.ledger) == ["haven"]
    act(game, "course:alder course:haven")
    assert game.view.state.ledger["alder"]["fuel"] == Sighting(3, 8, STOCK, STOCK)


def test_the_margin_is_against_the_best_price_seen_at_another_port():
    game = in_port("H...A...B")
    assert game.forecast("buy:mushroom-wine").margin is None
    act(game, "course:alder")
    assert game.forecast("buy:mushroom-wine").margin == 2 - 5
    act(game, "course:birch course:haven")
    deal = game.forecast("buy:mushroom-wine")
    assert (deal.margin, deal.best.port, deal.best.day) == (7 - 2, "birch", 8)
