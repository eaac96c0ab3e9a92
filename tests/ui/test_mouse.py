"""Whatever a key can do, a click can."""

from tests.ui.scenes import SOUND, in_a_fight, in_a_story, in_port
from tests.ui.support import playing, words_of


async def test_trading_and_setting_out():
    async with playing(in_port(), (120, 40)) as player:
        for text in ("Tar", "→ buy", "→ buy", "← sell"):
            await player.click(text)
        assert player.desk.status.cargo["tar"] == 1
        await player.click("c course")
        await player.click("1 ★ Alder")
        assert player.desk.course.leagues == 2 and player.desk.view.state.port
        await player.click("1 ★ Alder")
        assert player.desk.view.state.port != "haven"


async def test_a_ports_name_on_the_chart_shows_its_course():
    async with playing(in_port(), (120, 40)) as player:
        await player.click("m chart")
        await player.click("Fell")
        assert player.desk.pointed_at.id == "course:fell"


async def test_one_click_on_open_water_looks_and_a_second_steers_there():
    async with playing(in_port()) as player:
        await player.click("m chart")
        y, row = next(each for each in enumerate(player.text.split("\n")) if "@" in each[1])
        (column, line), x = player.desk.position, row.index("@") + 4
        await player.click_at(x, y)
        assert (player.desk.spot, player.desk.position) == ((column + 2, line), (column, line))
        await player.click_at(x, y)
        assert player.desk.position[0] > column


async def test_a_story_and_its_outcome():
    async with playing(in_a_story()) as player:
        await player.click("Ring back")
        assert "offended" in player.text
        await player.click("to go on")
        assert player.desk.mode == "port"


async def test_an_order_is_changed_and_given():
    async with playing(in_a_fight()) as player:
        await player.click("2 Birch")
        await player.click("Evade")
        await player.click("give them")
        assert "You: evading" in player.text


async def test_tabs_turn_and_the_right_button_goes_back():
    async with playing(in_port()) as player:
        await player.click("7 Officers")
        await player.click("s ship")
        await player.click("Officers")
        assert "Steers by Smell" in player.text
        await player.click_at(0, 0, button=3)
        await player.click_at(0, 0, button=3)
        assert player.desk.mode == "port"


async def test_the_wheel_moves_down_a_list():
    async with playing(in_port()) as player:
        player.app.screen.on_mouse_scroll_down()
        assert "▸Fuel" in await player.text_at((80, 24))


async def test_a_word_explains_itself():
    async with playing(in_port()) as player:
        await player.click("Terror")
        assert words_of(player.app.table.view.content.term["terror"].text) in words_of(player.text)


async def test_from_the_title_to_a_new_campaign(monkeypatch):
    monkeypatch.setattr("game.table.mod_shelf.chosen_mods", lambda: [SOUND])
    async with playing(None) as player:
        for text in ("New campaign", "Iron +3, Veils +2", "Enter begin"):
            await player.click(text)
        assert player.desk.view.state.ship.skills == {"iron": 3, "hearts": 2, "veils": 1}
