"""Times the real game in a pseudo-terminal, with autosave on: python benchmarks/speed.py"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from ptybench import NAMED_KEYS, Session, measure_keys, summarise

ZEEFARER = str(Path(sys.executable).with_name("zeefarer"))
MAPS = Path(__file__).parents[1] / "maps"
STARTS, KEYS = 9, 200
QUIET = 0.05
FOES = ("giant-crab", "pirate-ship", "dowager", "sorrow-spiders", "ward-in-chancery", "albino-eel")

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


def long_league_mod(folder: Path, rows: list[str]) -> Path:
    """One league is the whole chart, so that no story interrupts the steering."""
    folder.mkdir()
    (folder / "mod.toml").write_text(
        '[mod]\nid = "bench"\nname = "Bench"\n'
        '[chart.bench]\nname = "Bench"\ngrid = "bench.txt"\nleague = 1000\nhome = "london"\n'
        'ports = { L = "london" }\ncharted = []\n'
        'terrain = { "." = "zee", "#" = "land", "~" = "shoal", "%" = "fog", "!" = "buoy" }\n'
    )
    (folder / "bench.txt").write_text("\n".join(rows))
    return folder


def base_rows() -> list[str]:
    rows = (MAPS / "the-zee.txt").read_text().split()
    return ["".join(c if c in "L#~%!" else "#" if c == "*" else "." for c in row) for row in rows]


def huge_rows() -> list[str]:
    chance = random.Random(1)
    rows = ["".join(chance.choices(".#", (60, 1), k=1000)) for _ in range(1000)]
    rows[500] = "." * 500 + "L" + "." * 499
    rows[499] = rows[498] = "." * 1000
    return rows


def put_to_zee(name: str, mod: Path) -> None:
    """Steers out of port and takes the suggestions until the helm is free."""
    command = [ZEEFARER, "play", name, "--json", "--seed", "1", "--mod", mod, "--chart", "bench"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        for line in map(json.loads, game.stdout):
            if line["phase"] == "zee" and line["options"][0]["id"] != "keep":
                break
            print(
                "steer:e" if line["phase"] == "port" else line["suggested"],
                file=game.stdin,
                flush=True,
            )


def time_start(command: list[str], size: tuple[int, int], ready: str) -> dict:
    times = []
    for _ in range(STARTS):
        with Session(command, *size) as session:
            times.append(session.wait_for(ready)[0] - session.started)
    return summarise(times, 1e3)


def time_steering(command: list[str], size: tuple[int, int], keys: str) -> dict:
    with Session(command, *size) as session:
        session.wait_for("Fuel")
        figures = measure_keys(session, list(keys), KEYS, QUIET)
    assert not figures["unanswered"], "the ship ran aground, so the figures would mislead"
    return figures["repaint_ms"]


def time_playing(arguments: list[str], size: tuple[int, int], ending: str) -> list[float]:
    """Every key of a game played on Enter and 1, but for those that start an animation."""
    times = []
    with Session([ZEEFARER, *arguments, "--seed", "2"], *size) as session:
        session.wait_for("Fuel")
        while len(times) < 2 * KEYS and not re.search(ending, screen := session.text()):
            pointing = any(cue in screen for cue in ("▸", "Enter go on", "Enter give"))
            pointing |= "steer" in screen[-size[0] :]
            time.sleep(random.uniform(0, 1 / 60))
            sent = session.send(NAMED_KEYS["enter"] if pointing else "1")
            chunks = session.read_burst(0.5, 2 * QUIET)
            if chunks and b"Under way" not in b"".join(data for _, data in chunks):
                times.append(chunks[-1][0] - sent)
            elif not chunks:
                session.send(NAMED_KEYS["down"])
                session.read_burst(0.5, QUIET)
    return times


def report(what: str, figures: dict) -> None:
    print(f"{what:<48} median {figures['median']:>7.1f}  p99 {figures['p99']:>7.1f} ms", flush=True)


def main(scratch: Path) -> None:
    os.environ["ZEEFARER_HOME"] = str(scratch)
    size, empty = (120, 40), [sys.executable, "-c", EMPTY_APP]
    report("empty Textual app: start", time_start(empty, size, "Fuel"))
    report("empty Textual app: a key", time_steering(empty, size, "l"))
    report("start to title", time_start([ZEEFARER], size, "New campaign"))
    for name, rows in (("base", base_rows()), ("huge", huge_rows())):
        put_to_zee(name, long_league_mod(scratch / name, rows))
    base, huge = [ZEEFARER, "play", "base"], [ZEEFARER, "play", "huge"]
    report("start to chart", time_start(base, size, "At zee"))
    # Five whole rounds, so that the ship ends where she began.
    out_and_back = "l" * 10 + "k" * 3 + "l" * 3 + "h" * 3 + "j" * 3 + "h" * 10 + "lhlhlhlh"
    for columns, lines in ((120, 40), (80, 24), (200, 60)):
        report(
            f"steering at {columns}x{lines}", time_steering(base, (columns, lines), out_and_back)
        )
    report("1000x1000 chart: start to chart", time_start(huge, size, "At zee"))
    report("1000x1000 chart: steering into the dark", time_steering(huge, size, "l"))
    report("any key of a campaign", summarise(time_playing(["play"], size, "Enter leave"), 1e3))
    over = (
        "Enter leave|have beaten|You concede|get clear|had enough|better of you|slip away|to terms"
    )
    fights = [each for foe in FOES for each in time_playing(["try", foe], size, over)]
    report("any key of a fight", summarise(fights, 1e3))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
