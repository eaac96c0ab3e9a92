"""Campaigns on disk, in TinyDB."""
