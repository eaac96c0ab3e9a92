"""The geometry of the zee. Arrays are indexed [y, x]; points are (x, y)."""
