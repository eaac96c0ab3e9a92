"""A running campaign, moved on to content that has been edited."""

from pathlib import Path

from game.content.cache import cached_content
from game.engine.game import Game
from game.engine.story.scene import Scene
from game.storage.snapshots import restore, snapshot


def on_fresh_content(game: Game, name: str) -> Game:
    """Raises if the files have faults or lack something in use. `game` is never touched."""
    content = cached_content(list(game.view.content.mods.values()))
    play = restore(content, game.play.world, snapshot(game), Path(name)).play
    # Only a story that is waiting for an answer: the player sees it again before choosing.
    if isinstance(scene := play.stack[-1], Scene):
        scene.read_again(play)
    return Game(play)
