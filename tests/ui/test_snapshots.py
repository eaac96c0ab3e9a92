"""Every screen as text. To renew them: pytest tests/ui/test_snapshots.py --renew"""

import shutil
from functools import partial
from pathlib import Path
from typing import get_args

import pytest

from game.engine import prompts
from game.engine.company import Trouble
from game.storage.mod_choices import switch_on_only
from game.ui.modes import Mode
from tests.ui.editor.support import Modder
from tests.ui.scenes import SOUND, after, in_a_fight, in_a_story, in_port, played_until, table_in
from tests.ui.support import playing

FOLDER = Path(__file__).with_name("snapshots")
# The larger comes first, since news that has been given a page of its own keeps it.
SIZES = (120, 40), (80, 24)
AT_ZEE = "m l l l"
TO_ALDER = "course:alder"


def asked(kind, table):
    return played_until(table, lambda question: isinstance(question, kind))


def well_travelled():
    table = after(in_port(), "buy:tar", "commission:parcel", TO_ALDER)
    return after(asked(prompts.InPort, table), "buy:snuff", "buy:fuel")


def boarded():
    table = in_a_fight()
    for each in table.view.state.fight.combatants:
        each.rung = 3
    return asked(prompts.LeadingGroup, after(asked(prompts.ShipActing, table), "board"))


def finished():
    return asked(prompts.Over, well_travelled())


# By name: the campaign, the keys that lead to the screen, and the mode of play that it is in.
SCENES = {
    "port": (in_port, "", "port"),
    "commission": (in_port, "tab up", "port"),
    "courses": (in_port, "c", "plot"),
    "course": (in_port, "c 2", "plot"),
    "short-of-stores": (partial(in_port, cargo={"food": 1}), "c 1 enter", "warning"),
    "trouble": (in_port, "f 1", "trouble"),
    "helm": (in_port, AT_ZEE, "chart"),
    "look": (in_port, "z tab", "look"),
    "whole-zee": (well_travelled, "m m", "overview"),
    "passage": (partial(table_in, "++00"), "c 1 enter", "passage"),
    "invoke-at-the-helm": (partial(table_in, "--00"), "c 1 enter", "ask"),
    "story": (in_a_story, "", "story"),
    "compel": (
        partial(in_a_story, trouble=Trouble("Wants a Closer Look", "navigator")),
        "",
        "story",
    ),
    "invoke": (partial(in_a_story, "--00"), "1", "story"),
    "outcome": (partial(in_a_story, "++0+"), "1", "page"),
    "customs": (
        lambda: asked(prompts.AtCustoms, after(in_port(), "buy:tar", TO_ALDER)),
        "",
        "story",
    ),
    "orders": (in_a_fight, "", "orders"),
    "one-order": (in_a_fight, "2", "order"),
    "ship-acts": (in_a_fight, "enter", "fight"),
    "ways-out": (in_a_fight, "x", "exits"),
    "boarding": (boarded, "", "orders"),
    "shipyard": (lambda: after(in_port(echoes=99), "yard:slip"), "", "office"),
    "wardroom": (lambda: after(in_port(), "wardroom"), "", "office"),
    "lobby": (partial(table_in, seats=2, lobby=True), "", "office"),
    "naming": (partial(table_in, seats=2, lobby=True), "1 3 A l", "write"),
    "hand-over": (partial(table_in, seats=2), "", "story"),
    "private-aim": (partial(table_in, seats=2), "1", "story"),
    "vote": (lambda: after(in_port(seats=2), TO_ALDER), "", "ask"),
    "ending": (finished, "", "ending"),
    "ending-track": (finished, "enter", "ending"),
    "ending-fortunes": (finished, "enter enter", "ending"),
    "heir": (finished, "1", "office"),
    "ship": (in_port, "s", None),
    "officers": (in_port, "s right", None),
    "bestiary": (in_a_fight, "i", None),
    "journal": (well_travelled, "a", None),
    "ledger": (well_travelled, "p", None),
    "price-history": (well_travelled, "p up", None),
    "log": (well_travelled, "r", None),
    "explain": (in_port, "?", None),
    "search": (in_port, "/ c o m p e l", None),
}
FROM_THE_TITLE = {
    "title": "",
    "new-campaign": "2",
    "load": "4",
    "mods": "5",
    "settings": "6",
    "help": "7 right",
}


@pytest.fixture
def check(request):
    def compare(name, texts):
        blocks = (
            f"{f' {width}x{height} ':=^{width}}\n"
            + "".join(f"{r.rstrip()}\n" for r in text.split("\n"))
            for (width, height), text in zip(SIZES, texts, strict=True)
        )
        file, drawn = FOLDER / f"{name}.txt", "".join(blocks)
        if request.config.getoption("--renew"):
            file.write_text(drawn, encoding="utf-8")
        assert drawn == file.read_text(encoding="utf-8"), __doc__

    return compare


@pytest.mark.parametrize("name", SCENES)
async def test_a_screen_of_play(name, check, monkeypatch):
    begin, keys, mode = SCENES[name]
    # An animation stands still at its first frame.
    monkeypatch.setattr("game.ui.desk.Desk.animate", lambda _: None)
    async with playing(begin(), SIZES[0], animations=mode == "passage") as player:
        await player.skip_beats()
        await player.press(*keys.split())
        assert mode == (player.desk.mode if hasattr(player.app.screen, "desk") else None)
        check(name, [player.text, await player.text_at(SIZES[1])])


@pytest.mark.parametrize("name", FROM_THE_TITLE)
async def test_a_screen_of_the_title(name, check, monkeypatch, home):
    shutil.copytree(SOUND, home / "mods" / "sound")
    switch_on_only(["sound"])
    in_port().close()
    monkeypatch.setattr("game.table.mod_shelf.mod_places", lambda: [home / "mods"])
    monkeypatch.setattr("game.ui.screens.mods.mod_places", lambda: ["~/zeefarer/mods"])
    monkeypatch.setattr("game.ui.screens.settings.settings_file", lambda: "settings.toml")
    monkeypatch.setattr("game.ui.screens.new_campaign.random_seed", lambda: 1)
    async with playing(None, SIZES[0]) as player:
        await player.press(*FROM_THE_TITLE[name].split())
        check(name, [player.text, await player.text_at(SIZES[1])])


def test_the_editor(check, home):
    modder = Modder(shutil.copytree(SOUND, home / "sound"), "sound")
    check("editor", [modder.screen(*size) for size in SIZES])


def test_no_mode_lacks_a_snapshot_and_no_snapshot_a_test():
    assert {mode for _, _, mode in SCENES.values()} == {*get_args(Mode), None}
    assert {file.stem for file in FOLDER.iterdir()} == {*SCENES, *FROM_THE_TITLE, "editor"}
