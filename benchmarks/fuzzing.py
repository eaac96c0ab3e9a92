"""Sets the monkey on every part of the full screen, a short visit at a time."""

import asyncio
import random
import shutil
from collections import Counter
from itertools import count
from unittest.mock import patch

from benchmarks.hostile import SHORT, hostile_campaign, moments, write_hostile_mod
from benchmarks.monkey import Monkey
from game.content.cache import cached_content
from game.content.folders import EXAMPLES
from game.engine.beginning import Setup
from game.storage import shelf
from game.table.campaigns import open_campaign, start_trial, start_tutorial
from game.ui.app import Zeefarer
from game.ui.editor.app import Editor
from game.ui.editor.starting import start
from game.ui.editor.workshop import Workshop

INPUTS_A_VISIT = 100


class Stage:
    """Each scene is an app that is ready to run, in a home with nothing left of the one before."""

    def __init__(self, scratch, seed, decisions):
        self.scratch, self.home = scratch, shelf.home_folder()
        self._mod = write_hostile_mod(scratch / "hostile")
        self._moments = moments(random.Random(seed), scratch / "moments", self._mod, decisions)

    def scene(self, number, chance):
        shutil.rmtree(self.home)
        self.home.mkdir()
        scenes = [self._title, self._campaign, self._editor, self._campaign, self._fight]
        scenes += [self._campaign, self._title, self._campaign, self._tutorial, self._campaign]
        scenes += [self._mishap]
        return scenes[number % len(scenes)](chance)

    def _title(self, chance):
        shutil.copytree(self._mod, self.home / "mods" / "hostile")
        (broken := self.home / "mods" / chance.choice(["[b]x\\", "\x1b[2J船"])).mkdir()
        (broken / "mod.toml").write_text(chance.choice(SHORT), encoding="utf-8")
        for name in chance.sample(SHORT, chance.choice([0, 1, 3])):
            hostile_campaign(name, seed=1).close()
            if chance.random() < 0.4:
                (shelf.folder_of(name) / "head.json").write_bytes(b"")
        return "title", Zeefarer(None)

    def _campaign(self, chance):
        return self._copy_a_moment(chance), Zeefarer(open_campaign("voyage"))

    def _mishap(self, chance):
        """The log's chapters are lost, and half the time nothing can be saved either."""
        kind, folder = self._copy_a_moment(chance), shelf.folder_of("voyage")
        for chapter in folder.glob("log-*.json"):
            chapter.write_bytes(b"")
        if chance.random() < 0.5:
            (folder / "head.draft").mkdir()
        return f"{kind}, with mishaps", Zeefarer(open_campaign("voyage"))

    def _copy_a_moment(self, chance):
        """Endings have many screens behind them, so they get more than their share."""
        kinds = sorted(self._moments)
        [kind] = chance.choices(kinds, [5 if each.startswith("Over") else 1 for each in kinds])
        shutil.copytree(self._moments[kind], shelf.folder_of("voyage"))
        return kind

    def _fight(self, chance):
        foe, setup = chance.choice(sorted(cached_content().foe)), Setup(chance.randrange(1000))
        return foe, Zeefarer(start_trial(f"foe.{foe}", setup, [self._mod] * chance.randrange(2)))

    def _tutorial(self, chance):
        return "tutorial", Zeefarer(start_tutorial(seed=chance.randrange(1000)))

    def _editor(self, chance):
        source = chance.choice([self._mod, EXAMPLES / "salt-widow"])
        workshop = Workshop(shutil.copytree(source, self.home / "mods" / "mine"), [])
        wanted = chance.choice(["", *(name for _, name in (*workshop.own, *workshop.others))])
        return "editor", Editor(start(workshop, wanted))


async def visit(app, chance, inputs, seen):
    """Returns how many of each input were sent."""
    async with app.run_test(size=chance.choice([(80, 24), (120, 40)])) as pilot:
        monkey = Monkey(app, pilot, chance)
        try:
            await monkey.look()
            while monkey.is_running and sum(monkey.counts.values()) < inputs:
                # Left to chance, most visits to the title would end there with Esc.
                if _is_at_the_title(app) and chance.random() < 0.9:
                    monkey.send(chance.choice("12224455678"))
                    await monkey.look()
                seen[_name_of(app)] += 1
                # Keys often come faster than they are dealt with.
                for _ in range(chance.choice([1, 1, 1, 2, 4])):
                    monkey.act()
                await monkey.look()
            if monkey.is_running:
                await monkey.check_alive()
            if app.crash:
                raise app.crash
        except Exception as error:
            error.add_note(f"The last inputs: {list(monkey.trail)}")
            raise
    return monkey.counts


def _is_at_the_title(app):
    return isinstance(app, Zeefarer) and app.table is None and len(app.screen_stack) == 2


def _name_of(app):
    desk = getattr(app.screen, "desk", None)
    if isinstance(app, Editor):
        return "the chart editor"
    return type(app.screen).__name__ + (f" ({desk.mode})" if desk else "")


def fuzz(scratch, inputs, seed, decisions=1500, first=0, a_visit=INPUTS_A_VISIT):
    """Returns the inputs by kind, and the screens that got them. Raises at the first fault."""
    stage, sent, seen = Stage(scratch, seed, decisions), Counter(), Counter()
    untouched, numbers = _files_outside(stage), count(first)
    while sent.total() < inputs:
        number = next(numbers)
        chance = random.Random(f"{seed}/{number}")
        name, app = stage.scene(number, chance)
        try:
            with patch("secrets.randbelow", chance.randrange):
                sent.update(asyncio.run(visit(app, chance, a_visit, seen)))
            assert _files_outside(stage) == untouched, "a file was written outside its folder"
        except Exception as error:
            error.add_note(f"In {name}. To repeat it: --seed {seed} --first {number}")
            raise
        finally:
            if table := getattr(app, "table", None):
                shutil.rmtree(shelf.folder_of("voyage") / "head.draft", ignore_errors=True)
                table.close()
    return sent, seen


def _files_outside(stage):
    """What lies beside the home, and in it or its saves folder but for what belongs there."""
    beside = {*stage.scratch.iterdir(), *stage.home.parent.iterdir(), *stage.home.iterdir()}
    loose = {file for file in stage.home.glob("saves/*") if not file.is_dir()}
    return (beside | loose) - {stage.home / name for name in ("saves", "mods", "settings.toml")}
