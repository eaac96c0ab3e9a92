"""Zailing from port to port."""
