"""Starting, opening and trying campaigns."""

import secrets
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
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
from game.storage.documents import DamageError, SaveError
from game.storage.records import Journal, Label
from game.storage.restoring import go_back_to, last_good
from game.table.errors import BAD_FILES, RestorableError
from game.table.labels import first_label, mod_folders
from game.table.table import Table
from game.table.trials import TrialTable

_NO_CHECKPOINT = "It has no good checkpoint: put back a copy, or play under another name."


def random_seed() -> int:
    return secrets.randbelow(1_000_000)


def start_campaign(name: str, setup: Setup, mods: Sequence[Path] = ()) -> Table:
    folder = shelf.folder_of(name)
    try:
        game = new_game(cached_content(mods), setup)
    except Exception as error:
        error.add_note(f"Seed {setup.seed}, while starting a campaign.")
        raise
    with ExitStack() as on_failure:
        files = CampaignFiles(folder)
        on_failure.callback(files.close)
        if shelf.exists(name):
            raise shelf.BadNameError(f'There is already a campaign called "{one_line(name)}"')
        files.save_world(game.play.world, game.view.content)
        table = Table(game, first_label(one_line(name), game, setup), Journal(), files)
        table.record(game.opening, day=0)
        table.save()
        if table.unsaved and not shelf.exists(name):
            raise table.unsaved
        on_failure.pop_all()
    return table


def open_campaign(name: str, moved_mods: Sequence[Path] = ()) -> Table:
    with ExitStack() as on_failure:
        files = CampaignFiles(shelf.folder_of(name))
        on_failure.callback(files.close)
        try:
            label = shelf.read_label(files.folder)
            content = _content_for(files.folder, moved_mods, label)
            game, journal = files.load(content)
        except DamageError as error:
            raise _with_offer(error, name, files.folder, moved_mods) from error
        on_failure.pop_all()
    # A folder that was copied or renamed by hand goes by its new name.
    label = replace(label, name=one_line(name), mods=mod_folders(content))
    return Table(game, label, journal, files)


def restore_campaign(name: str, moved_mods: Sequence[Path] = ()) -> str:
    """Mends it from its last good checkpoint, and says what was done."""
    with closing(CampaignFiles(shelf.folder_of_existing(name))) as files:
        checkpoint = last_good(files.folder, partial(_content_for, files.folder, moved_mods))
        if checkpoint is None:
            raise SaveError(f"{files.folder}: this save is damaged. {_NO_CHECKPOINT}")
        return go_back_to(checkpoint)


def _with_offer(error: DamageError, name: str, folder: Path, moved: Sequence[Path]) -> DamageError:
    try:
        checkpoint = last_good(folder, partial(_content_for, folder, moved))
    except BAD_FILES as hindrance:
        return DamageError(error.damage, f"Its checkpoint cannot be opened yet. {hindrance}")
    if checkpoint is None:
        return DamageError(error.damage, _NO_CHECKPOINT)
    return RestorableError(error.damage, one_line(name), checkpoint.offer)


def _content_for(campaign: Path, moved_mods: Sequence[Path], label: Label) -> Content:
    if not label.mods:
        return cached_content([])
    # Only now, since it brings in the whole reader of mods.
    from game.table.mod_shelf import find_mods

    return cached_content(find_mods(label.mods, moved_mods, campaign))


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
