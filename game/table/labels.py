"""What a campaign's label says when it begins."""

from game.content.catalogue import Content
from game.engine.beginning import Setup
from game.engine.game import Game
from game.storage.records import Label


def first_label(name: str, game: Game, setup: Setup) -> Label:
    state = game.view.state
    return Label(
        name=name,
        seed=str(setup.seed),
        chart=setup.chart.lower() or game.view.rules.start.chart,
        mods=mod_folders(game.view.content),
        ship=state.ship.name,
        captain=state.captain.name,
        day=state.day,
        place="",
        outcome=None,
    )


def mod_folders(content: Content) -> dict[str, str]:
    return {mod: str(folder.resolve()) for mod, folder in content.mods.items()}
