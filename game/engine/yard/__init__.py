"""Hulls, and all that is built into them."""
