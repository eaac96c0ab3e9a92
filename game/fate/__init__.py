"""The Fate rules. Nothing here knows of ships."""
