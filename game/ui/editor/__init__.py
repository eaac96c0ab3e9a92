"""The chart editor. Only `app` knows Textual."""
