"""What tests share: the base game, small mods, and dice that fall as they are told."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from game.content.loading import load_content
from game.fate.dice import Dice

ROOT = Path(__file__).parents[1]
SALT_WIDOW = ROOT / "examples" / "salt-widow"
COMMAND = [sys.executable, "-m", "game"]


@cache
def base_content():
    """Shared between tests: copy what you change."""
    return load_content()


class ScriptedDice(Dice):
    """Fate dice fall as scripted, like "++0- 0000", and then blank. Other picks stay seeded."""

    def __init__(self, faces=""):
        super().__init__("scripted")
        self.faces = []
        self.script(faces)

    def script(self, faces):
        self.faces += ["-0+".index(face) - 1 for face in faces if face != " "]

    def face(self):
        return self.faces.pop(0) if self.faces else 0


def write_mod(folder, **files):
    """`write_mod(path, stories="...")` writes stories.toml; `zee_txt` writes zee.txt."""
    folder.mkdir(parents=True, exist_ok=True)
    files.setdefault("mod", f'[mod]\nid = "{folder.name}"\nname = "Test"\nrequires = ["base"]\n')
    for name, text in files.items():
        file = name.replace("_txt", ".txt") if name.endswith("_txt") else f"{name}.toml"
        (folder / file).write_text(text, encoding="utf-8")
    return folder


def zeefarer(*arguments, typed=""):
    """Runs the real command."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        timeout=120,
    )
