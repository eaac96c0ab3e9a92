"""The one play loop that every front end uses."""
