"""No busywork: how many keys each routine thing takes."""

import pytest

from game.engine.campaign import Setup, new_play
from game.engine.prompts import Over
from game.engine.voyage.movement import hear_of
from tests.support import base_content
from tests.table.support import saved
from tests.ui.scenes import in_a_fight, in_port
from tests.ui.support import playing, side_of


def cargo(player):
    return {good: units for good, units in player.desk.view.state.cargo.items() if units}


def has_left(player):
    return player.desk.view.state.journey is not None


def watch(monkeypatch, player):
    """The options that the keys ask for. None of them is carried out."""
    taken = []
    monkeypatch.setattr(player.desk, "take", taken.append)
    return taken


async def test_a_course_to_any_of_the_base_games_ports_is_three_keys(monkeypatch):
    play = new_play(base_content(), Setup(1))
    play.charted.fog.known[:] = True
    for port in play.world.ports:
        hear_of(play, port)
    play.state.cargo.update(food=99, fuel=99)
    table = saved("voyage", play)
    async with playing(table) as player:
        taken = watch(monkeypatch, player)
        await player.press("c")
        listed, desk = player.text, player.desk
        keys = {each.target: desk.cursor.keys[n] for n, each in enumerate(desk.options)}
        ports = sorted(set(play.world.ports) - {play.state.port})
        for port in ports:
            assert f"{keys[port]} {table.view.port_name(port)}" in listed.replace("★ ", "")
            await player.press("escape", "c", keys[port], "enter")
    assert len(ports) > 30 and [each.partition(":")[2] for each in taken] == ports


async def test_one_key_buys_the_stores_for_a_course():
    async with playing(in_port(cargo={})) as player:
        await player.press("c", "1", "+")
        assert cargo(player) == {"food": 4, "fuel": 4}, "for two leagues there and two back"
        await player.press("enter")
        assert has_left(player)


async def test_one_key_buys_or_sells_as_many_as_it_can():
    async with playing(in_port(cargo={}, echoes=99)) as player:
        await player.press("down", "down", "]")
        assert cargo(player) == {"tar": 12}
        await player.press("[")
        assert (cargo(player), player.desk.status.echoes) == ({}, 99)


async def test_buying_many_stops_where_the_money_does():
    async with playing(in_port(cargo={}, echoes=7)) as player:
        await player.press("]")
        assert (cargo(player), player.desk.status.echoes) == ({"food": 3}, 1)


async def test_one_key_explores():
    async with playing(in_port(cargo={"food": 6, "fuel": 6})) as player:
        known = player.desk.known.sum()
        await player.press("x")
        assert has_left(player) and player.desk.view.charted.fog.known.sum() > known


@pytest.mark.parametrize("leaving", ["c 1 enter", "x", "m l"])
async def test_every_way_of_leaving_short_is_warned_of_and_enter_does_not_overrule_it(leaving):
    async with playing(in_port(cargo={"food": 6})) as player:
        await player.press(*leaving.split(), "enter")
        assert "Short of stores" in player.text and " fuel more " in side_of(player.text)
        assert not has_left(player)
        await player.press("1")
        assert has_left(player) and player.desk.status.echoes < 30


async def test_the_warning_can_be_heeded_or_ignored():
    async with playing(in_port(cargo={"food": 1, "fuel": 1})) as player:
        await player.press("c", "1", "enter", "escape")
        assert player.desk.mode == "plot" and not has_left(player)
        await player.press("enter", "2")
        assert has_left(player) and player.desk.view.state.echoes == 30


@pytest.mark.parametrize("option", ["hire:1", "repair", "leave", "wardroom", "yard:slip"])
async def test_everyday_business_is_not_confirmed(option, monkeypatch):
    async with playing(in_port(terror=3)) as player:
        taken = watch(monkeypatch, player)
        (offered,) = (each.id for each in player.desk.options if each.id.startswith(option[:4]))
        await player.choose(offered)
        assert taken == [offered]


async def test_retiring_is_confirmed():
    async with playing(in_port(leagues=10)) as player:
        await player.choose("retire")
        assert "Enter retire" in player.text and player.desk.mode == "port"
        await player.press("enter")
        assert isinstance(player.desk.situation.prompt.question, Over)


async def test_conceding_is_confirmed():
    async with playing(in_a_fight()) as player:
        await player.press("x")
        await player.choose("concede")
        assert player.desk.view.state.fight
        await player.press("enter")
        assert not player.desk.view.state.fight


async def test_a_new_hull_is_confirmed():
    async with playing(in_port(echoes=99)) as player:
        await player.choose("yard:slip")
        await player.press("1")
        assert player.desk.view.state.ship.design == "tug"
        await player.press("enter")
        assert player.desk.view.state.ship.design == "barge"
