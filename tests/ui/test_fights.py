"""Fights, by keys. Dice that are not scripted fall blank."""

from dataclasses import replace

import pytest

from game.engine.campaign import Setup
from game.engine.prompts import Invoking, Settling, ShipActing
from game.narration import words
from game.narration.foes import intent, who_has
from game.narration.forecasts import brief
from game.narration.options import label
from game.table.campaigns import trial_table
from tests.support import base_content
from tests.table.support import facing, reopened
from tests.ui.support import playing, row_with, words_of


def happened(player, kind):
    return [event for event in player.desk.table.journal.happened if event["type"] == kind]


def orders_given(player):
    return [(each["who"], each["action"]) for each in happened(player, "action")]


def on_the_sheet(player):
    sheet = player.desk.table.order_sheet
    return [(slot.situation.prompt.question.who, slot.option.verb) for slot in sheet]


def question(player):
    return player.desk.situation.prompt.question


async def all_prepare(player):
    for line in range(len(player.desk.table.order_sheet)):
        await player.press(str(line + 1))
        await player.choose("prepare")


async def test_enter_gives_every_order_on_the_sheet():
    async with playing(facing("hulk")) as player:
        sheet = on_the_sheet(player)
        assert len(sheet) == len(player.desk.view.state.officers) + 1
        await player.press("enter")
        assert orders_given(player) == sheet
        assert isinstance(question(player), ShipActing)


async def test_each_order_is_told_on_a_row_with_its_dice_and_their_sum_in_words():
    async with playing(facing("hulk", dice="++++ ----")) as player:
        await all_prepare(player)
        await player.press("enter")
        rolls = happened(player, "roll")
        assert len(rolls) == 5
        sums = [words.rated(roll["total"]).replace("(", "").replace(")", "") for roll in rolls]
        assert f"{sums[0]}: 2 " in row_with(player.text, "[++++]")
        assert f"{sums[1]}: no invoke" in row_with(player.text, "[----]")
        assert player.text.count("[0000]") == 3


async def test_two_keys_change_an_order_and_it_is_the_one_carried_out():
    async with playing(facing("hulk")) as player:
        navigator, suggested = on_the_sheet(player)[1]
        assert suggested != "evade"
        await player.press("2")
        await player.choose("evade")
        assert "Evade" in row_with(player.text, f"2*{words.surname(navigator)}")
        await player.press("enter")
        assert orders_given(player)[1] == (navigator, "evade")
        assert "You: evading" in player.text
        await player.choose("wait")
        assert not any(slot.changed for slot in player.desk.table.order_sheet)


async def test_a_changed_order_waits_behind_a_question():
    async with playing(facing("hulk", dice="0000 ----", fate_points=3)) as player:
        await all_prepare(player)
        await player.press("o", "o", "2")
        await player.choose("climb")
        await player.press("4")
        await player.choose("reroute:veils")
        await player.press("enter")
        assert isinstance(question(player), Invoking)
        await player.choose("keep")
        assert [action for _, action in orders_given(player)] == ["prepare", "reroute", "prepare"]


async def test_a_locked_order_says_why_and_escape_leaves_the_sheet_as_it_was():
    async with playing(facing("hulk")) as player:
        sheet = on_the_sheet(player)
        await player.press("1")
        locked = next(option for option in player.desk.options if option.locked)
        await player.choose(locked.id)
        assert locked.locked in player.text.split("\n")[-1]
        await player.press("escape")
        assert on_the_sheet(player) == sheet and "Orders" in player.text


async def test_every_action_shows_its_odds_or_what_it_needs():
    async with playing(facing("hulk")) as player:
        await player.press("enter")
        assert "harm" in row_with(player.text, "Fire (Iron)")
        assert "%" in row_with(player.text, "Climb (Veils)")
        assert "sure" in row_with(player.text, "Dive (Veils)")
        assert "Flee: needs you above" in player.text


@pytest.mark.parametrize(
    "presses, fate_points, asked, spent",
    [(0, 0, False, 0), (0, 3, True, 0), (1, 3, False, 1), (2, 0, True, 0)],
    ids=["free-unasked", "free-asks-to-pay", "all", "none"],
)
async def test_the_standing_order_says_which_invokes_are_asked(presses, fate_points, asked, spent):
    """A blow that would hurt is met with a free invoke, or by officers with only fate points."""
    orders = "----" if fate_points else "++++"
    table = facing("gunboat", dice=orders * 5 + "--00 0000", fate_points=fate_points)
    async with playing(table) as player:
        await all_prepare(player)
        await player.press("enter", *"o" * presses)
        table.view.state.ship.filled = table.view.state.ship.boxes
        await player.choose("wait")
        assert isinstance(question(player), Invoking) == asked
        assert fate_points * 4 - table.view.status.fate_points == spent
        assert asked or happened(player, "roll")[0]["invokes"]


async def test_the_standing_order_is_shown_and_saved(monkeypatch):
    async with playing(facing("hulk")) as player:
        assert "free invokes get spent" in player.text
        await player.press("o")
        assert "any invokes get spent" in player.text
    async with playing(reopened(monkeypatch)) as player:
        assert player.desk.table.label.standing_order == "all"
        await player.press("o", "o")
        assert player.desk.table.label.standing_order == "free"


async def test_t_turns_on_the_next_foe_and_costs_no_order():
    async with playing(facing("convoy")) as player:
        for name in ("hulk", "convoy"):
            await player.press("t")
            assert player.text.split("\n")[1].split()[0] == name
            assert len(player.desk.table.order_sheet) == 5
        await player.press("t", "enter")
        await player.choose("fire")
        assert [each["foe"] for each in happened(player, "attack")] == ["hulk"]


async def test_the_ways_out_show_their_stakes_and_one_digit_does_not_concede():
    async with playing(facing("hulk", echoes=30)) as player:
        await player.press("x")
        assert "-9 echoes" in player.text and "Settle it quickly" in player.text
        await player.press("escape")
        assert "Orders" in player.text
        await player.press("x")
        await player.choose("concede")
        assert player.desk.view.state.fight
        await player.choose("concede")
        assert (player.desk.view.state.fight, player.desk.view.state.echoes) == (None, 21)


async def test_a_fight_is_settled_quickly_from_the_ways_out():
    async with playing(facing("trader")) as player:
        await player.press("x")
        await player.choose("settle")
        assert isinstance(question(player), Settling)
        assert "%" in row_with(player.text, "A contest of Iron")
        await player.choose("quick:iron")
        assert [each["result"] for each in happened(player, "fight_over")] == ["won"]


async def test_the_deck_shows_officers_and_calamities_and_the_gauge_both_ships():
    async with playing(facing("gunboat")) as player:
        view = player.desk.view
        assert "3├ You, gunboat" in player.text
        for officer in view.state.officers:
            station = view.content.station[view.station_of(officer)].name
            assert f"{station} {words.surname(officer.name)}" in player.text
        await player.press("enter")
        await player.choose("wait")
        assert player.text.count("!Leak") == len(view.state.fight.ship.calamities) > 0


async def board_the_trader(player):
    await all_prepare(player)
    await player.press("enter")
    await player.choose("board")


async def test_a_boarding_shows_every_unit_and_takes_a_changed_order():
    async with playing(facing("trader", hearts=2)) as player:
        await board_the_trader(player)
        units = player.desk.view.state.fight.melee.units
        deck = "".join(row[:48] for row in player.text.split("\n")[1:13])
        assert "Aboard the trader" in deck
        assert sum(map(deck.count, "●○")) == sum(unit.ours for unit in units)
        assert sum(map(deck.count, "▲△")) == sum(not unit.ours for unit in units)
        assert len(player.desk.table.order_sheet) == 2
        await player.press("1")
        await player.choose("hold")
        await player.press("enter")
        assert orders_given(player)[0][1] == "hold"


async def test_boarders_are_shown_on_her_own_deck_and_the_help_is_about_them():
    async with playing(facing("raider")) as player:
        await all_prepare(player)
        await player.press("enter")
        await player.choose("wait")
        while not player.desk.table.order_sheet:
            await player.press("enter")
        assert "Boarded by the raider" in player.text and "Next: they " in player.text
        await player.press("?", "enter")
        assert "▸Boarding" in player.text


@pytest.mark.parametrize(
    "choice, echoes, kept", [("loot", 11, False), ("ransom", 23, False), ("keep-prize", 0, True)]
)
async def test_a_prize_is_shown_before_it_is_taken(choice, echoes, kept):
    async with playing(facing("trader", hearts=8, echoes=0)) as player:
        await board_the_trader(player)
        while player.desk.mode != "office":
            await player.press("enter")
        state = player.desk.view.state
        before = state.echoes
        await player.choose(choice)
        shown = f"Cargo {state.ship.hold} 37" if kept else f"+{echoes} echoes"
        assert shown in words_of(player.text) and state.echoes == before
        await player.press("enter")
        assert (state.echoes - before, state.ship.design == "barge") == (echoes, kept)


async def test_the_bestiary_gives_a_weak_point_only_once_it_has_been_read():
    async with playing(facing("trader")) as player:
        await player.press("i")
        assert "trader: Made for the Purpose" in player.text and "met 1 of" in player.text
        assert "not yet read" in player.text and "Weak point" not in player.text
        await player.press("escape", "5")
        await player.choose("read")
        await player.press("enter", "i")
        assert "Weak point" in player.text


@pytest.mark.parametrize("foe", base_content().foe)
async def test_a_small_window_shows_the_foe_its_intent_and_every_order(foe):
    # A story of the same id would be tried instead.
    stories = {name: story for name, story in base_content().story.items() if name != foe}
    table = trial_table(replace(base_content(), story=stories), foe, Setup(1))
    while not table.order_sheet:
        prompt = table.situation.prompt
        table.apply("engage" if prompt.option("engage") else table.suggestion.option)
    async with playing(table) as player:
        view, rows = table.view, player.text.split("\n")
        target = view.fight.state.foe
        assert view.fight.spec(target).name in rows[1]
        assert f"Next: {intent(view, target)}" in words_of(player.text)
        for other in (each for each in view.fight.state.foes if each is not target):
            assert f"{view.fight.spec(other).name}: {intent(view, other)[:20]}" in player.text
        sheet = [words_of(row[:40]) for row in rows]
        for number, slot in enumerate(table.order_sheet, 1):
            who = who_has(view, slot.situation).replace("The hands", "Hands")
            odds = brief(slot.situation, slot.option, plain=True)
            assert odds and f"{number} {who} {label(slot.option)} {odds}" in sheet
