"""A line of the ship's log, as it is read during play."""

from game.narration.keepsake.sources import Logged


def dated(entry: Logged) -> str:
    return f"Day {entry.day}: {entry.text}" if entry.kind in ("chapter", "title") else entry.text
