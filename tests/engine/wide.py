"""The pond with a wider world's affairs. Each waits on a flag, or on a port, that a test gives."""

import json
from dataclasses import replace
from pathlib import Path

from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.storage.snapshots import restore, snapshot
from tests.engine.support import LEAK, act, foe, new_pond, result, story, tuned, zee_story

LIT = "H!!!!!!!A"
OPEN_WATER = " ".join(["H" + "." * 45, *["." * 46] * 2])
_TERRAIN = {".": "zee", "#": "land", "!": "beacon", ">": "race", "@": "eddy"}

_TABLES = """
[terrain]
race = { name = "a race", cost = 2, current = "e", lit = true }
eddy = { name = "an eddy", story = "spun", lit = true }

[region]
near = { name = "Near", text = "Near.", water = "zee", land = "land" }
far = { name = "Far", text = "Far.", water = "zee", land = "land" }

[faction.guild]
name = "The Guild"
text = "They count things."

[port.cedar]
name = "Cedar"
text = "Officious."
market = { mushroom-wine = 6, candles = 2 }
customs = { dutiable = ["mushroom-wine"], against = 1, faction = "guild" }

[officer.stowaway]
name = "Stowaway"
post = "gunner"
concept = { name = "Found Aboard", tags = ["any"] }
trouble = { name = "Hungry", tags = ["hungry"] }
aspect = { name = "Small", tags = ["any"] }
skills = { gunnery = 5, combat = 5 }

[news.drought]
text = "Alder is dry."
port = "alder"
good = "mushroom-wine"
price = 3
days = 20
needs = ["flag.news == 1"]

[roamer.snapper]
name = "Snapper"
text = "A fin."
hunts = true
foe = "snapper"
needs = ["flag.snapper == 1"]

[roamer.raft]
name = "Raft"
text = "Logs."
story = "spun"
needs = ["flag.raft == 1"]

[roamer.seal]
name = "Seal"
text = "Whiskers."
story = "spun"
regions = ["far"]
needs = ["flag.seal == 1"]
"""
_COMMISSIONS = "".join(
    f"""
    [commission.{name}]
    title = "{name}"
    text = "Take it to Alder."
    at = "haven"
    to = "alder"
    faction = "guild"
    needs = ["flag.work == 1"]
    errand = "Carry the {name}"
    delivered = {{ text = "Thanks.", effects = {effects} }}
    """
    for name, effects in (("letter", []), ("wine", ["cargo.mushroom-wine -= 2"]), ("parcel", []))
)
_LEGACIES = "".join(
    f"""
    [legacy.{keeps}]
    name = "{keeps}"
    text = "It is yours."
    keeps = "{keeps}"
    needs = ["flag.will == 1"]
    result = {{ text = "Inherited.", effects = ["cargo.candles += 1"] }}
    """
    for keeps in ("ship", "fittings", "officer", "favour", "crew")
)
_RECALL = (
    '[{ needs = ["told.diary == 1"], text = "Again." }, { needs = ["day > 0"], text = "Late." }]'
)
_NOTE = '{ id = "debt", text = "Pay Alder", at = "alder", days = 8, late = "bailiffs" }'
WIDE = "".join(
    [
        _TABLES + _COMMISSIONS + _LEGACIES + LEAK + foe("snapper"),
        *map(story, ("spun", "bailiffs", "rivals")),
        *(zee_story(f"card-{number}", "external", 2) for number in range(6)),
        zee_story("marvel", "internal", 1, repeat="false"),
        story("welcome", where='"alder"', arrival="true", needs='["flag.band == 1"]'),
        story("welcome-too", where='"alder"', arrival="true", needs='["flag.band == 1"]'),
        story("local", result("echoes += 1"), where='"haven"'),
        story("linger", result("day += 30"), where='"alder"', repeat="true"),
        story("diary", where='"haven"', repeat="true", recall=_RECALL),
        story("door", 'hidden = true\nneeds = ["echoes >= 50"]\n' + result(), result()),
        story("found", result(recruit='"stowaway"'), where='"haven"', repeat="true"),
        story(
            "loan",
            result(note=_NOTE),
            result(note='{ id = "debt", text = "Wait" }'),
            result(settles='"debt"'),
        ),
    ]
)


def wide(drawing=LIT, *, flags="", rules=(), cargo=(), **options):
    """In Haven, with stores to spare. The first three leagues are Near, and the rest Far."""
    chart = {"terrain": _TERRAIN, "regions": {"N": "near", "F": "far"}, "region_rows": ["NNNF"]}
    cargo = {"food": 30, "fuel": 30, **dict(cargo)}
    play = new_pond(drawing, WIDE, chart=chart, cargo=cargo, hold=99, **options)
    certain = tuned(play.rules, port={"news_odds": 1}, voyage={"roamer_odds": 1})
    play.content = replace(play.content, rules=tuned(certain, **dict(rules)))
    play.secrets.flags = dict.fromkeys(flags.split(), 1)
    return Game(play)


def telling(game, name):
    game.play.push(Sequel(None, name))
    return Game(game.play)


def saved(game):
    """As it is written to disk."""
    return json.loads(json.dumps(snapshot(game)))


def reloaded(game):
    """A restored copy, which must ask and foresee just the same, and change nothing by it."""
    head = saved(game)
    copy = restore(game.play.content, game.play.world, saved(game), Path("head.json"))
    assert (copy.prompt, copy.opening, copy.view.state) == (game.prompt, [], game.view.state)
    assert all(copy.forecast(each.id) == game.forecast(each.id) for each in game.prompt.options)
    assert saved(copy) == saved(game) == head
    return copy


def act_and_reload(game, options, dice=""):
    events = []
    for option in options.split():
        events += act(game, option, dice)
        reloaded(game)
    return events
