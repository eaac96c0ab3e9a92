"""In no front end does the sunlit sea speak of the zee."""

import json
import re

import pytest
from click.testing import CliRunner

from game.cli.json_play import describe
from game.cli.main import zeefarer
from game.engine.beginning import Setup
from game.table.campaigns import start_campaign
from tests.support import ROOT
from tests.ui.support import playing

SHIP = "Zee Echo"
OF_THE_NEATH = re.compile(
    r"\b(zee|zail\w*|echo(es)?|terror(?! of)|dark|douse\w*|admiralty)\b", re.I
)


def sunlit():
    return start_campaign("summer", Setup(2, ship=SHIP), [ROOT / "examples" / "sunlit-sea"])


def strays(text):
    # The ship's name may be broken over two rows.
    rows = re.sub(r"\bZee\b|\bEcho\b", "", text).split("\n")
    return {row.strip() for row in rows if OF_THE_NEATH.search(row)}


def test_in_json_and_in_the_log():
    said = []
    with sunlit() as table:
        while (line := describe(table))["suggested"]:
            said += line["text"]
            said += [
                o.get(key, "") for o in line["options"] for key in ("label", "reason", "detail")
            ]
            table.apply(line["suggested"])
    assert (line["outcome"], "echoes" in line["status"]) == ("won", True)
    said.append(CliRunner().invoke(zeefarer, ["log", "summer"]).output)
    assert strays("\n".join(said)) == set()
    assert all(
        word in json.dumps(said) for word in (SHIP, "shillings", "Gloom", "the lamp goes on")
    )


def test_in_plain():
    sunlit().close()
    typed = "help commands\nstatus\noptions\nsearch gloom\nsilence\neast 2\nstatus\nlook\n"
    said = CliRunner().invoke(zeefarer, ["play", "summer", "--plain"], input=typed).output
    assert "The gramophone is silenced" in said
    assert strays(said) == set()


@pytest.mark.parametrize("size", [(80, 24), (160, 45)])
async def test_on_the_screen(size):
    seen = []
    async with playing(sunlit(), size) as player:
        for key in ("c", "1", "+", "enter", "enter", "1", "enter", "enter", "z", "escape", "d"):
            await player.press(key)
            seen.append(player.text)
        for book in ("?", "a", "s", "p"):
            await player.press(book)
            seen.append(player.text)
            await player.press("escape")
    assert "Shillings" in seen[0]
    assert strays("\n".join(seen)) == set()
