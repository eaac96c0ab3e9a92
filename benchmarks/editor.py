"""Times the chart editor's keys on a 1,000 x 1,000 chart, in a pseudo-terminal.

python -m benchmarks.editor [COLUMNS ROWS]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.ptybench import Session, measure_keys, parse_keys

SIDE = 1000
TABLE = """[chart.big]
name = "Big"
grid = "big.txt"
league = 8
home = "london"
terrain = { "." = "zee", "#" = "land", "~" = "shoal" }
ports = { L = "london" }
"""
# The keys that come first, and those that are timed.
RUNS = {
    "move": ("", "right,down,left,up"),
    "scroll": ("", r"\x1b[6~,\x1b[5~"),
    "draw": ("d", "right"),
    "undo": ("space", "u,y"),
    "rectangle": (r"r,space" + r",\x1b[6~,\x1b[F" * 20, "left,up"),
    "whole view": ("esc", "z"),
    "fill": ("f", "3,space,1,space"),
}


def main(columns: int = 80, rows: int = 24) -> None:
    patches = np.random.default_rng(1).choice(list(".......#~"), (SIDE // 4, SIDE // 4))
    tiles = patches.repeat(4, 0).repeat(4, 1)
    tiles[96:104, 96:104], tiles[100, 100] = ".", "L"
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "mod.toml").write_text('[mod]\nid = "big"\nname = "Big"\n')
        (folder / "big.toml").write_text(TABLE)
        (folder / "big.txt").write_text("\n".join(map("".join, tiles)))
        command = [sys.executable, "-m", "game", "mod", "edit", name, "big"]
        with Session(command, columns, rows) as session:
            session.wait_for("No faults")
            for run, (first, timed) in RUNS.items():
                for key in parse_keys(first):
                    session.send(key)
                    session.read_burst(1, 0.05)
                print(
                    f"{run:12}", measure_keys(session, parse_keys(timed), 40, 0.05)["first_byte_ms"]
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
