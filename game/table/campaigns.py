"""Starting, opening and trying campaigns."""

import secrets
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from game.content.cache import cached_content
from game.content.catalogue import Content
from game.content.folders import TUTORIAL
from game.content.text import one_line
from game.engine.beginning import Setup
from game.engine.campaign import new_game
from game.engine.staging import Staging
from game.storage import shelf
from game.storage.campaign_files import CampaignFiles
from game.storage.records import Journal
from game.table.labels import first_label, mod_folders
from game.table.mod_shelf import find_mods
from game.table.table import Table
from game.table.trials import TrialTable


def random_seed() -> int:
    return secrets.randbelow(1_000_000)


def start_campaign(name: str, setup: Setup, mods: Sequence[Path] = ()) -> Table:
    folder = shelf.folder_of(name)
    game = new_game(cached_content(mods), setup)
    with ExitStack() as on_failure:
        files = CampaignFiles(folder)
        on_failure.callback(files.close)
        if shelf.exists(name):
            raise shelf.BadNameError(f'There is already a campaign called "{one_line(name)}"')
        files.save_world(game.play.world, game.view.content)
        table = Table(game, first_label(one_line(name), game, setup), Journal(), files)
        table.record(game.opening, day=0)
        table.save()
        if table.unsaved:
            raise table.unsaved
        on_failure.pop_all()
    return table


def open_campaign(name: str, moved_mods: Sequence[Path] = ()) -> Table:
    with ExitStack() as on_failure:
        files = CampaignFiles(shelf.folder_of(name))
        on_failure.callback(files.close)
        label = shelf.read_label(files.folder)
        content = cached_content(find_mods(label.mods, moved_mods, files.folder))
        game, journal = files.load(content)
        on_failure.pop_all()
    return Table(game, replace(label, mods=mod_folders(content)), journal, files)


def start_tutorial(mods: Sequence[Path] = (), seed: int | None = None) -> Table:
    """The first voyage. It is short, so it is not saved."""
    setup = Setup(random_seed() if seed is None else seed)
    game = new_game(cached_content([TUTORIAL, *mods]), setup)
    table = Table(game, first_label(TUTORIAL.name, game, setup), Journal(), None)
    table.record(game.opening, day=0)
    return table


def start_trial(
    story_or_foe: str, setup: Setup, mods: Sequence[Path] = (), staging: Staging | None = None
) -> Table:
    return TrialTable(cached_content(mods), story_or_foe, setup, staging or Staging())


def trial_table(content: Content, story_or_foe: str, setup: Setup) -> Table:
    return TrialTable(content, story_or_foe, setup, Staging())
