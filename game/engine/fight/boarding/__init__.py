"""Two crews on one deck."""
