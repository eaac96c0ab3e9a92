"""What an autosave costs: early and late in a campaign, and on a vast chart."""

import random
import statistics
import time
from collections import deque

from game.engine.beginning import Setup
from game.storage import shelf
from game.table.campaigns import start_campaign

SAMPLE = 100
_VAST_MOD = """
[mod]
id = "vast"
name = "Vast"
[chart.vast]
name = "Vast"
grid = "vast.txt"
league = 1000
home = "london"
ports = { L = "london" }
terrain = { "." = "zee", "#" = "land" }
"""


class Stopwatch:
    """Saves as the full screen does, and keeps the CPU time of the latest saves."""

    def __init__(self, table):
        self.table = table
        self._due = []
        self._times = deque(maxlen=SAMPLE)
        table.save_in_background(self._due.append, lambda: None)

    def decide(self, option=None):
        table = self.table
        if option or table.suggestion:
            table.apply(option or table.suggestion.option)
        else:
            table.pass_on()
        start = time.thread_time()
        table.save()
        asked = time.thread_time()
        everything = time.process_time()
        while self._due:
            self._due.pop()()
        encoded = time.thread_time()
        table.flush()
        self._times.append((asked - start, encoded - asked, time.process_time() - everything))

    def report(self, when, more=""):
        key, encoding, whole = (
            1e3 * statistics.median(each) for each in zip(*self._times, strict=True)
        )
        size = (shelf.folder_of(self.table.label.name) / "head.json").stat().st_size
        print(
            f"{when:<22} in the key {key:.3f} ms   after the frame {encoding:.2f} ms   "
            f"with the write {whole:.2f} ms   head {size / 1e3:.0f} KB   {more}",
            flush=True,
        )


def memory():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1e3


def time_saves(scratch, decisions=10_000):
    with start_campaign("long", Setup(1)) as table:
        watch = Stopwatch(table)
        for number in range(1, decisions + 1):
            watch.decide()
            if number in (SAMPLE, decisions // 10, decisions // 2, decisions):
                watch.report(f"decision {number:,}", f"memory {memory():.0f} MB")
    chance, mod = random.Random(1), scratch / "vast"
    rows = ["".join(chance.choices(".#", (60, 1), k=1000)) for _ in range(1000)]
    rows[500] = "." * 500 + "L" + "." * 499
    mod.mkdir()
    (mod / "mod.toml").write_text(_VAST_MOD)
    (mod / "vast.txt").write_text("\n".join(rows))
    with start_campaign("vast", Setup(1, chart="vast"), [mod]) as table:
        watch = Stopwatch(table)
        for _ in range(2 * SAMPLE):
            east = table.situation.prompt.option("steer:e")
            watch.decide(east.id if east and east.enabled else None)
        watch.report("1,000 x 1,000 chart")
