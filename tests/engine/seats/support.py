"""A table with aims of its own. Everything that is private to aim N says SECRET-N."""

import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.content.loading import load_content
from game.engine.game import Game
from game.engine.seats.confidences import Confidence
from game.engine.seats.roster import deal_aims
from game.engine.seats.turns import people, present
from game.storage.records import Journal, Label
from game.table.table import Table
from tests.engine.support import LEAK, check, foe, new_pond, result, story, zee_story
from tests.support import base_content, write_mod

_AIM = """
[aim.own-N]
name = "SECRET-N name"
text = "SECRET-N text."
goal = [
    { text = "SECRET-N easy", needs = ["crew >= 0"], points = 3 },
    { text = "SECRET-N hard", needs = ["echoes >= 9999"], points = 2 },
]
stories = ["own-N-a", "own-N-b"]
achieved = "Well done."
missed = "Ill done."
"""
_PRIVATE = """
[story.own-N-X]
title = "SECRET-N title X"
text = "SECRET-N story."
[[story.own-N-X.choice]]
label = "SECRET-N try"
check = { skill = "command", against = 4 }
success.text = "SECRET-N success."
failure.text = "SECRET-N failure."
[[story.own-N-X.choice]]
label = "SECRET-N take"
result = { text = "SECRET-N result.", effects = ["echoes += 1"] }
"""
AIMS = "".join(
    (_AIM + _PRIVATE.replace("X", "a") + _PRIVATE.replace("X", "b")).replace("N", str(number))
    for number in range(1, 9)
)
_PRIZE = '{ loot = { text = "Looted.", effects = ["echoes += 11"] }, ransom = 23, hull = "punt" }'
MOD = (
    AIMS
    + story("gunners-own", post='"gunner"')
    + story("nobodys", post='"surgeon"')
    + story("task", check('skill = "gunnery", against = 4'), check('skill = "iron", against = 4'))
    + story("lure", compel='{ tag = "navigator-flaw", text = "Go on.", accept.text = "Gone." }')
    + story("shot", result(harm=5), post='"gunner"')
    + story("last", result(ending='"content"'))
    + zee_story("sail", "external", 1, needs='["echoes >= 9999"]')
    + foe("hulk")
    + foe("trader", crew=6, prize=_PRIZE, skills="{ iron = 0, veils = 0, hearts = 0, mirrors = 0 }")
    + LEAK
    + """
    [complication.spill]
    tag = "no-flaw"
    label = "A spill"
    result = { text = "Spilt.", effects = ["echoes -= 5"] }
    """
)
PORTS = "H.......A...B"


@cache
def base_with_own_aims():
    with tempfile.TemporaryDirectory() as folder:
        content = load_content([write_mod(Path(folder) / "aims", aims=AIMS)])
    own = {name: aim for name, aim in content.aim.items() if name not in base_content().aim}
    return replace(content, aim=own, mods=base_content().mods)


def seated(seats=3, *frames, **state):
    """In Haven with these frames under way, and with aims that have been dealt and read."""
    play = new_pond(PORTS, MOD, seats=seats, **state)
    deal_aims(play)
    play.stack[:] = [frame for frame in play.stack if not isinstance(frame, Confidence)]
    play.push(*frames)
    return Game(play)


def at_table(game):
    return Table(game, Label("table", "1", "pond", {}, "", "", 0, "", None), Journal(), None)


def say(game, options):
    """Works on a `Table` too."""
    return [game.apply(option) for option in options.split()][-1]


def points(game):
    return [officer.fate_points for officer in game.view.state.officers]


def seats_of(game):
    return [officer.seat for officer in game.view.state.officers]


def assert_playable(table):
    prompt, state = table.situation.prompt, table.view.state
    assert prompt.seat in people(state)
    assert any(option.enabled for option in prompt.options)
    assert {officer.seat for officer in state.officers} == set(present(state))
    assert min(officer.fate_points for officer in state.officers) >= 0


def meddle(table, chance, often=0.1):
    """Mostly the suggestion, but anything at all in the table's menus and in votes."""
    prompt, play = table.situation.prompt, table._game.play
    names = {type(frame).__name__ for frame in play.stack}
    if prompt.asides and chance.random() < often:
        return chance.choice(prompt.asides).id
    if names & {"TableMenu", "Declare", "Pen", "Propose", "Confidence"} or (
        "Vote" in names and chance.random() < 0.2
    ):
        return chance.choice([option.id for option in prompt.options if option.enabled])
    return table.suggestion.option
