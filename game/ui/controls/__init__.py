"""What each command does to the desk, by mode."""
