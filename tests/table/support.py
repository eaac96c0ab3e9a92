"""Saved campaigns in a harbour of their own, with its own yard and foes."""

import tempfile
from functools import cache
from pathlib import Path

from game.content.loading import load_content
from game.engine.beginning import Setup
from game.engine.campaign import new_play
from game.engine.game import Game
from game.engine.outcomes import Sequel
from game.storage import shelf
from game.storage.campaign_files import CampaignFiles
from game.storage.records import Journal, Label
from game.table.campaigns import open_campaign
from game.table.table import Table
from tests.engine.support import LEAK, foe
from tests.support import ScriptedDice, write_mod

_HARBOUR = """
[chart.cove]
name = "The Cove"
grid = "cove.txt"
league = 4
home = "haven"
terrain = { "." = "zee" }
ports = { H = "haven", A = "alder" }

[port.haven]
name = "Haven"
text = "Home."
market = { food = 2, fuel = 1 }

[port.alder]
name = "Alder"
text = "Two leagues east."
market = { fuel = 3 }

[hull.barge]
name = "Barge"
scale = 1
quality = 1
price = 200
hold = 37
boxes = 4
slots = [2, 4]
bays = 2
least_crew = 4
full_crew = 16
deck = "barge"

[deck.barge]
grid = "barge.txt"
stations = { H = "helm", B = "bridge", L = "lookout", E = "engine", C = "hold", G = "guns" }

[yard.slip]
name = "Slip & Son"
text = "They build barges."
port = "haven"
style = { name = "Plain Work", raises = "engine", lowers = "lookout" }
hulls = ["barge"]
"""
_CHART = "H.......A\n........."
_DECK = "\n".join(" ".join(zone * 15 for zone in row) for row in ("HBL", "HBL", "ECG", "ECG"))
_PRIZE = '{ loot = { text = "Looted.", effects = ["echoes += 11"] }, ransom = 23, hull = "barge" }'
_BOARDS = 'does = "board"\nskill = "hearts"\nagainst = "hearts"\nonce = true'
_FOES = (
    foe("gunboat", 'skill = "iron"', slots=[4, 6, 8])
    + foe("hulk", slots=[4, 6, 8])
    + foe("convoy", escort='["hulk"]', slots=[4, 6, 8])
    + foe("trader", crew=6, prize=_PRIZE, skills="{ iron = 0, veils = 0, hearts = 0, mirrors = 0 }")
    + foe("raider", _BOARDS, crew=12, skills="{ iron = 0, veils = 0, hearts = 8, mirrors = 0 }")
    + LEAK
)


def write_harbour(folder):
    return write_mod(folder / "cove", cove=_HARBOUR + _FOES, cove_txt=_CHART, barge_txt=_DECK)


@cache
def harbour_content():
    with tempfile.TemporaryDirectory() as folder:
        return load_content([write_harbour(Path(folder))])


def in_harbour(name="voyage", **state):
    return saved(name, _play(**state))


def facing(foe, name="voyage", dice="", hearts=1, **state):
    """The first orders, with every ship on the third rung. With `dice=None` they fall by chance."""
    play = _play(**state)
    play.state.ship.skills["hearts"] = hearts
    chance, play.secrets.dice = play.secrets.dice, ScriptedDice()
    play.push(Sequel(foe, None))
    game = Game(play)
    while not play.fight.round:
        game.apply("engage" if game.prompt.option("engage") else "keep")
    for each in play.fight.combatants:
        each.rung = 3
    play.secrets.dice = chance if dice is None else ScriptedDice(dice)
    return saved(name, play)


def reopened(monkeypatch, name="voyage"):
    monkeypatch.setattr("game.table.campaigns.cached_content", lambda mods: harbour_content())
    return open_campaign(name, [write_harbour(shelf.home_folder())])


def _play(seed=1, fate_points=0, **state):
    play = new_play(harbour_content(), Setup(seed, chart="cove"))
    for officer in play.state.officers:
        officer.fate_points = fate_points
    vars(play.state).update(state)
    return play


def saved(name, play):
    files = CampaignFiles(shelf.folder_of(name))
    files.save_world(play.world, play.content)
    label = Label(name, "1", "cove", {}, play.state.ship.name, play.state.captain.name, 0, "", None)
    table = Table(Game(play), label, Journal(), files)
    table.save()
    return table
