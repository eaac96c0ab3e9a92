"""The officers' turn: each does one thing, and the hands one more."""
