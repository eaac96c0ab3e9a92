"""The parts of `play --plain`."""
