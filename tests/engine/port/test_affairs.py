"""News, rivals, commissions and customs."""

from random import Random

import pytest

from game.engine.prompts import AtCustoms, InPort
from tests.engine.support import RULES, act, enabled, of, one
from tests.engine.wide import LIT, act_and_reload, reloaded, wide

WINE = "mushroom-wine"
OUT_AND_IN = "steer:w steer:e"
ROUND_TRIP = "course:haven course:alder"
TO_CEDAR = "H!!!!!!!C"


def price(game):
    return game.prompt.option(f"sell:{WINE}").price


def after_news():
    """In Alder on day 24, with wine dear until day 36."""
    game = wide(flags="news", cargo={WINE: 4})
    events = act(game, f"course:alder {ROUND_TRIP}")
    game.play.secrets.flags.clear()
    return game, events


def overworked(units=4, **options):
    """In Alder, after selling wine there at three calls."""
    game = wide(cargo={WINE: 12}, **options)
    sales = f"sell:{WINE} " * units
    act(game, f"course:alder {sales} {ROUND_TRIP} {sales} {ROUND_TRIP} {sales}")
    return game


def test_news_is_heard_in_another_port_and_changes_the_price_for_a_time():
    game, events = after_news()
    news = one(events, "news")
    assert (news.port, news.by, news.text, price(game)) == ("alder", 3, "Alder is dry.", 8)
    act(game, ROUND_TRIP)
    assert price(game) == 5


def test_news_amends_the_ledger_or_marks_an_unknown_port():
    game = wide(flags="news")
    act(game, "course:alder course:haven")
    assert game.view.state.ledger["alder"][WINE].price == 8
    game = wide("H!!!B" + "." * 12 + "A", flags="news", charted=["birch"])
    assert one(act(game, "course:birch"), "found").port == "alder"
    assert "alder" not in game.view.state.ledger


def test_news_travels_only_five_leagues():
    game = wide("H!!!B" + "." * 20 + "A", flags="news")
    assert of(act(game, "course:birch"), "news") == []


def test_a_price_holds_for_a_visit_however_many_days_pass():
    game, _ = after_news()
    act(game, "story:linger choose:1")
    assert (game.view.state.day, price(game)) == (54, 8)
    act(game, OUT_AND_IN)
    assert price(game) == 8


def test_three_large_sales_draw_rivals_who_cut_the_price_and_bring_a_story():
    game = overworked(rules={"port": {"rivals": ["rivals"], "rivals_cut": 2}})
    assert price(game) == 5
    news = one(act_and_reload(game, ROUND_TRIP), "news")
    assert (news.by, price(game)) == (-2, 3)
    assert game.view.state.swings[0].until == game.view.state.day + 96
    assert one(act(game, "course:haven"), "story").id == "rivals"


def test_small_sales_draw_no_rivals():
    game = overworked(units=RULES.port.overworked_units - 1)
    assert (of(act(game, ROUND_TRIP), "news"), price(game)) == ([], 5)


def test_stepping_out_of_harbour_does_not_let_the_goods_be_bought_back_at_the_rivals_price():
    game = overworked()
    act(game, OUT_AND_IN)
    assert price(game) == 5


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("port", ["haven", "alder", "cedar"])
def test_no_run_of_deals_customs_or_commissions_in_one_port_makes_money(port, seed):
    drawing = TO_CEDAR + "!!!A" if port == "cedar" else LIT
    game, pick = wide(drawing, flags="news work", cargo={WINE: 6}), Random(seed).choice
    state, out = game.view.state, "steer:e steer:w" if port == "haven" else OUT_AND_IN
    act(game, "" if port == "haven" else f"course:{port}")
    act(game, "declare" * (port == "cedar"))
    prices = {good: seen.price for good, seen in state.ledger[port].items()}

    def worth():
        owed = sum(matter.fee // 2 for matter in state.matters.values())
        return state.echoes - owed + sum(each * state.held(good) for good, each in prices.items())

    verbs = ("buy", "sell", "commission", "deliver", "declare", "smuggle", "forfeit")
    for _ in range(40):
        before, deals = worth(), [o.id for o in game.prompt.with_verb(*verbs) if o.enabled]
        act(game, pick(deals + [out] * (game.prompt.question == InPort(port))))
        assert worth() <= before


def test_a_commission_pays_half_in_advance_and_half_on_delivery_as_foreseen():
    game = wide(flags="work")
    errand, state = game.forecast("commission:letter"), game.view.state
    assert (errand.to, errand.leagues, errand.fee, errand.days) == ("alder", 2, 20, 48)
    act_and_reload(game, "commission:letter")
    (matter,) = state.matters.values()
    assert (state.echoes, matter.text, matter.at, matter.due) == (
        40,
        "Carry the letter",
        "alder",
        48,
    )
    act(game, "course:alder deliver:letter")
    assert (state.echoes, state.matters, state.commissions, state.milestones) == (50, {}, 1, 1)
    act(game, "course:haven")
    assert not game.prompt.option("commission:letter")


def test_only_two_commissions_can_be_held():
    game = wide(flags="work")
    act(game, "commission:letter commission:wine")
    assert game.prompt.option("commission:parcel").locked == "You have 2 commissions already"


def test_none_is_offered_unless_its_needs_hold_and_the_chart_has_its_port():
    assert not wide().prompt.with_verb("commission")
    assert not wide("H!!!B", flags="work").prompt.with_verb("commission")


def test_a_delivery_waits_for_its_cargo_and_takes_it():
    game = wide(flags="work", cargo={WINE: 1})
    act(game, "commission:wine course:alder")
    assert "deliver:wine" not in enabled(game)
    act(game, f"buy:{WINE} deliver:wine")
    assert game.view.state.held(WINE) == 0


@pytest.mark.parametrize("spent, echoes, debt", [(0, 30, 0), (36, 0, 6)])
def test_a_lapsed_commission_costs_the_advance_and_two_favour(spent, echoes, debt):
    game = wide(flags="work")
    state = game.view.state
    act(game, "commission:letter")
    state.echoes -= spent
    act(game, "course:alder story:linger choose:1 course:haven")
    assert state.day == 46 and state.matters
    assert one(act(game, "course:alder"), "journal").change == "lapsed"
    assert (state.echoes, state.debt, state.favour) == (echoes, debt, {"guild": -2})
    assert not game.prompt.with_verb("deliver")


def at_customs(units=3, **state):
    game = wide(TO_CEDAR, cargo={WINE: units, "candles": 1}, **state)
    act_and_reload(game, "course:cedar")
    return game


def test_customs_ask_only_about_dutiable_goods():
    assert at_customs().prompt.question == AtCustoms({WINE: 3})
    assert at_customs(0).prompt.question == InPort("cedar")


@pytest.mark.parametrize(
    "answer, dice, result, changes",
    [
        ("declare", "", "declared", {"echoes": -3}),
        ("forfeit", "", "forfeited", {f"cargo.{WINE}": -3}),
        ("smuggle", "++00", "smuggled", {}),
        ("smuggle", "+000", "caught", {f"cargo.{WINE}": -3, "echoes": -3, "favour.guild": -1}),
    ],
)
def test_each_answer_to_customs_costs_what_was_foreseen(answer, dice, result, changes):
    game = at_customs()
    stakes = game.forecast(answer)
    if answer == "smuggle":
        stakes = stakes.stakes["fail" if result == "caught" else "tie"]
    events = act_and_reload(game, answer, dice)
    assert one(events, "customs").result == result
    assert {each.name: each.by for each in of(events, "change")} == stakes.changes == changes
    assert game.prompt.question == InPort("cedar")


def test_a_smuggler_with_nothing_left_to_lose_is_not_told_otherwise():
    game = at_customs(echoes=0, favour={"guild": -9})
    assert enabled(game) == ["smuggle", "forfeit"]
    assert game.forecast("smuggle").stakes["fail"].changes == {f"cargo.{WINE}": -3}


@pytest.mark.parametrize(
    "units, favour, total, against", [(2, 0, 0, 1), (6, 1, 0, 3), (3, 4, 2, 2), (3, -3, -1, 2)]
)
def test_bulk_makes_hiding_harder_and_favour_easier(units, favour, total, against):
    roll = one(act(at_customs(units, favour={"guild": favour}), "smuggle"), "roll")
    assert (roll.skill, roll.total, roll.against) == ("guile", total, against)


def test_a_bribe_can_be_saved_and_restored_half_way():
    game = at_customs()
    game.play.dice.script("+000")
    game.apply("smuggle")
    (bribe,) = (option for option in enabled(game) if option != "keep")
    copy = reloaded(game)
    assert copy.apply(bribe) == game.apply(bribe)
    assert (game.view.state.echoes, game.view.state.held(WINE)) == (25, 3)


def test_duty_is_not_asked_twice_of_a_ship_that_turns_back():
    game = at_customs()
    act(game, f"declare {OUT_AND_IN}")
    assert game.prompt.question == InPort("cedar")
    act(game, "course:haven course:cedar")
    assert game.prompt.question == AtCustoms({WINE: 3})
