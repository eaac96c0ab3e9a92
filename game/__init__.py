"""Zeefarer: a roguelike zee-faring campaign on Fate rules."""
