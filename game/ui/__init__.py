"""The full-screen game, in Textual. It shows and asks; the engine decides."""
