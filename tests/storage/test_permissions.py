"""The real program, in folders that the system will not let it write."""

import json
import os
import shutil
import subprocess

import pytest

from game.table.campaigns import open_campaign
from tests.content.samples import bytes_under
from tests.storage.playing import line_of, saved_campaign
from tests.support import COMMAND, ROOT

# Root is bound by permissions once it has given up the right to ignore them.
AS_A_USER = ["setpriv", "--bounding-set", "-dac_override,-dac_read_search"] * (os.geteuid() == 0)
pytestmark = pytest.mark.skipif(
    bool(AS_A_USER) and not shutil.which("setpriv"), reason="root needs setpriv for this"
)


def playing(*name):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [*AS_A_USER, *COMMAND, "play", *name, "--json"]
    return subprocess.Popen(command, cwd=ROOT, encoding="utf-8", **pipes)


def permit(home, writing):
    for path in (home, *home.rglob("*")):
        path.chmod((0o500 if path.is_dir() else 0o400) | 0o200 * writing)


@pytest.mark.parametrize("is_mended", [True, False])
def test_a_read_only_campaign_plays_on_and_is_saved_if_it_can_be_by_the_end(home, is_mended):
    saved_campaign()
    before = bytes_under(home)
    permit(home, writing=False)
    with playing("voyage") as game:
        first = game.stdout.readline()
        print(json.loads(first)["suggested"], file=game.stdin, flush=True)
        last = game.stdout.readline()
        assert bytes_under(home) == before
        permit(home, writing=is_mended)
        _, warned = game.communicate(timeout=60)
    assert warned.startswith("Not saved: ") and "Permission denied" in warned
    assert game.returncode == (0 if is_mended else 1)
    permit(home, writing=True)
    with open_campaign("voyage") as table:
        assert line_of(table) == (last if is_mended else first).strip()


@pytest.mark.parametrize("closed", ["saves/voyage/head.json", "saves/voyage", "saves", "."])
def test_a_campaign_that_may_not_be_read_is_neither_damaged_nor_new(home, closed):
    saved_campaign()
    before = bytes_under(home)
    (home / closed).chmod(0)
    with playing() as game:
        said, refusal = game.communicate(timeout=60)
    (home / closed).chmod(0o700)
    assert (game.returncode, said, bytes_under(home)) == (1, "", before)
    [message] = refusal.splitlines()
    assert "Permission denied" in message and "damaged" not in message
