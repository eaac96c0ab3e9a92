"""Few colours or none, ASCII, each theme, and windows that are too small."""

import re

import pytest
from rich.color import ColorType

from benchmarks.key_scripts import keys_for_one_choice
from benchmarks.ptybench import Session
from game.engine.prompts import Over
from game.ui import colours, held
from game.ui.asciify import asciify
from game.ui.kit import Kit
from game.ui.looks import LAMP_HEART, REMEMBERED
from game.ui.settings import Settings
from tests.support import COMMAND, base_content
from tests.ui.scenes import SOUND, in_a_fight, in_port
from tests.ui.support import campaign, playing

TEXT = "prose note faint roll good bad aside title chapter key choice calamity foe".split()


def styles_on(player):
    strips = player.app.screen._compositor.render_strips()
    return {segment.style for strip in strips for segment in strip if segment.style}


def colours_on(player):
    return {each for style in styles_on(player) for each in (style.color, style.bgcolor) if each}


async def test_a_campaign_is_finished_by_keys_alone_with_no_colour_and_only_ascii(
    home, monkeypatch
):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(held, "REPEAT_SECONDS", 0)
    table, modes = campaign(length="short"), set()
    (home / "settings.toml").write_text("ascii = true")
    async with playing(table) as player:
        desk = player.desk
        while desk.beat or table.suggestion:
            for key in keys_for_one_choice(desk):
                await player.press(key)
                assert player.text.isascii() and not colours_on(player)
                modes.add(desk.mode)
        ending = desk.situation.prompt.question
        assert isinstance(ending, Over) and asciify(ending.title) in player.text
        assert {"port", "plot", "story", "page"} < modes
        await player.press("enter", "enter")
        assert "at the last" in player.text and player.text.isascii()


@pytest.mark.parametrize(
    "terminal, sent",
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, "2"),
        ({"TERM": "xterm-256color", "COLORTERM": ""}, "5"),
        ({"TERM": "xterm", "COLORTERM": ""}, "16"),
        ({"TERM": "xterm-256color", "NO_COLOR": "1"}, None),
    ],
)
def test_a_real_terminal_is_sent_only_the_colours_that_it_has(terminal, sent):
    command = [*COMMAND, "play", "voyage", "--mod", str(SOUND)]
    with Session(command, 120, 40, terminal) as session:
        session.child.expect("Ashore", timeout=60)
        written = session.child.before.decode()
    kinds = {
        match[1] or "16"
        for codes in re.findall(r"\x1b\[([\d;]+)m", written)
        for match in re.finditer(r"\b[34]8;(?:(2|5);\d+)(?:;\d+;\d+)?|\b(?:[349]|10)[0-7]\b", codes)
    }
    assert kinds == {sent} - {None}


@pytest.mark.parametrize("depth, kind", [("256", ColorType.EIGHT_BIT), ("16", ColorType.STANDARD)])
async def test_the_colours_can_be_asked_for(home, depth, kind):
    table = in_port()
    (home / "settings.toml").write_text(f'colours = "{depth}"')
    async with playing(table, (120, 40)) as player:
        assert {each.type for each in colours_on(player)} == {kind}


@pytest.mark.parametrize("theme", ["dark", "light", "contrast"])
@pytest.mark.parametrize("depth", ["truecolour", "256"])
def test_text_can_be_read_and_the_lamp_seen_in_every_theme(theme, depth):
    looks = Kit.of(base_content(), Settings(theme, depth)).looks
    pairs = [(look, "screen") for look in TEXT] + [("note", "bar"), ("key", "cursor")]
    for style in (looks.style(*pair) for pair in pairs):
        ratio = colours.contrast(style.color.get_truecolor(), style.bgcolor.get_truecolor())
        assert ratio >= (7 if theme == "contrast" else 4.5)
    grounds = [("zee", LAMP_HEART), ("zee", REMEMBERED), ("land", REMEMBERED)]
    behind = {looks.ground(*each).bgcolor for each in grounds} | {looks.style("unknown").bgcolor}
    assert len(behind) == 4


@pytest.mark.parametrize("is_ascii", [False, True])
def test_with_no_colour_no_two_things_on_the_chart_look_alike(is_ascii):
    looks = Kit.of(base_content(), Settings(colours="none", ascii=is_ascii)).looks
    names = [*looks.meanings(), *base_content().terrain, "water", "lit-water", "crossing"]
    drawn = [asciify(text) if is_ascii else text for text in map(looks.glyph, names)]
    glyphs = [each.strip() for each in drawn]
    assert [name for name, each in zip(names, glyphs, strict=True) if glyphs.count(each) > 1] == []


async def test_too_small_a_window_asks_for_room_and_answers_nothing_unseen():
    async with playing(in_a_fight()) as player:
        before = player.text
        assert "80 by 24. This is 50 by 12" in " ".join((await player.text_at((50, 12))).split())
        await player.press("enter", "1")
        assert await player.text_at((80, 24)) == before


async def test_a_window_a_little_too_small_can_be_played_in_on_request():
    async with playing(in_port(), (70, 20)) as player:
        assert "A little more room" in player.text
        await player.press("enter", "c")
        assert "Courses" in player.text
