"""Hiring officers, making them, and their advancement."""
