"""Several players at one keyboard, by keys."""

import pytest

from game.engine.campaign import Setup, new_game
from game.engine.prompts import AtTable, HandingOver, InPort, ReadingAim, Voting
from game.table.campaigns import open_campaign
from game.ui import held
from tests.support import base_content
from tests.table.support import harbour_content, saved
from tests.ui.support import campaign, playing, row_with, side_of, words_of


@pytest.fixture
def unhurried(monkeypatch):
    """Every key counts as pressed afresh, as it would be after the keyboard has changed hands."""
    monkeypatch.setattr(held, "REPEAT_SECONDS", 0)


def question(player):
    return player.desk.situation.prompt.question


def banner(player):
    return words_of(player.text.split("\n")[1])


def past_the_aims(table):
    while not isinstance(table.situation.prompt.question, InPort):
        table.apply(table.suggestion.option)
    return table


def in_port(content=None, chart="", **state):
    play = new_game(content or base_content(), Setup(4, chart=chart, seats=3)).play
    vars(play.state).update(state)
    return past_the_aims(saved("voyage", play))


def aims_of(table):
    return {
        seat: table.view.content.aim[name] for seat, name in table._game.play.secrets.aims.items()
    }


async def take_the_suggestion(player):
    """By the keys that a player would use for it."""
    desk = player.desk
    wanted = desk.table.suggestion.option
    if desk.mode in ("orders", "chart"):
        await player.press("enter")
    else:
        prompt, ids = desk.situation.prompt, [each.id for each in desk.options if each.enabled]
        await player.choose(wanted if wanted in ids else ids[0])
        if desk.situation.prompt is prompt:
            await player.press("enter")


async def test_a_voyage_with_a_fight_names_the_owner_of_every_prompt(unhurried):
    async with playing(in_port()) as player:
        state, owners = player.desk.view.state, set()
        await player.press("c")
        await player.choose("course:salt-steps")
        await player.press("enter", "1", "1")
        for _ in range(150):
            await player.skip_beats()
            if state.port:
                break
            prompt = player.desk.situation.prompt
            officer, sign = state.officer(prompt.post), player.desk.looks.glyph(
                f"seat-{prompt.seat}"
            )
            assert banner(player).startswith(f"{sign} Player {officer.seat}: {officer.name}, ")
            assert f"Fate {officer.fate_points}" in banner(player)
            owners.add((prompt.phase, prompt.seat))
            if prompt.phase == "story" and not state.fight and prompt.option("choose:1"):
                await player.press("1")
            else:
                await take_the_suggestion(player)
        assert state.port == "salt-steps"
        assert {seat for phase, seat in owners if phase == "fight"} == {1, 2, 3}


async def test_the_lobby_takes_names_posts_officers_and_another_player():
    async with playing(None) as player:
        await player.press("2", *["down"] * 5, "right", "enter")
        assert question(player) == AtTable(True, None)
        await player.press("2", "3", *"Bo", "enter", "1")
        await player.choose("pick:gunner")
        await player.press("2", "1", *"Ida", "enter", "c", "enter", "escape")
        await player.choose("join")
        await player.press(*"Cy", "enter")
        await player.choose("begin")
        state = player.desk.view.state
        assert [seat.name for seat in state.seats] == ["Player 1", "Bo", "Cy"]
        assert (state.officer("gunner").name, state.officer("gunner").seat) == ("Ida", 2)
        assert "For Player 1 alone" in player.text


async def test_only_a_fresh_press_of_its_digit_passes_a_private_hand_over():
    async with playing(campaign(seats=3)) as player:
        await player.press("enter", "space", "escape")
        assert question(player) == HandingOver("Player 1")
        await player.press("1")
        assert isinstance(question(player), ReadingAim)
        await player.press("1", "1")
        assert question(player) == HandingOver("Player 2")
        assert "Hand over the keyboard first" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_an_aim_is_on_the_screen_only_for_its_own_seat(unhurried, size):
    async with playing(table := campaign(seats=3), size) as player:
        aims = aims_of(table)
        for reader in (None, 1, None, 2, None, 3, None, None):
            shown = [seat for seat, aim in aims.items() if aim.name in player.text]
            assert shown == [reader] * bool(reader)
            if player.desk.mode == "story":
                await player.press("1")
        assert player.desk.mode == "port"


async def test_a_private_story_leaves_no_trace_on_the_screen_or_in_the_log(unhurried):
    table = in_port()
    while not table.view.confiding:
        table.apply(table.suggestion.option)
    title = table.situation.prompt.question.title
    async with playing(table, (120, 40)) as player:
        await player.press("enter", "1")
        assert title in player.text
        while table.view.confiding:
            await take_the_suggestion(player)
            await player.skip_beats()
        secrets = [words_of(e.text)[:30] for e in table.journal.unsealed if e.audience]
        assert title[:30] in secrets and "Everyone can look" in player.text
        for key in ("pagedown", "pageup", "1", "pagedown", "pageup", "r"):
            await player.skip_beats()
            await player.press(key)
            await player.pilot.pause()
            assert [each for each in secrets if each in words_of(player.text)] == []
        assert "The Log of the" in player.text


async def test_a_campaign_left_at_something_private_opens_with_a_hand_over():
    with campaign(seats=2) as table:
        table.apply("ready")
    async with playing(open_campaign("voyage")) as player:
        await player.press("enter", "space")
        assert "For Player 1 alone" in player.text and "private aim" not in player.text
        await player.press("1")
        assert f"Your private aim: {aims_of(table)[1].name}" in player.text


async def test_a_ballot_shows_each_course_before_a_vote_is_cast():
    async with playing(in_port()) as player:
        await player.press("c", "1", "enter", "enter")
        assert len(question(player).cast) == 1
        for option, keys in zip(player.desk.options, ((), ("down", "down")), strict=False):
            await player.press(*keys)
            course = player.desk.course_of(option)
            assert player.desk.course is course
            assert f"{course.fuel} fuel, {course.days} days" in side_of(player.text)
        await player.press("2", "2")
        assert question(player).stage == "overrule"
        assert "+1 Terror" in side_of(player.text)
        await player.choose("overrule")
        assert player.desk.view.status.terror == 1


async def test_a_ballot_on_a_hull_compares_her_and_takes_one_key_a_seat():
    async with playing(in_port(harbour_content(), chart="cove", echoes=500)) as player:
        await player.choose("yard:slip")
        await player.press("enter", "enter")
        assert isinstance(question(player), Voting) and len(question(player).cast) == 1
        assert "Cargo 10 37" in row_with(player.text, "Cargo")
        await player.press("1", "1")
        assert player.desk.view.state.ship.design == "barge"


async def test_a_held_steering_key_casts_no_vote():
    async with playing(in_port(harbour_content(), chart="cove")) as player:
        await player.press("m", "2", "2", "2")
        assert question(player).cast == ["steer:s"]


async def test_speaking_up_goes_back_to_the_same_prompt():
    async with playing(in_port()) as player:
        before = banner(player)
        await player.press("!", "3", "1", *"Fog", "enter", "1", "1")
        assert "Player 3 declares: Fog" in player.text and banner(player) == before
        await player.press(">")
        assert "Player 2" in banner(player)


async def test_the_ending_reveals_every_aim_and_scores_them():
    async with playing(table := in_port(leagues=10)) as player:
        await player.skip_beats()
        await player.choose("retire")
        await player.press("enter", "1", "1")
        pages = []
        while player.desk.beat:
            pages.append(words_of(player.text))
            await player.press("enter")
        for seat, aim in aims_of(table).items():
            (page,) = (each for each in pages if f"Player {seat}'s aim: {aim.name}" in each)
            assert "of 5 points" in page and "PgUp" not in page
        scores = question(player).scores
        assert len(scores) == 3
        assert all(f"{name} has {n}" in words_of(player.text) for name, n in scores.items())


async def test_a_resumed_campaign_opens_with_a_recap():
    in_port(leagues=3).close()
    async with playing(open_campaign("voyage")) as player:
        for part in ("The story so far", "at London, after 3 leagues", "Player 2: navigator"):
            assert part in words_of(player.text)
        await player.press("enter")
        assert player.desk.mode == "port"
