"""The rules of play. `game.Game` is the only way in."""
