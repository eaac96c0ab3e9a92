"""Players that see only what a person would, and remember nothing."""
