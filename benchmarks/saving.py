"""What saving costs: early and late in a campaign, on a vast chart, and on a slow disk."""

import statistics
import sys
import time

from benchmarks import inputs, speed
from benchmarks.ptybench import Session
from game.storage import shelf
from game.storage.layout import HEAD
from game.table.campaigns import open_campaign

SAVES = 1000
_ON_A_SLOW_DISK = """
import os, time
def slowed(call, seconds):
    return lambda *given: (time.sleep(seconds), call(*given))[1]
os.fsync, os.replace = slowed(os.fsync, {sync}), slowed(os.replace, {write})
import game.__main__
"""


class Stopwatch:
    """Saves as the full screen does, and keeps the CPU time of each part."""

    def __init__(self, table):
        self.table, self._due, self._times = table, [], []
        table.save_in_background(self._due.append, lambda: None)

    def time_a_save(self):
        start = time.thread_time()
        self.table.save()
        asked, everything = time.thread_time(), time.process_time()
        self._due.pop()()
        encoded = time.thread_time()
        self.table.flush()
        self._times.append((asked - start, encoded - asked, time.process_time() - everything))

    def report(self, when):
        key, encoding, whole = (1e3 * statistics.median(t) for t in zip(*self._times, strict=True))
        size = (shelf.folder_of(self.table.label.name) / HEAD).stat().st_size
        print(
            f"{when:<22} in the key {key:.3f} ms   after the frame {encoding:.2f} ms   "
            f"with the write {whole:.2f} ms   head {size / 1e3:.0f} KB"
        )


def time_saves(scratch):
    """The campaigns take turns, so that a busy machine slows them all alike."""
    huge = [inputs.huge_chart_mod(scratch / "huge")], "huge"
    wanted = {
        "decision 100": (100, ()),
        f"decision {speed.DECISIONS:,}": (speed.DECISIONS, ()),
        "1,000 x 1,000 chart": (100, huge),
    }
    watches = {}
    for when, (decisions, world) in wanted.items():
        table = open_campaign(inputs.begin(shelf.free_name(), *world))
        inputs.play_on(table, decisions)
        watches[when] = Stopwatch(table)
    for _ in range(SAVES):
        for watch in watches.values():
            # As after a step into unknown water, when the fog must be packed again.
            watch.table.view.charted.fog._packed = None
            watch.time_a_save()
    for when, watch in watches.items():
        watch.table.close()
        watch.report(when)


def time_slow_disks():
    for sync, write in ((0, 0), (2, 0.5)):
        name = inputs.begin(shelf.free_name())
        keys = inputs.put_to_zee(name, speed.STEPS)
        program = _ON_A_SLOW_DISK.format(sync=sync, write=write)
        with Session([sys.executable, "-c", program, "play", name], *speed.SIZE) as session:
            session.wait_for("Fuel")
            speed.time_keys(f"steering, a sync +{sync} s, a write +{write} s", session, keys)
