"""Starting, opening and trying campaigns."""

import secrets
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from game.content.cache import cached_content
from game.content.catalogue import Content
from game.content.mods import read_mod
from game.content.text import one_line
from game.engine.beginning import Setup
from game.engine.campaign import new_game, trial_game
from game.engine.game import Game
from game.storage import shelf
from game.storage.campaign_files import CampaignFiles
from game.storage.documents import SaveError
from game.storage.records import Journal, Label
from game.table.table import Table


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
        table = _first_table(name, game, setup, files)
        table.save()
        if table.unsaved:
            raise table.unsaved
        on_failure.pop_all()
    return table


def open_campaign(name: str, moved_mods: Sequence[Path] = ()) -> Table:
    """A mod is looked for among `moved_mods`, then where it was, then in the mods folder."""
    with ExitStack() as on_failure:
        files = CampaignFiles(shelf.folder_of(name))
        on_failure.callback(files.close)
        label, moved = shelf.read_label(files.folder), {read_mod(mod).id: mod for mod in moved_mods}
        mods = [
            moved.get(mod) or _find_mod(mod, Path(was), files.folder)
            for mod, was in label.mods.items()
        ]
        content = cached_content(mods)
        game, journal = files.load(content)
        on_failure.pop_all()
    return Table(game, replace(label, mods=_folders(content)), journal, files)


def start_trial(story_or_foe: str, setup: Setup, mods: Sequence[Path] = ()) -> Table:
    return trial_table(cached_content(mods), story_or_foe, setup)


def trial_table(content: Content, story_or_foe: str, setup: Setup) -> Table:
    game = trial_game(content, setup, story_or_foe)
    return _first_table(story_or_foe, game, setup, None)


def _first_table(name: str, game: Game, setup: Setup, files: CampaignFiles | None) -> Table:
    state = game.view.state
    label = Label(
        name=one_line(name),
        seed=str(setup.seed),
        chart=setup.chart.lower() or game.view.rules.start.chart,
        mods=_folders(game.view.content),
        ship=state.ship.name,
        captain=state.captain.name,
        day=state.day,
        place="",
        outcome=None,
    )
    table = Table(game, label, Journal(), files)
    table.record(game.opening, day=0)
    return table


def _folders(content: Content) -> dict[str, str]:
    return {mod: str(folder.resolve()) for mod, folder in content.mods.items()}


def _find_mod(mod: str, was: Path, campaign: Path) -> Path:
    for place in (was, shelf.home_folder() / "mods" / was.name):
        if place.is_dir():
            return place
    raise SaveError(
        f'{campaign}: this campaign needs the mod "{mod}", which was in {was}. '
        "Put it back, or say where it is now with --mod."
    )
