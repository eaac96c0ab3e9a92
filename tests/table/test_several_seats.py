"""Whole campaigns of several seats, who meddle with the table as they go."""

import json
import re
from collections import Counter
from random import Random

import pytest

from benchmarks.seats import evening
from game.cli.json_play import describe
from game.cli.log import print_log
from game.engine.beginning import Setup
from game.engine.prompts import HandingOver
from game.narration.journal import journal_lines
from game.storage import shelf
from game.storage.formats import read_record
from game.table.campaigns import open_campaign, start_campaign
from tests.engine.seats.support import assert_playable, base_with_own_aims, meddle
from tests.support import base_content


@pytest.fixture(autouse=True)
def own_aims(base_game_read_once, monkeypatch):
    monkeypatch.setattr("game.table.campaigns.cached_content", lambda mods: base_with_own_aims())
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


def secrets_in(*shown):
    return {f"own-{number}" for number in re.findall(r"(?:SECRET|own)-(\d)", repr(shown))}


def exports(capsys):
    for form in ("markdown", "html"):
        print_log("voyage", form)
        yield capsys.readouterr().out


def check_the_screen(table, turn=None):
    """Returns whether something private is on it."""
    prompt, secrets = table.situation.prompt, table._game.play.secrets
    shown = secrets_in(prompt, table.journal.recent, table.journal.happened, turn)
    if shown:
        assert not isinstance(prompt.question, HandingOver)
        assert (shown, secrets.confiding) == ({secrets.aims[prompt.seat]}, prompt.seat)
    return bool(shown)


@pytest.mark.parametrize("seats", range(2, 7))
def test_nothing_private_is_shared_before_the_ending(seats, capsys, monkeypatch):
    chance, seen, was_private = Random(seats), 0, False
    table = start_campaign("voyage", Setup(seats, seats=seats, length="short"))
    for step in range(3000):
        assert_playable(table)
        with monkeypatch.context() as patch:
            # Saving is most of what a choice costs.
            patch.setattr(table, "_files", None)
            turn = table.answer(meddle(table, chance, often=0.05))
        if not table.situation.prompt.options:
            break
        seen += check_the_screen(table, turn)
        is_private = table.view.confiding is not None
        if was_private and not is_private:
            assert isinstance(table.situation.prompt.question, HandingOver)
        was_private = is_private
        if step % 50 == 0 or (is_private and chance.random() < 0.1):
            table.save()
            table.close()
            table = open_campaign("voyage")
            check_the_screen(table)
            shared = table.log(), table.recap, journal_lines(table.view), *exports(capsys)
            assert not secrets_in(shared)
    with table:
        table.save()
        assert seen and table.label.outcome
        play = table._game.play
        told = [play.content.story[name].title for name in play.secrets.told if "own-" in name]
        assert told
        for log in (repr(table.log()), *exports(capsys)):
            assert all(title in log for title in told)


def test_an_heirs_table_has_new_secrets_and_keeps_them(capsys):
    with start_campaign("voyage", Setup(1, seats=3, length="short")) as table:
        table.view.state.day = 9999
        while table.suggestion:
            table.answer(table.suggestion.option)
        table.pass_on()
        known, began = set(map(repr, table.log())), table.view.state.day
        play, seen = table._game.play, 0
        # What the ending revealed is still among the latest lines.
        table.journal.recent.clear()
        table.journal.fresh = 0
        while not (play.state.day > began and any(play.secrets.confided.values())):
            seen += check_the_screen(table, table.answer(table.suggestion.option))
        while table.view.confiding is None:
            table.answer(table.suggestion.option)
        table.answer("choose:2")
        assert seen >= 3
        new = [entry for entry in table.log() if repr(entry) not in known]
        assert new and not secrets_in(new, table.recap, journal_lines(table.view))
        assert not any("SECRET" in line and " title " in line for line in exports(capsys))


def test_reopened_at_every_prompt_it_equals_the_unbroken_one():
    setup, chance, steps, seen = Setup(4, seats=3, lobby=True, length="short"), Random(1), [], set()
    script = "seat:2 rename write:Bo post pick:captain back join write:Di begin"
    script += " ready hide" * 4 + " ready table seat:3 detail write:Rope pick:iron pick:veils"
    script += " table seat:1 pen write:Calm table seat:4 to-bot table seat:2 propose:gunner write"
    ahead = iter(script.split())
    with start_campaign("unbroken", setup) as table:
        play = table._game.play
        while not any(play.secrets.confided.values()) or len(play.stack) > 1:
            seen |= {type(frame).__name__ for frame in play.stack}
            choice = next(ahead, None) or meddle(table, chance)
            steps.append((json.dumps(describe(table)), choice))
            table.apply(choice)
    assert seen >= {"TableMenu", "SeatMenu", "Vote", "Declare", "Pen", "Propose", "Scene"}

    start_campaign("broken", setup).close()
    for line, choice in steps:
        with open_campaign("broken") as table:
            assert json.dumps(describe(table)) == line
            table.apply(choice)
    heads = [read_record(shelf.folder_of(name) / "head.json") for name in ("broken", "unbroken")]
    assert heads[0] | {"label": None} == heads[1] | {"label": None}


@pytest.mark.parametrize("seats", [2, 5, 6])
def test_each_seat_has_between_half_and_twice_an_even_share_of_decisions(seats, monkeypatch):
    monkeypatch.setattr("benchmarks.seats.content_with", lambda mods: base_content())
    deciders = evening(seats, "short", seed=seats)[0]
    shares = [Counter(deciders)[seat] * seats / len(deciders) for seat in range(1, seats + 1)]
    assert 0.5 <= min(shares) <= max(shares) <= 2


def test_what_an_ending_revealed_stays_in_the_heirs_log():
    with start_campaign("voyage", Setup(1, seats=3, length="short")) as table:
        while not any(entry.audience for entry in table.journal.unsealed):
            table.answer(table.suggestion.option)
        table.view.state.day = 9999
        while table.suggestion:
            table.answer(table.suggestion.option)
        revealed = [entry for entry in table.log() if entry.audience]
        table.pass_on()
        assert revealed and [entry for entry in table.log() if entry.audience] == revealed


def test_no_standing_order_pays_with_several_seats():
    with start_campaign("voyage", Setup(1, seats=2)) as table:
        orders = set()
        for _ in range(3):
            table.next_standing_order()
            orders.add(table.label.standing_order)
        assert orders == {"free", "none"}
