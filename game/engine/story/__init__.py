"""Stories: how they are dealt and played."""
