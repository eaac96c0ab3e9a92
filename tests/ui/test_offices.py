"""The shipyard and the wardroom, by keys."""

from tests.table.support import in_harbour
from tests.ui.support import playing, row_with, words_of


async def test_a_hull_is_compared_with_her_own_before_it_is_bought():
    async with playing(in_harbour(echoes=500)) as player:
        state = player.desk.view.state
        old = state.ship
        assert "Shipyard" in player.text
        await player.choose("yard:slip", "hull:barge")
        price = player.desk.pointed_at.price
        assert f"Barge {price} echoes" in row_with(player.text, "Barge")
        assert f"Cargo {old.hold} 37" in row_with(player.text, "Cargo")
        assert f"Iron {old.skills['iron']:+} =" in row_with(player.text, "Iron")
        assert (state.ship, state.echoes) == (old, 500)
        await player.press("enter")
        assert (state.ship.design, state.echoes) == ("barge", 500 - price)
        assert "Cargo 37 =" in row_with(player.text, "Cargo")
        await player.press("escape")
        assert "Ashore" in player.text


async def test_what_cannot_be_paid_for_is_still_compared_and_says_so():
    async with playing(in_harbour(echoes=1)) as player:
        await player.choose("yard:slip")
        assert "37" in row_with(player.text, "Cargo") and "you have 1" in player.text
        await player.press("enter")
        assert player.desk.view.state.ship.design != "barge"


async def test_the_arrows_turn_to_the_upgrades():
    async with playing(in_harbour(echoes=500)) as player:
        await player.choose("yard:slip")
        await player.press("right")
        assert "▸Upgrades" in player.text and "Barge" not in player.text
        upgrade = next(option for option in player.desk.options if option.enabled)
        await player.choose(upgrade.id)
        await player.press("enter")
        assert player.desk.view.state.ship.upgrades == [upgrade.target]


async def test_an_officer_is_made_with_a_typed_name_that_stays_text():
    async with playing(in_harbour()) as player:
        state = player.desk.view.state
        old = state.officer("engineer").name
        await player.choose("wardroom", "make", "pick:engineer", "edit:name")
        await player.press(*"[/] Bob\\q", "backspace")
        assert "> [/] Bob\\_" in player.text
        await player.press("enter", "up")
        assert "Sign on [/] Bob\\" in player.text
        assert f"{old} would go ashore" in words_of(player.text)
        await player.press("enter")
        assert state.officer("engineer").name == "[/] Bob\\"
        await player.press("escape", "s", "right")
        assert "[/] Bob\\, engineer" in player.text


async def test_a_name_stops_at_its_limit_and_escape_keeps_the_old_one():
    async with playing(in_harbour()) as player:
        await player.choose("wardroom", "make", "pick:captain", "edit:name")
        longest = player.desk.situation.prompt.question.longest
        await player.press(*"x" * (longest + 1))
        assert f"> {'x' * longest}_" in player.text and "room for only" in player.text
        await player.press("escape")
        assert f"Name: {player.desk.view.state.captain.name}" in player.text
