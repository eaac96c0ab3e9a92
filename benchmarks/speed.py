"""Times the real game in a pseudo-terminal, autosave on: python -m benchmarks.speed [PART...]"""

import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from benchmarks import inputs
from benchmarks.key_scripts import script_for
from benchmarks.ptybench import NAMED_KEYS, Session, measure_hold, measure_idle, summarise
from game.content.cache import cached_content
from game.table.campaigns import open_campaign

ZEEFARER = str(Path(sys.executable).with_name("zeefarer"))
SIZE, STARTS, STEPS, KEYS, DECISIONS = (120, 40), 9, 200, 2000, 10_000
QUIET, SHIP = 0.06, "@"
BYTES = NAMED_KEYS | {"escape": "\x1b"}

EMPTY_APP = """
from textual.app import App
from textual.widgets import Label
class Empty(App):
    count = 0
    def compose(self):
        yield Label("Fuel 0")
    def on_key(self):
        self.count += 1
        self.query_one(Label).update(f"Fuel {self.count}")
Empty().run()
"""


def report(what: str, seconds: list[float]) -> None:
    ms = summarise(seconds, 1e3)
    print(
        f"{what:<46} median {ms['median']:>6.1f}  p99 {ms['p99']:>6.1f}  worst {ms['max']:>6.1f} ms"
        f"  of {ms['n']}",
        flush=True,
    )


def time_start(what: str, command: list[str], ready: str = "Fuel") -> None:
    times = []
    for _ in range(1 + STARTS):  # The first fills the caches.
        with Session(command, *SIZE) as session:
            times.append(session.wait_for(ready)[0] - session.started)
            memory = session.rss_mb()
    report(what, times[1:])
    print(f"    memory {memory} MB")


def answer(session: Session, key: str) -> tuple[float, int] | None:
    """The time to the last byte of the repaint, and its size. None if nothing changed."""
    time.sleep(random.uniform(0, 1 / 60))
    sent = session.send(BYTES.get(key, key))
    chunks = session.read_burst(0.5, QUIET)
    return (chunks[-1][0] - sent, sum(len(data) for _, data in chunks)) if chunks else None


def time_keys(what: str, session: Session, keys: str) -> list[int]:
    """Returns the bytes of each step that moved the ship on the screen, and did not scroll."""
    times, sizes, was = [], [], ship_on(session)
    for number in range(STEPS):
        answered = answer(session, keys[number % len(keys)])
        assert answered, f"a key went unanswered, so the figures would mislead:\n{session.text()}"
        now = ship_on(session)
        times.append(answered[0])
        sizes += [answered[1]] * (now != was and math.dist(now, was) < 3)
        was = now
    report(what, times)
    return sizes


def ship_on(session: Session) -> tuple[int, int]:
    rows = enumerate(session.text().split("\n"))
    return min(((row.index(SHIP), y) for y, row in rows if SHIP in row), default=(0, 0))


def time_steering(what: str, name: str, size: tuple[int, int] = SIZE) -> None:
    keys = inputs.put_to_zee(inputs.copy_of(name, "steered"), STEPS)
    with Session([ZEEFARER, "play", "steered"], *size) as session:
        session.wait_for("Fuel")
        sizes = summarise(time_keys(what, session, keys))
        sizes = f"median {sizes['median']:,.0f}, most {sizes['max']:,.0f}, of {sizes['n']}"
        print(f"    bytes a step that does not scroll: {sizes}; memory {session.rss_mb()} MB")
    with open_campaign("steered") as table:
        assert table.situation.prompt.phase == "zee", "something interrupted the steering"


def baselines(scratch: Path) -> None:
    empty = [sys.executable, "-c", EMPTY_APP]
    time_start("empty Textual app: start", empty)
    with Session(empty, *SIZE) as session:
        session.wait_for("Fuel")
        time_keys("empty Textual app: a key", session, "l")
    if crawl := shutil.which("crawl", path=f"{os.defpath}:/usr/games"):
        command = [crawl, "-dir", str(scratch / "crawl")]
        time_start("crawl: start", command, "Enter your name")
        with Session([*command, *"-name b -species Mi -background Be -seed 1".split()], *SIZE) as s:
            s.wait_for("weapon")
            s.send("a")
            s.wait_for("Health")
            time_keys("crawl: a key", s, "s")


def starts(scratch: Path) -> None:
    inputs.put_to_zee(inputs.copy_of("new", "afloat"), STEPS)
    time_start("start to title", [ZEEFARER], "New campaign")
    time_start("start to chart", [ZEEFARER, "play", "afloat"])
    tenfold = inputs.stories_mod(scratch / "tenfold", 9 * len(cached_content().story))
    inputs.put_to_zee(inputs.begin("tenfold", [tenfold]), STEPS)
    time_start("start to chart, ten times the stories", [ZEEFARER, "play", "tenfold"])


def steering(scratch: Path) -> None:
    time_steering("steering", "new")
    for size in ((80, 24), (200, 60)):
        time_steering(f"steering at {size[0]}x{size[1]}", "new", size)
    huge = inputs.begin("huge", [inputs.huge_chart_mod(scratch / "huge")], "huge")
    time_steering("steering on a 1,000 x 1,000 chart", huge)
    time_start("start to that chart", [ZEEFARER, "play", "steered"])
    with open_campaign(inputs.copy_of("new", "old")) as table:
        inputs.play_on(table, DECISIONS)
    time_steering(f"steering at decision {DECISIONS:,}", "old")
    time_start("start to that chart", [ZEEFARER, "play", "steered"])


def holding(scratch: Path) -> None:
    inputs.put_to_zee(inputs.begin("held", [inputs.huge_chart_mod(scratch / "wide")], "huge"), 2)
    with Session([ZEEFARER, "play", "held"], *SIZE) as session:
        session.wait_for("Fuel")
        for rate in (30, 300):
            print(f"a key held at {rate} a second:", measure_hold(session, ["h"], rate, 1))
        print("idle for 10 s:", measure_idle(session, 10))


def playing(_: Path) -> None:
    with open_campaign(inputs.copy_of("new", "rehearsed")) as table:
        script, rehearsed = script_for(table, KEYS, SIZE), table.view.state
    times = defaultdict(list)
    with Session([ZEEFARER, "play", inputs.copy_of("new", "played")], *SIZE) as session:
        session.wait_for("Fuel")
        for key, sort in script:
            if answered := answer(session, key):
                times[sort].append(answered[0])
        memory = session.rss_mb()
        session.send("q")
        session.child.read()
    with open_campaign("played") as table:
        assert table.view.state == rehearsed, "the keys did not play the campaign as rehearsed"
    for sort, seconds in sorted(times.items()):
        report(f"keys: {sort}", seconds)
    report("keys: all", [each for seconds in times.values() for each in seconds])
    print(f"    memory {memory} MB")


def scripting(_: Path) -> None:
    pipes, answers = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}, []
    command, times = [ZEEFARER, "play", inputs.copy_of("new", "scripted"), "--json"], []
    with subprocess.Popen(command, text=True, bufsize=1, **pipes) as game:
        line = game.stdout.readline()
        while len(answers) < KEYS and (option := json.loads(line)["suggested"]):
            began = time.perf_counter()
            game.stdin.write(f"{option}\n")
            line = game.stdout.readline()
            times.append(time.perf_counter() - began)
            answers.append(option)
    report("--json: an answer", times)
    command, times = [ZEEFARER, "play", inputs.copy_of("new", "spoken"), "--plain"], []
    with Session(command, *SIZE) as session:
        session.wait_for(">")
        times = [answer(session, f"{typed}\r") for typed in answers[:STEPS]]
    report("--plain: an answer", [seconds for seconds, _ in times])


PARTS = {part.__name__: part for part in (baselines, starts, steering, holding, playing, scripting)}


def main(scratch: Path) -> None:
    os.environ["ZEEFARER_HOME"] = os.environ["XDG_CACHE_HOME"] = str(scratch)
    # A repaint is timed to its last byte, which an animation would put off on purpose.
    (scratch / "settings.toml").write_text("animations = false\n")
    inputs.begin("new")
    for name in sys.argv[1:] or PARTS:
        PARTS[name](scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
