"""Makes this format's campaigns in `released/`: python -m tests.storage.release

Run it before a format is released, and never after.
"""

import json
import os
import shutil
import tempfile
from pathlib import Path

from game.engine.beginning import Setup
from game.engine.prompts import Invoking, Voting
from game.storage import shelf
from game.storage.formats import FORMAT
from game.table.campaigns import start_campaign

RELEASED = Path(__file__).with_name("released")
# Its seats, and the question at which it is left once it has sealed a chapter.
WANTED = {"fight": (1, Invoking, "fight"), "vote": (3, Voting, "port")}


def as_it_stands(table):
    prompt = table.situation.prompt
    return {
        "phase": prompt.phase,
        "dice": getattr(prompt.question, "dice", None),
        "status": vars(table.view.status),
        "log": len(table.log()),
        "charted": int(table.view.charted.fog.known.sum()),
    }


def leave_at(seats, question, phase):
    for seed in range(1, 101):
        with start_campaign(name := shelf.free_name(), Setup(seed, seats=seats)) as table:
            while advice := table.suggestion:
                prompt = table.situation.prompt
                is_there = isinstance(prompt.question, question) and prompt.phase == phase
                if is_there and table.journal.chapters:
                    return shelf.folder_of(name), as_it_stands(table)
                table.apply(advice.option)
    raise LookupError(f"no campaign comes to {question.__name__}")


def main():
    for kind, wanted in WANTED.items():
        source, expected = leave_at(*wanted)
        folder = RELEASED / f"format-{FORMAT}-{kind}"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(source, folder, ignore=shutil.ignore_patterns("checkpoint", "lock"))
        (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")
        print(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZEEFARER_HOME"] = home
        main()
