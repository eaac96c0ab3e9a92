"""Commissions, the journal, customs, roamers and heirs, by their keys."""

import pytest

from game.engine.campaign import Setup, new_play
from game.engine.port.harbour import dock
from game.engine.state import Journey, Roaming
from game.engine.voyage.movement import hear_of
from game.ui.panels.choices import item_of
from tests.support import ScriptedDice, base_content
from tests.table.support import saved
from tests.ui.support import chart_of, playing, side_of, words_of

FIRE_POLICY = "commission:home-fire-mark"


def in_london(**state):
    play = new_play(base_content(), Setup(1))
    vars(play.state).update(state)
    return play


def docking(play, port):
    """With no story on the quay to come first."""
    play.secrets.told += play.content.stories_at[port]
    play.state.position, play.state.journey = play.world.ports[port], Journey("mumchance", 3)
    dock(play, port)
    return play


def sighting(roamer):
    """A league out from London, with the roamer four tiles to the east."""
    play = in_london(port=None, paid=999, journey=Journey("london", 3, total=9))
    x, y = play.world.ports["london"]
    play.state.position = (x + 4, y)
    play.secrets.roamer = Roaming(roamer, (x + 8, y), sighted=True)
    return saved("voyage", play)


async def test_every_choice_in_a_busy_port_has_its_key_on_the_screen():
    async with playing(saved("voyage", in_london(leagues=12, debt=5, terror=3))) as player:
        desk = player.desk
        assert len(desk.options) > 12
        for number, option in enumerate(desk.options):
            assert not option.enabled or f"│   {desk.cursor.keys[number]} " in player.text, option
        assert "Retire" in player.text and "… more" not in side_of(player.text)


async def test_a_commission_is_read_before_it_is_taken_and_can_be_left():
    async with playing(saved("voyage", in_london())) as player:
        state = player.desk.view.state
        await player.choose(FIRE_POLICY)
        assert "To Tallow Quay, about 2 leagues, in 48 days. Pays 20" in side_of(player.text)
        await player.press("escape")
        assert not state.matters and "Pays 20" not in side_of(player.text)
        await player.choose(FIRE_POLICY)
        await player.press("enter")
        assert (list(state.matters), state.echoes) == (["commission/home-fire-mark"], 40)


async def test_the_journal_has_a_matter_and_the_chart_marks_it_until_it_is_delivered():
    play = in_london(ambition="house-on-the-hill")
    async with playing(saved("voyage", play)) as player:
        await player.press("m")
        assert "◆" not in chart_of(player.text)
        await player.press("escape")
        await player.choose(FIRE_POLICY)
        await player.press("enter", "a")
        entry = "terms in at Tallow Quay. About 2 leagues north-east. 48 days left."
        assert entry in words_of(player.text)
        await player.press("a", "m", "m")
        assert chart_of(player.text).count("◆") == 1
        await player.press("c")
        assert "◆ Tallow Quay" in side_of(player.text)
    async with playing(saved("arrived", docking(play, "tallow-quay"))) as player:
        assert "◆ Deliver: A Fire Policy" in side_of(player.text)
        await player.choose("deliver:home-fire-mark")
        await player.skip_beats()
        assert "Echoes 50" in player.text
        await player.press("a")
        assert "Favour" in player.text and "Open matters" not in player.text


@pytest.mark.parametrize(
    "key, dice, honey, echoes",
    [("1", "", 2, 26), ("2", "++++", 2, 30), ("2", "----", 0, 26), ("3", "", 0, 30)],
    ids=["declared", "smuggled", "caught", "handed over"],
)
async def test_the_customs_show_their_stakes_and_keep_to_them(key, dice, honey, echoes):
    play = docking(in_london(cargo={"red-honey": 2}), "london")
    play.secrets.dice = ScriptedDice(dice)
    for officer in play.state.officers:
        officer.fate_points = 0
    async with playing(saved("voyage", play)) as player:
        assert "You have 2 red honey" in player.text and "-2 red honey, -4 echoes" in player.text
        await player.press("enter")
        assert "yours to choose" in player.text
        await player.press(key)
        if player.desk.situation.prompt.option("keep"):
            await player.choose("keep")
        assert (play.state.held("red-honey"), play.state.echoes) == (honey, echoes)
        assert player.desk.situation.prompt.phase == "port"


async def test_a_hunter_is_on_the_chart_until_the_lamp_is_doused():
    async with playing(sighting("pirate")) as player:
        assert "Ω" in chart_of(player.text)
        assert "Pirate Ship to the east, making for your lamp." in side_of(player.text)
        await player.press("d")
        assert "Ω" not in player.text and "Pirate Ship" not in player.text


async def test_a_roamer_that_does_not_hunt_can_be_made_for():
    async with playing(sighting("crab")) as player:
        assert "Δ" in chart_of(player.text) and "t Make for the Giant Crab" in side_of(player.text)
        await player.press("t", "enter")
        assert player.desk.view.state.fight.foe.foe == "giant-crab"


async def test_the_scout_marks_a_port_once_a_journey():
    async with playing(saved("voyage", in_london())) as player:
        state = player.desk.view.state
        known = len(state.known_ports)
        await player.press("v", "v")
        assert (len(state.known_ports), state.held("food")) == (known + 1, 2)
        assert "once a journey" in player.text


async def test_a_long_list_of_courses_works_out_only_those_in_sight(monkeypatch):
    play, worked_out = in_london(), set()
    for port in play.world.ports:
        hear_of(play, port)
    async with playing(saved("voyage", play)) as player:
        desk = player.desk

        def noting(desk, option):
            worked_out.add(option.id)
            return item_of(desk, option)

        monkeypatch.setattr("game.ui.panels.choices.item_of", noting)
        await player.press("c")
        assert len(desk.options) > 30 and not worked_out
        assert "1 ★ Tallow Quay" in player.text
        await player.press("up")
        assert f"▸ {desk.cursor.keys[desk.cursor.at]} Explore" in side_of(player.text) and len(
            worked_out
        ) < len(desk.options)


async def test_a_retired_captain_is_on_the_heirs_roll_with_an_epitaph_from_the_log():
    async with playing(saved("voyage", in_london(leagues=12, echoes=200))) as player:
        desk = player.desk
        story = next(option for option in desk.options if option.verb == "story")
        await player.choose(story.id)
        choice = desk.options[-1]
        await player.choose(choice.id)
        await player.skip_beats()
        await player.choose("retire")
        assert desk.mode == "port"
        await player.press("enter")
        assert "1 carry on as the heir" in player.text
        await player.press("1")
        assert "The will of Harriet Voss" in player.text
        await player.press("enter", "2", "enter")
        assert "What is the heir's name?" in player.text
        await player.press(*"Ada", "enter")
        await player.skip_beats()
        state = desk.view.state
        assert (state.captain.name, state.ambition) == ("Ada", list(base_content().ambition)[1])
        await player.press("a", "end")
        roll = words_of(player.text).partition("Past captains")[2]
        assert "Harriet Voss of the Second Opinion: 0 days, 12 leagues." in roll
        assert f'Remembered for {story.subject}, and the words "{choice.subject}"' in roll
