"""Times the modders' tools, as commands, in CPU time: python -m benchmarks.modding"""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.inputs import stories_mod, write_mod
from game.content.limits import (
    MOST_BYTES,
    MOST_BYTES_A_MOD,
    MOST_ENTRIES,
    MOST_FILES,
    MOST_TILES,
    MOST_TILES_A_SIDE,
)
from game.engine.beginning import Setup
from game.table.campaigns import start_trial

ZEEFARER = str(Path(sys.executable).with_name("zeefarer"))
RUNS = 5


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def report(what: str, work) -> None:
    times = []
    for _ in range(RUNS):
        began = cpu_seconds()
        work()
        times.append(cpu_seconds() - began)
    print(f"{what:<44} {statistics.median(times):6.2f} s", flush=True)


def check(*mods: Path, refusal: str = ""):
    def run() -> None:
        done = subprocess.run([ZEEFARER, "check", *mods], capture_output=True, text=True)
        assert done.returncode == bool(refusal) and refusal in done.stderr, done.stderr[-2000:]

    return run


def reload(mod: Path):
    file = mod / "entries.toml"
    table = start_trial("s1", Setup(1), [mod])

    def run() -> None:
        file.write_text(file.read_text() + "\n# Saved again.")
        table.reload()

    return run


def islands(folder: Path, count: int, side: int) -> Path:
    table = 'grid = "i.txt"\nterrain = { "." = "zee" }\nleagues_from_home = [1, 2]\n'
    mod = write_mod(folder, "".join(f"[island.i{number}]\n{table}" for number in range(count)))
    (mod / "i.txt").write_text(("." * side + "\n") * side)
    return mod


def main(scratch: Path) -> None:
    os.environ["ZEEFARER_HOME"] = os.environ["XDG_CACHE_HOME"] = str(scratch)
    report("check: the base game", check())
    for count in (500, 1250, 2500, 5000):
        report(f"check: {count:,} stories more", check(stories_mod(scratch / f"m{count}", count)))
    report("reload a trial of a 20-story mod", reload(stories_mod(scratch / "few", 20)))
    crowded, heavy = write_mod(scratch / "crowded", ""), write_mod(scratch / "heavy", "")
    for number in range(MOST_FILES):
        (crowded / f"{number}.toml").touch()
    for number in range(MOST_BYTES_A_MOD // MOST_BYTES + 1):
        (heavy / f"{number}.toml").write_text("#" * MOST_BYTES)
    side = MOST_TILES_A_SIDE
    many = "".join(f'[good.g{n}]\nname = "G"\nbaseline = 1\n' for n in range(MOST_ENTRIES + 1))
    for what, mod in (
        ("too large a file", write_mod(scratch / "large", "#" * (MOST_BYTES + 1))),
        ("too large a mod", heavy),
        ("too many files", crowded),
        ("too large a grid", islands(scratch / "wide", 1, side + 1)),
        ("too many tiles", islands(scratch / "vast", MOST_TILES // side**2 + 1, side)),
        ("too many entries", write_mod(scratch / "many", many)),
    ):
        report(f"refuse {what}", check(mod, refusal="over the limit"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
