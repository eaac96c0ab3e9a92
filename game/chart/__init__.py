"""The geometry of the zee: tiles, sight and routes. Arrays are indexed [y, x]; points are (x, y)."""
