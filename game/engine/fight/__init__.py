"""Fights with massive things."""
