"""The ship's log as a keepsake: edited into a tale, and set as Markdown or as a page."""
